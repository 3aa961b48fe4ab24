/** Two nonograms are the same if turning, mirroring or a blank margin makes one the other. */

import { least } from "../../../kit/symmetry.ts";
import type { Runs } from "../model/runs.ts";
import type { NonogramPuzzle } from "../schema.ts";

type Puzzle = Required<NonogramPuzzle>;

export function canonicalNonogram(puzzle: NonogramPuzzle): string {
  const bare = withoutTopAndBottom(transposed(withoutTopAndBottom({ givens: [], ...puzzle })));
  const images = [bare, transposed(bare)]
    .flatMap((image) => [image, upsideDown(image)])
    .flatMap((image) => [image, transposed(upsideDown(transposed(image)))]);
  return least(images.map(spelt));
}

function spelt({ rowClues, columnClues, givens }: Puzzle): string {
  const marks = new Set(givens.map(({ at, filled }) => `${at}${filled ? "#" : "."}`));
  return [rowClues.join("/"), columnClues.join("/"), ...[...marks].sort()].join(" ");
}

function transposed({ rowClues, columnClues, givens }: Puzzle): Puzzle {
  return {
    rowClues: columnClues,
    columnClues: rowClues,
    givens: givens.map(({ at: [x, y], filled }) => ({ at: [y, x], filled })),
  };
}

function upsideDown({ rowClues, columnClues, givens }: Puzzle): Puzzle {
  return {
    rowClues: rowClues.toReversed(),
    columnClues: columnClues.map((runs) => runs.toReversed()),
    givens: givens.map(({ at: [x, y], filled }) => ({ at: [x, rowClues.length - 1 - y], filled })),
  };
}

function withoutTopAndBottom({ rowClues, columnClues, givens }: Puzzle): Puzzle {
  const hasRuns = (runs: Runs): boolean => runs.length > 0;
  const top = Math.max(0, rowClues.findIndex(hasRuns));
  return {
    rowClues: rowClues.slice(top, rowClues.findLastIndex(hasRuns) + 1),
    columnClues,
    givens: givens.map(({ at: [x, y], filled }) => ({ at: [x, y - top], filled })),
  };
}
