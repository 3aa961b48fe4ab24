import { least, symmetries, transposed } from "../../../kit/symmetry.ts";
import type { Rows } from "../../../proof/grid.ts";
import { solvedDiagram } from "../model/marks.ts";
import { blanked, wordListOf } from "../model/slots.ts";
import type { CrosswordPuzzle, CrosswordSolution, KrissKrossPuzzle } from "../schema.ts";

/** The same words in the same shape are the same puzzle, whichever letters are given. */
export function canonicalKrissKross({ rows, words }: KrissKrossPuzzle): string {
  const shape = least(symmetries(cropped(blanked(rows))).map((image) => image.join("/")));
  return `${shape} ${words.toSorted().join(",")}`;
}

/** The same answers in the same places are the same puzzle, however they are clued. */
export function canonicalCrossword(puzzle: CrosswordPuzzle, solution?: CrosswordSolution): string {
  const rows = cropped((solution ?? puzzle).rows);
  const grid = least([rows, transposed(rows)].map((image) => image.join("/")));
  // Bars and rebus cells make other answers of the same letters. Circles and shading do not.
  if (solution && (puzzle.bars?.length || solution.rebus?.length)) {
    return `${grid} ${wordListOf(solvedDiagram(puzzle, solution)).join(",")}`;
  }
  if (solution) return grid;
  const clues = [...puzzle.across, ...puzzle.down].map(({ clue }) => clue);
  return [grid, ...clues.sort()].join("\n");
}

function cropped(rows: Rows): Rows {
  const trimmed = (lines: Rows): Rows => {
    const hasCell = (line: string): boolean => /[^#]/.test(line);
    return lines.slice(lines.findIndex(hasCell), lines.findLastIndex(hasCell) + 1);
  };
  return transposed(trimmed(transposed(trimmed(rows))));
}
