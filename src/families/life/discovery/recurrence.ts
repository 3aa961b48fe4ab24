/**
 * A board has finitely many states, so every pattern on one ends in a cycle. Brent's method finds
 * it while holding two states: the latest is compared with one kept at each power of two.
 */

import type { Budget } from "../../../kit/budget.ts";
import { Board } from "../engine/board.ts";
import { type Bounds, type Cells, type Pattern, populationOf } from "../model/pattern.ts";

export interface Recurrence {
  /** The first generation of the cycle, or else the last that was looked at. */
  readonly generation: number;
  readonly population: number;
  /** Absent where no cycle was found. */
  readonly period?: number;
}

/** A step of the budget is a tile of the plane, which takes about as long as so many cells here. */
const CELLS_PER_STEP = 2048;

export function recurrenceOf(
  { rule, cells }: Pattern,
  bounds: Bounds,
  kernel: WebAssembly.Module,
  generations: number,
  budget: Budget,
): Recurrence {
  const start = (): Board => new Board(kernel, rule, bounds, cells);
  const cost = (bounds.width * bounds.height) / CELLS_PER_STEP + bounds.height / 16;
  const holds = (board: Board, kept: Cells): boolean => {
    if (board.population !== populationOf(kept)) return false;
    budget.spend(cost + populationOf(kept) / 8);
    return isEqual(board.cells(), kept);
  };
  const board = start();
  let kept = { generation: 0, cells: board.cells() };
  let generation = 0;
  while (generation < generations && budget.spend(cost)) {
    board.step(1);
    generation++;
    if (holds(board, kept.cells)) return cycleOf(start, generation - kept.generation);
    if (generation >= 2 * kept.generation) kept = { generation, cells: board.cells() };
  }
  return { generation, population: board.population };
}

/** Two boards, a period apart, first agree where the cycle begins. */
function cycleOf(start: () => Board, period: number): Recurrence {
  const [behind, ahead] = [start(), start()];
  ahead.step(period);
  let generation = 0;
  while (behind.population !== ahead.population || !isEqual(behind.cells(), ahead.cells())) {
    behind.step(1);
    ahead.step(1);
    generation++;
  }
  return { generation, population: behind.population, period };
}

/** A board lists its cells in reading order. */
function isEqual(one: Cells, other: Cells): boolean {
  return one.every((value, at) => value === other[at]);
}
