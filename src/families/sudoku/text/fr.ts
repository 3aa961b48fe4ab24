/** French, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const fr: Translation<typeof en> = {
  title: "Sudoku",

  "rules.aim":
    "Complétez la grille de sorte que chaque ligne, chaque colonne et chaque bloc cerné d'un trait épais contienne une seule fois {symbols}.",
  "rules.regions":
    "Dans ces grilles, les blocs sont des régions irrégulières, délimitées par les traits épais.",
  "rules.size": "Une grille de {size} × {size} prend {symbols}.",
  "rules.some-regions":
    "Quand les traits épais dessinent des régions irrégulières, chacune compte comme un bloc.",
  "rules.diagonals": "Chacune des deux diagonales grisées suit la même règle qu'une ligne.",
  "rules.some-diagonals":
    "Quand les deux diagonales sont grisées, chacune suit la même règle qu'une ligne.",
  "rules.one-solution": "Chaque grille a une seule solution.",
  "symbols.digits": "les chiffres de 1 à {last}",
  "symbols.letters": "les chiffres de 1 à 9 et les lettres de A à {last}",
  "symbols.any": "tous les symboles",
  "example.start":
    "Voici un premier pas dans l'exemple, en comptant depuis le coin en haut à gauche.",

  "method.heading": "Pour commencer",
  "method.only-place":
    "Choisissez un chiffre et repérez les lignes et les colonnes qui l'ont déjà. S'il ne lui reste qu'une case dans un bloc, inscrivez-le. Faites de même dans une ligne ou une colonne.",
  "method.only-symbol":
    "Choisissez une case vide et écartez tout ce que sa ligne, sa colonne et son bloc contiennent déjà. S'il ne reste qu'un chiffre, inscrivez-le.",

  "further.heading": "Si vous bloquez",
  "further.marks":
    "Notez au crayon les chiffres encore possibles dans chaque case. Ce sont ses candidats, et les figures qui suivent permettent d'en rayer.",
  "method.locked.heading": "Candidats verrouillés",
  "method.locked":
    "Si, dans un bloc, toutes les places d'un chiffre sont alignées, rayez-le dans le reste de cet alignement. Si toutes ses places dans une ligne ou une colonne sont dans un même bloc, rayez-le dans le reste du bloc.",
  "picture.locked":
    "Le bloc de gauche a son 5 dans la ligne du haut ; les autres ne peuvent donc pas l'y avoir.",
  "method.naked-pair.heading": "Paire nue",
  "method.naked-pair":
    "Si deux cases d'une ligne, d'une colonne ou d'un bloc n'ont que les deux mêmes candidats, rayez ceux-ci dans ses autres cases.",
  "method.naked-triple": "De même pour trois cases qui n'ont que trois candidats à elles trois.",
  "picture.naked-pair": "Les cases grisées prennent le 2 et le 7 de cette ligne.",
  "method.hidden-pair.heading": "Paire cachée",
  "method.hidden-pair":
    "Si deux chiffres ne peuvent aller que dans les deux mêmes cases d'une ligne, d'une colonne ou d'un bloc, rayez tout le reste dans ces cases.",
  "method.hidden-triple": "De même pour trois chiffres qui n'ont que trois cases à eux trois.",
  "picture.hidden-pair": "Dans cette ligne, le 3 et le 8 ne vont que dans les cases grisées.",
  "method.x-wing.heading": "X-wing",
  "method.x-wing":
    "Si, dans deux lignes, un chiffre ne peut aller que dans les deux mêmes colonnes, rayez-le dans le reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.",
  "method.swordfish": "Avec trois lignes et trois colonnes, c'est un swordfish.",
  "picture.x-wing": "Dans les lignes du haut et du bas, le 4 ne va que dans les cases grisées.",
  "method.xy-wing.heading": "XY-wing",
  "method.xy-wing":
    "Deux cases se voient si elles ne peuvent pas contenir le même chiffre. Une case qui n'a que les candidats X et Y voit une case qui n'a que X et Z, et une autre qui n'a que Y et Z. L'une de ces deux vaut Z : rayez Z dans toute case qui les voit toutes les deux.",
  "method.xyz-wing":
    "Dans un XYZ-wing, la première case a aussi Z, et l'on ne raye Z que dans les cases qui voient les trois.",
  "picture.xy-wing":
    "Que la case en haut à gauche vaille 1 ou 2, l'une des autres cases grisées vaut 3.",
  "method.trial":
    "Certaines de ces grilles demandent davantage. Prenez une case à deux candidats et supposez l'un d'eux. Si cela mène à une contradiction, l'autre est le bon.",

  "hint.only-place.box":
    "La case ligne {row}, colonne {column} est la seule place du {symbol} dans son bloc.",
  "hint.only-place.region":
    "La case ligne {row}, colonne {column} est la seule place du {symbol} dans sa région.",
  "hint.only-place.row":
    "La case ligne {row}, colonne {column} est la seule place du {symbol} dans sa ligne.",
  "hint.only-place.column":
    "La case ligne {row}, colonne {column} est la seule place du {symbol} dans sa colonne.",
  "hint.only-place.diagonal":
    "La case ligne {row}, colonne {column} est la seule place du {symbol} sur sa diagonale.",
  "hint.only-symbol": "Seul le {symbol} convient ligne {row}, colonne {column}.",
  "hint.locked":
    "En cas de blocage, regardez {here} : toutes les places restantes du {symbol} sont {there}.",
  "hint.naked-pair": "En cas de blocage, regardez {here} : deux cases n'admettent que {symbols}.",
  "hint.hidden-pair":
    "En cas de blocage, regardez {here} : {symbols} ne vont que dans les deux mêmes cases.",
  "hint.naked-triple":
    "En cas de blocage, regardez {here} : trois cases n'admettent que {symbols}.",
  "hint.hidden-triple":
    "En cas de blocage, regardez {here} : {symbols} ne vont que dans les trois mêmes cases.",
  "hint.x-wing": "En cas de blocage, cherchez un X-wing : {here}, le {symbol} ne va que {there}.",
  "hint.swordfish":
    "En cas de blocage, cherchez un swordfish : {here}, le {symbol} ne va que {there}.",
  "hint.xy-wing":
    "En cas de blocage, cherchez un XY-wing depuis la case ligne {row}, colonne {column}. Il exclut le {symbol} ligne {targetRow}, colonne {targetColumn}.",
  "hint.xyz-wing":
    "En cas de blocage, cherchez un XYZ-wing depuis la case ligne {row}, colonne {column}. Il exclut le {symbol} ligne {targetRow}, colonne {targetColumn}.",
  "hint.gift": "La case ligne {row}, colonne {column} contient le {symbol}.",

  "in.row": "dans la ligne {row}",
  "in.column": "dans la colonne {column}",
  "in.rows": "dans les lignes {numbers}",
  "in.columns": "dans les colonnes {numbers}",
  "in.box": "dans le bloc qui commence ligne {row}, colonne {column}",
  "in.region": "dans la région qui commence ligne {row}, colonne {column}",
  "in.falling-diagonal": "sur la diagonale qui part d'en haut à gauche",
  "in.rising-diagonal": "sur la diagonale qui part d'en haut à droite",
};
