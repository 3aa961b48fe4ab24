/** A param that moves in even steps from a section's first puzzle to its last. */

import type { z } from "zod";
import { GRADES, type Grade } from "../proof/record.ts";

/** The ends of `{ from: 10, to: 30 }` or `10..30`, as typed. A path such as `../a` is no ramp. */
export function rampEnds(value: unknown): readonly [unknown, unknown] | undefined {
  if (typeof value === "string") {
    const ends = RAMP_TEXT.exec(value);
    return ends ? [ends[1], ends[2]] : undefined;
  }
  const isPair = typeof value === "object" && value !== null && Object.keys(value).length === 2;
  return isPair && "from" in value && "to" in value ? [value.from, value.to] : undefined;
}

export const RAMP_TEXT = /^\s*(\d+(?:[.,]\d+)?|[a-zA-Z]+)\s*\.\.\s*(\d+(?:[.,]\d+)?|[a-zA-Z]+)\s*$/;

/** The value at one of `count` slots. */
export type Ramp = (slot: number, count: number) => number | Grade;

/** The ramp between two valid values of a param, unless they are neither grades nor numbers. */
export function rampBetween(from: unknown, to: unknown, param: z.ZodType): Ramp | undefined {
  if (typeof from === "number" && typeof to === "number") {
    const isWhole = !param.safeParse(Math.min(from, to) + 0.01).success;
    if (isWhole) return (slot, count) => stair(from, to, slot, count);
    return (slot, count) => Number((from + (to - from) * share(slot, count)).toPrecision(6));
  }
  const [first, last] = [from, to].map((grade) => GRADES.indexOf(grade as Grade));
  if (first < 0 || last < 0) return undefined;
  return (slot, count) => GRADES[stair(first, last, slot, count)];
}

function share(slot: number, count: number): number {
  return count === 1 ? 0 : slot / (count - 1);
}

/** Each whole number gets an equal run of slots. With too few slots for that, the ends still hold. */
function stair(from: number, to: number, slot: number, count: number): number {
  const steps = Math.abs(to - from) + 1;
  if (count < steps) return Math.round(from + (to - from) * share(slot, count));
  return from + Math.sign(to - from) * Math.floor((slot * steps) / count);
}
