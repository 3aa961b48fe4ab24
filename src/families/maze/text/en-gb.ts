/** British English, model-written: only what differs from `en`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const enGB: Translation<typeof en> = {
  "lesson.rules.one-route":
    "Exactly one route gets there without going back on itself. All other turnings lead to dead ends.",
  "lesson.rules.polar": "In a round maze, the star is at the centre.",
  "lesson.rules.weave":
    "Where two corridors cross, one runs under the other like a road under a bridge. Go straight on, over or under: you cannot turn there.",
  "hint.place.top-centre": "top centre",
  "hint.place.centre": "centre",
  "hint.place.bottom-centre": "bottom centre",
  "lesson.rules.shading":
    "You may go over the grey parts of a picture, but not over the black ones.",
  "caption.cat-to-yarn": "Help the cat find the ball of wool.",
  "caption.ladybird-to-clover": "Help the ladybird find the clover.",
  "caption.pig-to-corn": "Help the pig find the sweetcorn.",
  "caption.santa-to-christmas-tree": "Help Father Christmas find the tree.",
};
