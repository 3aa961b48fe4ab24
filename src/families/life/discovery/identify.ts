/** What a pattern is, or what becomes of it. */

import { type Budget, stepBudget } from "../../../kit/budget.ts";
import { UserError } from "../../../kit/errors.ts";
import { Board } from "../engine/board.ts";
import { Plane } from "../engine/plane.ts";
import {
  type Bounds,
  boxOf,
  type Cells,
  inReadingOrder,
  type Pattern,
  populationOf,
} from "../model/pattern.ts";
import type { PatternType } from "../schema.ts";
import { extrapolated, type Sighting, Surveyor } from "./ash.ts";
import { namesOf } from "./names.ts";
import { isSpellable, type Motion, motionOf, orbitOf, watchForReturn } from "./orbit.ts";
import { recurrenceOf } from "./recurrence.ts";
import { type Settled, settle } from "./settling.ts";
import { countInto, type ObjectCount, ranked } from "./tally.ts";

/** Fields that do not apply are `null`, so that every result has the same keys. */
export interface Identity {
  readonly type: PatternType | "dies-out" | "settles" | "unsettled";
  /** For a pattern that settles, the period with which all of its objects repeat. */
  readonly period: number | null;
  readonly dx: number | null;
  readonly dy: number | null;
  readonly apgcode: string | null;
  readonly name: string | null;
  /** When it died or settled, or was given up. 0 for a pattern that comes back. */
  readonly generation: number;
  /** The live cells at that generation. */
  readonly population: number;
  /** Its independent objects then, the commonest first. */
  readonly objects: readonly ObjectCount[];
}

/** The longest-lived methuselahs that soups have given last a little over 50,000. */
export const USUAL_PATIENCE = 60_000;
export const MOST_PATIENCE = 10_000_000;
/** With the most patience, cells then stay as near the origin as separation needs. */
const LONGEST_SIDE = 10_000_000;
/** In tiles, for each generation of patience. By default that is a few seconds in all. */
const STEPS_PER_GENERATION = 300;
/** On a board, an object of a longer period is found too, but gets no apgcode. */
const LONGEST_FREE_PERIOD = 1000;

const NOTHING = { period: null, dx: null, dy: null, apgcode: null, name: null, objects: [] };

export function identifyPattern(
  pattern: Pattern,
  kernel: WebAssembly.Module,
  generations = USUAL_PATIENCE,
): Identity {
  if (pattern.bounds) return identifyOnBoard(pattern, pattern.bounds, kernel, generations);
  const plane = new Plane(kernel, pattern.rule);
  const cells = plane.load(atTheOrigin(pattern.cells)).cells();
  const fate = follow(plane, cells, generations, allowance(generations));
  const stopped = { generation: fate.generation, population: plane.population };
  if (plane.population === 0) return { type: "dies-out", ...NOTHING, ...stopped };

  // Ash is recognised only after a calm, which may reach past the last generation asked for.
  const longestPeriod = fate.motion?.period ?? fate.generation;
  const patience = { generations: 4 * longestPeriod + 100, longestPeriod, isHasty: false };
  const surveyor = new Surveyor(kernel, pattern.rule);
  const settled = settle(plane.load(cells), surveyor, patience, allowance(generations));
  const objects = ranked(countInto(new Map(), settled?.ash ?? []), pattern.rule);
  if (fate.motion) return { ...periodic(cells, fate.motion, plane), objects };
  if (!settled) return { type: "unsettled", ...NOTHING, ...stopped };

  const generation = firstGenerationOf(settled, cells, plane);
  const period = settled.ash.reduce((all, { orbit }) => leastCommonMultiple(all, orbit.period), 1);
  const { population } = runFor(generation, cells, plane);
  const convoy = generation === 0 ? commonMotion(settled.ash, period) : undefined;
  if (convoy) return { ...NOTHING, ...convoy, generation, population, objects };
  return { type: "settles", ...NOTHING, period, generation, population, objects };
}

function allowance(generations: number): Budget {
  return stepBudget(Math.max(generations, USUAL_PATIENCE) * STEPS_PER_GENERATION);
}

