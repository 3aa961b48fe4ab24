/**
 * The evenly spaced lines on which a picture's walls lie. A row of pixels crosses each upright wall in
 * a short run of ink, so the commonest length of run is the walls' weight, and the middles of those
 * runs gather on the lines. Columns do the same for the level walls.
 */

import { around, type Ink, type Piece } from "./picture-pieces.ts";

/** Line `n` has its middle at `origin + n * pitch`. In pixels, of which the first spans 0 to 1. */
export interface Ruling {
  readonly origin: number;
  readonly pitch: number;
  readonly weight: number;
}

/** `0` measures along x, and so concerns the upright walls. `1` measures along y. */
export type Axis = 0 | 1;
export type Rulings = readonly [Ruling, Ruling];

/** Of the short runs, this share must lie on the lines. The rest may be an arrow that touches a wall. */
const LEAST_SHARE_ON_LINES = 0.8;
/** A wider pitch is preferred if it explains this much of what the best one does. */
const NEARLY_AS_WELL = 0.97;
/** A cell that is longer than this for its width belongs to a table. */
const MOST_STRETCH = 2.2;
const WHOLE_RUN_VOTES = 100;
const MOST_PITCHES_TRIED = 12;
const MOST_ROWS_SAMPLED = 200;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * The likeliest first. Cells need not be square, but where one way has too few walls to show its
 * pitch, it borrows that of the other.
 */
export function* rulingsOf(ink: Ink, pieces: readonly Piece[]): Generator<Rulings> {
  const crossings = [crossingsOf(ink, pieces, 0), crossingsOf(ink, pieces, 1)];
  const [across, down] = crossings.map((it) => rulingOf(it, pitchesBetween(it)));
  const pitch = Math.min(across?.pitch ?? Infinity, down?.pitch ?? Infinity);
  const stretch = across && down ? Math.max(across.pitch, down.pitch) / pitch : Infinity;
  if (across && down && stretch <= MOST_STRETCH) yield [across, down];
  if (stretch < 1.1 || pitch === Infinity) return;
  const [squareAcross, squareDown] = crossings.map((it) => rulingOf(it, [pitch]));
  if (squareAcross && squareDown) yield [squareAcross, squareDown];
}

export function lineAt({ origin, pitch }: Ruling, line: number): number {
  return origin + line * pitch;
}

export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

/** Where walls are crossed along one axis. */
interface Crossings {
  readonly peaks: readonly Peak[];
  readonly weight: number;
  readonly count: number;
}

function crossingsOf(ink: Ink, pieces: readonly Piece[], axis: Axis): Crossings {
  const { starts, lengths } = runsAlong(ink, pieces, axis);
  const { right, bottom } = around(pieces);
  const counts = new Int32Array((axis ? bottom : right) + 2);
  const edge = axis ? ink.height : ink.width;
  for (const [run, length] of lengths.entries()) {
    // The edge of the picture may cut the outer wall in half.
    counts[length] += starts[run] > 0 && starts[run] + length < edge ? WHOLE_RUN_VOTES : 1;
  }
  const commonest = counts.reduce((best, count, at) => (count > counts[best] ? at : best), 0);
  const middles = new Int32Array(2 * counts.length);
  let [total, count] = [0, 0];
  for (const [run, length] of lengths.entries()) {
    if (Math.abs(length - commonest) > Math.max(1, commonest / 4)) continue;
    middles[2 * starts[run] + length]++;
    total += length;
    count++;
  }
  const weight = total / count;
  return { peaks: peaksIn(middles, weight), weight, count };
}

function rulingOf({ peaks, weight, count }: Crossings, pitches: number[]): Ruling | undefined {
  if (peaks.length === 0) return undefined;
  const fits = pitches.map((pitch) => fitted(peaks, pitch));
  const most = Math.max(...fits.map(({ runs }) => runs));
  const fit = fits.find(({ runs }) => runs >= NEARLY_AS_WELL * most);
  if (!fit || fit.runs < LEAST_SHARE_ON_LINES * count || fit.pitch < weight + 0.9) return undefined;
  return { origin: fit.origin, pitch: fit.pitch, weight };
}

