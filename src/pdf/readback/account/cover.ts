/**
 * Whether a line runs all along a set of others. Each of those reaches a little to every side, and
 * covers an interval of the line; the line is covered if the intervals leave no gap. So it does not
 * matter where either is cut into pieces.
 */

import { columnAt, type Filing, filingOf, rowAt, setPieceBox } from "../filing.ts";
import type { Bounds } from "../marks.ts";

export type Spot = readonly [x: number, y: number];

/** Lines in points, each `x0, y0, x1, y1, ...`, and how far they reach. */
export interface Strands {
  readonly lines: readonly (readonly number[])[];
  readonly reach: number;
}

/** The middle of the first stretch of a line that is further than `slack` from all strands. */
export type Cover = (line: readonly number[], slack?: number) => Spot | undefined;

/** A piece is its start, its direction, its length and its reach. */
const STRIDE = 6;
const NO_GAP = -1;

interface Pieces {
  readonly values: Float64Array;
  readonly filing: Filing;
  /** The intervals that have been found on a line, in the order of their starts. */
  readonly starts: number[];
  readonly ends: number[];
  /** For each piece, the last question that looked at it, since it may lie in several squares. */
  readonly asked: Int32Array;
  question: number;
}

export function coverOf(strands: readonly Strands[]): Cover {
  const pieces = piecesOf(strands);
  return (line, slack = 0) => {
    for (let at = 0; at + 3 < line.length; at += 2) {
      const share = gapIn(pieces, line, at, slack);
      if (share === NO_GAP) continue;
      const along = (from: number): number => line[from] + share * (line[from + 2] - line[from]);
      return [along(at), along(at + 1)];
    }
    return undefined;
  };
}

/** How far along the piece that starts at `from` in a line its first gap lies, as a share. */
function gapIn(pieces: Pieces, line: readonly number[], from: number, slack: number): number {
  const { filing, asked } = pieces;
  const { boxes, side, starts, filed } = filing;
  const reach = Math.SQRT2 * slack;
  const left = Math.min(line[from], line[from + 2]) - reach;
  const right = Math.max(line[from], line[from + 2]) + reach;
  const top = Math.min(line[from + 1], line[from + 3]) - reach;
  const bottom = Math.max(line[from + 1], line[from + 3]) + reach;
  const first = columnAt(filing, left);
  const last = columnAt(filing, right);
  const question = ++pieces.question;
  let count = 0;
  for (let row = rowAt(filing, top), lastRow = rowAt(filing, bottom); row <= lastRow; row++) {
    for (let at = starts[row * side + first]; at < starts[row * side + last + 1]; at++) {
      const piece = filed[at];
      if (right < boxes[4 * piece] || left > boxes[4 * piece + 2]) continue;
      if (bottom < boxes[4 * piece + 1] || top > boxes[4 * piece + 3]) continue;
      if (asked[piece] === question) continue;
      asked[piece] = question;
      if (!covers(pieces.values, STRIDE * piece, line, from, slack)) continue;
      if (span[0] === 0 && span[1] === 1) return NO_GAP;
      insertSpan(pieces, count++);
    }
  }
  return firstGap(pieces, count);
}

/** Whether a piece covers any of a line's piece. It leaves that part in `span`. */
function covers(
  values: Float64Array,
  at: number,
  line: readonly number[],
  from: number,
  slack: number,
): boolean {
  const dx = line[from + 2] - line[from];
  const dy = line[from + 3] - line[from + 1];
  const ox = line[from] - values[at];
  const oy = line[from + 1] - values[at + 1];
  const ux = values[at + 2];
  const uy = values[at + 3];
  const reach = values[at + 5] + slack;
  span[0] = 0;
  span[1] = 1;
  return (
    narrow(oy * ux - ox * uy, dy * ux - dx * uy, -reach, reach) &&
    narrow(ox * ux + oy * uy, dx * ux + dy * uy, -reach, values[at + 4] + reach)
  );
}

function insertSpan({ starts, ends }: Pieces, count: number): void {
  let place = count;
  for (; place > 0 && starts[place - 1] > span[0]; place--) {
    starts[place] = starts[place - 1];
    ends[place] = ends[place - 1];
  }
  starts[place] = span[0];
  ends[place] = span[1];
}

function firstGap({ starts, ends }: Pieces, count: number): number {
  let reached = 0;
  for (let at = 0; at < count; at++) {
    if (starts[at] > reached) return (reached + starts[at]) / 2;
    reached = Math.max(reached, ends[at]);
  }
  return reached < 1 ? (reached + 1) / 2 : NO_GAP;
}

/** The part of a piece that is left, as shares of its length. Shared, as a maze asks for thousands. */
const span = new Float64Array(2);

/** Keeps the part of `span` where `start + share * step` lies from `least` to `most`, if any does. */
function narrow(start: number, step: number, least: number, most: number): boolean {
  if (step === 0) return start >= least && start <= most;
  const one = (least - start) / step;
  const other = (most - start) / step;
  span[0] = Math.max(span[0], Math.min(one, other));
  span[1] = Math.min(span[1], Math.max(one, other));
  return span[0] <= span[1];
}

/** A point at which a line passes through a box. */
export function crossing(line: readonly number[], box: Bounds): Spot | undefined {
  for (let at = 0; at + 3 < line.length; at += 2) {
    const dx = line[at + 2] - line[at];
    const dy = line[at + 3] - line[at + 1];
    span[0] = 0;
    span[1] = 1;
    if (!narrow(line[at], dx, box.left, box.right)) continue;
    if (!narrow(line[at + 1], dy, box.top, box.bottom)) continue;
    const share = (span[0] + span[1]) / 2;
    return [line[at] + share * dx, line[at + 1] + share * dy];
  }
  return undefined;
}

function piecesOf(strands: readonly Strands[]): Pieces {
  let count = 0;
  for (const { lines } of strands) {
    for (const line of lines) count += Math.max(0, (line.length >> 1) - 1);
  }
  const [values, boxes] = [new Float64Array(STRIDE * count), new Float64Array(4 * count)];
  let piece = 0;
  for (const { lines, reach } of strands) {
    for (const line of lines) {
      for (let at = 0; at + 3 < line.length; at += 2, piece++) {
        const dx = line[at + 2] - line[at];
        const dy = line[at + 3] - line[at + 1];
        const length = Math.sqrt(dx * dx + dy * dy);
        values[STRIDE * piece] = line[at];
        values[STRIDE * piece + 1] = line[at + 1];
        values[STRIDE * piece + 2] = length ? dx / length : 1;
        values[STRIDE * piece + 3] = length ? dy / length : 0;
        values[STRIDE * piece + 4] = length;
        values[STRIDE * piece + 5] = reach;
        setPieceBox(boxes, piece, line, at, Math.SQRT2 * reach);
      }
    }
  }
  const filing = filingOf(boxes);
  return { values, filing, starts: [], ends: [], asked: new Int32Array(count), question: 0 };
}
