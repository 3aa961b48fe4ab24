/** A solution word: its ringed and numbered cells, the boxes that it is copied to, and its answer. */

import { column, LEADING, paragraph } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Shape } from "../../../kit/drawing.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import { RIM } from "../model/cell-sizes.ts";
import { TEXT } from "../text/index.ts";

const TURN = 2 * Math.PI;
/** In cells. */
const RING_RADIUS = 0.44;
const NUMBER_INSET = 0.07;
const GAP_ABOVE_BOXES = 0.4;
/** A ring leaves room for its number at the lower right. In turns from twelve o'clock. */
const RING = [[0.53, 1.24]];
/** And for the number of an entry at the upper left. */
const BROKEN_RING = [
  [0.53, 0.765],
  [1.07, 1.24],
];

/** The rings and numbers in a grid whose first cell begins at `RIM`. */
export function secretMarks(
  cells: readonly Cell[],
  cell: number,
  frame: Frame,
  numbered: readonly { readonly x: number; readonly y: number }[] = [],
): Shape[] {
  const radius = RING_RADIUS * cell;
  const ringAt = (x: number, y: number): number[][] =>
    numbered.some((it) => it.x === x && it.y === y) ? BROKEN_RING : RING;
  const stroke = { width: Math.max(frame.leastLine, 0.5), cap: "butt" } as const;
  return cells.flatMap(([x, y], at): Shape[] => [
    {
      type: "arcs",
      x: RIM + (x + 0.5) * cell,
      y: RIM + (y + 0.5) * cell,
      arcs: ringAt(x, y).map(([from, to]) => ({ radius, from: from * TURN, to: to * TURN })),
      stroke,
    },
    {
      type: "text",
      text: String(at + 1),
      x: RIM + (x + 1 - NUMBER_INSET) * cell,
      y: RIM + (y + 1 - NUMBER_INSET) * cell,
      size: Math.max(frame.leastType, cell * 0.27),
      align: "right",
    },
  ]);
}

/** The height that `withSecretBoxes` adds to a grid of so many columns, in cells and in points. */
export function secretRoom(
  length: number,
  columns: number,
  frame: Frame,
): { readonly cells: number; readonly points: number } {
  if (length === 0) return { cells: 0, points: 0 };
  const points = frame.typeSize * LEADING + 2 * RIM;
  return { cells: GAP_ABOVE_BOXES + Math.ceil(length / columns), points };
}

/** The grid, above a numbered box for each letter. */
export function withSecretBoxes(
  grid: Drawing,
  length: number,
  cell: number,
  frame: Frame,
): Drawing {
  if (length === 0) return grid;
  const mostColumns = Math.floor((grid.width - RIM) / cell);
  const columns = Math.ceil(length / Math.ceil(length / mostColumns));
  const cells = Array.from({ length }, (_, at): Cell => [at % columns, Math.floor(at / columns)]);
  const area = { width: columns * cell, height: Math.ceil(length / columns) * cell };
  const stroke = { width: Math.max(frame.leastLine, 0.75) };
  const boxes: Drawing = {
    width: area.width + 2 * RIM,
    height: area.height + 2 * RIM,
    shapes: [
      ...cells.map(([x, y]): Shape => {
        const corner = { x: RIM + x * cell, y: RIM + y * cell };
        return { type: "rect", ...corner, width: cell, height: cell, fill: "paper", stroke };
      }),
      ...secretMarks(cells, cell, frame),
    ],
    regions: [{ name: "secret", x: RIM, y: RIM, ...area, unit: [cell, cell] }],
  };
  const heading = paragraph(TEXT.in(frame)("secret.heading"), frame, {
    size: frame.typeSize,
    bold: true,
  });
  return column([grid, column([heading, boxes], 0)], GAP_ABOVE_BOXES * cell);
}

/** An answer, above the word that its numbered cells spell. */
export function withSecretWord(
  cells: readonly Cell[] | undefined,
  rows: Rows,
  frame: Frame,
  drawAnswer: (frame: Frame) => Fitted,
): Fitted {
  if (!cells) return drawAnswer(frame);
  const word = cells.map(([x, y]) => [...rows[y]][x]).join("");
  const size = frame.leastType;
  const heading = paragraph(TEXT.in(frame)("secret.heading"), frame, { size });
  const text = paragraph(word, frame, { size, bold: true, align: "centre" });
  const { width, height } = text;
  const region = { name: "secret", x: 0, y: 0, width, height, unit: [width, height] } as const;
  const caption = column([heading, { ...text, regions: [region] }], 0);
  const gap = size / 3;
  const answer = drawAnswer({ ...frame, height: frame.height - caption.height - gap });
  if (answer.status !== "drawn") return answer;
  return { ...answer, drawings: [column([answer.drawings[0], caption], gap)] };
}
