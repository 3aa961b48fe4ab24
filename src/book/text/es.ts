/** Spanish, model-written. */

import type { Translation } from "../../kit/phrasebook.ts";
import type { en, enCustoms } from "./en.ts";

export const es: Translation<typeof en> = {
  untitled: "Pasatiempos",

  "heading.contents": "Índice",
  "heading.introduction": "Introducción",
  "heading.about": "Acerca de este libro",
  "heading.background": "Para saber más",
  "heading.hints": "Pistas",
  "heading.answers": "Soluciones",
  "heading.credits": "Créditos",
  "heading.notes": "Notas",
  "heading.dealt": "Reparto de los pasatiempos",

  "tagline.large-print": "Letra grande",
  "tagline.with-answers": "con soluciones",

  "cover.volume": "Volumen {number}",
  "cover.grades": "{first} a {last}",

  "count.puzzles": { one: "{count} pasatiempo", other: "{count} pasatiempos" },
  "count.patterns": { one: "{count} patrón", other: "{count} patrones" },

  "numbers.patterns": "N.º {numbers}",
  "numbers.puzzle": "Pasatiempo {number}",
  "numbers.puzzles": "Pasatiempos {first}–{last}",

  "label.example": "Ejemplo",
  "label.solution": "Solución",
  "label.continued": "continuación",
  "label.name": "Nombre",
  "label.date": "Fecha",
  "label.sheet": "Ficha {number}",

  "grade.easy": "Fácil",
  "grade.medium": "Medio",
  "grade.hard": "Difícil",

  "reference.page": "pág. {page}",
  "reference.puzzle": "Pasatiempo",
  "reference.answer": "Solución",
  "reference.hint": "Pista",

  "lesson.recall": "Las reglas básicas de la página {page} también valen aquí.",

  "caveat.exceptions":
    "Si la nota que hay sobre un pasatiempo difiere de estas reglas, manda la nota.",
  "caveat.open": "Este pasatiempo puede tener una solución, varias o ninguna.",
  "caveat.solvable": "Este pasatiempo puede tener más de una solución.",
  "caveat.unsolvable": "Este pasatiempo no tiene solución. ¿Sabes por qué?",

  "answer.none": "No tiene solución.",

  "imprint.rights": "Todos los derechos reservados.",
  "imprint.credit": "Hecho con Puzzlepress.",

  "about.rules": "Cada sección empieza con sus reglas.",
  "about.references": "La línea que hay sobre cada pasatiempo indica la página de su solución.",
  "about.ids": "El pequeño código junto al número identifica el pasatiempo en cualquier edición.",
  "about.proof":
    "Todos los pasatiempos los ha comprobado un programa que no intervino en su creación.",
  "about.unique-without-clues":
    "Salvo que se indique lo contrario, los pasatiempos sin definiciones tienen una única solución.",
  "about.unique": "Salvo que se indique lo contrario, cada pasatiempo tiene una única solución.",
  "about.clues":
    "En los crucigramas, la comprobación abarca la cuadrícula, la numeración y el encaje de las palabras, pero no el sentido de las definiciones.",
  "about.grades":
    "El nivel indica el esfuerzo que exige un pasatiempo, según lo ha medido un programa:",
};

export const esCustoms: typeof enCustoms = { letters: "ÁÉÍÑÓÚáéíñóúü¿¡º", spineReadsUpwards: true };
