/** Evidence for a terminal. Marks are characters, not colours, so that they survive in a log. */

import type { Cell } from "../proof/grid.ts";
import type { Panel } from "./evidence.ts";

const TERMINAL_COLUMNS = 96;
/** A larger grid is cut to this many cells each way, around its first mark. */
const MOST_CELLS = 31;
const MOST_LINES = 40;
const GAP = "    ";
const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

export function evidenceLines(panels: readonly Panel[]): string[] {
  const blocks = panels.map((panel) => [`${panel.title}:`, ...linesOf(panel)]);
  const widths = blocks.map((lines) => Math.max(...lines.map((line) => line.length)));
  if (widths.reduce((sum, width) => sum + width + GAP.length, 0) > TERMINAL_COLUMNS) {
    return blocks.flat().map((line) => line.trimEnd());
  }
  return Array.from({ length: Math.max(...blocks.map(({ length }) => length)) }, (_, at) =>
    blocks
      .map((lines, block) => (lines[at] ?? "").padEnd(widths[block]))
      .join(GAP)
      .trimEnd(),
  );
}

function linesOf(panel: Panel): string[] {
  if (panel.type === "text") return shortened(panel.lines);
  const marks = new Set(panel.marked.map(String));
  const isMarked = (x: number, y: number): boolean => marks.has(`${x},${y}`);
  if (panel.type === "grid") {
    const cells = panel.rows.map((row) => [...row]);
    const { xs, ys, note } = windowOn(cells, panel.marked[0]);
    const symbol = (x: number, y: number): string =>
      isMarked(x, y) ? `[${cells[y][x] ?? " "}]` : ` ${cells[y][x] ?? " "} `;
    return [...ys.map((y) => xs.map((x) => symbol(x, y)).join("")), ...note];
  }
  if (panel.maze.grid !== "square" && panel.maze.grid !== "weave")
    return listed(panel.route.length > 0 ? panel.route : panel.marked);
  const { rows } = panel.maze;
  const { xs, ys, note } = windowOn(rows, panel.marked[0]);
  const hasWall = (x: number, y: number, side: number): boolean => {
    const digit = Number.parseInt(rows[y]?.[x] ?? ".", 16);
    return !Number.isNaN(digit) && (digit & side) === 0;
  };
  const above = (y: number): string =>
    `${xs.map((x) => (hasWall(x, y, NORTH) || hasWall(x, y - 1, SOUTH) ? "+--" : "+  ")).join("")}+`;
  const left = (x: number, y: number): string =>
    hasWall(x, y, WEST) || hasWall(x - 1, y, EAST) ? "|" : " ";
  const route = new Set(panel.route.map(String));
  const floor = (x: number, y: number): string =>
    isMarked(x, y) ? "**" : route.has(`${x},${y}`) ? ".." : "  ";
  const across = (y: number): string =>
    xs.map((x) => left(x, y) + floor(x, y)).join("") + left(xs[0] + xs.length, y);
  return [...ys.flatMap((y) => [above(y), across(y)]), above(ys[0] + ys.length), ...note];
}

interface Window {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly note: readonly string[];
}

function windowOn(cells: readonly ArrayLike<string>[], [x, y]: Cell = [0, 0]): Window {
  const span = (middle: number, size: number): number[] => {
    const first = Math.max(0, Math.min(size - MOST_CELLS, middle - (MOST_CELLS >> 1)));
    return Array.from({ length: Math.min(size, MOST_CELLS) }, (_, step) => first + step);
  };
  const [xs, ys] = [span(x, cells[0].length), span(y, cells.length)];
  const isCut = xs.length < cells[0].length || ys.length < cells.length;
  return { xs, ys, note: isCut ? [`(only the part from [${xs[0]}, ${ys[0]}] on)`] : [] };
}

const CELLS_A_LINE = 5;

function listed(cells: readonly Cell[]): string[] {
  const lines = Array.from({ length: Math.ceil(cells.length / CELLS_A_LINE) }, (_, line) =>
    cells
      .slice(line * CELLS_A_LINE, (line + 1) * CELLS_A_LINE)
      .map(([x, y]) => `[${x}, ${y}]`)
      .join(" "),
  );
  return shortened(lines);
}

function shortened(lines: readonly string[]): string[] {
  const left = lines.length - MOST_LINES;
  return left > 0 ? [...lines.slice(0, MOST_LINES), `(and ${left} more lines)`] : [...lines];
}
