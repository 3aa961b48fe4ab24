/** Gives each entry of a pattern its clue cell, and judges the pattern. */

import type { Cell } from "../../../../proof/grid.ts";
import { byClueCell } from "../../model/clue-cells.ts";
import { BLOCK, crossingsOf, type Diagram, type WordSlot } from "../../model/slots.ts";
import type { ArrowClue } from "../../schema.ts";

export type Arrow = Pick<ArrowClue, "at" | "start" | "direction">;

/** A small grid is mostly edge, and needs a larger share of clue cells. At 12 x 15 this gives 27%. */
const MOST_CLUE_SHARE = { base: 0.21, edge: 0.8 };
const LEAST_CROSSED_SHARE = 0.55;

/** In the order of the slots. An entry with no clue cell beside its start has none. */
export function arrowsOf(diagram: Diagram): Arrow[] {
  return diagram.slots.flatMap((slot) => arrowOf(slot, diagram) ?? []);
}

/** A straight arrow where there is a cell for one, and else a bent one. */
function arrowOf({ x, y, direction }: WordSlot, { width, cells }: Diagram): Arrow | undefined {
  const [left, above]: Cell[] = [
    [x - 1, y],
    [x, y - 1],
  ];
  const places: Cell[] =
    direction === "across" ? [left, above, [x, y + 1]] : [above, left, [x + 1, y]];
  const at = places.find(([u, v]) => u >= 0 && u < width && cells[v * width + u] === BLOCK);
  return at && { at, start: [x, y], direction };
}

export type Tally = Readonly<
  Record<"cells" | "clueCells" | "emptyCells" | "letters" | "crossedLetters", number>
>;

export function tallyOf(diagram: Diagram, arrows: readonly Arrow[]): Tally {
  const cells = diagram.cells.length;
  const clueCells = diagram.cells.filter((cell) => cell === BLOCK).length;
  return {
    cells,
    clueCells,
    emptyCells: clueCells - byClueCell(arrows).length,
    letters: cells - clueCells,
    crossedLetters: crossingsOf(diagram).flat().length / 2,
  };
}

/** Whether an editor would take the pattern. */
export function isSound(diagram: Diagram): boolean {
  const arrows = arrowsOf(diagram);
  const { cells, clueCells, emptyCells, letters, crossedLetters } = tallyOf(diagram, arrows);
  const isPlain = ([first, second, third]: readonly Arrow[]): boolean =>
    !third && `${first.start}` !== `${second?.start}`;
  return (
    arrows.length === diagram.slots.length &&
    byClueCell(arrows).every(isPlain) &&
    emptyCells === 0 &&
    clueCells / cells <= MOST_CLUE_SHARE.base + MOST_CLUE_SHARE.edge / Math.sqrt(cells) &&
    crossedLetters / letters >= LEAST_CROSSED_SHARE &&
    linkedLetters(diagram) === letters
  );
}

/** How many letters can be reached from the first entry, by way of crossings. */
function linkedLetters(diagram: Diagram): number {
  const crossings = crossingsOf(diagram);
  const reached = new Set([0]);
  // A set's iterator also visits what is added on the way.
  for (const slot of reached) for (const { other } of crossings[slot]) reached.add(other);
  return new Set([...reached].flatMap((slot) => diagram.slots[slot].cells)).size;
}
