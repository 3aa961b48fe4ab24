/**
 * Every step of `life-forward` reads one clue, so its grade measures work alone: the cells that are
 * live or touch a live one, summed over the generations that must be counted in.
 */

import type { Budget } from "../../../kit/budget.ts";
import type { Rating } from "../../../kit/kind.ts";
import type { Rows } from "../../../proof/grid.ts";
import { GRADES } from "../../../proof/record.ts";
import { historyOf, neighbourCounts } from "../model/grid.ts";
import type { Edges, ForwardPuzzle } from "../schema.ts";

/** A grade starts at this much work. */
export const LEAST_WORK = { easy: 0, medium: 51, hard: 131 };

const STEPS_PER_CELL = 16;

export function workOf(history: readonly Rows[], edges: Edges): Rating {
  let score = 0;
  for (const rows of history.slice(0, -1)) {
    const counts = neighbourCounts(rows, edges).join("");
    score += [...rows.join("")].filter((cell, at) => cell === "o" || counts[at] !== "0").length;
  }
  return { grade: GRADES.findLast((reached) => score >= LEAST_WORK[reached]) ?? "easy", score };
}

export function ratedWork(
  { rows, edges, generations }: ForwardPuzzle,
  budget: Budget,
): Rating | undefined {
  if (!budget.spend(STEPS_PER_CELL * rows.length * rows[0].length * generations)) return undefined;
  return workOf(historyOf(rows, edges, generations), edges);
}
