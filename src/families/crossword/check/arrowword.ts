// An arrowword is checked for its form alone, as a crossword is: every entry has one clue beside its
// first cell, and every clue has an entry.

import { type Checker, type Fault, faultAt, named } from "../../../proof/checker.ts";
import type { Rows } from "../../../proof/grid.ts";
import { tally } from "../../../proof/search.ts";
import { type ArrowClue, arrowwordPuzzleSchema, letterSolutionSchema } from "../schema.ts";
import { inCapitals } from "./capitals.ts";
import {
  BLOCK,
  cellOf,
  cellsOf,
  DIAGRAM_RULES,
  type Diagram,
  faultInDiagram,
  faultInFilling,
  readDiagram,
  spell,
  symbolsOf,
} from "./diagram.ts";
import { faultInSecret, faultInSecretCells, SECRET_RULES } from "./secret.ts";

const RULES = [
  ...DIAGRAM_RULES,
  ...SECRET_RULES,
  "clue-cell",
  "crowded-cell",
  "stray-clue",
  "missing-clue",
  "empty-clue",
  "repeated-answer",
] as const;
type Rule = (typeof RULES)[number];
type Finding = Fault<Rule> | undefined;

const MOST_CLUES_IN_A_CELL = 2;

export const arrowwordChecker: Checker<"arrowword", Rule> = {
  kind: "arrowword",
  puzzle: arrowwordPuzzleSchema,
  solution: letterSolutionSchema,
  rules: RULES,
  claims: ["solvable"],
  usualClaim: "solvable",
  respell: inCapitals,
  traitsOf: ({ rows, clues, secret = [] }) => ({
    width: [...rows[0]].length,
    height: rows.length,
    words: clues.length,
    secret: secret.length,
  }),
  read({ rows, clues, secret }, budget) {
    const diagram = readDiagram(rows);
    budget.spend(diagram.symbols.length + clues.length);
    return (
      faultInDiagram(diagram) ??
      clues.map((clue) => faultInClue(diagram, clue)).find(Boolean) ??
      crowdedCell(clues) ??
      faultInPairing(diagram, clues) ??
      faultInSecretCells(diagram, secret) ?? {
        faultIn: (solution) =>
          faultInFilling(diagram, solution.rows) ??
          repeatedAnswer(diagram, solution.rows) ??
          faultInSecret(solution, secret),
      }
    );
  },
};

function faultInClue({ width, symbols }: Diagram, { at, start, clue }: ArrowClue): Finding {
  const [x, y] = at;
  const subject = `The clue at ${named(at)}`;
  if (x >= width || symbols[y * width + x] !== BLOCK) {
    return { rule: "clue-cell", detail: `${subject} is not in a clue cell.` };
  }
  if (Math.abs(x - start[0]) + Math.abs(y - start[1]) !== 1) {
    return faultAt("clue-cell", `${subject} is not beside its start, ${named(start)}.`, [at]);
  }
  return clue.trim() === "" ? faultAt("empty-clue", `${subject} is empty.`, [at]) : undefined;
}

function crowdedCell(clues: readonly ArrowClue[]): Finding {
  const counts = tally(clues.map(({ at }) => named(at)));
  const crowded = clues.find(({ at }) => (counts.get(named(at)) ?? 0) > MOST_CLUES_IN_A_CELL);
  if (!crowded) return undefined;
  const detail = `${named(crowded.at)} holds more than ${MOST_CLUES_IN_A_CELL} clues.`;
  return faultAt("crowded-cell", detail, [crowded.at]);
}

function faultInPairing(diagram: Diagram, clues: readonly ArrowClue[]): Finding {
  const unclued = new Map(
    diagram.entries.map(({ direction, squares }) => [
      `${direction} from ${named(cellOf(diagram, squares[0]))}`,
      squares,
    ]),
  );
  for (const { at, start, direction } of clues) {
    const entry = `${direction} from ${named(start)}`;
    if (unclued.delete(entry)) continue;
    const detail = `The clue at ${named(at)} leads ${entry}, where no entry without a clue begins.`;
    return faultAt("stray-clue", detail, [at]);
  }
  for (const [entry, squares] of unclued) {
    return faultAt("missing-clue", `The entry ${entry} has no clue.`, cellsOf(diagram, squares));
  }
  return undefined;
}

function repeatedAnswer(diagram: Diagram, rows: Rows): Finding {
  const symbols = symbolsOf(rows);
  const answers = diagram.entries.map((entry) => spell(symbols, entry));
  const [repeated] = [...tally(answers)].find(([, count]) => count > 1) ?? [];
  if (!repeated) return undefined;
  const squares = diagram.entries.flatMap(({ squares }, at) =>
    answers[at] === repeated ? squares : [],
  );
  return faultAt("repeated-answer", `${repeated} is in the grid twice.`, cellsOf(diagram, squares));
}
