/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "rules.aim": "Male Felder aus, bis ein verstecktes Bild erscheint.",

  "method.heading": "So fängst du an",
  "method.overlap":
    "Beginne mit den großen Zahlen. Schiebe die Blöcke einer Reihe in Gedanken erst an das eine Ende, dann an das andere. Felder, die derselbe Block beide Male bedeckt, werden ausgemalt.",
  "method.blanks":
    "Kreuze Felder an, die leer bleiben müssen: neben einem fertigen Block, in einer zu kleinen Lücke oder dort, wohin kein Block reicht. Jede neue Markierung verrät etwas über die Reihe, die sie kreuzt. Wechsle deshalb zwischen Zeilen und Spalten.",

  "further.heading": "Wenn du nicht weiterkommst",
  "further.suppose":
    "Bei manchen dieser Rätsel hilft irgendwann keine einzelne Reihe mehr weiter. Nimm an, ein Feld sei ausgemalt, am besten nahe am Rand, und prüfe, was daraus für die Nachbarreihen folgt. Passt eine davon nicht mehr zu ihren Zahlen, bleibt das Feld leer. Umgekehrt geht es genauso.",
};
