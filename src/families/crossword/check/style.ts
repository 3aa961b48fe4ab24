// The rules that American and British grids keep, whatever is written in them.

import { type Fault, faultAt, named } from "../../../proof/checker.ts";
import { tally } from "../../../proof/search.ts";
import { BLOCK, cellsOf, type Diagram, entryFault } from "./diagram.ts";

export const STYLE_RULES = ["asymmetric", "short-entry", "unchecked-cell"] as const;
type Rule = (typeof STYLE_RULES)[number];

const LEAST_LETTERS = 3;

export function faultInStyle(
  diagram: Diagram,
  style: "american" | "british",
): Fault<Rule> | undefined {
  return asymmetry(diagram) ?? shortEntry(diagram) ?? uncheckedCells(diagram, style);
}

function asymmetry(diagram: Diagram): Fault<Rule> | undefined {
  const { symbols } = diagram;
  const last = symbols.length - 1;
  const block = symbols.findIndex((symbol, at) => symbol === BLOCK && symbols[last - at] !== BLOCK);
  if (block < 0) return undefined;
  const cells = cellsOf(diagram, [block, last - block]);
  const detail = `A half turn takes the block at ${named(cells[0])} to a cell, ${named(cells[1])}.`;
  return faultAt("asymmetric", detail, cells);
}

function shortEntry(diagram: Diagram): Fault<Rule> | undefined {
  const short = diagram.entries.find(({ squares }) => squares.length < LEAST_LETTERS);
  return short && entryFault("short-entry", diagram, short, `has under ${LEAST_LETTERS} letters`);
}

/** A cell is checked if it lies in two entries. */
function uncheckedCells(diagram: Diagram, style: "american" | "british"): Fault<Rule> | undefined {
  const entriesThrough = tally(diagram.entries.flatMap(({ squares }) => squares));
  for (const entry of diagram.entries) {
    const isChecked = entry.squares.map((square) => entriesThrough.get(square) === 2);
    const checked = isChecked.filter(Boolean).length;
    const fault = (what: string): Fault<Rule> => entryFault("unchecked-cell", diagram, entry, what);
    if (style === "american" && checked < isChecked.length) {
      return fault("has a cell that no other entry crosses");
    }
    if (checked < Math.floor(isChecked.length / 2)) {
      return fault("is crossed in under half of its cells");
    }
    if (isChecked.some((is, place) => !is && isChecked[place + 1] === false)) {
      return fault("has two cells in a row that no other entry crosses");
    }
  }
  return undefined;
}
