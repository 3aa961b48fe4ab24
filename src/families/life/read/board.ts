/** Life boards: a disc is a live cell, a small dot a dead one, and a cell with neither is open. */

import { type Account, arc, border, ruling, sides, squares } from "../../../kit/account.ts";
import { eachCell, type Scan } from "../../../kit/reader.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Edges } from "../schema.ts";

/** All that a board is drawn with. `mark` comes before `grid`, so that it wins where they are alike. */
export const BOARD_ROLES = ["paper", "given", "mark", "grid"] as const;
/** In cells from the middle: outside a dot, and inside a disc. */
const DISC_PROBE = 0.22;
const RADII: Readonly<Record<string, number>> = { o: 0.36, ".": 0.07 };
/** In cells. */
const BORDER_WEIGHT = 1 / 11;

export function readBoard(scan: Scan, blank: "?" | "."): Rows {
  const cells = eachCell(scan, (x, y) => {
    const isMarked = (offset: number): boolean =>
      scan.roleAt(x + 0.5 + offset, y + 0.5, BOARD_ROLES) === "mark";
    const mark = isMarked(-DISC_PROBE) && isMarked(DISC_PROBE) ? "o" : ".";
    // A digit over a mark gives two symbols, and so a row that matches no record.
    return (isMarked(0) ? mark : "") + scan.textIn(x, y, 1, 1) || blank;
  });
  return cells.map((row) => row.join(""));
}

interface Board {
  readonly rows: Rows;
  readonly edges?: Edges;
  /** Discs and nothing else, as in an answer. */
  readonly isPlain?: boolean;
  /** Cells that are `.` here lie outside the ruling and the shading. */
  readonly shape?: Rows;
}

export function claimBoard(
  scan: Scan,
  { rows, edges, isPlain, shape }: Board,
  account: Account,
): void {
  const isInside = (x: number, y: number): boolean => shape?.[y][x] !== ".";
  const isGiven = (x: number, y: number): boolean => rows[y][x] !== "?" && isInside(x, y);
  if (!isPlain) account.fills(scan, "given", squares(scan, isGiven));
  if (shape) {
    account.lines(
      scan,
      "grid",
      sides(scan, isInside, (one = false, other = false) => one && other),
    );
    account.lines(
      scan,
      "line",
      sides(scan, isInside, (one = false, other = false) => one !== other),
    );
  } else {
    account.lines(scan, "grid", ruling(scan));
    account[edges === "torus" ? "dashes" : "lines"](scan, "line", border(scan));
  }
  account.weight(scan, "line", BORDER_WEIGHT);
  const marks = eachCell(scan, (x, y) => {
    const radius = isPlain && rows[y][x] !== "o" ? undefined : RADII[rows[y][x]];
    return radius ? [arc(x + 0.5, y + 0.5, radius, 0, 1, 24)] : [];
  });
  account.fills(scan, "mark", marks.flat(2));
  if (!isPlain) account.symbols(scan);
}

/** The generation after this one. */
export function stepped(rows: Rows, edges: Edges = "dead"): Rows {
  const isLive = (x: number, y: number): boolean =>
    (edges === "torus" ? rows.at(y % rows.length)?.at(x % rows[0].length) : rows[y]?.[x]) === "o";
  const offsets = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
  return rows.map((row, y) =>
    row.replace(/./g, (cell, x: number) => {
      const { length } = offsets.filter(([dx, dy]) => isLive(x + dx, y + dy));
      return length === 3 || (length === 4 && cell === "o") ? "o" : ".";
    }),
  );
}
