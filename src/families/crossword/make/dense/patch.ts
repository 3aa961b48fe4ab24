/** Takes one word out of a filled grid, by filling as few cells around it again as will do. */

import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { type Diagram, diagramOf, EMPTY, rowsOf, textIn } from "../../model/slots.ts";
import { fillDiagram } from "./fill.ts";
import type { IndexedWords } from "./grids.ts";

/** How far around an answer cells are cleared, in steps along entries, at each try. */
const REACHES = [1, 3, 5, 9];
/** For each cell that is cleared. */
const STEPS_PER_CELL = 250;

export interface PatchTerms {
  readonly words: IndexedWords;
  readonly banned: ReadonlySet<string>;
  /** The words that must stand where they stood. */
  readonly fixed: { has(word: string): boolean };
}

/** Nothing, if no other words fit there. */
export function patched(
  rows: Rows,
  word: string,
  terms: PatchTerms,
  random: Random,
  budget: Budget,
): Rows | undefined {
  const diagram = diagramOf(rows);
  const cellsOf = (isWanted: (text: string) => boolean): number[] =>
    diagram.slots.flatMap((slot) => (isWanted(textIn(slot, diagram.cells)) ? slot.cells : []));
  const fixed = new Set(cellsOf((text) => terms.fixed.has(text)));
  const start = cellsOf((text) => text === word);
  const { banned, words } = terms;
  const { lexicon, kinOf } = words;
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
