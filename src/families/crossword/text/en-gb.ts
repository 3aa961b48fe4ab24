/** British English, model-written: only what differs from `en`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const enGB: Translation<typeof en> = {
  "kriss-kross.tip.tick-off":
    "Each word that you write gives letters to the words that cross it. Tick it off the list.",
  "crossword.rules.lengths":
    "Figures in brackets give the length of an answer, or of each of its words.",
};
