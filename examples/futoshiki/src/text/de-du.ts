/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "puzzlepress/kit";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "rules.digits":
    "Trage in jedes Kästchen eine Ziffer ein, sodass jede Ziffer in jeder Zeile und jeder Spalte einmal vorkommt. Ist das Gitter vier Kästchen breit, sind es die Ziffern 1 bis 4, bei fünf Kästchen 1 bis 5 und so weiter.",

  "method.heading": "So kommst du weiter",
  "method.crossing-out":
    "Notiere in jedem Kästchen die möglichen Ziffern. Streiche, was in der Zeile oder Spalte schon steht und was ein Zeichen ausschließt: An der Spitze steht nie die größte Ziffer.",
  "method.only-place":
    "Suche eine Ziffer, für die in einer Zeile oder Spalte nur noch ein Kästchen bleibt.",
  "method.supposing":
    "Geht es nicht weiter, wähle ein Kästchen mit zwei möglichen Ziffern und nimm eine davon an. Bleibt dann bald für ein anderes Kästchen keine übrig, ist die zweite richtig.",
};
