/** Rebuilds a sudoku from the finished page. Paper shows boxes and regions alike, as heavy lines. */

import { eachCell, Illegible, only, type Reader, type Scan } from "../../../kit/reader.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { SudokuPuzzle } from "../schema.ts";
import { accountForGrid } from "./account.ts";
import { falseHint } from "./hint.ts";

/** In cells: the step by which the border is measured, and the most that it may reach into a cell. */
const PROBE = { step: 0.004, reach: 0.25 };
/** A line is heavy if it is at least this share as wide as the border. */
const HEAVY = 0.7;

export const sudokuReader: Reader<"sudoku"> = {
  readPuzzle(figure) {
    const grid = only(figure, "grid");
    return { rows: readSymbols(grid), ...readHouses(grid) };
  },
  readAnswer(figure, printed) {
    const grid = only(figure, "grid");
    if (JSON.stringify(readHouses(grid)) !== JSON.stringify(housesShown(printed))) {
      throw new Illegible("its heavy lines or its shading are not the puzzle's");
    }
    return { rows: readSymbols(grid) };
  },
  shown: (puzzle) => ({ rows: puzzle.rows, ...housesShown(puzzle) }),
  accountForPuzzle: accountForGrid,
  accountForAnswer: accountForGrid,
  falseHint,
};

type Houses = Pick<SudokuPuzzle, "regions" | "diagonals">;

function readSymbols(grid: Scan): Rows {
  return eachCell(grid, (x, y) => grid.textIn(x, y, 1, 1) || ".").map((row) => row.join(""));
}

function readHouses(grid: Scan): Houses {
  let border = 0;
  while (border < PROBE.reach && grid.shows("line", border + PROBE.step, 0.5)) border += PROBE.step;
  if (border === 0) throw new Illegible("it has no border");
  const isWall = (x: number, y: number, dx: number, dy: number): boolean =>
    grid.shows(
      "line",
      x + 0.5 + dx * (0.5 - HEAVY * border),
      y + 0.5 + dy * (0.5 - HEAVY * border),
    );
  const size = Math.round(grid.width);
  return { regions: regionsWithin(size, isWall), diagonals: readDiagonals(grid, size) };
}

function readDiagonals(grid: Scan, size: number): boolean {
  const isShaded = (x: number, y: number): boolean =>
    grid.roleAt(x + 0.5, y + 0.5, ["paper", "shaded-cell"]) !== "paper";
  const hasDiagonals = isShaded(0, 0);
  eachCell(grid, (x, y) => {
    if (isShaded(x, y) === (hasDiagonals && (x === y || x + y === size - 1))) return;
    throw new Illegible("its shading is not the two diagonals");
  });
  return hasDiagonals;
}

function housesShown({ rows, box, regions, diagonals = false }: SudokuPuzzle): Houses {
  const size = rows.length;
  const height = box?.[1] ?? [1, 2, 3, 4].findLast((it) => it * it <= size && size % it === 0) ?? 1;
  const labelAt = (x: number, y: number): string =>
    regions?.[y][x] ?? `${Math.floor((x * height) / size)} ${Math.floor(y / height)}`;
  const isWall: IsWall = (x, y, dx, dy) => labelAt(x, y) !== labelAt(x + dx, y + dy);
  return { regions: regionsWithin(size, isWall), diagonals };
}

type IsWall = (x: number, y: number, dx: number, dy: number) => boolean;

// biome-ignore format: the four sides
const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** What the walls enclose, lettered in reading order. */
function regionsWithin(size: number, isWall: IsWall): Rows {
  const labels = Array.from({ length: size }, () => new Array<string>(size));
  const flood = (x: number, y: number, label: string): void => {
    labels[y][x] = label;
    for (const [dx, dy] of SIDES) {
      const isInside = Math.min(x + dx, y + dy) >= 0 && Math.max(x + dx, y + dy) < size;
      if (isInside && !labels[y + dy][x + dx] && !isWall(x, y, dx, dy))
        flood(x + dx, y + dy, label);
    }
  };
  let count = 0;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++)
      if (!labels[y][x]) flood(x, y, String.fromCharCode(97 + count++));
  }
  return labels.map((row) => row.join(""));
}
