/**
 * Directed search for numbers with a given claim and grade.
 *
 * Invariant: the numbers are always triples that add up to the target, so one packing is known. A
 * step deals one triple afresh, and is kept unless it leads further from what is wanted.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Attempt } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Claim, Grade } from "../../../../proof/record.ts";
import { heightsOf, isStrict, reduce } from "../../model/reduction.ts";
import type { Objective, View } from "../../schema.ts";
import { solutionOf } from "./decide.ts";
import { deduce } from "./deduce.ts";
import { assess, bandOf, scoreOf, tierFor, tierOf, trailsAmiss } from "./grade.ts";
import { findPackings, type Group, type Packing, ungrouped } from "./packings.ts";
import { findTriplePackings, triplesOf } from "./triples.ts";

export interface PartitionSettings {
  readonly buckets: number;
  /** The least and the greatest target. Each attempt picks one. */
  readonly targets: readonly [number, number];
  readonly strict: boolean;
  /** How many numbers come twice, where none comes more often. Left out, any may be equal. */
  readonly twins?: number;
  /** Whether the tallest strip must have several ways, so that it is not where a reader starts. */
  readonly hidesOpening: boolean;
  readonly view: View;
  readonly objective: Objective;
  readonly claim: Claim;
  readonly grade?: Grade;
}

interface Search extends PartitionSettings {
  readonly target: number;
  readonly random: Random;
  readonly budget: Budget;
}

type Triples = readonly Group[];
type Made = Extract<Attempt<"tetris-partition">, { status: "made" }>;

/** Counting further packings costs more than it tells about which way is better. */
const MOST_RIVALS = 12;
/** The chance of keeping a step that is one worse. From 0.05 to 0.2 did about equally well. */
const UPHILL_CHANCE = 0.1;
/** Times the square of the buckets: how often any step is kept, which leads out of a dead end. */
const SHAKE_STEPS = 8;
/** Grading takes about as long as this many steps of counting, for each number and bucket. */
const GRADING_STEPS = 10;
/** Deals of one triple before taking it that the unused numbers hold none. */
const MOST_DEALS = 200;

/** The least and the greatest number that a triple may hold. */
export function numberRange(target: number, strict: boolean): readonly [number, number] {
  return strict ? [Math.floor(target / 4) + 1, Math.ceil(target / 2) - 1] : [1, target - 2];
}

function twinsAmong(numbers: readonly number[]): number {
  return numbers.filter((number, at) => numbers.indexOf(number) < at).length;
}

function isTooAlike({ twins }: Search, numbers: readonly number[]): boolean {
  if (twins === undefined) return false;
  let pairs = 0;
  for (let at = 1; at < numbers.length; at++) {
    let equals = 0;
    for (let earlier = 0; earlier < at; earlier++) if (numbers[earlier] === numbers[at]) equals++;
    pairs += equals;
    if (equals > 1 || pairs > twins) return true;
  }
  return false;
}

function dealTriple(search: Search, used: readonly number[]): Group | undefined {
  const { target, random } = search;
  const [least, most] = numberRange(target, search.strict);
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const a = random.between(least, most);
    const b = random.between(least, most);
    const c = target - a - b;
    if (c >= least && c <= most && !isTooAlike(search, [a, b, c, ...used])) return [a, b, c];
  }
  return undefined;
}

/** Adds triples until there is one for each bucket, giving one up at each dead end. */
function completed(search: Search, kept: Triples): Triples | undefined {
  const triples = [...kept];
  while (triples.length < search.buckets) {
    const triple = dealTriple(search, ungrouped(triples));
    if (!search.budget.spend(triple ? 1 : MOST_DEALS)) return undefined;
    if (triple) triples.push(triple);
    else triples.splice(search.random.below(triples.length), 1);
  }
  return triples;
}

function countPackings(search: Search, numbers: readonly number[], most: number): number {
  const find = search.strict ? findTriplePackings : findPackings;
  return find(heightsOf(numbers), search.target + 3, most, search.budget).packings.length;
}

/** A score that is off by this factor is as far from its grade as one rival packing. */
const SCORE_STRIDE = 1.2;

function strides(from: number, to: number): number {
  let count = 0;
  for (let score = from; score < to; score *= SCORE_STRIDE) count++;
  return count;
}

/** How far from the wanted grade: 0 when it is met. Measuring stops once it is sure to pass `bound`. */
function gradeDistance({ grade, buckets }: Search, answer: Packing, bound: number): number {
  if (!grade) return 0;
  let far = Math.min(2, trailsAmiss(answer, grade) / 2);
  if (far > bound) return far;
  const steps = deduce(answer);
  const [tier, due] = [tierOf(steps), tierFor(grade, buckets)];
  // The fewer strips have only one way at the start, the nearer an idea is to being needed.
  const openings = steps[0].idea === "only-way" ? steps[0].offers : 0;
  far += tier < due ? 1 + openings / 2 : Number(grade !== "hard" && tier > due);
  if (far > bound) return far;
  const [least, most] = bandOf(grade, buckets);
  const score = scoreOf(answer, steps);
  return far + strides(score, least) + strides(most, score);
}

