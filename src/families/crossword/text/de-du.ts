/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "kriss-kross.rules":
    "Trage alle Wörter der Liste in das Gitter ein, je einen Buchstaben in ein weißes Feld. Die Wörter laufen von links nach rechts oder von oben nach unten. Jedes kommt einmal vor, und wo sich zwei kreuzen, teilen sie sich einen Buchstaben. Es gibt genau eine Lösung.",
  "kriss-kross.tip.lengths": "Suche eine Länge, zu der es nur ein Wort oder ganz wenige gibt.",
  "kriss-kross.tip.tick-off":
    "Jedes eingetragene Wort liefert Buchstaben für die Wörter, die es kreuzen. Hake es in der Liste ab.",

  "crossword.rules":
    "Trage die Antwort auf jede Frage ab dem Feld mit ihrer Nummer ein, je einen Buchstaben in ein weißes Feld: waagerecht von links nach rechts, senkrecht von oben nach unten.",
  "crossword.tip":
    "Beginne mit den Fragen, bei denen du sicher bist: Deren Buchstaben helfen bei den kreuzenden Wörtern.",

  "arrowword.rules":
    "Die Fragen stehen in den getönten Feldern. Trage jede Antwort ab dem Feld mit ihrem Pfeil in Richtung der Pfeilspitze ein, je einen Buchstaben in ein weißes Feld. Stehen zwei Fragen in einem Feld, gehört zur oberen der obere Pfeil.",

  "secret.rules":
    "Übertrage die Buchstaben aus den Kreisfeldern in die Kästchen mit derselben Nummer. Sie ergeben das Lösungswort.",
};
