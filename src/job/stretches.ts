/** Where a section ramps its grade, the puzzles of each grade are put in order of their score too. */

import { isDeepStrictEqual } from "node:util";
import { GRADES, type Grade } from "../proof/record.ts";
import type { Section } from "./section.ts";

/** Slots with equal params, whose puzzles may change places. */
export interface Stretch {
  readonly start: number;
  /** The first slot after it. */
  readonly end: number;
  /** 1 where the scores rise, and -1 where they fall. */
  readonly slope: number;
}

/** All of a section's slots, or none where its puzzles stay as they were made. */
export function stretchesOf(section: Section, count: number): Stretch[] {
  const { ends, themes, kind } = section;
  const [first, last] = ends.map(({ grade }) => GRADES.indexOf(grade as Grade));
  const slope = Math.sign(last - first);
  if (slope === 0 || themes || kind.generator.keepsOrder?.(ends[0])) return [];
  const stretches: Stretch[] = [];
  let [start, params] = [0, section.paramsAt(0, count)];
  for (let end = 1; end <= count; end++) {
    const next = end < count ? section.paramsAt(end, count) : {};
    if (isDeepStrictEqual(params, next)) continue;
    stretches.push({ start, end, slope });
    [start, params] = [end, next];
  }
  return stretches;
}

/** The slots of a stretch in their new order. Equal scores, and missing ones, keep theirs. */
export function inOrder(
  { start, end, slope }: Stretch,
  scoreAt: (slot: number) => unknown,
): number[] {
  const scores = Array.from({ length: end - start }, (_, at) => Number(scoreAt(start + at)) || 0);
  return [...scores.keys()]
    .sort((one, other) => slope * (scores[one] - scores[other]))
    .map((at) => start + at);
}
