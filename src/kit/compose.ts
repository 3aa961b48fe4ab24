/** Building one drawing out of others, and setting text in it. */

import {
  type Box,
  type Drawing,
  type Frame,
  type Points,
  type Region,
  SHARE_LEFT,
  type Shape,
  type Text,
  type TextStyle,
} from "./drawing.ts";
import { directionOf, hasRightToLeft, LINE_MARKS } from "./scripts.ts";

/** The height of a capital letter, as a share of the type size. */
export const CAP_HEIGHT = 0.66;
/** From baseline to baseline, as a share of the type size. */
export const LEADING = 1.25;

export interface Placed {
  readonly drawing: Drawing;
  readonly x: number;
  readonly y: number;
}

/** One drawing, just large enough to hold the parts where they are placed. */
export function compose(parts: readonly Placed[]): Drawing {
  const whole = { width: 0, height: 0, shapes: [] as Shape[], regions: [] as Region[] };
  for (const { drawing, x, y } of parts) {
    whole.width = Math.max(whole.width, x + drawing.width);
    whole.height = Math.max(whole.height, y + drawing.height);
    for (const shape of drawing.shapes) whole.shapes.push(moved(shape, x, y));
    for (const region of drawing.regions ?? [])
      whole.regions.push({ ...region, x: region.x + x, y: region.y + y });
  }
  return whole;
}

/** The drawings from top to bottom, centred. */
export function column(drawings: readonly Drawing[], gap: number): Drawing {
  const width = Math.max(0, ...drawings.map((drawing) => drawing.width));
  let y = 0;
  return compose(
    drawings.map((drawing) => {
      const placed = { drawing, x: (width - drawing.width) / 2, y };
      y += drawing.height + gap;
      return placed;
    }),
  );
}

/** The drawings from left to right, level at the top, middle or bottom. */
export function row(
  drawings: readonly Drawing[],
  gap: number,
  level: "top" | "middle" | "bottom" = "middle",
): Drawing {
  const height = Math.max(0, ...drawings.map((drawing) => drawing.height));
  const share = { top: 0, middle: 0.5, bottom: 1 }[level];
  let x = 0;
  return compose(
    drawings.map((drawing) => {
      const placed = { drawing, x, y: (height - drawing.height) * share };
      x += drawing.width + gap;
      return placed;
    }),
  );
}

function moved(shape: Shape, dx: number, dy: number): Shape {
  if (dx === 0 && dy === 0) return shape;
  const move = (points: Points): Points => points.map((value, at) => value + (at % 2 ? dy : dx));
  switch (shape.type) {
    case "lines":
      return { ...shape, lines: shape.lines.map(move) };
    case "polygons":
      return { ...shape, polygons: shape.polygons.map(move) };
    default:
      return { ...shape, x: shape.x + dx, y: shape.y + dy };
  }
}

/** Capitals or digits in the middle of a box. */
export function centredText(text: string, box: Box, style: TextStyle & Pick<Text, "ink">): Text {
  const x = box.x + box.width / 2;
  const y = box.y + (box.height + style.size * CAP_HEIGHT) / 2;
  return { type: "text", text, x, y, align: "centre", ...style };
}

/** Breaks text into lines at spaces, and inside a word only where it is wider than a whole line. */
export function wrap(
  text: string,
  width: number,
  style: TextStyle,
  measure: Frame["measure"],
): string[] {
  const lines: string[] = [];
  let line = "";
  const append = (piece: string, joint: string): void => {
    if (line !== "" && measure(line + joint + piece, style) > width) {
      lines.push(line);
      line = "";
    }
    line += line === "" ? piece : joint + piece;
  };
  for (const word of text.split(/[ \t\r\n]+/).filter(Boolean)) {
    const pieces = measure(word, style) > width ? (word.match(/.\p{M}*/gsu) ?? []) : [word];
    for (const [at, piece] of pieces.entries()) append(piece, at === 0 ? " " : "");
  }
  if (line !== "") lines.push(line);
  if (!hasRightToLeft(text)) return lines;
  // A line runs the way its paragraph does, whatever script most of its own letters are in.
  const direction = directionOf(text);
  return lines.map((it) => (directionOf(it) === direction ? it : LINE_MARKS[direction] + it));
}

/** Text wrapped to the frame's width. The drawing is as wide as its longest line. */
export function paragraph(
  text: string,
  frame: Pick<Frame, "width" | "measure">,
  style: TextStyle & Pick<Text, "ink" | "align">,
): Drawing {
  const lines = wrap(text, frame.width, style, frame.measure);
  const width = Math.max(0, ...lines.map((line) => frame.measure(line, style)));
  const align = style.align ?? (directionOf(text) === "rtl" ? "right" : undefined);
  const x = width * SHARE_LEFT[align ?? "left"];
  const pitch = style.size * LEADING;
  return {
    width,
    height: lines.length * pitch,
    shapes: lines.map((line, at) => ({
      type: "text",
      text: line,
      x,
      y: at * pitch + style.size * 0.92,
      ...style,
      ...(align && { align }),
    })),
  };
}
