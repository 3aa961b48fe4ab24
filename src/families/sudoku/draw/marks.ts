/** Some rows of a grid of nine with pencil marks, for a lesson. */

import { centredText } from "../../../kit/compose.ts";
import type { Box, Drawing, Frame, Shape } from "../../../kit/drawing.ts";
import { ruling } from "./ruling.ts";

/**
 * A word for each cell: `.` is blank, `=5` holds a 5, and `27` is marked 2 and 7. A mark after `-`
 * is struck out, and a cell that begins with `*` is shaded.
 */
export type Excerpt = readonly string[];

const COLUMNS = 9;
/** As shares of the type size: the height of a row, and the room for one mark. */
const ROW = 1.9;
const MARK = 0.8;
/** The width of a cell, in marks. */
const CELL = 4.4;

export function drawMarks(excerpt: Excerpt, frame: Frame): Drawing {
  const fitting = frame.width / (COLUMNS * CELL * MARK);
  const size = Math.max(frame.leastType, Math.min(frame.typeSize, fitting));
  const heavy = 2 * frame.leastLine;
  const width = Math.min(CELL * MARK * size, (frame.width - heavy) / COLUMNS);
  const height = Math.min(ROW * size, (frame.height - heavy) / excerpt.length);
  const whole = {
    x: heavy / 2,
    y: heavy / 2,
    width: COLUMNS * width,
    height: excerpt.length * height,
  };
  const cells = excerpt.flatMap((row, y) =>
    row.split(/ +/).map((word, x) => ({
      word,
      box: { x: whole.x + x * width, y: whole.y + y * height, width, height },
    })),
  );
  const boxAt = (x: number, y: number): number => 3 * Math.floor(y / 3) + Math.floor(x / 3);
  return {
    width: whole.width + heavy,
    height: whole.height + heavy,
    shapes: [
      ...cells.flatMap(({ word, box }): Shape[] =>
        word.startsWith("*") ? [{ type: "rect", ...box, fill: "shaded-cell" }] : [],
      ),
      ...ruling(whole, [COLUMNS, excerpt.length], boxAt, { thin: frame.leastLine, heavy }),
      ...cells.flatMap(({ word, box }) => contents(word, box, size, frame)),
    ],
  };
}

function contents(word: string, box: Box, size: number, { leastLine }: Frame): Shape[] {
  if (word.startsWith("=")) return [centredText(word[1], box, { size: 1.3 * size, bold: true })];
  const marks = word.match(/-?\d/g) ?? [];
  const width = Math.min(MARK * size, box.width / marks.length);
  return marks.flatMap((mark, at): Shape[] => {
    const x = box.x + box.width / 2 + (at - marks.length / 2) * width;
    const digit = centredText(mark.slice(-1), { ...box, x, width }, { size });
    if (mark.length === 1) return [digit];
    const middle = box.y + box.height / 2;
    const stroke = [x, middle + size / 4, x + width, middle - size / 4];
    return [digit, { type: "lines", lines: [stroke], stroke: { width: leastLine, cap: "round" } }];
  });
}
