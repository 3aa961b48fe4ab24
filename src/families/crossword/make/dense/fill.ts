/** Fills a diagram from a word list, keeping its letters and using no word twice. */

import { lowestBit } from "../../../../kit/bits.ts";
import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import { counted } from "../../../../kit/plural.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import {
  BLOCK,
  type Diagram,
  diagramOf,
  EMPTY,
  rowsOf,
  textIn,
  type WordSlot,
} from "../../model/slots.ts";
import { search } from "./backtrack.ts";
import { type Lexicon, wordsOn } from "./lexicon.ts";
import { type KinOf, networkOf, propagate } from "./network.ts";
import { polished } from "./polish.ts";

/** The steps spent on better words once there is a fill, for each slot. */
const POLISH_STEPS = 600;

export type Filling =
  | { readonly status: "filled"; readonly rows: Rows }
  /** Proved: no budget and no seed would find a fill. */
  | ({ readonly status: "impossible" } & Failure)
  | ({ readonly status: "gave-up" } & Failure);

interface Failure {
  readonly reason: string;
  /** Where the search was stuck, if it came to a search. */
  readonly slot?: WordSlot;
}

/**
 * A slot that is already full is taken as it stands, in the list or not. `budget` is for finding a
 * fill; improving it takes a little more. `kinOf` gives words that may not appear beside a word,
 * and `without` those that may not appear at all.
 */
export function fillDiagram(
  rows: Rows,
  lexicon: Lexicon,
  random: Random,
  budget: Budget,
  kinOf?: KinOf,
  without: Iterable<string> = [],
): Filling {
  const diagram = diagramOf(rows);
  const { cells, slots } = diagram;
  const open = slots.filter((slot) => textIn(slot, cells).includes(EMPTY));
  const given = slots.filter((slot) => !open.includes(slot)).map((slot) => textIn(slot, cells));
  const plain = plainObstacle(diagram, open, given, lexicon);
  if (plain) return { status: "impossible", reason: plain };

  const network = networkOf(diagram, open, lexicon, kinOf);
  const { kernel } = network;
  network.useUp(given.flatMap((word) => [word, ...(kinOf?.(word) ?? [])]));
  network.useUp(without);
  for (const [cell, letter] of cells.entries()) {
    const code = lexicon.alphabet.indexOf(letter);
    if (letter !== BLOCK && letter !== EMPTY) kernel.restrict(cell, code < 0 ? 0 : 1 << code);
  }
  const failed = propagate(network);
  if (failed) return noFill(lexicon, whyEmpty(failed.slot, diagram, lexicon), failed.slot);
  const root = kernel.mark();
  const status = search(network, random, budget);
  if (status !== "filled") {
    const hardest = network.tables.reduce((a, b) =>
      kernel.failuresOf(b.index) > kernel.failuresOf(a.index) ? b : a,
    );
    const place = `The tightest place is around ${nameOf(hardest.slot)}.`;
    if (status === "impossible")
      return noFill(lexicon, `every choice of words has been ruled out. ${place}`, hardest.slot);
    return { status: "gave-up", reason: `the steps ran out. ${place}`, slot: hardest.slot };
  }
  const { letters } = polished(network, root, random, stepBudget(POLISH_STEPS * open.length));
  const filled = cells.map((it, cell) =>
    it === EMPTY ? lexicon.alphabet[lowestBit(letters[cell])] : it,
  );
  return { status: "filled", rows: rowsOf(filled, diagram.width) };
}

function noFill({ isComplete, alphabet }: Lexicon, reason: string, slot: WordSlot): Filling {
  if (isComplete) return { status: "impossible", reason, slot };
  const caveat = `Only words made of the list's ${alphabet.length} commonest letters were tried.`;
  return { status: "gave-up", reason: `${reason} ${caveat}`, slot };
}

function nameOf({ number, direction, x, y }: WordSlot): string {
  return `${number} ${direction} (row ${y + 1}, column ${x + 1})`;
}

function plainObstacle(
  { cells, slots, width }: Diagram,
  open: readonly WordSlot[],
  given: readonly string[],
  lexicon: Lexicon,
): string | undefined {
  const inSlots = new Set(slots.flatMap((slot) => slot.cells));
  const lone = cells.findIndex((letter, cell) => letter === EMPTY && !inSlots.has(cell));
  if (lone >= 0) {
    return `the cell in row ${Math.floor(lone / width) + 1}, column ${(lone % width) + 1} is in no word.`;
  }
  const twice = given.find((word, at) => given.indexOf(word) !== at);
  if (twice) return `${twice} is in the grid twice.`;
  for (const length of new Set(open.map((slot) => slot.cells.length))) {
    const needed = open.filter((slot) => slot.cells.length === length).length;
    const count = lexicon.count(length);
    if (count >= needed) continue;
    const words = count === 0 ? "no words" : `only ${counted(count, "word")}`;
    return `the grid has ${counted(needed, "slot")} of ${length} letters, and the list has ${words} of ${length} letters.`;
  }
  return undefined;
}

function whyEmpty(slot: WordSlot, { cells }: Diagram, lexicon: Lexicon): string {
  const pattern = textIn(slot, cells);
  // Letters and `.` are all that a slot holds, so its text is a regular expression as it stands.
  const matcher = new RegExp(pattern, "u");
  const hasMatch = wordsOn(lexicon.shelf(slot.cells.length)).some((word) => matcher.test(word));
  return hasMatch
    ? `no unused word for ${nameOf(slot)} agrees with the words that could cross it.`
    : `no word in the list fits ${pattern} at ${nameOf(slot)}.`;
}
