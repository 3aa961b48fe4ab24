// A clued crossword is checked for its form alone. Whether a clue leads to its answer, or to no
// other, is not a matter of proof.

import type { Checker, Fault } from "../../../proof/checker.ts";
import type { Clue, CrosswordSolution } from "../schema.ts";
import { crosswordPuzzleSchema, crosswordSolutionSchema } from "../schema.ts";
import { inCapitals } from "./capitals.ts";
import {
  DIAGRAM_RULES,
  type Diagram,
  type Entry,
  entryFault,
  faultInDiagram,
  faultInFilling,
  label,
  readDiagram,
  spell,
} from "./diagram.ts";
import { faultInRebus, MARK_RULES, strayMark, textsOf } from "./marks.ts";
import { faultInSecret, faultInSecretCells, SECRET_RULES } from "./secret.ts";
import { faultInStyle, STYLE_RULES } from "./style.ts";
import { crosswordTraits } from "./traits.ts";

const RULES = [
  ...DIAGRAM_RULES,
  ...STYLE_RULES,
  ...MARK_RULES,
  ...SECRET_RULES,
  "repeated-answer",
  "numbering",
  "empty-clue",
  "enumeration",
] as const;
type Rule = (typeof RULES)[number];

export const crosswordChecker: Checker<"crossword", Rule> = {
  kind: "crossword",
  puzzle: crosswordPuzzleSchema,
  solution: crosswordSolutionSchema,
  rules: RULES,
  claims: ["solvable"],
  usualClaim: "solvable",
  respell: inCapitals,
  traitsOf: crosswordTraits,
  read(puzzle, budget) {
    const diagram = readDiagram(puzzle.rows, puzzle.bars);
    budget.spend(diagram.symbols.length);
    const { style = "freeform" } = puzzle;
    const isFormal = style !== "freeform";
    return (
      strayMark(diagram, puzzle) ??
      faultInDiagram(diagram) ??
      faultInSecretCells(diagram, puzzle.secret) ??
      (isFormal ? faultInStyle(diagram, style) : undefined) ??
      faultInClues(diagram, "across", puzzle.across) ??
      faultInClues(diagram, "down", puzzle.down) ?? {
        faultIn: (solution) =>
          faultInFilling(diagram, solution.rows) ??
          faultInRebus(diagram, puzzle, solution) ??
          faultInSecret(solution, puzzle.secret) ??
          (isFormal ? repeatedAnswer(diagram, solution) : undefined),
      }
    );
  },
};

function repeatedAnswer(diagram: Diagram, solution: CrosswordSolution): Fault<Rule> | undefined {
  const symbols = textsOf(diagram, solution);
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
