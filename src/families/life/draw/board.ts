/**
 * One board. A live cell is a disc and a dead one a small dot; a cell that is given is shaded as
 * well, so that white always means "yours to fill in".
 */

import { centredText, compose } from "../../../kit/compose.ts";
import type { Box, Drawing, Frame, Shape, Stroke, TextStyle } from "../../../kit/drawing.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import { sizeOf } from "../model/grid.ts";
import type { Edges } from "../schema.ts";

/** Shares of a cell's side. */
const DISC_RADIUS = 0.36;
const DOT_RADIUS = 0.07;
const DIGIT_SIZE = 0.62;

type Counts = readonly (number | null)[];

export interface Board {
  readonly rows: Rows;
  /** The name under which read-back finds it. */
  readonly region?: string;
  /** A torus has a dashed border. */
  readonly edges?: Edges;
  /** Discs on white and nothing else, for boards that are only looked at. */
  readonly isPlain?: boolean;
  /** Cells that are `.` here lie outside a shaped board. They have no ruling and no shading. */
  readonly shape?: Rows;
  readonly hasCoordinates?: boolean;
  readonly rowCounts?: Counts;
  readonly columnCounts?: Counts;
  /** Cells to draw attention to. */
  readonly framed?: readonly Cell[];
}

interface Margins extends Record<"left" | "top" | "right" | "bottom", number> {
  readonly names: TextStyle;
  readonly counts: TextStyle;
}

/** A, B, ... Z, AA, as in a spreadsheet. */
export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

/** Where there is type in or beside the cells, they must be wide enough for two digits. */
export function smallestNamedCell({ leastType }: Frame): number {
  return leastType * 1.15;
}

function borderOf(cell: number, { leastLine }: Frame): number {
  return Math.max(leastLine, Math.min(2, cell / 11));
}

/** The type of the labels round a board, and the room that they take on each side. */
function marginsOf(board: Board, cell: number, frame: Frame): Margins {
  const border = borderOf(cell, frame);
  const names = { size: Math.max(frame.leastType, Math.min(8, cell * 0.4)) };
  const counts = { size: Math.max(frame.leastType, Math.min(13, cell * 0.55)), bold: true };
  return {
    names,
    counts,
    left: board.hasCoordinates ? names.size * 1.5 : border,
    top: board.hasCoordinates ? names.size * 1.3 : border,
    right: board.rowCounts ? counts.size * 1.6 : border / 2,
    bottom: board.columnCounts ? counts.size * 1.5 : border / 2,
  };
}

/** A blank of the size of the drawn board. Finding a layout takes many tries, and those need no ink. */
export function blankOf(board: Board, cell: number, frame: Frame): Drawing {
  const { width, height } = sizeOf(board.rows);
  const { left, top, right, bottom } = marginsOf(board, cell, frame);
  return { width: left + width * cell + right, height: top + height * cell + bottom, shapes: [] };
}

export function drawBoard(board: Board, cell: number, frame: Frame): Drawing {
  const size = sizeOf(board.rows);
  const [width, height] = [size.width * cell, size.height * cell];
  const border = borderOf(cell, frame);
  const unit = [cell, cell] as const;
  const grid: Drawing = {
    width: width + border / 2,
    height: height + border / 2,
    shapes: [
      ...(board.isPlain ? [] : shading(board, cell)),
      ...(board.shape
        ? shapedRuling(board.shape, cell, border, frame)
        : ruling(board, cell, border, frame)),
      ...marks(board, cell, frame),
    ],
    regions: board.region ? [{ name: board.region, x: 0, y: 0, width, height, unit }] : [],
  };
  const { names, counts, left: x, top: y, right, bottom } = marginsOf(board, cell, frame);
  const parts = [{ drawing: grid, x, y }];
  if (board.hasCoordinates) {
    const letters = Array.from(board.rows[0], (_, at) => columnName(at));
    const numbers = board.rows.map((_, at) => at + 1);
    parts.push({ drawing: strip([letters], [cell, y], names, "column-names"), x, y: 0 });
    parts.push({ drawing: strip(upright(numbers), [x, cell], names, "row-names"), x: 0, y });
  }
  if (board.rowCounts) {
    const drawing = strip(upright(board.rowCounts), [right, cell], counts, "row-counts");
    parts.push({ drawing, x: x + width, y });
  }
  if (board.columnCounts) {
    const drawing = strip([board.columnCounts], [cell, bottom], counts, "column-counts");
    parts.push({ drawing, x, y: y + height });
  }
  return compose(parts);
}

