/** German with Sie, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const de: Translation<typeof en> = {
  title: "Nonogramme",

  "rules.aim": "Malen Sie Felder aus, bis ein verstecktes Bild erscheint.",
  "rules.runs":
    "Die Zahlen neben jeder Zeile und über jeder Spalte nennen der Reihe nach, wie lang ihre Blöcke aus ausgemalten Feldern sind. Zwischen zwei Blöcken bleibt mindestens ein Feld leer, und eine Reihe mit einer 0 bleibt ganz leer.",
  "rules.one-solution": "Jedes Rätsel hat genau eine Lösung, und Raten ist nie nötig.",
  "rules.givens": "Einige Felder sind vorgegeben. Ein Kreuz bedeutet, dass das Feld leer bleibt.",
  "example.start":
    "Im Beispiel füllt jede 5 ihre ganze Reihe. Damit sind die beiden oberen Zeilen fertig, und die 3 der letzten Spalte muss darunter liegen.",

  "method.heading": "So fangen Sie an",
  "method.overlap":
    "Beginnen Sie mit den großen Zahlen. Schieben Sie die Blöcke einer Reihe in Gedanken erst an das eine Ende, dann an das andere. Felder, die derselbe Block beide Male bedeckt, werden ausgemalt.",
  "picture.overlap":
    "Wo auch immer ein 7er-Block in zehn Feldern liegt: Die mittleren vier bedeckt er.",
  "method.blanks":
    "Kreuzen Sie Felder an, die leer bleiben müssen: neben einem fertigen Block, in einer zu kleinen Lücke oder dort, wohin kein Block reicht. Jede neue Markierung verrät etwas über die Reihe, die sie kreuzt. Wechseln Sie deshalb zwischen Zeilen und Spalten.",
  "picture.blanks":
    "Der Block muss das ausgemalte Feld bedecken, also auch das nächste. Die ersten beiden Felder und das letzte erreicht er nicht.",

  "further.heading": "Wenn Sie nicht weiterkommen",
  "further.suppose":
    "Bei manchen dieser Rätsel hilft irgendwann keine einzelne Reihe mehr weiter. Nehmen Sie an, ein Feld sei ausgemalt, am besten nahe am Rand, und prüfen Sie, was daraus für die Nachbarreihen folgt. Passt eine davon nicht mehr zu ihren Zahlen, bleibt das Feld leer. Umgekehrt geht es genauso.",

  "hint.row": {
    one: "In Zeile {line} wird Feld {from} von links ausgemalt.",
    other: "In Zeile {line} werden die Felder {from} bis {to} von links ausgemalt.",
  },
  "hint.column": {
    one: "In Spalte {line} wird Feld {from} von oben ausgemalt.",
    other: "In Spalte {line} werden die Felder {from} bis {to} von oben ausgemalt.",
  },
  "hint.blanks": "Zuerst lassen sich die Felder ankreuzen, die leer bleiben müssen.",
  "hint.suppose.filled":
    "Wenn es stockt: Was geht schief, wenn Zeile {row}, Spalte {column} leer bleibt?",
  "hint.suppose.blank":
    "Wenn es stockt: Was geht schief, wenn Zeile {row}, Spalte {column} ausgemalt wird?",
  "hint.tell.filled": "Das Feld in Zeile {row}, Spalte {column} wird ausgemalt.",
  "hint.tell.blank": "Das Feld in Zeile {row}, Spalte {column} bleibt leer.",
};
