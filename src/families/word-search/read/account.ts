/** Every mark of a printed word search. */

import {
  type Account,
  arc,
  around,
  partOf,
  rectangle,
  requireWording,
  sides,
} from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import { eachCell, only, type PrintedFigure, type Scan } from "../../../kit/reader.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Placement, WordSearchPuzzle, WordSearchSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { RADIUS } from "./rings.ts";

/** In cells: how far out the line round the letters lies, its weight, and the dot in a hole. */
const OUTSET = 0.25;
const OUTLINE_WEIGHT = 1 / 18;
const DOT_RADIUS = 0.2;
/** In cells. The line rounds a box's corners and smooths a shape, and a ring has straight pieces. */
const SLACK = { box: 0.17, shape: 1, ring: 0.01 };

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
  account.fills(grid, "given", rings, SLACK.ring);
  account.lines(grid, "line", rings, SLACK.ring);
  const ringed = new Set(placements.flatMap(cellsOf));
  account.symbols(grid, "text", ({ x, y }) => ringed.has(`${Math.floor(x)},${Math.floor(y)}`));
  account.symbols(grid, "muted");
  account.words(figure("message"));
}

function claimOutline(grid: Scan, rows: Rows, account: Account): void {
  const letters = rows.map((row) => [...row]);
  const isLetter = (x: number, y: number): boolean => (letters[y]?.[x] ?? "#") !== "#";
  if (!rows.some((row) => row.includes("#"))) {
    const [width, height] = [letters[0].length, rows.length].map((side) => side + 2 * OUTSET);
    account.lines(grid, "line", [rectangle(-OUTSET, -OUTSET, width, height)], SLACK.box);
    account.weight(grid, "line", OUTLINE_WEIGHT);
    return;
  }
  const edges = sides(grid, isLetter, (one = false, other = false) => one !== other);
  // The line does not enter a narrow gap, and a narrow hole has dots instead.
  const isWide = (x: number, y: number): boolean =>
    [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => !isLetter(x + dx, y + dy)));
  const open = edges.filter(([x, y, , toY]) =>
    y === toY ? isWide(x, y - 2) || isWide(x, y + 1) : isWide(x - 2, y) || isWide(x + 1, y),
  );
  account.lines(grid, "line", open, SLACK.shape);
  account.weight(grid, "line", OUTLINE_WEIGHT);
  account.optionalLines(grid, "line", edges, SLACK.shape);
  eachCell(grid, (x, y) => {
    if (isLetter(x, y) || grid.shows("paper", x + 0.5, y + 0.5)) return;
    account.ornament(around(grid, x + 0.5, y + 0.5, DOT_RADIUS), { fills: ["mark"] });
  });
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
