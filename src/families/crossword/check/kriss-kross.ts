import { requireAtMost } from "../../../proof/budget.ts";
import { type Checker, type Fault, faultAt } from "../../../proof/checker.ts";
import type { Rows } from "../../../proof/grid.ts";
import { withGiven } from "../../../proof/grid.ts";
import { CLAIMS } from "../../../proof/record.ts";
import { faultInSpellings } from "../../../proof/spellings.ts";
import { krissKrossPuzzleSchema, letterSolutionSchema } from "../schema.ts";
import { inCapitals } from "./capitals.ts";
import {
  cellsOf,
  DIAGRAM_RULES,
  type Diagram,
  faultInDiagram,
  faultInFilling,
  readDiagram,
  spell,
  symbolsOf,
} from "./diagram.ts";
import { encodeFillIn } from "./encoding.ts";
import { distinctWords, fillings } from "./fill-in.ts";
import { lengthsDiffer, misfit } from "./misfits.ts";
import { faultInSecret, faultInSecretCells, SECRET_RULES } from "./secret.ts";
import { krissKrossTraits } from "./traits.ts";

const RULES = [
  ...DIAGRAM_RULES,
  ...SECRET_RULES,
  "unlisted-word",
  "unused-word",
  "misspelt-word",
] as const;
type Rule = (typeof RULES)[number];

/** Every entry keeps a list of words, so memory grows with the square of this. */
const MOST_WORDS = 2_000;

export const krissKrossChecker: Checker<"kriss-kross", Rule> = {
  kind: "kriss-kross",
  puzzle: krissKrossPuzzleSchema,
  solution: letterSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  respell: inCapitals,
  hasFormula: true,
  addGiven: (puzzle, given) => ({ ...puzzle, rows: withGiven(puzzle.rows, given) }),
  traitsOf: krissKrossTraits,
  read({ rows, words, spellings = {}, secret }, budget) {
    const diagram = readDiagram(rows);
    const size = Math.max(words.length, diagram.entries.length);
    requireAtMost(MOST_WORDS, size, "words or entries in a kriss-kross");
    const wrongLengths = lengthsDiffer(diagram, words);
    return (
      faultInDiagram(diagram) ??
      faultInSecretCells(diagram, secret) ??
      faultInSpellings(words, spellings) ?? {
        obstacle: () => wrongLengths ?? misfit(diagram, distinctWords(words)),
        faultIn: (solution) =>
          faultInFilling(diagram, solution.rows) ??
          faultInWords(diagram, solution.rows, words) ??
          faultInSecret(solution, secret),
        isSame: (own, found) => own.rows.join() === found.rows.join(),
        solutions: () => (wrongLengths ? [] : fillings(diagram, distinctWords(words), budget)),
        encode: () => encodeFillIn(diagram, distinctWords(words)),
      }
    );
  },
};

/** The runs must spell the list, each word as often as it is listed. */
function faultInWords(
  diagram: Diagram,
  rows: Rows,
  words: readonly string[],
): Fault<Rule> | undefined {
  const symbols = symbolsOf(rows);
  const unused = [...words];
  for (const entry of diagram.entries) {
    const word = spell(symbols, entry);
    if (!unused.includes(word)) {
      const why = words.includes(word) ? " more often than it is listed" : ", which is not listed";
      const cells = cellsOf(diagram, entry.squares);
      return faultAt("unlisted-word", `The solution spells ${word}${why}.`, cells);
    }
    unused.splice(unused.indexOf(word), 1);
  }
  if (unused.length === 0) return undefined;
  return { rule: "unused-word", detail: `The solution leaves out ${unused[0]}.` };
}