function runsAlong(
  { ink, width, threshold, pieceAt }: Ink,
  pieces: readonly Piece[],
  axis: Axis,
): Record<"starts" | "lengths", number[]> {
  const { left, top, right, bottom } = around(pieces);
  const [from, to, first, last] = axis ? [top, bottom, left, right] : [left, right, top, bottom];
  const [step, stride] = axis ? [width, 1] : [1, width];
  const wanted = new Set<Piece | undefined>(pieces);
  const [starts, lengths]: number[][] = [[], []];
  for (const line of sampled(first, last)) {
    for (let at = from; at < to; at++) {
      const start = at;
      while (at < to && ink[line * stride + at * step] >= threshold) at++;
      if (at === start || !wanted.has(axis ? pieceAt(line, start) : pieceAt(start, line))) continue;
      starts.push(start);
      lengths.push(at - start);
    }
  }
  return { starts, lengths };
}

/** Steps of the golden ratio spread evenly, and never fall in with the pitch. */
function sampled(first: number, last: number): number[] {
  const span = last - first;
  return Array.from({ length: Math.min(span, MOST_ROWS_SAMPLED) }, (_, at) =>
    span <= MOST_ROWS_SAMPLED ? first + at : first + Math.floor(((at * GOLDEN_RATIO) % 1) * span),
  );
}

interface Peak {
  readonly at: number;
  readonly runs: number;
}

/** `middles` counts runs by half pixels. The fullest place takes in its neighbours, then the next. */
function peaksIn(middles: Int32Array, weight: number): Peak[] {
  const reach = Math.max(1, Math.round(weight / 2));
  const places: number[] = [];
  for (let at = 0; at < middles.length; at++) if (middles[at] > 0) places.push(at);
  const peaks: Peak[] = [];
  for (const place of places.sort((a, b) => middles[b] - middles[a])) {
    if (middles[place] === 0) continue;
    let [runs, sum] = [0, 0];
    for (let at = Math.max(0, place - reach); at <= place + reach && at < middles.length; at++) {
      runs += middles[at];
      sum += middles[at] * at;
      middles[at] = 0;
    }
    peaks.push({ at: sum / runs / 2, runs });
  }
  return peaks.sort((a, b) => a.at - b.at);
}

/** The usual distances between strong neighbours, the widest first. */
function pitchesBetween({ peaks, weight }: Crossings): number[] {
  const most = Math.max(...peaks.map(({ runs }) => runs));
  const strong = peaks.filter(({ runs }) => runs >= most / 12);
  const gaps = strong.slice(1).map(({ at }, before) => at - strong[before].at);
  const alike: number[][] = [];
  for (const gap of gaps.filter((it) => it > weight).sort((a, b) => a - b)) {
    const last = alike.at(-1);
    if (last && gap <= Math.max(last[0] + 1.1, 1.1 * last[0])) last.push(gap);
    else alike.push([gap]);
  }
  return alike
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_PITCHES_TRIED)
    .map((group) => group.reduce((sum, gap) => sum + gap) / group.length)
    .sort((a, b) => b - a);
}

/** Works outwards from the strongest peak, and fits the lines anew by least squares as it goes. */
function fitted(peaks: readonly Peak[], guess: number): Omit<Ruling, "weight"> & { runs: number } {
  const anchor = peaks.reduce((a, b) => (b.runs > a.runs ? b : a)).at;
  const outwards = peaks.toSorted((a, b) => Math.abs(a.at - anchor) - Math.abs(b.at - anchor));
  const slack = Math.min(guess / 3, Math.max(1.1, guess / 12));
  let [origin, pitch] = [anchor, guess];
  const sum = { runs: 0, line: 0, at: 0, lineLine: 0, lineAt: 0 };
  for (const { at, runs } of outwards) {
    const line = Math.round((at - origin) / pitch);
    if (Math.abs(at - origin - line * pitch) > slack) continue;
    sum.runs += runs;
    sum.line += runs * line;
    sum.at += runs * at;
    sum.lineLine += runs * line * line;
    sum.lineAt += runs * line * at;
    // The guess counts as much as two peaks, so that the first few cannot lead the fit astray.
    const trust = 2 * outwards[0].runs;
    const spread = sum.lineLine - sum.line ** 2 / sum.runs;
    pitch = (sum.lineAt - (sum.line * sum.at) / sum.runs + trust * guess) / (spread + trust);
    origin = (sum.at - pitch * sum.line) / sum.runs;
  }
  return { origin, pitch, runs: sum.runs };
}
