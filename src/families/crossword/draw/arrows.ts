/** The arrow from a clue to the first cell of its answer. Lengths are in cells. */

import type { Points } from "../../../kit/drawing.ts";
import type { ArrowClue } from "../schema.ts";

const STRAIGHT = { length: 0.15, halfWidth: 0.095 };
const BENT = { elbow: 0.17, halfShaft: 0.016, run: 0.13, head: 0.14, halfHead: 0.075 };
/** How far along its side an arrow begins: a bent one early, to have room for its turn. */
const PLACES = { straight: 0.5, bent: 0.2, straightBesideBent: 0.75, lastBent: 0.62 };

/** The stretch of its cell's height that a clue has. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
}

export function isBent({ at, start, direction }: ArrowClue): boolean {
  return (at[1] === start[1]) !== (direction === "across");
}

/** Its outline, within the first cell of the answer. `others` are the clues that start there too. */
export function arrowOutline(clue: ArrowClue, band: Band, others: readonly ArrowClue[]): Points {
  const [dx, dy] = [clue.start[0] - clue.at[0], clue.start[1] - clue.at[1]];
  const isSideways = dy === 0;
  const place = placeOf(clue, band, others);
  return (isBent(clue) ? hook() : triangle()).flatMap(([depth, along]) => {
    const inwards = dx + dy > 0 ? depth : 1 - depth;
    const [x, y] = isSideways ? [inwards, place + along] : [place + along, inwards];
    return [clue.start[0] + x, clue.start[1] + y];
  });
}

/** An arrow at the side begins level with its clue. */
function placeOf(clue: ArrowClue, { top, bottom }: Band, others: readonly ArrowClue[]): number {
  const isSideways = clue.at[1] === clue.start[1];
  if (isBent(clue)) return Math.min(PLACES.lastBent, PLACES.bent + (isSideways ? top : 0));
  if (isSideways) return (top + bottom) / 2;
  return others.some(({ at }) => `${at}` === `${clue.at}`)
    ? PLACES.straightBesideBent
    : PLACES.straight;
}

/** How far a point is into the cell, and how far along the side from where the arrow begins. */
type Corner = readonly [depth: number, along: number];

function triangle(): Corner[] {
  const { length, halfWidth } = STRAIGHT;
  return [
    [0, -halfWidth],
    [length, 0],
    [0, halfWidth],
  ];
}

function hook(): Corner[] {
  const { elbow, halfShaft, run, head, halfHead } = BENT;
  return [
    [0, -halfShaft],
    [elbow + halfShaft, -halfShaft],
    [elbow + halfShaft, run],
    [elbow + halfHead, run],
    [elbow, run + head],
    [elbow - halfHead, run],
    [elbow - halfShaft, run],
    [elbow - halfShaft, halfShaft],
    [0, halfShaft],
  ];
}
