/**
 * Finds the topmost mark at a point of a page. Each stroked segment and each filled outline is
 * filed under the squares of the page that it may touch, in painting order, so a question looks at
 * a handful of them.
 */

import { type Bounds, boundsOf, contains, type Marks, type Painted } from "./marks.ts";

/** The side of a square, in points: about one cell of a fine maze. */
const SQUARE = 8;

/** How far, in points, a line reaches beyond its width. Programs round coordinates as they save. */
const SLACK = 0.04;

interface Part {
  readonly mark: Painted;
  readonly outline: readonly number[];
  /** For a stroke: where the segment starts in `outline`, and the length of line before it. */
  readonly at: number;
  readonly travelled: number;
}

export type Surface = (x: number, y: number, only?: "fill") => Painted | undefined;

/** The parts filed under a square, topmost first. */
interface Pile {
  readonly part: Part;
  readonly under: Pile | undefined;
}

/** The largest page that PDF allows is 14,400 points a side. */
const MOST_SQUARES = 14_400 / SQUARE;

export function surfaceOf({ width, height, painted }: Marks): Surface {
  const [columns, rows] = [width, height].map(
    (length) => Math.min(MOST_SQUARES, Math.floor(length / SQUARE)) + 1,
  );
  const squareAt = (length: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(length / SQUARE)));
  const piles = new Array<Pile | undefined>(columns * rows).fill(undefined);
  const file = (part: Part, { left, top, right, bottom }: Bounds, reach: number): void => {
    const [first, last] = [squareAt(left - reach, columns), squareAt(right + reach, columns)];
    for (let row = squareAt(top - reach, rows); row <= squareAt(bottom + reach, rows); row++) {
      for (let square = row * columns + first; square <= row * columns + last; square++) {
        piles[square] = { part, under: piles[square] };
      }
    }
  };
  for (const mark of painted) {
    for (const outline of mark.outlines) {
      if (mark.style.type === "fill") {
        file({ mark, outline, at: 0, travelled: 0 }, boundsOf(outline), 0);
        continue;
      }
      const reach = mark.style.width * Math.SQRT1_2 + SLACK;
      for (let at = 0, travelled = 0; at + 3 < outline.length; at += 2) {
        const bounds = boundsOf(outline, at, at + 4);
        file({ mark, outline, at, travelled }, bounds, reach);
        travelled += Math.sqrt(
          (bounds.right - bounds.left) ** 2 + (bounds.bottom - bounds.top) ** 2,
        );
      }
    }
  }
  return (x, y, only) =>
    topmost(piles[squareAt(y, rows) * columns + squareAt(x, columns)], x, y, only);
}

function topmost(top: Pile | undefined, x: number, y: number, only?: "fill"): Painted | undefined {
  let winding = 0;
  for (let pile = top; pile; pile = pile.under) {
    const { part } = pile;
    const { mark } = part;
    if (mark.style.type === "stroke") {
      if (!only && isOnSegment(part, mark.style, x, y) && contains(mark.clip, x, y)) return mark;
      continue;
    }
    // The outlines of one fill lie together, and decide together.
    winding += windingAround(part.outline, x, y);
    if (pile.under?.part.mark === mark) continue;
    const isInside = mark.style.isEvenOdd ? winding % 2 !== 0 : winding !== 0;
    if (isInside && contains(mark.clip, x, y)) return mark;
    winding = 0;
  }
  return undefined;
}

type StrokeStyle = Extract<Painted["style"], { type: "stroke" }>;

function isOnSegment(
  { outline, at, travelled }: Part,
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
  if (along >= 0 && along <= length) return isInked(style.dash, travelled + along);
  const beyond = along < 0 ? -along : along - length;
  const isJoint = along < 0 ? at > 0 : at + 4 < outline.length;
  if (isJoint || style.cap === "round") return Math.hypot(beyond, aside) <= reach;
  return beyond <= (style.cap === "square" ? reach : SLACK);
}

function isInked(dash: readonly number[], distance: number): boolean {
  if (dash.length === 0) return true;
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