/** An object that the edges leave alone is known as on the plane. Of others, only the cycle is. */
function identifyOnBoard(
  pattern: Pattern,
  bounds: Bounds,
  kernel: WebAssembly.Module,
  generations: number,
): Identity {
  const free = { rule: pattern.rule, cells: pattern.cells };
  const plane = new Plane(kernel, free.rule).load(free.cells);
  const patience = Math.min(generations, LONGEST_FREE_PERIOD);
  const { motion } = follow(plane, free.cells, patience, allowance(patience));
  if (motion && isUndisturbed(pattern, bounds, motion, kernel)) {
    return identifyPattern(free, kernel, generations);
  }
  const budget = allowance(generations);
  const { period, ...then } = recurrenceOf(pattern, bounds, kernel, generations, budget);
  if (period === undefined) return { type: "unsettled", ...NOTHING, ...then };
  if (then.population === 0) return { type: "dies-out", ...NOTHING, ...then };
  if (then.generation > 0) return { type: "settles", ...NOTHING, period, ...then };
  return { ...NOTHING, ...motionOf(period, 0, 0), ...then };
}

/** Whether each phase on the board is that of the plane. A ship must some day hit a dead edge. */
function isUndisturbed(
  { rule, cells }: Pattern,
  bounds: Bounds,
  motion: Motion,
  kernel: WebAssembly.Module,
): boolean {
  const { width, height, edges } = bounds;
  if (edges === "dead" && motion.type === "spaceship") return false;
  const wrapped = (value: number, side: number): number =>
    edges === "torus" ? ((value % side) + side) % side : value;
  const board = new Board(kernel, rule, bounds, cells);
  const plane = new Plane(kernel, rule).load(cells);
  for (let generation = 0; generation < motion.period; generation++) {
    board.step(1);
    plane.step(1);
    const laid = plane.cells().map((value, at) => wrapped(value, at % 2 ? height : width));
    if (spelt(laid) !== spelt(board.cells())) return false;
  }
  return true;
}

function atTheOrigin(cells: Cells): Cells {
  const box = boxOf(cells);
  if (Math.max(box.width, box.height) <= LONGEST_SIDE) return inReadingOrder(cells, box);
  throw new UserError(
    "the pattern is too large to identify: the limit is 10 million cells a side.",
  );
}

/** Steps until the cells die out or come back. */
function follow(
  plane: Plane,
  cells: Cells,
  generations: number,
  budget: Budget,
): { readonly generation: number; readonly motion?: Motion } {
  const hasReturned = watchForReturn(cells);
  let generation = 0;
  while (generation < generations && plane.population > 0 && budget.left > 0) {
    budget.spend(plane.step(1));
    if (plane.population === populationOf(cells)) budget.spend(plane.population / 8);
    const motion = hasReturned(plane, ++generation);
    if (motion) return { generation, motion };
  }
  return { generation };
}

function periodic(cells: Cells, motion: Motion, plane: Plane): Omit<Identity, "objects"> {
  const orbit = isSpellable(boxOf(cells), motion.period) && orbitOf(cells, plane, motion.period);
  const names = namesOf(orbit ? orbit.apgcode : undefined, plane.rule);
  return { ...motion, ...names, generation: 0, population: populationOf(cells) };
}

/** Objects that travel together are one pattern, though its period is past all patience. */
function commonMotion(ash: readonly Sighting[], period: number): Motion | undefined {
  const [first, ...others] = ash.map(({ orbit }) =>
    motionOf(period, (orbit.dx * period) / orbit.period, (orbit.dy * period) / orbit.period),
  );
  return others.every(({ dx, dy }) => dx === first.dx && dy === first.dy) ? first : undefined;
}

/** By bisection: the pattern matches its ash, run backwards, from some generation on. */
function firstGenerationOf({ generation, ash }: Settled, cells: Cells, plane: Plane): number {
  let [earliest, latest] = [0, generation];
  while (earliest < latest) {
    const middle = (earliest + latest) >> 1;
    const actual = runFor(middle, cells, plane).cells();
    if (spelt(actual) === spelt(extrapolated(ash, middle - generation))) latest = middle;
    else earliest = middle + 1;
  }
  return latest;
}

function spelt(cells: Cells): string {
  return inReadingOrder(cells, { x: -(2 ** 30), y: -(2 ** 30) }).join();
}

function runFor(generations: number, cells: Cells, plane: Plane): Plane {
  plane.load(cells).step(generations);
  return plane;
}

function leastCommonMultiple(one: number, other: number): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return (one / divisor(one, other)) * other;
}