function upright(labels: Counts): Counts[] {
  return labels.map((label) => [label]);
}

/** Labels beside a board, each in the middle of its own place. */
function strip(
  labels: readonly (readonly (string | number | null)[])[],
  unit: readonly [number, number],
  style: TextStyle,
  region?: string,
): Drawing {
  const [width, height] = unit;
  const size = { width: labels[0].length * width, height: labels.length * height };
  const shapes = labels.flatMap((line, y) =>
    line.flatMap((label, x) => {
      const box = { x: x * width, y: y * height, width, height };
      return label === null ? [] : [centredText(String(label), box, style)];
    }),
  );
  return { ...size, shapes, regions: region ? [{ name: region, x: 0, y: 0, ...size, unit }] : [] };
}

function cellBox(x: number, y: number, cell: number): Box {
  return { x: x * cell, y: y * cell, width: cell, height: cell };
}

function shading({ rows, shape }: Board, cell: number): Shape[] {
  return rows.flatMap((row, y) =>
    Array.from(row.matchAll(shape ? /[^?.]+/g : /[^?]+/g), (run): Shape => {
      const box = { ...cellBox(run.index, y, cell), width: run[0].length * cell };
      return { type: "rect", ...box, fill: "given" };
    }),
  );
}

function ruling(board: Board, cell: number, border: number, frame: Frame): Shape[] {
  const size = sizeOf(board.rows);
  const [width, height] = [size.width * cell, size.height * cell];
  const inner = (cells: number): number[] =>
    Array.from({ length: cells - 1 }, (_, at) => (at + 1) * cell);
  const lines = [
    ...inner(size.width).map((x) => [x, 0, x, height]),
    ...inner(size.height).map((y) => [0, y, width, y]),
  ];
  const dashed = { cap: "butt", dash: [cell / 5, cell * (2 / 15)] } as const;
  const outline = { width: border, ...(board.edges === "torus" ? dashed : {}) };
  return [
    { type: "lines", lines, stroke: thinStroke(frame) },
    { type: "rect", x: 0, y: 0, width, height, stroke: outline },
    ...(board.framed ?? []).map(
      ([x, y]): Shape => ({
        type: "rect",
        ...cellBox(x, y, cell),
        stroke: { width: border * 1.4 },
      }),
    ),
  ];
}

function thinStroke({ leastLine }: Frame): Stroke {
  return { width: Math.max(leastLine, 0.4), ink: "grid", cap: "butt" };
}

function shapedRuling(shape: Rows, cell: number, border: number, frame: Frame): Shape[] {
  const { width, height } = sizeOf(shape);
  const inside = (x: number, y: number): number => Number((shape[y]?.[x] ?? ".") !== ".");
  // By how many of a side's two cells lie inside.
  const sides: number[][][] = [[], [], []];
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      sides[inside(x, y) + inside(x, y - 1)].push([x, y, x + 1, y].map((at) => at * cell));
      sides[inside(x, y) + inside(x - 1, y)].push([x, y, x, y + 1].map((at) => at * cell));
    }
  }
  return [
    { type: "lines", lines: sides[2], stroke: thinStroke(frame) },
    { type: "lines", lines: sides[1], stroke: { width: border } },
  ];
}

function marks({ rows, isPlain }: Board, cell: number, frame: Frame): Shape[] {
  const digits = { size: Math.max(frame.leastType, cell * DIGIT_SIZE) };
  return rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x): Shape[] => {
      if (symbol === "?" || (symbol === "." && isPlain)) return [];
      if (/\d/.test(symbol)) return [centredText(symbol, cellBox(x, y, cell), digits)];
      const radius = cell * (symbol === "o" ? DISC_RADIUS : DOT_RADIUS);
      return [{ type: "circle", x: (x + 0.5) * cell, y: (y + 0.5) * cell, radius, fill: "mark" }];
    }),
  );
}
