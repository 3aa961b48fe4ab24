/** Patterns that come back, in the same place or another. */

import type { Box } from "../../../kit/drawing.ts";
import type { Plane } from "../engine/plane.ts";
import { boxAround, boxOf, type Cells, inReadingOrder, populationOf } from "../model/pattern.ts";
import type { PatternType } from "../schema.ts";
import { apgcodeOf } from "./apgcode.ts";

export interface Motion {
  readonly type: PatternType;
  readonly period: number;
  /** How far it goes in a period, to the right and down. */
  readonly dx: number;
  readonly dy: number;
}

export interface Orbit extends Motion {
  /** One period of generations, each where it then lies. */
  readonly phases: readonly Cells[];
  /** The box around all of them. */
  readonly reach: Box;
  /** Absent where the pattern is too large to spell. */
  readonly apgcode?: string;
}

/** Cells of box, over all phases, that are spelt in about a second. */
const LARGEST_SPELLING = 4_000_000;

/** Tells whether the plane now holds the cells that it started with, and if so how they moved. */
export function watchForReturn(start: Cells): (plane: Plane, period: number) => Motion | undefined {
  const home = boxOf(start);
  const shape = inReadingOrder(start, home);
  return (plane, period) => {
    if (plane.population !== populationOf(start)) return undefined;
    const cells = plane.cells();
    const box = boxOf(cells);
    if (box.width !== home.width || box.height !== home.height) return undefined;
    if (inReadingOrder(cells, box).some((value, at) => value !== shape[at])) return undefined;
    return motionOf(period, box.x - home.x, box.y - home.y);
  };
}

export function motionOf(period: number, dx: number, dy: number): Motion {
  const atRest = period === 1 ? "still-life" : "oscillator";
  return { type: dx === 0 && dy === 0 ? atRest : "spaceship", period, dx, dy };
}

/** Runs the cells on `plane` until they first come back. */
export function orbitOf(cells: Cells, plane: Plane, longestPeriod: number): Orbit | undefined {
  const hasReturned = watchForReturn(cells);
  plane.load(cells);
  for (let period = 1; period <= longestPeriod && plane.population > 0; period++) {
    plane.step(1);
    const motion = hasReturned(plane, period);
    if (!motion) continue;
    const phases = historyOf(plane.load(cells), period - 1);
    const reach = phases.map(boxOf).reduce(boxAround);
    const apgcode = isSpellable(reach, period) ? apgcodeOf(motion.type, phases) : undefined;
    return { ...motion, phases, reach, apgcode };
  }
  return undefined;
}

export function isSpellable(box: Box, period: number): boolean {
  return box.width * box.height * period <= LARGEST_SPELLING;
}

/** The plane's cells now and after each of so many steps. */
export function historyOf(plane: Plane, generations: number): Cells[] {
  const history = [plane.cells()];
  while (history.length <= generations) {
    plane.step(1);
    history.push(plane.cells());
  }
  return history;
}
