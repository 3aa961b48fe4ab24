/** French, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const fr: Translation<typeof en> = {
  title: "Logimages",

  "rules.aim": "Noircissez des cases pour faire apparaître une image cachée.",
  "rules.runs":
    "Les nombres placés à gauche de chaque ligne et au-dessus de chaque colonne donnent, dans l'ordre, la longueur de ses blocs de cases noires. Deux blocs sont séparés par au moins une case blanche, et une rangée marquée 0 reste blanche.",
  "rules.one-solution":
    "Chaque grille a une seule solution, et il n'est jamais nécessaire de deviner.",
  "rules.givens": "Certaines cases sont données. Une croix indique une case qui reste blanche.",
  "example.start":
    "Dans l'exemple, chaque 5 remplit toute sa rangée. Les deux lignes du haut sont alors terminées, et le 3 de la dernière colonne se place donc en dessous.",

  "method.heading": "Pour commencer",
  "method.overlap":
    "Commencez par les grands nombres. Imaginez les blocs d'une rangée poussés vers un bout, puis vers l'autre. Les cases que le même bloc couvre dans les deux cas sont noires.",
  "picture.overlap": "Où qu'il soit placé sur dix cases, un bloc de 7 couvre les quatre du milieu.",
  "method.blanks":
    "Marquez d'une croix les cases qui restent blanches : à côté d'un bloc terminé, dans un espace trop petit ou hors de portée de tout bloc. Chaque marque renseigne sur la rangée qui la croise : passez donc des lignes aux colonnes, et inversement.",
  "picture.blanks":
    "Le bloc doit couvrir la case noire, et donc aussi la suivante. Il n'atteint ni les deux premières cases ni la dernière.",

  "further.heading": "En cas de blocage",
  "further.suppose":
    "Dans certaines de ces grilles, il arrive qu'aucune rangée ne permette plus d'avancer à elle seule. Supposez qu'une case est noire, de préférence près d'un bord, et suivez les conséquences dans les rangées voisines. Si l'une d'elles ne peut plus respecter ses nombres, la case est blanche. Le raisonnement vaut aussi en sens inverse.",

  "hint.row": {
    one: "Ligne {line} : la case {from} en partant de la gauche est noire.",
    other: "Ligne {line} : les cases {from} à {to} en partant de la gauche sont noires.",
  },
  "hint.column": {
    one: "Colonne {line} : la case {from} en partant du haut est noire.",
    other: "Colonne {line} : les cases {from} à {to} en partant du haut sont noires.",
  },
  "hint.blanks": "Marquez d'abord d'une croix les cases qui restent blanches.",
  "hint.suppose.filled":
    "En cas de blocage, voyez ce qui cloche si la case ligne {row}, colonne {column} est blanche.",
  "hint.suppose.blank":
    "En cas de blocage, voyez ce qui cloche si la case ligne {row}, colonne {column} est noire.",
  "hint.tell.filled": "La case ligne {row}, colonne {column} est noire.",
  "hint.tell.blank": "La case ligne {row}, colonne {column} est blanche.",
};
