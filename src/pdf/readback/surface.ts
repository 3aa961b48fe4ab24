/** Finds the topmost mark at a point of a page. */

import { columnAt, type Filing, filingOf, rowAt, setPieceBox } from "./filing.ts";
import { boundsOf, contains, type Marks, type Painted } from "./marks.ts";

/** How far, in points, a line reaches beyond its width. Programs round coordinates as they save. */
const SLACK = 0.04;

export type Surface = (x: number, y: number, only?: "fill") => Painted | undefined;

/** Each filled outline and each straight piece of a stroke, in painting order. */
interface Parts {
  readonly painted: readonly Painted[];
  readonly filing: Filing;
  /** For each part: its mark, its outline in that, and where in the outline a piece starts. */
  readonly places: Int32Array;
}

export function surfaceOf({ painted }: Marks): Surface {
  const parts = partsOf(painted);
  return (x, y, only) => topmost(parts, x, y, only);
}

function partsOf(painted: readonly Painted[]): Parts {
  let most = 0;
  for (const { outlines, style } of painted) {
    for (const outline of outlines) most += style.type === "fill" ? 1 : outline.length >> 1;
  }
  const [boxes, places] = [new Float64Array(4 * most), new Int32Array(3 * most)];
  let part = 0;
  const place = (mark: number, outline: number, at: number): void => {
    places[3 * part] = mark;
    places[3 * part + 1] = outline;
    places[3 * part++ + 2] = at;
  };
  for (const [mark, { outlines, style }] of painted.entries()) {
    for (let outline = 0; outline < outlines.length; outline++) {
      const points = outlines[outline];
      if (style.type === "fill") {
        const { left, top, right, bottom } = boundsOf(points);
        boxes.set([left, top, right, bottom], 4 * part);
        place(mark, outline, 0);
        continue;
      }
      for (let at = 0; at + 3 < points.length; at += 2) {
        setPieceBox(boxes, part, points, at, Math.SQRT2 * (style.width / 2 + SLACK));
        place(mark, outline, at);
      }
    }
  }
  return { painted, places, filing: filingOf(boxes.subarray(0, 4 * part)) };
}

function topmost(parts: Parts, x: number, y: number, only?: "fill"): Painted | undefined {
  const { painted, places, filing } = parts;
  const { boxes, starts, filed } = filing;
  const square = rowAt(filing, y) * filing.side + columnAt(filing, x);
  // The outlines of one fill lie together, and decide together.
  let fill: Painted | undefined;
  let winding = 0;
  for (let at = starts[square + 1] - 1; at >= starts[square]; at--) {
    const part = filed[at];
    if (x < boxes[4 * part] || x > boxes[4 * part + 2]) continue;
    if (y < boxes[4 * part + 1] || y > boxes[4 * part + 3]) continue;
    const mark = painted[places[3 * part]];
    const outline = mark.outlines[places[3 * part + 1]];
    if (mark !== fill) {
      if (fill && isFilled(fill, winding, x, y)) return fill;
      fill = undefined;
      winding = 0;
    }
    if (mark.style.type === "fill") {
      fill = mark;
      winding += windingAround(outline, x, y);
    } else if (!only && isOnPiece(outline, places[3 * part + 2], mark.style, x, y)) {
      if (contains(mark.clip, x, y)) return mark;
    }
  }
  return fill && isFilled(fill, winding, x, y) ? fill : undefined;
}

function isFilled({ style, clip }: Painted, winding: number, x: number, y: number): boolean {
  const isInside = (style.type === "fill" && style.isEvenOdd ? winding % 2 : winding) !== 0;
  return isInside && contains(clip, x, y);
}

type StrokeStyle = Extract<Painted["style"], { type: "stroke" }>;

function isOnPiece(
  outline: readonly number[],
  at: number,
  style: StrokeStyle,
  x: number,
  y: number,
): boolean {
  const dx = outline[at + 2] - outline[at];
  const dy = outline[at + 3] - outline[at + 1];
  const length = Math.sqrt(dx * dx + dy * dy);
  const reach = style.width / 2 + SLACK;
  const fromX = x - outline[at];
  const fromY = y - outline[at + 1];
  if (length === 0) return style.cap !== "butt" && Math.hypot(fromX, fromY) <= reach;
  const aside = Math.abs(fromX * dy - fromY * dx) / length;
  if (aside > reach) return false;
  const along = (fromX * dx + fromY * dy) / length;
  if (along >= 0 && along <= length) {
    return style.dash.length === 0 || isInked(style.dash, lengthUpTo(outline, at) + along);
  }
  const beyond = along < 0 ? -along : along - length;
  const isJoint = along < 0 ? at > 0 : at + 4 < outline.length;
  if (isJoint || style.cap === "round") return Math.hypot(beyond, aside) <= reach;
  return beyond <= (style.cap === "square" ? reach : SLACK);
}

function lengthUpTo(outline: readonly number[], end: number): number {
  let length = 0;
  for (let at = 0; at < end; at += 2) {
    length += Math.hypot(outline[at + 2] - outline[at], outline[at + 3] - outline[at + 1]);
  }
  return length;
}

function isInked(dash: readonly number[], distance: number): boolean {
  const period = dash.reduce((sum, length) => sum + length, 0);
  if (period === 0) return true;
  // A pattern with an odd number of lengths swaps dashes and gaps each time round.
  let left = distance % (2 * period);
  let piece = 0;
  while (left > dash[piece % dash.length]) left -= dash[piece++ % dash.length];
  return piece % 2 === 0;
}

/** How many times the outline goes round the point, counted on a ray to the right. */
export function windingAround(outline: readonly number[], x: number, y: number): number {
  let winding = 0;
  for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
    const isDownward = outline[to + 1] > y;
    if (outline[from + 1] > y === isDownward) continue;
    const share = (y - outline[from + 1]) / (outline[to + 1] - outline[from + 1]);
    if (outline[from] + share * (outline[to] - outline[from]) > x) winding += isDownward ? 1 : -1;
  }
  return winding;
}
