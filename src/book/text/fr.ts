/** French, model-written. The spaces before : ; ! and ? are made unbreakable when it is printed. */

import type { Translation } from "../../kit/phrasebook.ts";
import type { en, enCustoms } from "./en.ts";

export const fr: Translation<typeof en> = {
  untitled: "Jeux",

  "heading.contents": "Sommaire",
  "heading.introduction": "Introduction",
  "heading.about": "À propos de ce livre",
  "heading.background": "Pour aller plus loin",
  "heading.hints": "Coups de pouce",
  "heading.answers": "Solutions",
  "heading.credits": "Crédits",
  "heading.notes": "Notes",
  "heading.dealt": "Répartition des jeux",

  "tagline.large-print": "Gros caractères",
  "tagline.with-answers": "avec solutions",

  "cover.volume": "Volume {number}",
  "cover.grades": "{first} à {last}",

  "count.puzzles": { one: "{count} jeu", other: "{count} jeux" },
  "count.patterns": { one: "{count} motif", other: "{count} motifs" },

  "numbers.patterns": "N° {numbers}",
  "numbers.puzzle": "Jeu {number}",
  "numbers.puzzles": "Jeux {first} à {last}",

  "label.example": "Exemple",
  "label.solution": "Solution",
  "label.continued": "suite",
  "label.name": "Nom",
  "label.date": "Date",
  "label.sheet": "Fiche {number}",

  "grade.easy": "Facile",
  "grade.medium": "Moyen",
  "grade.hard": "Difficile",

  "reference.page": "p. {page}",
  "reference.puzzle": "Jeu",
  "reference.answer": "Solution",
  "reference.hint": "Aide",

  "lesson.recall": "Les règles de base de la page {page} valent ici aussi.",

  "caveat.exceptions":
    "Si la note placée au-dessus d'un jeu diffère de ces règles, c'est elle qui l'emporte.",
  "caveat.open": "Ce jeu peut avoir une solution, plusieurs ou aucune.",
  "caveat.solvable": "Ce jeu peut avoir plusieurs solutions.",
  "caveat.unsolvable": "Ce jeu n'a pas de solution. Voyez-vous pourquoi ?",

  "answer.none": "Il n'y a pas de solution.",

  "imprint.rights": "Tous droits réservés.",
  "imprint.credit": "Réalisé avec Puzzlepress.",

  "about.rules": "Chaque partie s'ouvre sur ses règles.",
  "about.references": "La ligne au-dessus de chaque jeu indique la page de sa solution.",
  "about.ids": "Le petit code placé près du numéro identifie le jeu dans toutes les éditions.",
  "about.proof": "Chaque jeu a été vérifié par un programme étranger à sa création.",
  "about.unique-without-clues":
    "Sauf mention contraire, un jeu sans définitions a une solution et une seule.",
  "about.unique": "Sauf mention contraire, chaque jeu a une solution et une seule.",
  "about.clues":
    "Pour les mots croisés, cette vérification porte sur la grille, la numérotation et la place des mots, mais pas sur le sens des définitions.",
  "about.grades": "Le niveau indique l'effort que demande un jeu, tel qu'un programme l'a mesuré :",
};

export const frCustoms: typeof enCustoms = {
  letters: "ÀÉàâçèéêëîïôùûœ’«»°\u00a0",
  spineReadsUpwards: true,
};
