/** The steps of a move in the layout search: clearing a patch, and putting a word back. */

import type { Random } from "../../../../kit/random.ts";
import { type Board, put } from "./board.ts";
import { type Draft, evict } from "./draft.ts";
import { crossingsAt, findOpenings, openingsBuffer, shadowCast } from "./openings.ts";
import { isDown, lineOf, placeOf, spotIn } from "./spot.ts";

/** Sides of a patch, in cells. Small ones mend; only large ones let a new loop of words form. */
const PATCH = { least: 3, most: 14 };
/** What counts against a spot, in crossings: each cell it shades, being the word's old one, and chance. */
const DRAWBACK = { shadow: 0.1, unmoved: 0.15, chance: 0.1 };

const openings = openingsBuffer();

/** Lifts every word that passes through a square somewhere in the box. */
export function clearPatch(draft: Draft, random: Random): void {
  const { spots, lengths, sides } = draft.board;
  const side = random.between(PATCH.least, PATCH.most);
  const left = random.between(2 - side, sides[0]);
  const top = random.between(2 - side, sides[1]);
  for (let word = 0; word < spots.length; word++) {
    const spot = spots[word];
    const line = lineOf(spot) - (isDown(spot) ? left : top);
    if (line < 0 || line >= side) continue;
    const place = placeOf(spot) - (isDown(spot) ? top : left);
    if (place < side && place + lengths[word] > 0) evict(draft, word);
  }
}

/** Puts a word where it crosses most and nestles best. False if it goes nowhere. */
export function settle({ board, kept }: Draft, word: number, random: Random): boolean {
  const count = findOpenings(board, word, openings);
  if (count === 0) return false;
  let best = openings[0];
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < count && count > 1; at++) {
    const spot = openings[at];
    const worth =
      crossingsAt(board, word, spot) -
      DRAWBACK.shadow * shadowCast(board, word, spot) -
      DRAWBACK.chance * random.fraction() -
      (spot === kept[word] ? DRAWBACK.unmoved : 0);
    if (worth > most) best = spot;
    most = Math.max(most, worth);
  }
  put(board, word, best);
  return true;
}

/** Puts the first word of an empty board anywhere that it fits. */
export function begin(board: Board, word: number, random: Random): boolean {
  const down = random.below(2);
  const last = board.sides[down] - board.lengths[word] + 1;
  if (last < 1) return false;
  const line = random.between(1, board.sides[1 - down]);
  put(board, word, spotIn(down, line, random.between(1, last)));
  return true;
}
