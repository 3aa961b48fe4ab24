/** A refutation's evidence, in a form that a terminal and a picture can both show. */

import type { Cell, Rows } from "../proof/grid.ts";
import type { KindName, PuzzleOf, RecordOf, SolutionOf } from "../proof/record.ts";
import type { Evidence } from "../proof/verdict.ts";
import { centredText, compose, paragraph } from "./compose.ts";
import type { Drawing, Frame, Shape } from "./drawing.ts";

export interface View {
  /** Marks are characters, not colours, so that they survive in a log. */
  lines(): string[];
  /** Regions that `highlighted` adds are shown in red. */
  draw(frame: Frame): Drawing;
}

export interface Panel extends View {
  readonly title: string;
}

/** What is left out is shown as a grid, where the solution or the puzzle has `rows`. */
export interface EvidenceViews<Name extends KindName = KindName> {
  /** A solution, marked where it differs from `rival`. */
  solution?(puzzle: PuzzleOf<Name>, shown: SolutionOf<Name>, rival: SolutionOf<Name>): View;
  cells?(record: RecordOf<Name>, marked: readonly Cell[]): View;
  move?(evidence: Extract<Evidence, { type: "move" }>): Panel;
  /** How `verify` words each finding that is true or false. */
  readonly findings?: Readonly<Record<string, readonly [yes: string, no: string]>>;
}

export const HIGHLIGHT = "highlight";

/** In points. */
const CELL = 22;
const LINE_PITCH = 18;
/** In a terminal, a larger grid is cut to this many cells each way, around its first mark. */
const MOST_CELLS = 31;
const MOST_LINES = 40;

/** `#` is a block, `.` an empty cell and `o` a counter. Any other symbol is printed. */
export function gridView(rows: Rows, marked: readonly Cell[]): View {
  return {
    lines() {
      const marks = new Set(marked.map(String));
      const cells = rows.map((row) => [...row]);
      const { xs, ys, note } = windowOn(cells, marked[0]);
      const symbol = (x: number, y: number): string =>
        marks.has(`${x},${y}`) ? `[${cells[y][x] ?? " "}]` : ` ${cells[y][x] ?? " "} `;
      return [...ys.map((y) => xs.map((x) => symbol(x, y)).join("")), ...note];
    },
    draw() {
      const centres = marked.map(([x, y]) => [(x + 0.5) * CELL, (y + 0.5) * CELL] as const);
      return highlighted(drawGrid(rows), centres, CELL);
    },
  };
}

export function textView(
  lines: readonly string[],
  isMarked: (line: string, at: number) => boolean,
): View {
  const marks = lines.map(isMarked);
  const texts = lines.map((line, at) => (marks[at] ? `[${line}]` : ` ${line}`));
  return {
    lines: () => shortened(texts),
    draw: (frame) =>
      compose(
        texts.map((text, at) => ({
          drawing: paragraph(text, frame, { size: 12, bold: marks[at] }),
          x: 0,
          y: at * LINE_PITCH,
        })),
      ),
  };
}

/** Composing moves regions along with the shapes, so they carry the marks to their places. */
export function highlighted(
  drawing: Drawing,
  centres: readonly (readonly [number, number])[],
  size: number,
): Drawing {
  const regions = centres
    .filter(([x, y]) => x > 0 && x < drawing.width && y > 0 && y < drawing.height)
    .map(([x, y]) => ({
      name: HIGHLIGHT,
      x: x - size / 2,
      y: y - size / 2,
      width: size,
      height: size,
      unit: [1, 1] as const,
    }));
  return { ...drawing, regions };
}

interface Window {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly note: readonly string[];
}

/** The columns and rows of a grid that a terminal has room for. */
export function windowOn(cells: readonly ArrayLike<string>[], [x, y]: Cell = [0, 0]): Window {
  const span = (middle: number, size: number): number[] => {
    const first = Math.max(0, Math.min(size - MOST_CELLS, middle - (MOST_CELLS >> 1)));
    return Array.from({ length: Math.min(size, MOST_CELLS) }, (_, step) => first + step);
  };
  const [xs, ys] = [span(x, cells[0].length), span(y, cells.length)];
  const isCut = xs.length < cells[0].length || ys.length < cells.length;
  return { xs, ys, note: isCut ? [`(only the part from [${xs[0]}, ${ys[0]}] on)`] : [] };
}

export function shortened(lines: readonly string[]): string[] {
  const left = lines.length - MOST_LINES;
  return left > 0 ? [...lines.slice(0, MOST_LINES), `(and ${left} more lines)`] : [...lines];
}

function drawGrid(rows: Rows): Drawing {
  const shapes = rows.flatMap((symbols, y) =>
    [...symbols].flatMap((symbol, x): Shape[] => {
      const box = { x: x * CELL, y: y * CELL, width: CELL, height: CELL };
      // Grey, so that a highlight still shows on a block.
      const fill = symbol === "#" ? "grid" : "paper";
      const square: Shape = { type: "rect", ...box, fill, stroke: { width: 0.5 } };
      if (symbol === "#" || symbol === ".") return [square];
      if (symbol !== "o") return [square, centredText(symbol, box, { size: 0.6 * CELL })];
      const centre = { x: box.x + CELL / 2, y: box.y + CELL / 2 };
      return [square, { type: "circle", ...centre, radius: 0.32 * CELL, fill: "mark" }];
    }),
  );
  return { width: [...rows[0]].length * CELL, height: rows.length * CELL, shapes };
}
