/** German with Sie, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const de: Translation<typeof en> = {
  "kriss-kross.title": "Wortgitter",
  "kriss-kross.list-heading": "{length} Buchstaben",
  "kriss-kross.digits-heading": "{length} Ziffern",
  "kriss-kross.rules.numbers": "Besteht die Liste aus Zahlen, gehört in jedes Feld eine Ziffer.",
  "kriss-kross.rules":
    "Tragen Sie alle Wörter der Liste in das Gitter ein, je einen Buchstaben in ein weißes Feld. Die Wörter laufen von links nach rechts oder von oben nach unten. Jedes kommt einmal vor, und wo sich zwei kreuzen, teilen sie sich einen Buchstaben. Es gibt genau eine Lösung.",
  "kriss-kross.rules.phrases": "Leerzeichen und Bindestriche bekommen kein Feld.",
  "kriss-kross.rules.starters":
    "Ein vorgegebener Buchstabe ist ein guter Einstieg: Nur wenige Wörter haben ihn an dieser Stelle.",
  "kriss-kross.tip.lengths": "Suchen Sie eine Länge, zu der es nur ein Wort oder ganz wenige gibt.",
  "kriss-kross.tip.tick-off":
    "Jedes eingetragene Wort liefert Buchstaben für die Wörter, die es kreuzen. Haken Sie es in der Liste ab.",
  "kriss-kross.tip.crossings":
    "Passen mehrere Wörter, helfen die Kreuzungen: Ein Wort ist falsch, wenn keines aus der Liste es kreuzen könnte.",
  "kriss-kross.example.grid": "GARTEN## #U###E## #L###S## #AST#TAU",
  "kriss-kross.example.walk-through":
    "Im Beispiel hat nur GARTEN sechs Buchstaben. An seinem A beginnt ein Wort mit vier Buchstaben, also AULA, und für das N bleibt NEST. Am letzten A von AULA beginnt AST, am T von NEST beginnt TAU.",
  "kriss-kross.hint.across": "{word} steht waagerecht ab Zeile {row}, Spalte {column}.",
  "kriss-kross.hint.down": "{word} steht senkrecht ab Zeile {row}, Spalte {column}.",

  "crossword.title": "Kreuzworträtsel",
  "crossword.list-heading.across": "Waagerecht",
  "crossword.list-heading.down": "Senkrecht",
  "crossword.rules":
    "Tragen Sie die Antwort auf jede Frage ab dem Feld mit ihrer Nummer ein, je einen Buchstaben in ein weißes Feld: waagerecht von links nach rechts, senkrecht von oben nach unten.",
  "crossword.rules.folded":
    "Ä, Ö und Ü werden zu AE, OE und UE, ß wird zu SS. Leerzeichen und Bindestriche entfallen.",
  "crossword.rules.accented":
    "Ä, Ö und Ü bleiben erhalten, ß wird zu SS. Leerzeichen und Bindestriche entfallen.",
  "crossword.rules.right-to-left":
    "In hebräischen und arabischen Gittern laufen die Wörter von rechts nach links, und die Spalten zählen von rechts.",
  "crossword.rules.lengths":
    "Zahlen in Klammern nennen die Länge der Antwort oder ihrer einzelnen Wörter.",
  "crossword.rules.wordplay": "Ein Fragezeichen warnt vor einem Wortspiel.",
  "crossword.rules.pictures": "Ist die Frage ein Bild, so ist gesucht, was es zeigt.",
  "crossword.rules.bars": "Ein dicker Strich beendet ein Wort wie ein schwarzes Feld.",
  "crossword.rules.rebus":
    "In manchen Rätseln gehören in einzelne Felder mehrere Buchstaben oder ein Zeichen.",
  "crossword.tip":
    "Beginnen Sie mit den Fragen, bei denen Sie sicher sind: Deren Buchstaben helfen bei den kreuzenden Wörtern.",
  "crossword.example.grid": "TAFEL A#I#A SESAM S#C#P ECHSE",
  "crossword.example.clue.1-across": "Darauf schreibt Kreide",
  "crossword.example.clue.4-across": "Körner auf Brötchen",
  "crossword.example.clue.5-across": "Kleines Kriechtier",
  "crossword.example.clue.1-down": "Gefäß für Kaffee",
  "crossword.example.clue.2-down": "Tier mit Kiemen",
  "crossword.example.clue.3-down": "Sie spendet Licht",
  "crossword.example.walk-through":
    "Im Beispiel ist 1 waagerecht TAFEL. Mit T, F und L beginnen die drei senkrechten Wörter: TASSE, FISCH und LAMPE. Sie liefern wiederum je drei Buchstaben von 4 waagerecht, SESAM, und 5 waagerecht, ECHSE.",
  "crossword.hint.across": "{number} Waagerecht ist {word}.",
  "crossword.hint.down": "{number} Senkrecht ist {word}.",

  "arrowword.title": "Schwedenrätsel",
  "arrowword.rules":
    "Die Fragen stehen in den getönten Feldern. Tragen Sie jede Antwort ab dem Feld mit ihrem Pfeil in Richtung der Pfeilspitze ein, je einen Buchstaben in ein weißes Feld. Stehen zwei Fragen in einem Feld, gehört zur oberen der obere Pfeil.",
  "arrowword.example.grid": "#A#T #UFO STAR #ODE",
  "arrowword.example.clue.column-2": "Pkw",
  "arrowword.example.clue.column-3": "ohne Würze",
  "arrowword.example.clue.column-4": "Treffer (Mz.)",
  "arrowword.example.clue.row-2": "Ding aus dem All",
  "arrowword.example.clue.row-3": "Kinoheld",
  "arrowword.example.clue.row-4": "feierliches Gedicht",
  "arrowword.example.walk-through":
    "Im Beispiel knickt der erste Pfeil ab: AUTO steht senkrecht in der zweiten Spalte. Mit seinem U beginnt UFO, dessen gerader Pfeil von der oberen zweier Fragen kommt. Der Pfeil der unteren führt erst hinab und dann nach rechts, zu STAR.",

  "secret.heading": "Lösungswort",
  "secret.rules":
    "Übertragen Sie die Buchstaben aus den Kreisfeldern in die Kästchen mit derselben Nummer. Sie ergeben das Lösungswort.",
};
