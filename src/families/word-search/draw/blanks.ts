/** A line to write on for each letter of the message, word by word. */

import { column, paragraph, row } from "../../../kit/compose.ts";
import type { Drawing, Frame } from "../../../kit/drawing.ts";
import { TEXT } from "../text/index.ts";

/** In ems: the room for one letter. */
const BLANK = { width: 1.7, height: 2 };
/** In blanks: the space between words, and the gap at each end of a line. */
const SPACE = 0.8;
const INSET = 0.12;

function blankWidth(lengths: readonly number[], { width, typeSize }: Frame): number {
  return Math.min(BLANK.width * typeSize, width / Math.max(...lengths));
}

/** The lengths of the words on each line. */
function linesOf(lengths: readonly number[], frame: Frame): number[][] {
  const room = frame.width / blankWidth(lengths, frame);
  const lines: number[][] = [];
  let used = Infinity;
  for (const length of lengths) {
    used += SPACE + length;
    if (used > room) [used, lines[lines.length]] = [length, []];
    lines[lines.length - 1].push(length);
  }
  return lines;
}

function heading(frame: Frame): Drawing {
  const style = { size: frame.typeSize, bold: true, ink: "heading", align: "centre" } as const;
  return paragraph(TEXT.in(frame)("secret.heading"), frame, style);
}

export function blanksHeight(lengths: readonly number[], frame: Frame): number {
  return heading(frame).height + BLANK.height * frame.typeSize * linesOf(lengths, frame).length;
}

export function drawBlanks(lengths: readonly number[], frame: Frame): Drawing {
  const [width, height] = [blankWidth(lengths, frame), BLANK.height * frame.typeSize];
  const stroke = { width: Math.max(frame.leastLine, 0.75), cap: "butt" } as const;
  const y = 0.9 * height;
  const word = (length: number): Drawing => {
    const box = { width: length * width, height };
    const lines = Array.from({ length }, (_, at) => [
      (at + INSET) * width,
      y,
      (at + 1 - INSET) * width,
      y,
    ]);
    return {
      ...box,
      shapes: [{ type: "lines", lines, stroke }],
      regions: [{ name: "blanks", x: 0, y: 0, ...box, unit: [width, y] }],
    };
  };
  const lines = linesOf(lengths, frame).map((line) => row(line.map(word), SPACE * width));
  return column([heading(frame), ...lines], 0);
}
