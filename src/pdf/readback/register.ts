/**
 * Finds how a page has been moved or scaled since it was printed. Its page number and the numbers of
 * its figures serve as register marks. Even a plain re-save needs this: poppler shrinks a page a
 * little wherever its sides are not whole points, which is enough to miss a thin line.
 */

import { CAP_HEIGHT } from "../../kit/compose.ts";
import type { Bounds, Marks } from "./marks.ts";
import type { Run } from "./runs.ts";

/** A number, as it was set. */
export interface Landmark {
  readonly number: number;
  readonly left: number;
  readonly baseline: number;
  readonly size: number;
}

/** What was printed at `x` is now at `scale * x + dx`. */
export interface Register {
  readonly scale: number;
  readonly dx: number;
  readonly dy: number;
}

export const AS_PRINTED: Register = { scale: 1, dx: 0, dy: 0 };

/** In points: how far from its place a landmark is still found, and still taken to be unmoved. */
const REACH = { found: 2, unmoved: 0.03 };
const SIZE_TOLERANCE = 0.03;
/** In points. Landmarks that are further apart give the scale more finely than their type does. */
const LEAST_BASE = 100;

type Pair = readonly [Landmark, Run];

function baselineOf({ y, size }: Run): number {
  return y + (size * CAP_HEIGHT) / 2;
}

function shows(run: Run, { number }: Landmark): boolean {
  return run.text.match(/\d+/)?.[0] === `${number}`;
}

function distance([mark, run]: Pair, { scale, dx, dy }: Register): number {
  const [x, y] = [(run.left - dx) / scale, (baselineOf(run) - dy) / scale];
  return Math.hypot(x - mark.left, y - mark.baseline);
}

/** The landmarks that lie where the register puts them. */
export function pairsIn(
  runs: readonly Run[],
  marks: readonly Landmark[],
  register: Register,
): Pair[] {
  return marks.flatMap((mark): Pair[] => {
    const run = runs.find(
      (it) =>
        distance([mark, it], register) < REACH.found &&
        Math.abs(it.size / register.scale / mark.size - 1) < SIZE_TOLERANCE &&
        shows(it, mark),
    );
    return run ? [[mark, run]] : [];
  });
}

/** The register that these pairs agree on. */
export function registerOf(pairs: readonly Pair[]): Register {
  if (pairs.every((pair) => distance(pair, AS_PRINTED) < REACH.unmoved)) return AS_PRINTED;
  const [[mark, run]] = pairs;
  const baseTo = ([other]: Pair): number =>
    Math.hypot(other.left - mark.left, other.baseline - mark.baseline);
  const far = pairs.reduce((best, pair) => (baseTo(pair) > baseTo(best) ? pair : best));
  const scale =
    baseTo(far) > LEAST_BASE
      ? Math.hypot(far[1].left - run.left, baselineOf(far[1]) - baselineOf(run)) / baseTo(far)
      : run.size / (Math.round(100 * mark.size) / 100);
  return { scale, dx: run.left - scale * mark.left, dy: baselineOf(run) - scale * mark.baseline };
}

/** The one register, however far from the printed page, that puts all landmarks in their places. */
export function searchRegister(
  runs: readonly Run[],
  marks: readonly Landmark[],
): Register | undefined {
  const found = runs
    .filter((run) => shows(run, marks[0]))
    .map((run) => pairsIn(runs, marks, registerOf([[marks[0], run]])))
    .filter((pairs) => pairs.length === marks.length);
  return found.length === 1 ? registerOf(found[0]) : undefined;
}

/** The marks as they were printed. */
export function putBack(marks: Marks, register: Register): Marks {
  if (register === AS_PRINTED) return marks;
  const { scale, dx, dy } = register;
  const across = (x: number): number => (x - dx) / scale;
  const down = (y: number): number => (y - dy) / scale;
  const boxOf = ({ left, top, right, bottom }: Bounds): Bounds => ({
    left: across(left),
    top: down(top),
    right: across(right),
    bottom: down(bottom),
  });
  return {
    width: Math.max(1, across(marks.width)),
    height: Math.max(1, down(marks.height)),
    painted: marks.painted.map(({ outlines, clip, style, ...mark }) => ({
      ...mark,
      outlines: outlines.map((points) => points.map((it, at) => (at % 2 ? down(it) : across(it)))),
      clip: boxOf(clip),
      style:
        style.type === "fill"
          ? style
          : { ...style, width: style.width / scale, dash: style.dash.map((it) => it / scale) },
    })),
    glyphs: marks.glyphs.map((glyph) => ({
      ...glyph,
      size: glyph.size / scale,
      left: across(glyph.left),
      right: across(glyph.right),
      baseline: down(glyph.baseline),
      clip: boxOf(glyph.clip),
    })),
  };
}
