import { least, symmetries, transposed } from "../../../kit/symmetry.ts";
import type { Rows } from "../../../proof/grid.ts";
import { solvedDiagram } from "../model/marks.ts";
import { blanked, wordListOf } from "../model/slots.ts";
import type {
  ArrowwordPuzzle,
  CrosswordPuzzle,
  CrosswordSolution,
  KrissKrossPuzzle,
  LetterSolution,
} from "../schema.ts";

/** The same words in the same shape are the same puzzle, whichever letters are given. */
export function canonicalKrissKross({ rows, words }: KrissKrossPuzzle): string {
  const shape = least(symmetries(cropped(blanked(rows))).map((image) => image.join("/")));
  return `${shape} ${words.toSorted().join(",")}`;
}

/** The same answers in the same places are the same puzzle, however they are clued. */
export function canonicalCrossword(puzzle: CrosswordPuzzle, solution?: CrosswordSolution): string {
  const grid = unmirrored((solution ?? puzzle).rows);
  // Bars and rebus cells make other answers of the same letters. Circles and shading do not.
  if (solution && (puzzle.bars?.length || solution.rebus?.length)) {
    return `${grid} ${wordListOf(solvedDiagram(puzzle, solution)).join(",")}`;
  }
  if (solution) return grid;
  const clues = [...puzzle.across, ...puzzle.down].map(({ clue }) => clue);
  return [grid, ...clues.sort()].join("\n");
}

/** As for a crossword. Where a clue stands, and how its arrow bends, makes no other puzzle. */
export function canonicalArrowword(puzzle: ArrowwordPuzzle, solution?: LetterSolution): string {
  const grid = unmirrored((solution ?? puzzle).rows);
  return solution ? grid : [grid, ...puzzle.clues.map(({ clue }) => clue).sort()].join("\n");
}

/** The same whichever of across and down is which. */
function unmirrored(uncropped: Rows): string {
  const rows = cropped(uncropped);
  return least([rows, transposed(rows)].map((image) => image.join("/")));
}

function cropped(rows: Rows): Rows {
  const trimmed = (lines: Rows): Rows => {
    const hasCell = (line: string): boolean => /[^#]/.test(line);
    return lines.slice(lines.findIndex(hasCell), lines.findLastIndex(hasCell) + 1);
  };
  return transposed(trimmed(transposed(trimmed(rows))));
}
