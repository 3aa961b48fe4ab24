/**
 * Whether a line runs all along a set of others. Each of those reaches a little to every side, and
 * covers an interval of the line; the line is covered if the intervals leave no gap. So it does not
 * matter where either is cut into pieces.
 */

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
/** Of the squares under which pieces are filed. */
const MOST_ALONG_SIDE = 128;

export function coverOf(strands: readonly Strands[]): Cover {
  const pieces = piecesOf(strands);
  const piecesNear = indexOf(pieces);
  const [starts, ends]: number[][] = [[], []];
  const gapIn = (x: number, y: number, dx: number, dy: number, slack: number): number => {
    let count = 0;
    const isCovered = piecesNear(x, y, x + dx, y + dy, slack, (at) => {
      const [ux, uy, reach] = [pieces[at + 2], pieces[at + 3], pieces[at + 5] + slack];
      const [ox, oy] = [x - pieces[at], y - pieces[at + 1]];
      span[0] = 0;
      span[1] = 1;
      if (!narrow(oy * ux - ox * uy, dy * ux - dx * uy, -reach, reach)) return false;
      if (!narrow(ox * ux + oy * uy, dx * ux + dy * uy, -reach, pieces[at + 4] + reach))
        return false;
      let place = count++;
      for (; place > 0 && starts[place - 1] > span[0]; place--) {
        starts[place] = starts[place - 1];
        ends[place] = ends[place - 1];
      }
      starts[place] = span[0];
      ends[place] = span[1];
      return span[0] === 0 && span[1] === 1;
    });
    if (isCovered) return NO_GAP;
    let reached = 0;
    for (let at = 0; at < count; at++) {
      if (starts[at] > reached) return (reached + starts[at]) / 2;
      reached = Math.max(reached, ends[at]);
    }
    return reached < 1 ? (reached + 1) / 2 : NO_GAP;
  };
  return (line, slack = 0) => {
    for (let at = 0; at + 3 < line.length; at += 2) {
      const [dx, dy] = [line[at + 2] - line[at], line[at + 3] - line[at + 1]];
      const share = gapIn(line[at], line[at + 1], dx, dy, slack);
      if (share !== NO_GAP) return [line[at] + share * dx, line[at + 1] + share * dy];
    }
    return undefined;
  };
}

const NO_GAP = -1;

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
    const [dx, dy] = [line[at + 2] - line[at], line[at + 3] - line[at + 1]];
    span[0] = 0;
    span[1] = 1;
    if (!narrow(line[at], dx, box.left, box.right)) continue;
    if (!narrow(line[at + 1], dy, box.top, box.bottom)) continue;
    const share = (span[0] + span[1]) / 2;
    return [line[at] + share * dx, line[at + 1] + share * dy];
  }
  return undefined;
}

function piecesOf(strands: readonly Strands[]): Float64Array {
  let count = 0;
  for (const { lines } of strands) {
    for (const line of lines) count += Math.max(0, line.length / 2 - 1);
  }
  const pieces = new Float64Array(STRIDE * count);
  let end = 0;
  for (const { lines, reach } of strands) {
    for (const line of lines) {
      for (let at = 0; at + 3 < line.length; at += 2) {
        const dx = line[at + 2] - line[at];
        const dy = line[at + 3] - line[at + 1];
        const length = Math.sqrt(dx * dx + dy * dy);
        pieces[end++] = line[at];
        pieces[end++] = line[at + 1];
        pieces[end++] = length ? dx / length : 1;
        pieces[end++] = length ? dy / length : 0;
        pieces[end++] = length;
        pieces[end++] = reach;
      }
    }
  }
  return pieces;
}

/** Visits once each piece that may come within `slack` of a box, until `visit` gives true. */
type Index = (
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  slack: number,
  visit: (at: number) => boolean,
) => boolean;

function indexOf(pieces: Float64Array): Index {
  const count = pieces.length / STRIDE;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < pieces.length; at += STRIDE) {
    left = Math.min(left, pieces[at]);
    right = Math.max(right, pieces[at]);
    top = Math.min(top, pieces[at + 1]);
    bottom = Math.max(bottom, pieces[at + 1]);
  }
  const side = Math.min(MOST_ALONG_SIDE, Math.ceil(Math.sqrt(count)));
  const perPoint = side / Math.max(1, right - left, bottom - top);
  const squareAt = (length: number): number =>
    Math.max(0, Math.min(side - 1, Math.floor(length * perPoint)));
  // Each square has a chain of links. A link is a piece and the link before it; 0 ends the chain.
  const lastLink = new Int32Array(side * side);
  const links = [0, 0];
  for (let at = 0; at < pieces.length; at += STRIDE) {
    const [x, y, reach] = [pieces[at] - left, pieces[at + 1] - top, Math.SQRT2 * pieces[at + 5]];
    const [dx, dy] = [pieces[at + 2] * pieces[at + 4], pieces[at + 3] * pieces[at + 4]];
    const [first, last] = [
      squareAt(x + Math.min(0, dx) - reach),
      squareAt(x + Math.max(0, dx) + reach),
    ];
    const lastRow = squareAt(y + Math.max(0, dy) + reach);
    for (let row = squareAt(y + Math.min(0, dy) - reach); row <= lastRow; row++) {
      for (let square = row * side + first; square <= row * side + last; square++) {
        lastLink[square] = links.push(at, lastLink[square]) - 2;
      }
    }
  }
  const visited = new Int32Array(pieces.length);
  let visit = 0;
  return (x0, y0, x1, y1, slack, isDone) => {
    if (count === 0) return false;
    visit++;
    const reach = Math.SQRT2 * slack;
    const first = squareAt(Math.min(x0, x1) - left - reach);
    const last = squareAt(Math.max(x0, x1) - left + reach);
    const lastRow = squareAt(Math.max(y0, y1) - top + reach);
    for (let row = squareAt(Math.min(y0, y1) - top - reach); row <= lastRow; row++) {
      for (let square = row * side + first; square <= row * side + last; square++) {
        for (let link = lastLink[square]; link > 0; link = links[link + 1]) {
          if (visited[links[link]] === visit) continue;
          visited[links[link]] = visit;
          if (isDone(links[link])) return true;
        }
      }
    }
    return false;
  };
}
