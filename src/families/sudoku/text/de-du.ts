/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "rules.aim":
    "Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder dick umrandete Block {symbols} je einmal enthält.",

  "method.heading": "So fängst du an",
  "method.only-place":
    "Wähle eine Ziffer und sieh nach, in welchen Zeilen und Spalten sie schon steht. Bleibt ihr in einem Block nur ein Feld, trage sie ein. Das geht auch in einer Zeile oder Spalte.",
  "method.only-symbol":
    "Wähle ein leeres Feld und schließe aus, was in seiner Zeile, seiner Spalte und seinem Block schon steht. Bleibt nur eine Ziffer übrig, trage sie ein.",

  "further.heading": "Wenn du nicht weiterkommst",
  "further.marks":
    "Notiere in jedem Feld klein die Ziffern, die noch möglich sind. Das sind seine Kandidaten, und mit den folgenden Mustern lassen sich einige streichen.",
  "method.trial":
    "Manche dieser Rätsel verlangen mehr. Nimm in einem Feld mit zwei Kandidaten einen davon an. Führt das zum Widerspruch, ist der andere richtig.",
};
