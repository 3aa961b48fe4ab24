/** Drawing a board's box in by one row or column. */

import { type Board, lift, put, setBox } from "./board.ts";
import { type Draft, evictAt } from "./draft.ts";
import type { Extent } from "./layout.ts";
import { isDown, lineOf, NOWHERE, placeOf, type Spot, spotIn } from "./spot.ts";

/** The first and last column that hold a letter, and the same of the rows. */
export interface Bounds {
  readonly first: [number, number];
  readonly last: [number, number];
}

/** Of a board with every word on it. */
export function boundsOn({ spots, lengths, sides }: Board): Bounds {
  const first: Bounds["first"] = [sides[0], sides[1]];
  const last: Bounds["last"] = [1, 1];
  for (let word = 0; word < spots.length; word++) {
    const spot = spots[word];
    const axis = isDown(spot);
    first[axis] = Math.min(first[axis], placeOf(spot));
    last[axis] = Math.max(last[axis], placeOf(spot) + lengths[word] - 1);
    first[1 - axis] = Math.min(first[1 - axis], lineOf(spot));
    last[1 - axis] = Math.max(last[1 - axis], lineOf(spot));
  }
  return { first, last };
}

/** Makes the box one line less than the layout's bounds, keeping it near to `shape`, if it can be. */
export function shrink(draft: Draft, shape: Extent): void {
  const { board } = draft;
  const { first, last } = boundsOn(board);
  const sides = [last[0] - first[0] + 1, last[1] - first[1] + 1];
  const longest = Math.max(...board.lengths);
  const axis = (sides[0] * shape.height > sides[1] * shape.width ? [0, 1] : [1, 0]).find(
    (it) => sides[it] > 2 && Math.max(sides[it] - 1, sides[1 - it]) >= longest,
  );
  if (axis === undefined) return;
  const [near, far] = [first, last].map((end) => cellsAcross(board, axis, end[axis]));
  const isNearCut = near.length < far.length;
  for (const cell of isNearCut ? near : far) evictAt(draft, cell);
  if (isNearCut) first[axis]++;
  sides[axis]--;

  const spots = board.spots.slice();
  for (const [word, spot] of spots.entries()) if (spot !== NOWHERE) lift(board, word);
  setBox(board, sides[0], sides[1]);
  for (const [word, spot] of spots.entries()) {
    if (spot === NOWHERE) continue;
    const down = isDown(spot);
    const [line, place] = [lineOf(spot) - first[1 - down], placeOf(spot) - first[down]];
    put(board, word, spotIn(down, line + 1, place + 1));
  }
}

/** The cells of a line at right angles to the axis, in which a word ends or along which one lies. */
function cellsAcross({ owners, sides }: Board, axis: number, at: number): Spot[] {
  const places = Array.from({ length: sides[1 - axis] }, (_, index) => index + 1);
  return places
    .flatMap((place) => [spotIn(axis, place, at), spotIn(1 - axis, at, place)])
    .filter((cell) => owners[cell] !== NOWHERE);
}
