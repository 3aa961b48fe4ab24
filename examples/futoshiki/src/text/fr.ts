/** French, model-written. The spaces before : ; ! and ? are made unbreakable when it is printed. */

import type { Translation } from "puzzlepress/kit";
import type { en } from "./en.ts";

export const fr: Translation<typeof en> = {
  title: "Futoshiki",

  "rules.digits":
    "Écrivez un chiffre dans chaque case, de sorte que chaque ligne et chaque colonne contienne une fois chaque chiffre. Une grille de quatre cases de large prend les chiffres de 1 à 4, une grille de cinq ceux de 1 à 5, et ainsi de suite.",
  "rules.signs":
    "Un signe entre deux cases pointe vers le plus petit chiffre, comme dans 2 < 3. Sans signe, l'un ou l'autre peut être le plus petit.",
  "example.start":
    "Dans l'exemple, la dernière case de la ligne du haut est plus petite que 2 : c'est donc 1. Il reste 3 et 4 pour cette ligne. La première colonne a déjà son 3, donc la ligne commence par 4.",

  "method.heading": "Pour avancer",
  "method.crossing-out":
    "Notez les chiffres possibles dans chaque case. Rayez ceux que sa ligne ou sa colonne contient déjà, et ceux qu'un signe exclut : la plus petite case ne contient jamais le plus grand chiffre.",
  "method.only-place":
    "Cherchez un chiffre qui n'a plus qu'une case possible dans une ligne ou une colonne.",
  "method.supposing":
    "Si vous bloquez, prenez une case où il reste deux chiffres et supposez l'un d'eux. Si une autre case se retrouve vite sans aucun chiffre possible, c'est l'autre qui est le bon.",

  "hint.crossing-out":
    "Ligne {row}, colonne {column}, on peut rayer tous les chiffres sauf le {digit}.",
  "hint.only-place":
    "La case de la ligne {row}, colonne {column}, est la seule place possible pour un {digit}.",
  "hint.supposing":
    "Ligne {row}, colonne {column}, tout autre chiffre que {digit} mène vite à une contradiction.",
  "hint.gift": "Le chiffre de la ligne {row}, colonne {column}, est {digit}.",
};
