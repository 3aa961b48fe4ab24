/** A shape typed as text, one character to a cell. */

import { typedLines } from "../../io/typed-lines.ts";
import { UserError } from "../../kit/errors.ts";
import type { Rows } from "../../proof/grid.ts";

/** Characters a side. A mask is scaled to its maze, so detail finer than this is never seen. */
const MOST_SIDE = 1000;

const BLANK = /[ .·_0░□⬜-]/u;

/** Spaces, dots, dashes and zeros are outside the shape, and any other character is inside. */
export function typedShape(text: string): Rows {
  const lines = typedLines(text, MOST_SIDE, "mask");
  const worded = lines.findIndex((line) => new Set(line.match(/\p{L}/gu)).size > 2);
  if (worded >= 0) {
    throw new UserError("this looks like words. Draw the shape in `#`, with `.` around it.", {
      line: worded + 1,
    });
  }
  return lines.map((line) => Array.from(line, (mark) => (BLANK.test(mark) ? "." : "#")).join(""));
}
