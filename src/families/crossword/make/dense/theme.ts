/**
 * Lays theme words into a pattern one by one, and moves the one nearest to wherever the fill gets stuck.
 *
 * Invariant: the words that are seated do not plainly rule out a fill.
 */

import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { type Diagram, EMPTY, lengthOf, rowsOf, type WordSlot } from "../../model/slots.ts";
import type { Filling } from "./fill.ts";
import type { Lexicon } from "./lexicon.ts";

/** Seats tried for one word, and words moved, before the pattern is given up. */
const MOST = { seats: 6, moves: 4 };
/** Theme words nearer than this, in cells, share so many crossing entries that few fills are left. */
const ELBOW_ROOM = 4;
/** Enough for a search to refute most seats that are hopeless. */
const PROBE_STEPS = 400;

/** The slot of each word that has one. */
type Seating = Map<string, WordSlot>;

/** Undefined if the pattern has no slot left for some word. `fill` searches for so many steps. */
export function fillAround(
  diagram: Diagram,
  theme: readonly string[],
  lexicon: Lexicon,
  fill: (rows: Rows, steps: number) => Filling,
  steps: number,
  random: Random,
): Filling | undefined {
  const seating: Seating = new Map();
  const longestFirst = theme.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const tried = new Map(longestFirst.map((word) => [word, new Set<WordSlot>()]));
  const fillWith = (seats: Seating, most: number): Filling =>
    fill(rowsOf(cellsWith(seats, diagram), diagram.width), most);
  for (let moves = MOST.moves; ; moves--) {
    for (const [word, slots] of tried) {
      if (seating.has(word)) continue;
      const slot = seatsFor(word, diagram, lexicon, seating, slots, random)
        .slice(0, MOST.seats)
        .find(
          (it) => fillWith(new Map(seating).set(word, it), PROBE_STEPS).status !== "impossible",
        );
      if (!slot) return undefined;
      seating.set(word, slot);
      slots.add(slot);
    }
    const filling = fillWith(seating, steps);
    if (filling.status === "filled" || !filling.slot || moves === 0) {
      return filling;
    }
    const stuck = filling.slot;
    const [[nearest]] = random
      .shuffle([...seating])
      .sort(([, a], [, b]) => gap(a, stuck, diagram) - gap(b, stuck, diagram));
    seating.delete(nearest);
  }
}

function cellsWith(seating: Seating, diagram: Diagram): string[] {
  const cells = [...diagram.cells];
  for (const [word, slot] of seating) {
    for (const [at, letter] of [...word].entries()) cells[slot.cells[at]] = letter;
  }
  return cells;
}

/** Best first: easy to cross, new to the word and clear of the others; then opposite one of them, and across. */
function seatsFor(
  word: string,
  diagram: Diagram,
  lexicon: Lexicon,
  seating: Seating,
  tried: ReadonlySet<WordSlot>,
  random: Random,
): WordSlot[] {
  const cells = cellsWith(seating, diagram);
  const taken = [...seating.values()];
  const letters = [...word];
  const appeal = (slot: WordSlot): number => {
    const opposite = cells.length - 1 - slot.cells[slot.cells.length - 1];
    const isPaired = taken.some(
      (it) => it.cells[0] === opposite && it.direction === slot.direction,
    );
    const taste = Number(isPaired) + Number(slot.direction === "across") / 2;
    const crowding = Math.max(0, ...taken.map((it) => ELBOW_ROOM - gap(it, slot, diagram)));
    const ease = crossingEase(letters, slot, diagram, lexicon);
    return ease + taste - crowding - 3 * Number(tried.has(slot)) + 1.5 * random.fraction();
  };
  return diagram.slots
    .filter((slot) => slot.cells.length === lengthOf(word) && !taken.includes(slot))
    .filter((slot) => slot.cells.every((cell, at) => [EMPTY, letters[at]].includes(cells[cell])))
    .map((slot) => ({ slot, appeal: appeal(slot) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ slot }) => slot);
}

/** The logarithm of the share of crossing words that the letters allow: few words end in I or J. */
function crossingEase(
  letters: readonly string[],
  slot: WordSlot,
  { slots }: Diagram,
  lexicon: Lexicon,
): number {
  let ease = 0;
  for (const [at, cell] of slot.cells.entries()) {
    const crossing = slots.find((it) => it !== slot && it.cells.includes(cell));
    const code = lexicon.alphabet.indexOf(letters[at]);
    if (!crossing || code < 0) continue;
    const { address, size } = lexicon.shelf(crossing.cells.length);
    const words = lexicon.kernel.countHaving(address, crossing.cells.indexOf(cell), code);
    ease += Math.log((words + 0.01) / (size + 1));
  }
  return ease;
}

/** The fewest steps from a cell of one slot to a cell of the other. */
function gap(one: WordSlot, other: WordSlot, { width }: Diagram): number {
  const steps = (a: number, b: number): number =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return Math.min(...one.cells.flatMap((a) => other.cells.map((b) => steps(a, b))));
}
