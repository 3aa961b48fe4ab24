// A clued crossword is checked for its form alone. Whether a clue leads to its answer, or to no
// other, is not a matter of proof.

import { type Checker, type Fault, faultAt, named } from "../../../proof/checker.ts";
import type { Rows } from "../../../proof/grid.ts";
import { tally } from "../../../proof/search.ts";
import type { Clue } from "../schema.ts";
import { crosswordPuzzleSchema, letterSolutionSchema } from "../schema.ts";
import { inCapitals } from "./capitals.ts";
import {
  BLOCK,
  cellsOf,
  DIAGRAM_RULES,
  type Diagram,
  type Entry,
  faultInDiagram,
  faultInFilling,
  readDiagram,
  spell,
  symbolsOf,
} from "./diagram.ts";

const RULES = [
  ...DIAGRAM_RULES,
  "asymmetric",
  "short-entry",
  "unchecked-cell",
  "repeated-answer",
  "numbering",
  "empty-clue",
  "enumeration",
] as const;
type Rule = (typeof RULES)[number];

const LEAST_LETTERS = 3;

export const crosswordChecker: Checker<"crossword", Rule> = {
  kind: "crossword",
  puzzle: crosswordPuzzleSchema,
  solution: letterSolutionSchema,
  rules: RULES,
  claims: ["solvable"],
  usualClaim: "solvable",
  respell: inCapitals,
  read(puzzle, budget) {
    const diagram = readDiagram(puzzle.rows);
    budget.spend(diagram.symbols.length);
    const { style = "freeform" } = puzzle;
    const isFormal = style !== "freeform";
    return (
      faultInDiagram(diagram) ??
      (isFormal ? faultInStyle(diagram, style) : undefined) ??
      faultInClues(diagram, "across", puzzle.across) ??
      faultInClues(diagram, "down", puzzle.down) ?? {
        faultIn: ({ rows }) =>
          faultInFilling(diagram, rows) ?? (isFormal ? repeatedAnswer(diagram, rows) : undefined),
      }
    );
  },
};

function faultInStyle(diagram: Diagram, style: "american" | "british"): Fault<Rule> | undefined {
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

function repeatedAnswer(diagram: Diagram, rows: Rows): Fault<Rule> | undefined {
  const symbols = symbolsOf(rows);
  const seen = new Map<string, Entry>();
  for (const entry of diagram.entries) {
    const answer = spell(symbols, entry);
    const earlier = seen.get(answer);
    if (earlier) {
      return entryFault("repeated-answer", diagram, entry, `is ${answer}, as is ${label(earlier)}`);
    }
    seen.set(answer, entry);
  }
  return undefined;
}

/** There must be one clue for each entry, in the order of their numbers. */
function faultInClues(
  diagram: Diagram,
  direction: Entry["direction"],
  clues: readonly Clue[],
): Fault<Rule> | undefined {
  const entries = diagram.entries.filter((entry) => entry.direction === direction);
  for (const [index, entry] of entries.entries()) {
    const fault = (rule: Rule, what: string): Fault<Rule> => entryFault(rule, diagram, entry, what);
    if (index >= clues.length) return fault("numbering", "has no clue");
    const { number, clue, enumeration } = clues[index];
    if (number !== entry.number) return fault("numbering", `is next, but the list has ${number}`);
    if (clue.trim() === "") return fault("empty-clue", "has an empty clue");
    const { length } = entry.squares;
    if (enumeration !== undefined && lettersIn(enumeration) !== length) {
      return fault("enumeration", `has ${length} letters, but its enumeration is "${enumeration}"`);
    }
  }
  const spare = clues.at(entries.length);
  return (
    spare && { rule: "numbering", detail: `The clue ${spare.number} ${direction} has no entry.` }
  );
}

/** The sum of an enumeration's numbers, or `NaN` if it is anything but numbers and separators. */
function lettersIn(enumeration: string): number {
  const lengths = enumeration.trim().split(/[-,.'’ ]+/);
  return lengths.reduce((sum, part) => sum + (/^[1-9]\d*$/.test(part) ? +part : Number.NaN), 0);
}

function entryFault(rule: Rule, diagram: Diagram, entry: Entry, what: string): Fault<Rule> {
  return faultAt(rule, `${label(entry)} ${what}.`, cellsOf(diagram, entry.squares));
}

function label({ number, direction }: Entry): string {
  return `${number} ${direction}`;
}
