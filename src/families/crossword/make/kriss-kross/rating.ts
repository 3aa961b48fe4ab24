/**
 * How hard a kriss-kross is: the tier of reasoning that it needs, and a score for the work. What
 * makes a puzzle slow is how long the next move takes to find (Pelánek, "Difficulty Rating of Sudoku
 * Puzzles"), so the score counts the words that a solver reads on the way to each move.
 */

import type { Rating } from "../../../../kit/kind.ts";
import { GRADES } from "../../../../proof/record.ts";
import { deduce, isFinished, type Progress, started, type Tier } from "../../model/deduction.ts";
import { type Diagram, diagramOf, EMPTY } from "../../model/slots.ts";
import type { KrissKrossPuzzle } from "../../schema.ts";
import { falseTrails } from "./false-trails.ts";

/** What it costs to weigh one word that fits against the crossings, in words read. */
const WEIGHING: Readonly<Record<Tier, number>> = { 1: 0, 2: 0.5, 3: 1 };
/** What it costs to write a wrong word and rub it out. */
const RUBBING_OUT = 8;
/** The least score of a grade, for each word. A shorter list than `FEW_WORDS` counts as that long. */
const LEAST_SCORE = { medium: 5, hard: 10 };
const FEW_WORDS = 6;
/** A word that only trial and error places costs as much as this many that are struck out. */
const TRIAL = 3;

export interface Rated extends Rating {
  readonly tier: Tier;
  readonly lookAheads: number;
}

export function rateKrissKross({ rows, words }: KrissKrossPuzzle): Rating {
  return rated(diagramOf(rows), words);
}

export function rated(diagram: Diagram, words: readonly string[]): Rated {
  const progress = started(diagram, words);
  let work = RUBBING_OUT * falseTrails(progress);
  deduce(progress, 3, (tier) => {
    work += workOfMove(progress, tier);
  });
  const left = diagram.slots.length - progress.steps.length;
  if (left > 0) work += TRIAL * left * workOfMove(progress, 3);
  const tier = isFinished(progress) ? Math.max(...progress.steps.map((step) => step.tier)) : 3;
  const score = Math.round(work);
  const reached = Object.values(LEAST_SCORE).filter(
    (least) => score >= least * Math.max(words.length, FEW_WORDS),
  );
  return {
    grade: GRADES[Math.min(tier - 1, reached.length)],
    score,
    tier: tier as Tier,
    lookAheads: progress.steps.filter((step) => step.tier > 1).length,
  };
}

function workOfMove({ diagram: { slots }, cells, fits }: Progress, tier: Tier): number {
  const unused = new Map<number, number>();
  const open = [...slots.keys()].filter((slot) => fits[slot].length > 0);
  const lengthAt = (slot: number): number => slots[slot].cells.length;
  for (const slot of open) unused.set(lengthAt(slot), (unused.get(lengthAt(slot)) ?? 0) + 1);
  const begun = open.filter(
    (slot) => fits[slot].length === 1 || slots[slot].cells.some((cell) => cells[cell] !== EMPTY),
  );
  const read = begun.reduce((sum, slot) => sum + (unused.get(lengthAt(slot)) ?? 0), 0);
  const moves = begun.filter((slot) => fits[slot].length === 1).length;
  const weighed = open.reduce((sum, slot) => sum + fits[slot].length, 0);
  return read / Math.max(1, moves) + WEIGHING[tier] * weighed;
}
