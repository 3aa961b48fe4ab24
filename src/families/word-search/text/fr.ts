/** French, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const fr: Translation<typeof en> = {
  title: "Mots mêlés",

  "rules.aim":
    "Retrouvez dans la grille chaque mot de la liste et entourez-le. Chaque mot figure à un seul endroit, en ligne droite, dans le sens de l'une des flèches placées sous la grille. Les mots peuvent se croiser et partager une lettre.",
  "rules.backwards":
    "Si des flèches pointent vers la gauche ou droit vers le haut, certains mots se lisent à l'envers.",
  "rules.spellings":
    "Les espaces et la ponctuation de la liste n'occupent aucune case, et une lettre peut perdre son accent.",
  "rules.within":
    "Un mot ne compte pas là où il fait seulement partie d'un mot plus long de la liste. Il a sa propre place.",
  "rules.secret":
    "Si des tirets figurent sous une grille, elle cache un message. Une fois tous les mots trouvés, reportez-y les lettres restantes, ligne par ligne en partant du haut, jusqu'au dernier tiret.",

  "method.heading": "Pour commencer",
  "method.rare": "Choisissez un mot long et cherchez sa lettre la plus rare, ou une lettre double.",
  "method.neighbours": "Quand vous la trouvez, cherchez la lettre suivante tout autour.",
  "method.check":
    "Suivez le mot jusqu'au bout, car un bon début peut ne mener nulle part. Rayez-le ensuite de la liste.",

  "secret.heading": "Message caché",
  hint: "{word} commence à la ligne {row}.",
};
