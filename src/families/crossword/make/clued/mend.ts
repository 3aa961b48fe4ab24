/**
 * Takes out of a filled grid the answers that cannot stay, by filling the cells around them again.
 *
 * Invariant: the grid in hand is validly filled, and its theme words stand where they stood.
 */

import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { CLUE_COSTS } from "../../../../words/clue-choice.ts";
import { type Diagram, diagramOf, EMPTY, rowsOf, textIn } from "../../model/slots.ts";
import { fillDiagram } from "../dense/fill.ts";
import type { IndexedWords } from "../dense/grids.ts";
import type { History } from "./history.ts";
import { isOverused } from "./offer.ts";
import { type Clued, clued, type Pool } from "./pool.ts";

/** How far around an answer cells are cleared, in steps along entries, at each try. */
const REACHES = [1, 3, 5, 9];
/** For each cell that is cleared. */
const STEPS_PER_CELL = 250;
/** A patch may bring in answers that cannot stay either. So many patches are made at most. */
const MOST_PATCHES = 30;

export interface Mending {
  readonly pool: Pool;
  readonly history: History;
  readonly mayRepeat: boolean;
  /** Asked only if something must be mended, since it is costly. */
  words(): IndexedWords;
}

/** Nothing, if an answer that cannot stay has no stand-in. */
export function mended(
  first: Rows,
  mending: Mending,
  random: Random,
  budget: Budget,
): Clued | undefined {
  const banned = new Set<string>();
  let rows: Rows | undefined = first;
  for (let patches = 0; rows && patches <= MOST_PATCHES; patches++) {
    const grid = clued(rows, mending.pool, random, mending.history.spent);
    const misfits = misfitsIn(grid, mending);
    if (misfits.length === 0) return grid;
    for (const word of misfits) banned.add(word);
    rows = without(misfits[0], rows, banned, mending, random, budget);
  }
  return undefined;
}

/** A theme word always stays, so what its clue gives away must go instead. */
function misfitsIn({ answers }: Clued, { pool, history, mayRepeat }: Mending): string[] {
  return answers.flatMap(({ word, choice: { cost, holds } }) => {
    if (pool.theme.has(word)) return holds && !pool.theme.has(holds) ? holds : [];
    const isSpent = cost >= CLUE_COSTS.inBook || isOverused(word, history);
    return holds || cost >= CLUE_COSTS.inGrid || (isSpent && !mayRepeat) ? word : [];
  });
}

function without(
  word: string,
  rows: Rows,
  banned: ReadonlySet<string>,
  { pool, words }: Mending,
  random: Random,
  budget: Budget,
): Rows | undefined {
  const diagram = diagramOf(rows);
  const cellsOf = (isWanted: (text: string) => boolean): number[] =>
    diagram.slots.flatMap((slot) => (isWanted(textIn(slot, diagram.cells)) ? slot.cells : []));
  const fixed = new Set(cellsOf((text) => pool.theme.has(text)));
  const start = cellsOf((text) => text === word);
  const { lexicon, kinOf } = words();
  for (const reach of REACHES) {
    const cleared = new Set(around(start, reach, diagram).filter((cell) => !fixed.has(cell)));
    if (!start.some((cell) => cleared.has(cell))) return undefined;
    const cells = diagram.cells.map((letter, cell) => (cleared.has(cell) ? EMPTY : letter));
    const allowed = STEPS_PER_CELL * cleared.size;
    const steps = stepBudget(allowed);
    const patch = fillDiagram(rowsOf(cells, diagram.width), lexicon, random, steps, kinOf, banned);
    budget.spend(patch.status === "filled" ? allowed : cleared.size + allowed - steps.left);
    if (patch.status === "filled") return patch.rows;
  }
  return undefined;
}

function around(start: readonly number[], reach: number, { slots }: Diagram): number[] {
  let reached = new Set(start);
  for (let step = 0; step < reach; step++) {
    const before = reached;
    const isNear = (cells: readonly number[], at: number): boolean =>
      before.has(cells[at - 1]) || before.has(cells[at]) || before.has(cells[at + 1]);
    reached = new Set(slots.flatMap(({ cells }) => cells.filter((_, at) => isNear(cells, at))));
  }
  return [...reached];
}
