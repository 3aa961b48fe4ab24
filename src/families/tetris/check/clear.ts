// Every row must be cleared and the pieces have just enough cells for that, so each piece must come
// to rest within the rows. The search lets a piece rest anywhere there. Each play that clears the
// board is then replayed to see whether its pieces can get to their places, and by what moves.

import { type Budget, requireAtMost } from "../../../proof/budget.ts";
import { type Checker, counted, type Fault, type Reason } from "../../../proof/checker.ts";
import type { Rows } from "../../../proof/grid.ts";
import { CLAIMS } from "../../../proof/record.ts";
import type { ClearPuzzle, ClearSolution, Square } from "../schema.ts";
import { clearPuzzleSchema, clearSolutionSchema } from "../schema.ts";
import { dropped, type Fall, fallOf, fits, type Pose } from "./moves.ts";
import { canReach } from "./reach.ts";
import { blame, misplaced, PLACEMENT_RULES } from "./replay.ts";
import { LABELS, restingPlays } from "./resting-plays.ts";
import type { Model } from "./rotations.ts";
import { EMPTY, fullRow, gapsIn, lock, wellOf } from "./well.ts";

const RULES = ["full-row", "solution-shape", ...PLACEMENT_RULES, "slide-or-spin"] as const;
type Rule = (typeof RULES)[number];

/** Room above the board for any piece to stand upright and turn there. */
const SKY_ROWS = 8;

/** Whatever another model of rotation allows, `overlap` allows too. Only kicks can do more. */
const SPINNING_MODELS = ["srs", "overlap"] as const;

export const clearChecker: Checker<"tetris-clear", Rule> = {
  kind: "tetris-clear",
  puzzle: clearPuzzleSchema,
  solution: clearSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  traitsOf: ({ board, pieces }) => ({
    width: board[0].length,
    height: board.length,
    pieces: pieces.length,
  }),
  read(puzzle, budget) {
    requireAtMost(LABELS.length, puzzle.pieces.length, "pieces in a tetris-clear puzzle");
    const wrongArea = cellsDiffer(puzzle);
    const deadEnds = new Set<string>();
    const tilings = (): Iterable<Rows> => (wrongArea ? [] : restingPlays(puzzle, deadEnds, budget));
    const isLegal = (rows: Rows, model: Model): boolean =>
      !faultInPlay(puzzle, rows, model, budget);
    return (
      fullRow(wellOf(puzzle.board, SKY_ROWS)) ?? {
        obstacle: () => wrongArea,
        faultIn: ({ rows }) =>
          wrongSize(puzzle, rows) ??
          faultInPlay(puzzle, rows, "drop", budget) ??
          wrongCells(puzzle, rows),
        *solutions() {
          for (const rows of tilings()) if (isLegal(rows, "drop")) yield { rows };
        },
        faultInUniqueness(only) {
          for (const rows of tilings()) {
            if (rows.join() === only.rows.join()) continue;
            const model = SPINNING_MODELS.find((spinning) => isLegal(rows, spinning));
            if (model) return slideOrSpin(only, { rows }, model);
          }
          return undefined;
        },
      }
    );
  },
};

function cellsDiffer({ board, pieces }: ClearPuzzle): Reason | undefined {
  const gaps = gapsIn(board.join(""));
  if (gaps === 4 * pieces.length) return undefined;
  const cells = counted(gaps, "empty cell");
  return { detail: `The board has ${cells}, but the pieces have ${4 * pieces.length}.` };
}

function slideOrSpin(only: ClearSolution, other: ClearSolution, model: Model): Fault<Rule> {
  return {
    rule: "slide-or-spin",
    detail: `A reader who slides or spins the pieces (${model}) finds a second solution.`,
    evidence: { type: "solutions", solutions: [only, other] },
  };
}

function wrongSize({ board }: ClearPuzzle, rows: Rows): Fault<Rule> | undefined {
  if (rows.length === board.length && rows[0].length === board[0].length) return undefined;
  return { rule: "solution-shape", detail: "The solution is not the size of the board." };
}

function wrongCells({ board, pieces }: ClearPuzzle, rows: Rows): Fault<Rule> | undefined {
  const labels = LABELS.slice(0, pieces.length);
  const blanked = rows.map((row) => row.replaceAll(new RegExp(`[${labels}]`, "g"), EMPTY));
  if (blanked.join() === board.join()) return undefined;
  const detail = "The solution is not the board with a piece's number in each empty cell.";
  return { rule: "solution-shape", detail };
}

/** Plays the numbered pieces in order. A row leaves the numbered board as it leaves the well. */
function faultInPlay(
  { board, pieces }: ClearPuzzle,
  rows: Rows,
  model: Model,
  budget: Budget,
): Fault<Rule> | undefined {
  const well = wellOf(board, SKY_ROWS);
  const numbered = rows.toReversed();
  for (const [index, piece] of [...pieces].entries()) {
    budget.spend(well.width * numbered.length);
    const squares = numbered.flatMap((row, y) =>
      [...row].flatMap((label, x): Square[] => (label === LABELS[index] ? [[x + 1, y + 1]] : [])),
    );
    const fall = fallOf(well, piece, { model, isLimited: false }, budget);
    const misstep = misplaced(fall, squares, (targets) => getsThere(fall, targets));
    if (misstep) return blame(misstep, fall, index);
    for (const row of lock(well, squares)) numbered.splice(row - 1, 1);
  }
  return undefined;
}

/** A piece starts anywhere in the sky, turned any way. */
function getsThere(fall: Fall, targets: readonly Pose[]): boolean {
  const y = fall.well.height - 2;
  const above = { ...targets[0], y };
  if (fall.model === "drop") return dropped(fall, above, y).y === targets[0].y;
  const starts = posesInRow(fall, y).filter((pose) => fits(fall, pose));
  return canReach(fall, starts, targets);
}

/** An upright I of SRS has its centre in the column beside it, which may be outside the well. */
function posesInRow({ states, well }: Fall, y: number): Pose[] {
  return states.flatMap((_, state) =>
    Array.from({ length: well.width + 1 }, (_, x) => ({ state, x, y, mustDrop: false })),
  );
}
