/** Every mark of a printed word search. */

import { type Account, arc, partOf, requireWording, sides } from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import { only, type PrintedFigure, type Scan } from "../../../kit/reader.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Placement, WordSearchPuzzle, WordSearchSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { RADIUS } from "./rings.ts";

/** In cells: how far out the line round the letters lies, and how far it cuts its corners. */
const OUTLINE = { outset: 0.25, rounding: 0.2 };
/** In cells. A ring's ends are drawn in straight pieces. */
const RING_SLACK = 0.01;

export function accountForPuzzle(
  { figure, account, replacements }: PrintedFigure,
  { rows, secret }: WordSearchPuzzle,
): void {
  const grid = only(figure, "grid");
  claimOutline(grid, rows, account);
  account.symbols(grid);
  account.words(figure("word"));
  for (const arrow of figure("arrow")) {
    account.sign(arrow, { fill: "mark" });
    account.sign(arrow, { stroke: "mark" });
  }
  for (const word of figure("blanks")) {
    for (let x = 0; x < Math.round(word.width); x++) {
      account.sign(partOf(word, { x, y: 1, width: 1, height: 0 }), { stroke: "line" });
    }
  }
  if (secret) requireWording(TEXT, account.rest(["heading"]), [["secret.heading"]], replacements);
}

export function accountForAnswer(
  { figure, account }: PrintedFigure,
  { rows }: WordSearchPuzzle,
  { placements }: WordSearchSolution,
): void {
  const grid = only(figure, "grid");
  claimOutline(grid, rows, account);
  const rings = placements.map(ringOf);
  account.fills(grid, "given", rings, RING_SLACK);
  account.lines(grid, "line", rings, RING_SLACK);
  const ringed = new Set(placements.flatMap(cellsOf));
  account.symbols(grid, "text", ({ x, y }) => ringed.has(`${Math.floor(x)},${Math.floor(y)}`));
  account.symbols(grid, "muted");
  account.words(figure("message"));
}

function claimOutline(grid: Scan, rows: Rows, account: Account): void {
  const letters = rows.map((row) => [...row]);
  const isLetter = (x: number, y: number): boolean => (letters[y]?.[x] ?? "#") !== "#";
  const { outset, rounding } = OUTLINE;
  const edges = sides(grid, isLetter, (one = false, other = false) => one !== other);
  const outside = edges.map(([x0, y0, x1, y1]): Points => {
    const out = isLetter(x0, y0) ? -outset : outset;
    return y0 === y1
      ? [x0 + outset, y0 + out, x1 - outset, y1 + out]
      : [x0 + out, y0 + outset, x1 + out, y1 - outset];
  });
  account.lines(grid, "line", outside, rounding);
  account.optionalLines(grid, "line", outside, 2 * outset + rounding / 2);
}

function ringOf({ from, to }: Placement): Points {
  const heading = Math.atan2(to[0] - from[0], from[1] - to[1]) / (2 * Math.PI);
  const ends = [to, from].flatMap(([x, y], end) =>
    arc(x + 0.5, y + 0.5, RADIUS, heading + end / 2 - 0.25, heading + end / 2 + 0.25),
  );
  return [...ends, ends[0], ends[1]];
}

function cellsOf({ word, from, to }: Placement): string[] {
  const [dx, dy] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  return [...word].map((_, at) => `${from[0] + at * dx},${from[1] + at * dy}`);
}
