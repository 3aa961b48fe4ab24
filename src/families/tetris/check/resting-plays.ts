import type { Budget } from "../../../proof/budget.ts";
import type { Rows } from "../../../proof/grid.ts";
import { solvedStates } from "../../../proof/search.ts";
import type { ClearPuzzle, Square } from "../schema.ts";
import { type Offset, type Shape, statesOf } from "./rotations.ts";
import { copyOf, EMPTY, FILLED, lock, type Well, wellOf } from "./well.ts";

/** How a solution writes the first piece, the second, and so on. */
export const LABELS = "123456789abcdefghijklmnopqrstuvwxyz";

/** What it costs to make a position, besides looking at its cells. */
const STEPS_PER_POSITION = 100;
/** A test of a place looks at up to four cells. */
const STEPS_PER_PLACE = 4;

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
  const shapes = Array.from(pieces, shapesOf);
  const cleared = solvedStates<Position>({
    root: { well: wellOf(board, 0), origins: [...board.keys()].reverse(), placed: [] },
    isSolved: ({ placed }) => placed.length === pieces.length,
    *branches({ well: before, origins, placed }) {
      const turned = shapes[placed.length];
      budget.spend(STEPS_PER_PLACE * turned.length * before.width * before.rows.length);
      for (const squares of restingPlaces(before, turned)) {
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

/** The different shapes that a piece can turn into, each from its lowest left cell. */
function shapesOf(piece: string): Shape[] {
  const shapes = statesOf(piece, "drop").map((state) => {
    const cells = state.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
    return cells.map(([dx, dy]): Offset => [dx - cells[0][0], dy - cells[0][1]]);
  });
  return [...new Map(shapes.map((shape) => [shape.join(), shape])).values()];
}

function restingPlaces({ width, rows }: Well, shapes: readonly Shape[]): Square[][] {
  const places: Square[][] = [];
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < width; x++) {
      if (rows[y][x] !== EMPTY) continue;
      for (const shape of shapes) {
        if (!liesInGaps(rows, shape, x, y) || liesInGaps(rows, shape, x, y - 1)) continue;
        places.push(shape.map((offset) => [x + offset[0] + 1, y + offset[1] + 1]));
      }
    }
  }
  return places;
}

function liesInGaps(rows: Rows, shape: Shape, x: number, y: number): boolean {
  for (const offset of shape) {
    const column = x + offset[0];
    const row = y + offset[1];
    if (row < 0 || row >= rows.length || column < 0 || column >= rows[row].length) return false;
    if (rows[row][column] !== EMPTY) return false;
  }
  return true;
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
