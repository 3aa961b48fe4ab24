/** Rebuilds a puzzle from the finished page. It imports nothing from what drew it. */

import {
  around,
  type Cell,
  eachCell,
  Illegible,
  only,
  type Points,
  type PrintedFigure,
  type Reader,
  type Rows,
  rectangle,
  type Scan,
  statementsIn,
} from "puzzlepress/kit";
import type { Puzzle, Sign } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** How far a sign's tip lies from the middle of its gap, in cells. Its open side is blank there. */
const TIP = 0.07;
/** From the side of a cell to its box. */
const INSET = 0.16;

export const reader: Reader<"futoshiki"> = {
  readPuzzle(figure) {
    const grid = only(figure, "grid");
    return { rows: readDigits(grid), signs: readSigns(grid) };
  },
  readAnswer(figure, printed) {
    const grid = only(figure, "grid");
    if (spelt(readSigns(grid)) !== spelt(printed.signs)) {
      throw new Illegible("its signs are not the puzzle's");
    }
    return { rows: readDigits(grid) };
  },
  // Paper does not show the order in which a record lists its signs.
  shown: (puzzle) => ({ ...puzzle, signs: sorted(puzzle.signs) }),
  accountForPuzzle: accountForGrid,
  accountForAnswer: accountForGrid,
  falseHint: (hint, _, { rows }) =>
    statementsIn(TEXT, "hint.", hint).find(
      ({ values: { row, column, digit } }) => rows[Number(row) - 1]?.[Number(column) - 1] !== digit,
    )?.printed,
};

/** Whatever this leaves out fails the page. */
function accountForGrid({ figure, account }: PrintedFigure, { rows, signs }: Puzzle): void {
  const grid = only(figure, "grid");
  const boxOf = (x: number, y: number): Points =>
    rectangle(x + INSET, y + INSET, 1 - 2 * INSET, 1 - 2 * INSET);
  account.lines(grid, "line", eachCell(grid, boxOf).flat());
  account.fills(
    grid,
    "given",
    eachCell(grid, (x, y) => (rows[y][x] === "." ? [] : [boxOf(x, y)])).flat(2),
  );
  for (const { smaller, larger } of signs) {
    const [x, y] = [0, 1].map((axis) => (smaller[axis] + larger[axis] + 1) / 2);
    account.sign(around(grid, x, y, INSET), { stroke: "mark", isCentred: true });
  }
  account.symbols(grid);
}

function readDigits(grid: Scan): Rows {
  return eachCell(grid, (x, y) => grid.textIn(x, y, 1, 1) || ".").map((row) => row.join(""));
}

function readSigns(grid: Scan): Sign[] {
  const signs = eachCell(grid, (x, y) => {
    const sides: Cell[] = [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ];
    return sides
      .filter(([dx, dy]) =>
        grid.shows("mark", x + 0.5 + dx * (0.5 - TIP), y + 0.5 + dy * (0.5 - TIP)),
      )
      .map(([dx, dy]): Sign => ({ smaller: [x, y], larger: [x + dx, y + dy] }));
  });
  return sorted(signs.flat(2));
}

function sorted(signs: readonly Sign[]): Sign[] {
  return signs.toSorted((one, other) => (spelt([one]) < spelt([other]) ? -1 : 1));
}

function spelt(signs: readonly Sign[]): string {
  return signs.map(({ smaller, larger }) => `${smaller}<${larger}`).join(" ");
}