function opensWithTallest(heights: readonly number[], capacity: number): boolean {
  const tallest = Math.max(...heights);
  return triplesOf(heights, capacity).filter((way) => way[0] === tallest).length < 2;
}

/** How far from a unique puzzle of the grade. Measuring stops once it is sure to pass `bound`. */
function distance(search: Search, triples: Triples, bound: number): number {
  const numbers = ungrouped(triples);
  search.budget.spend(numbers.length * search.buckets);
  let far = Number(search.hidesOpening && opensWithTallest(heightsOf(numbers), search.target + 3));
  far += search.twins === undefined ? 0 : search.twins - twinsAmong(numbers);
  if (far > bound) return far;
  const rivals = Math.min(MOST_RIVALS, Math.floor(bound - far) + 1);
  far += countPackings(search, numbers, rivals + 1) - 1;
  if (far > bound) return far;
  search.budget.spend(GRADING_STEPS * numbers.length * search.buckets);
  return far + gradeDistance(search, triples.map(heightsOf), bound - far);
}

function uniqueTriples(search: Search): Triples | undefined {
  let [current, bound]: [Triples, number] = [[], Number.POSITIVE_INFINITY];
  for (let step = 1; ; step++) {
    if (step % (SHAKE_STEPS * search.buckets ** 2) === 0) bound = Number.POSITIVE_INFINITY;
    const redealt = search.random.below(search.buckets);
    const next = completed(search, current.toSpliced(redealt, 1));
    if (!next) return undefined;
    const allowed = bound + Number(search.random.chance(UPHILL_CHANCE));
    const far = distance(search, next, allowed);
    if (search.budget.left < 0) return undefined;
    if (far === 0) return next;
    if (far <= allowed) [current, bound] = [next, far];
  }
}

/** Numbers with no packing, though moving 1 from one of them to another would give one. */
function nearMiss(search: Search, triples: Triples): number[] | undefined {
  const { random, target } = search;
  const [least, most] = numberRange(target, search.strict);
  for (let tries = 0; tries < 3 * search.buckets; tries++) {
    const numbers = triples.flat();
    numbers[random.below(numbers.length)]--;
    numbers[random.below(numbers.length)]++;
    if (numbers.some((number) => number < least || number > most)) continue;
    if (isTooAlike(search, numbers)) continue;
    if (countPackings(search, numbers, 1) === 0 && search.budget.left >= 0) return numbers;
  }
  return undefined;
}

function unsolvableNumbers(search: Search): number[] | undefined {
  for (let triples = uniqueTriples(search); triples; triples = uniqueTriples(search)) {
    const numbers = nearMiss(search, triples);
    if (numbers) return numbers;
  }
  return undefined;
}

const GAVE_UP = {
  status: "gave-up",
  reason: "no such numbers found",
  detail: "A greater `target` leaves the numbers more room.",
} as const;

function madeFrom(search: Search, numbers: number[]): Made {
  const { buckets, target, claim, objective, view } = search;
  // In order of height, a strip is quick to find, and its place tells nothing of the answer.
  const puzzle =
    view === "board"
      ? { ...reduce(search.random.shuffle(numbers), objective), view }
      : reduce(
          numbers.toSorted((a, b) => a - b),
          objective,
        );
  return {
    status: "made",
    claim,
    puzzle,
    measures: { buckets, target, strict: isStrict(numbers, target) },
  };
}

export function generatePartition(
  settings: PartitionSettings,
  random: Random,
  budget: Budget,
): Attempt<"tetris-partition"> {
  const { claim } = settings;
  const target = random.between(...settings.targets);
  const search = { ...settings, target, random, budget };
  if (claim === "unsolvable") {
    const numbers = unsolvableNumbers(search);
    return numbers ? madeFrom(search, numbers) : GAVE_UP;
  }
  const triples = claim === "solvable" ? completed(search, []) : uniqueTriples(search);
  if (!triples) return GAVE_UP;
  const made = madeFrom(search, triples.flat());
  const answer = triples.map(heightsOf);
  const solution = solutionOf(made.puzzle, answer);
  if (claim === "solvable") return { ...made, solution };
  const { grade, score, tier, steps } = assess(answer);
  const ways = triplesOf(answer.flat(), target + 3);
  const effort = {
    decoys: ways.length - new Set(answer.map((way) => way.toSorted().join())).size,
    forced: steps.filter(({ idea }) => idea === "only-way").length,
    lookAhead: tier > 0,
    tier,
    score,
  };
  return { ...made, solution, grade, measures: { ...made.measures, ...effort } };
}
