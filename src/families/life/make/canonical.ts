/** Puzzles are the same when turned or mirrored, and on a torus also when shifted. */

import { least, symmetries } from "../../../kit/symmetry.ts";
import type { Rows } from "../../../proof/grid.ts";
import { bestSpelling } from "../discovery/apgcode.ts";
import { rowsOf, sizeOf } from "../model/grid.ts";
import { phasesOf } from "../model/phases.ts";
import type { Edges, ForwardPuzzle, PatternPuzzle, ReversePuzzle, StillPuzzle } from "../schema.ts";

export function stillCanonical({ rows }: StillPuzzle): string {
  return least(symmetries(rows).map(String));
}

export function forwardCanonical({ edges, rows, generations }: ForwardPuzzle): string {
  const images = symmetries(rows).map((image) => spelt([image], edges));
  return `${edges} ${generations} ${least(images)}`;
}

/** Every phase of an object is the same object. */
export function patternCanonical({ rows, period }: PatternPuzzle): string {
  return bestSpelling(phasesOf(rows, period));
}

/** The counts are spread over grids, a symbol each, so that they move with the board. */
export function reverseCanonical(puzzle: ReversePuzzle): string {
  const { edges, next, givens, rowCounts, columnCounts } = puzzle;
  const spread = (countAt: (x: number, y: number) => number | null | undefined): Rows[] =>
    symmetries(rowsOf(sizeOf(next), (x, y) => String.fromCharCode(65 + (countAt(x, y) ?? -1))));
  const [byRow, byColumn] = [spread((_, y) => rowCounts?.[y]), spread((x) => columnCounts?.[x])];
  const hidden = symmetries(givens);
  const images = symmetries(next).map((image, at) => {
    const isTransposed = at >= hidden.length / 2;
    const counts = isTransposed ? [byColumn[at], byRow[at]] : [byRow[at], byColumn[at]];
    return spelt([image, hidden[at], ...counts], edges);
  });
  return `${edges} ${least(images)}`;
}

/** Grids that lie on one board. On a torus, they are read from whichever cell spells the least. */
function spelt(layers: readonly Rows[], edges: Edges): string {
  if (edges === "dead") return layers.join(" ");
  const size = sizeOf(layers[0]);
  const stacked = rowsOf(size, (x, y) => layers.map((layer) => layer[y]?.[x]).join(""));
  const twice = stacked.map((row) => row + row);
  let best = stacked;
  for (let x = 0; x < size.width; x++) {
    const from = x * layers.length;
    const shifted = leastRotation(twice.map((row) => row.slice(from, from + row.length / 2)));
    const differs = shifted.findIndex((row, y) => row !== best[y]);
    if (differs >= 0 && shifted[differs] < best[differs]) best = shifted;
  }
  return String(best);
}

/**
 * Two starts race, in linear time. Invariant: no other start before the later one can be least,
 * as a start that loses after so many equal rows takes those rows' starts with it.
 */
function leastRotation(rows: Rows): Rows {
  let [start, rival] = [0, 1];
  for (let equal = 0; rival < rows.length && equal < rows.length; ) {
    const [ours, theirs] = [start, rival].map((first) => rows[(first + equal) % rows.length]);
    if (ours === theirs) equal++;
    else if (ours < theirs) [rival, equal] = [rival + equal + 1, 0];
    else {
      start = Math.max(rival, start + equal + 1);
      [rival, equal] = [start + 1, 0];
    }
  }
  return [...rows.slice(start), ...rows.slice(0, start)];
}
