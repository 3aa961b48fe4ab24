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
import type { Objective } from "../../schema.ts";
import { solutionOf } from "./decide.ts";
import { type Deduction, deduce, gradeOf } from "./grade.ts";
import { findPackings, type Group } from "./packings.ts";
import { findTriplePackings } from "./triples.ts";

export interface PartitionSettings {
  readonly buckets: number;
  /** The least and the greatest target. Each attempt picks one. */
  readonly targets: readonly [number, number];
  readonly strict: boolean;
  /** Whether no number may come twice. */
  readonly distinct: boolean;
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
/** Deals of one triple before taking it that the unused numbers hold none. */
const MOST_DEALS = 200;

/** The least and the greatest number that a triple may hold. */
export function numberRange(target: number, strict: boolean): readonly [number, number] {
  return strict ? [Math.floor(target / 4) + 1, Math.ceil(target / 2) - 1] : [1, target - 2];
}

function dealTriple(search: Search, used: readonly number[]): Group | undefined {
  const { target, random } = search;
  const [least, most] = numberRange(target, search.strict);
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const [a, b] = [random.between(least, most), random.between(least, most)];
    const triple = [a, b, target - a - b];
    if (triple[2] < least || triple[2] > most) continue;
    const isFresh = (number: number, at: number): boolean =>
      triple.indexOf(number) === at && !used.includes(number);
    if (!search.distinct || triple.every(isFresh)) return triple;
  }
  return undefined;
}

/** Adds triples until there is one for each bucket, giving one up at each dead end. */
function completed(search: Search, kept: Triples): Triples | undefined {
  const triples = [...kept];
  while (triples.length < search.buckets) {
    const triple = dealTriple(search, triples.flat());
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

/** How far from the wanted grade: 0 when it is met. Any puzzle that can have a decoy needs one. */
function gradeDistance(search: Search, deduction: Deduction): number {
  const { grade, buckets } = search;
  const { decoys } = deduction;
  if (grade === "hard") return deduction.fork ? 0 : 1 + deduction.openings;
  const least = grade === "medium" ? buckets : Number(buckets > 2 && search.distinct);
  const most = grade === "easy" ? buckets - 1 : decoys;
  return Math.max(0, least - decoys, decoys - most) + Number(Boolean(grade && deduction.fork));
}

/** How far from a unique puzzle of the grade. Counting stops once it is sure to pass `bound`. */
function distance(search: Search, triples: Triples, bound: number): number {
  const numbers = triples.flat();
  const deduction = deduce(triples.map(heightsOf));
  search.budget.spend(numbers.length * search.buckets);
  const fromGrade = gradeDistance(search, deduction);
  if (fromGrade > bound) return fromGrade;
  const rivals = Math.min(MOST_RIVALS, bound - fromGrade + 1);
  return fromGrade + countPackings(search, numbers, rivals + 1) - 1;
}

function uniqueTriples(search: Search): Triples | undefined {
  let [current, bound]: [Triples, number] = [[], Number.POSITIVE_INFINITY];
  while (true) {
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
    if (search.distinct && new Set(numbers).size < numbers.length) continue;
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
  const { buckets, target, claim } = search;
  const puzzle = reduce(search.random.shuffle(numbers), search.objective);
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
  const { buckets, claim } = settings;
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
  const deduction = deduce(answer);
  const { decoys, forced, fork } = deduction;
  const effort = { decoys, forced: forced.length, lookAhead: fork !== undefined };
  return {
    ...made,
    solution,
    grade: gradeOf(deduction, buckets),
    measures: { ...made.measures, ...effort },
  };
}
