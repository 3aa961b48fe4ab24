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

interface Rated extends Rating {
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

/** A solver reads the unused words of each slot that has been begun, until one gives a move. */
function workOfMove({ diagram: { slots }, cells, fits }: Progress, tier: Tier): number {
  const byLength = new Map<number, { open: number; begun: number }>();
  let moves = 0;
  let weighed = 0;
  for (let slot = 0; slot < slots.length; slot++) {
    const words = fits[slot].length;
    if (words === 0) continue;
    const run = slots[slot].cells;
    const tally = byLength.get(run.length) ?? { open: 0, begun: 0 };
    byLength.set(run.length, tally);
    tally.open++;
    if (words === 1 || run.some((cell) => cells[cell] !== EMPTY)) tally.begun++;
    if (words === 1) moves++;
    weighed += words;
  }
  let read = 0;
  for (const { open, begun } of byLength.values()) read += open * begun;
  return read / Math.max(1, moves) + WEIGHING[tier] * weighed;
}
