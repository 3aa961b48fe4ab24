/** Spanish, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  title: "Sopa de letras",

  "rules.aim":
    "Busca en la cuadrícula cada palabra de la lista y rodéala. Cada palabra está en un solo lugar, en línea recta y en el sentido de una de las flechas que hay bajo la cuadrícula. Las palabras pueden cruzarse y compartir una letra.",
  "rules.backwards":
    "Si hay flechas hacia la izquierda o hacia arriba, algunas palabras se leen al revés.",
  "rules.spellings":
    "Los espacios y los signos de la lista no ocupan casilla, y una letra puede perder su tilde.",
  "rules.within":
    "Una palabra no cuenta donde solo forma parte de otra más larga de la lista. Tiene su propio lugar.",
  "rules.secret":
    "Si hay rayas bajo una sopa de letras, esconde un mensaje. Cuando hayas encontrado todas las palabras, copia en ellas las letras sobrantes, fila por fila desde arriba, hasta llenarlas.",

  "method.heading": "Cómo empezar",
  "method.rare": "Elige una palabra larga y busca su letra menos común, o una letra doble.",
  "method.neighbours": "Cuando la encuentres, busca a su alrededor la letra siguiente.",
  "method.check":
    "Sigue la palabra hasta el final, porque un buen comienzo puede no llevar a nada. Luego táchala de la lista.",

  "secret.heading": "Mensaje oculto",
  hint: "{word} empieza en la fila {row}.",
};
