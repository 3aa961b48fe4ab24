/** The marks of a grid of letters, and of its solution word. */

import {
  type Account,
  arc,
  border,
  rectangle,
  requireWording,
  sides,
  squares,
} from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import type { Role } from "../../../kit/ink.ts";
import { only, type PrintedFigure, type Scan, type ScannedText } from "../../../kit/reader.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import type { Marks } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { CIRCLE_RADIUS, isNumber } from "./marks.ts";
import { isSecretNumber } from "./secret.ts";

/** A round mark in a cell. Its arcs are in turns from twelve o'clock. */
interface Round {
  readonly radius: number;
  readonly whole: readonly (readonly [from: number, to: number])[];
  /** What is left of it where the upper left corner is taken. */
  readonly crowded: Round["whole"];
}

const RING: Round = {
  radius: 0.44,
  whole: [[0.53, 1.24]],
  crowded: [
    [0.53, 0.765],
    [1.07, 1.24],
  ],
};
const CIRCLE: Round = { radius: CIRCLE_RADIUS, whole: [[0, 1]], crowded: [[0.07, 0.765]] };

/** Squares without a cell are black blocks within a border, or else a backdrop round the cells. */
export function claimCells(grid: Scan, rows: Rows, account: Account): void {
  const cells = rows.map((row) => [...row]);
  const isOpen = (x: number, y: number): boolean => cells[y][x] !== "#";
  const shut = (role: Role): Points[] =>
    squares(grid, (x, y) => !isOpen(x, y) && grid.shows(role, x + 0.5, y + 0.5));
  const all = squares(grid, (x, y) => !isOpen(x, y));
  const edges = sides(grid, isOpen, (one = false, other = false) => one !== other);
  const isEdged = edges.every(([x0, y0, x1, y1]) =>
    grid.shows("line", (x0 + x1) / 2, (y0 + y1) / 2),
  );
  const isLoose =
    shut("block").length === 0 ||
    (isEdged && shut("backdrop").length + shut("gap").length >= all.length);
  account.fills(grid, isLoose ? "backdrop" : "block", all);
  if (isLoose) account.fills(grid, "gap", shut("gap"));
  account.lines(
    grid,
    "line",
    sides(grid, isOpen, (one = false, other = false) => one && other),
  );
  account.lines(grid, "line", isLoose ? edges : border(grid));
}

function arcsOf(round: Round, cells: readonly Cell[], crowded: readonly Cell[]): Points[] {
  return cells.flatMap(([x, y]) => {
    const isCrowded = crowded.some((cell) => cell[0] === x && cell[1] === y);
    const arcs = isCrowded ? round.crowded : round.whole;
    return arcs.map(([from, to]) => arc(x + 0.5, y + 0.5, round.radius, from, to));
  });
}

export function claimMarks(
  grid: Scan,
  { shaded = [], circled = [], bars = [] }: Marks,
  account: Account,
  numbered: readonly Cell[] = [],
): void {
  const barLines = bars.map(({ at: [x, y], side }) =>
    side === "top" ? [x, y, x + 1, y] : [x, y, x, y + 1],
  );
  account.fills(
    grid,
    "shaded-cell",
    shaded.map(([x, y]) => rectangle(x, y)),
  );
  account.lines(grid, "line", arcsOf(CIRCLE, circled, numbered));
  account.lines(grid, "line", barLines);
}

/** Beside numbers, letters stand lower. A rebus is in smaller type. */
export function claimLetters(grid: Scan, account: Account, isNumbered = false): void {
  const isRebus = (it: ScannedText): boolean => [...it.text].length > 1 && !isNumber(it);
  if (isNumbered) account.symbols(grid, "text", isNumber);
  account.symbols(grid, "text", isRebus);
  account.symbols(grid, "text", isNumbered ? () => true : undefined);
}

/** The rings in the grid, and the boxes under it with their heading. */
export function claimSecret(
  { figure, account, replacements }: PrintedFigure,
  secret: readonly Cell[] | undefined,
  crowded: readonly Cell[] = [],
): void {
  if (!secret) return;
  const boxes = only(figure, "secret");
  const columns = Math.round(boxes.width);
  const cells = secret.map((_, at): Cell => [at % columns, Math.floor(at / columns)]);
  const grid = only(figure, "grid");
  account.lines(grid, "line", arcsOf(RING, secret, crowded));
  account.lines(boxes, "line", arcsOf(RING, cells, []));
  account.symbols(grid, "text", isSecretNumber);
  account.symbols(boxes, "text", () => true);
  account.lines(
    boxes,
    "line",
    cells.map(([x, y]) => rectangle(x, y)),
  );
  const heading = account.caption(boxes, "above");
  requireWording(TEXT, heading?.text ?? "", [["secret.heading"]], replacements);
}

export function claimSecretWord({ figure, account, replacements }: PrintedFigure): void {
  if (figure("secret").length === 0) return;
  account.words(figure("secret"));
  requireWording(TEXT, account.rest(), [["secret.heading"]], replacements);
}
