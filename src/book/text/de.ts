/** German with Sie, model-written. */

import type { Translation } from "../../kit/phrasebook.ts";
import type { en, enCustoms } from "./en.ts";

export const de: Translation<typeof en> = {
  untitled: "Rätsel",

  "heading.contents": "Inhalt",
  "heading.introduction": "Einleitung",
  "heading.about": "Über dieses Buch",
  "heading.background": "Hintergrund",
  "heading.hints": "Tipps",
  "heading.answers": "Lösungen",
  "heading.credits": "Quellen",
  "heading.notes": "Notizen",
  "heading.dealt": "Wer hat welche Rätsel?",

  "tagline.large-print": "Großdruck",
  "tagline.with-answers": "mit Lösungen",

  "cover.volume": "Band {number}",
  "cover.grades": "{first} bis {last}",

  "count.puzzles": "{count} Rätsel",
  "count.patterns": "{count} Muster",

  "numbers.patterns": "Nr. {numbers}",
  "numbers.puzzle": "Rätsel {number}",
  "numbers.puzzles": "Rätsel {first}–{last}",

  "label.example": "Beispiel",
  "label.solution": "Lösung",
  "label.continued": "Fortsetzung",
  "label.name": "Name",
  "label.date": "Datum",
  "label.sheet": "Blatt {number}",

  "grade.easy": "Leicht",
  "grade.medium": "Mittel",
  "grade.hard": "Schwer",

  "reference.page": "S. {page}",
  "reference.puzzle": "Rätsel",
  "reference.answer": "Lösung",
  "reference.hint": "Tipp",

  "lesson.recall": "Die Grundregeln auf Seite {page} gelten auch hier.",

  "caveat.exceptions":
    "Weicht der Hinweis über einem Rätsel von diesen Regeln ab, so gilt der Hinweis.",
  "caveat.open": "Dieses Rätsel kann eine Lösung haben, mehrere oder keine.",
  "caveat.solvable": "Dieses Rätsel kann mehr als eine Lösung haben.",
  "caveat.unsolvable": "Dieses Rätsel hat keine Lösung. Warum nicht?",

  "answer.none": "Es gibt keine Lösung.",

  "imprint.rights": "Alle Rechte vorbehalten.",
  "imprint.credit": "Erstellt mit Puzzlepress.",

  "about.rules": "Jeder Abschnitt beginnt mit seinen Regeln.",
  "about.references": "Die Zeile über einem Rätsel nennt die Seite seiner Lösung.",
  "about.ids": "Der kleine Code bei der Nummer kennzeichnet ein Rätsel in jeder Ausgabe.",
  "about.proof": "Jedes Rätsel wurde von einem Programm geprüft, das es nicht selbst erzeugt hat.",
  "about.unique-without-clues":
    "Wo nichts anderes steht, hat ein Rätsel ohne Fragen genau eine Lösung.",
  "about.unique": "Wo nichts anderes steht, hat ein Rätsel genau eine Lösung.",
  "about.clues":
    "Bei Kreuzworträtseln mit Fragen umfasst die Prüfung das Gitter, die Nummern und das Passen der Antworten, nicht aber den Sinn der Fragen.",
  "about.grades": "Die Stufe gibt an, wie viel Arbeit ein Programm für ein Rätsel gemessen hat:",
};

export const deCustoms: typeof enCustoms = { letters: "ÄÖÜäöüß", spineReadsUpwards: true };
