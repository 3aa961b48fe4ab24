import type { Budget } from "../../../proof/budget.ts";
import type { Rows } from "../../../proof/grid.ts";
import { solvedStates } from "../../../proof/search.ts";
import type { ClearPuzzle, Square } from "../schema.ts";
import { canDrop, type Fall, fallOf, fits, posesCovering, squaresOf } from "./moves.ts";
import { copyOf, EMPTY, FILLED, lock, type Well, wellOf } from "./well.ts";

/** How a solution writes the first piece, the second, and so on. */
export const LABELS = "123456789abcdefghijklmnopqrstuvwxyz";

/** What it costs to make a position, besides looking at its cells. */
const STEPS_PER_POSITION = 100;

interface Position {
  readonly well: Well;
  /** For each row of the well, its place in the puzzle's board. */
  readonly origins: readonly number[];
  /** The cells of each piece so far, as `[x, y]` in the puzzle's board. */
  readonly placed: readonly (readonly Square[])[];
}

/** Every way to clear the board if a piece could appear wherever it can rest. */
export function* restingPlays(
  { board, pieces }: ClearPuzzle,
  deadEnds: Set<string>,
  budget: Budget,
): Generator<Rows> {
  const cleared = solvedStates<Position>({
    root: { well: wellOf(board, 0), origins: [...board.keys()].reverse(), placed: [] },
    isSolved: ({ placed }) => placed.length === pieces.length,
    *branches({ well: before, origins, placed }) {
      const rules = { model: "drop", isLimited: false } as const;
      const within = { ...before, height: before.rows.length };
      for (const squares of restingPlaces(fallOf(within, pieces[placed.length], rules, budget))) {
        const well = copyOf(before);
        const gone = lock(well, squares);
        budget.spend(STEPS_PER_POSITION + well.width * well.rows.length);
        if (hasOddChamber(well)) continue;
        yield {
          well,
          origins: origins.filter((_, index) => !gone.includes(index + 1)),
          placed: [...placed, squares.map(([column, row]) => [column - 1, origins[row - 1]])],
        };
      }
    },
    deadEnds: { keys: deadEnds, keyOf: ({ well }) => well.rows.join() },
  });
  for (const { placed } of cleared) {
    const cells = board.map((row) => [...row]);
    for (const [index, squares] of placed.entries()) {
      for (const [x, y] of squares) cells[y][x] = LABELS[index];
    }
    yield cells.map((row) => row.join(""));
  }
}

function* restingPlaces(fall: Fall): Generator<Square[]> {
  const { well, states } = fall;
  for (const [state, shape] of states.entries()) {
    // Two states may be one shape, which has the same places in both.
    if (posesCovering(fall, shape)[0].state < state) continue;
    for (let y = 1; y <= well.height; y++) {
      for (let x = 1; x <= well.width; x++) {
        const pose = { state, x, y, mustDrop: false };
        if (fits(fall, pose) && !canDrop(fall, pose)) yield squaresOf(fall, pose);
      }
    }
  }
}

/**
 * Where no row has gaps in two neighbouring columns, no piece will ever lie across them. So the
 * gaps to their left must be filled by whole pieces, and be a multiple of four.
 */
function hasOddChamber({ width, rows }: Well): boolean {
  let gaps = 0;
  for (let x = 0; x < width; x++) {
    let isOpenToRight = false;
    for (const row of rows) {
      if (row[x] === FILLED) continue;
      gaps++;
      isOpenToRight ||= row[x + 1] === EMPTY;
    }
    if (!isOpenToRight && gaps % 4 !== 0) return true;
  }
  return false;
}
