/** British English, model-written: only what differs from `en`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const enGB: Translation<typeof en> = {
  "partition.task": "Share out these strips so that each bucket holds exactly {capacity}.",
  "partition.lesson.introduction":
    "Share out the strips so that every bucket is exactly full. A strip is a stack of falling blocks, and the figure under it is its height.",
  "partition.rules.sums": "Each lettered bucket holds the bold figure at the top of the ruler.",
  "partition.lesson.writing":
    "On a grey board, the thin shaft with no letter stays empty. Write each bucket's heights on its line. What is too tall for the page goes on in the next panel to the right.",
  "partition.lesson.game":
    "Behind each puzzle is a real game of falling blocks, with longer strips. This is the example's board, empty and filled. Its rows can all be cleared only if the strips are shared out exactly.",
  "partition.background.introduction":
    "In a game of falling blocks, pieces of four squares drop one at a time, and a row vanishes once it is full. Suppose that you knew every piece in advance. Could you always tell whether the board can be emptied? In 2004 Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters and David Liben-Nowell showed that this is as hard as sharing out numbers into sets with equal sums. Each Buckets puzzle is such a game, built on their idea.",
  "partition.background.hardness.text":
    "So whoever can play this game perfectly can also share out numbers, a task known as 3-PARTITION. It is NP-complete: an answer is quick to check, yet no known method is sure to find one quickly as the numbers grow many. A quick method for it would give one for thousands of other problems, from timetables to delivery routes. Whether there is one is the open question called P versus NP.",
  "clear.rules.order":
    "The blocks fall in order, starting with 1. The grey squares are already filled.",
  "clear.rules.vanishing":
    "A row vanishes as soon as it is full, grey squares and all. The rows above move down together, keeping their gaps.",
  "play.rotation.instantaneous": "Blocks turn about their centres.",
};
