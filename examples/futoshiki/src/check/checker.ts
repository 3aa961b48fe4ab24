/** The rules of futoshiki. Nothing here is shared with the generator, so it cannot share its mistakes. */

import {
  type Cell,
  type Checker,
  CLAIMS,
  type Fault,
  faultAt,
  named,
  type Rows,
  requireAtMost,
  withGiven,
} from "puzzlepress/check";
import { type Puzzle, puzzleSchema, solutionSchema } from "../schema.ts";
import { cellsOf, inLine } from "./cells.ts";
import { encode } from "./formula.ts";
import { solutions } from "./search.ts";

const RULES = [
  "not-square",
  "digit-too-large",
  "sign-misplaced",
  "solution-shape",
  "given-changed",
  "repeated-digit",
  "sign-broken",
] as const;
type Rule = (typeof RULES)[number];
type Finding = Fault<Rule> | undefined;

export const checker: Checker<"futoshiki", Rule> = {
  kind: "futoshiki",
  puzzle: puzzleSchema,
  solution: solutionSchema,
  rules: RULES,
  claims: CLAIMS,
  hasFormula: true,
  addGiven: (puzzle, given) => ({ ...puzzle, rows: withGiven(puzzle.rows, given) }),
  traitsOf: ({ rows }) => ({ size: rows.length, openCells: rows.join("").split(".").length - 1 }),
  read(puzzle, budget) {
    requireAtMost(9, puzzle.rows.length, "rows");
    return (
      notSquare(puzzle.rows) ??
      digitTooLarge(puzzle.rows) ??
      signMisplaced(puzzle) ?? {
        faultIn: ({ rows }) =>
          wrongShape(rows, puzzle) ??
          digitTooLarge(rows) ??
          givenChanged(rows, puzzle) ??
          repeatedDigit(rows) ??
          signBroken(rows, puzzle),
        solutions: () => solutions(puzzle, budget),
        encode: () => encode(puzzle),
      }
    );
  },
};

function at(rows: Rows, [x, y]: Cell): string {
  return rows[y][x];
}

function notSquare(rows: Rows): Finding {
  if (rows.length === rows[0].length) return undefined;
  return { rule: "not-square", detail: "The grid must have as many rows as columns." };
}

function digitTooLarge(rows: Rows): Finding {
  const cell = cellsOf(rows.length).find((cell) => Number(at(rows, cell)) > rows.length);
  return cell && faultAt("digit-too-large", `${named(cell)} is over ${rows.length}.`, [cell]);
}

function signMisplaced({ rows, signs }: Puzzle): Finding {
  const taken = new Set<string>();
  for (const { smaller, larger } of signs) {
    const isInside = [...smaller, ...larger].every((place) => place < rows.length);
    const distance = Math.abs(smaller[0] - larger[0]) + Math.abs(smaller[1] - larger[1]);
    const gap = [smaller, larger].map(named).sort().join(" and ");
    if (!isInside || distance !== 1 || taken.has(gap)) {
      return { rule: "sign-misplaced", detail: `There is no free gap between ${gap}.` };
    }
    taken.add(gap);
  }
  return undefined;
}

function wrongShape(rows: Rows, { rows: { length } }: Puzzle): Finding {
  if (rows.length === length && rows[0].length === length) return undefined;
  return { rule: "solution-shape", detail: `The solution must be ${length} by ${length}.` };
}

function givenChanged(rows: Rows, { rows: givens }: Puzzle): Finding {
  const cell = cellsOf(rows.length).find(
    (cell) => ![".", at(rows, cell)].includes(at(givens, cell)),
  );
  return cell && faultAt("given-changed", `The given at ${named(cell)} is changed.`, [cell]);
}

function repeatedDigit(rows: Rows): Finding {
  const cells = cellsOf(rows.length);
  for (const cell of cells) {
    const twin = cells.find((other) => inLine(cell, other) && at(rows, cell) === at(rows, other));
    if (!twin) continue;
    return faultAt("repeated-digit", `${named(cell)} and ${named(twin)} are equal.`, [cell, twin]);
  }
  return undefined;
}

function signBroken(rows: Rows, { signs }: Puzzle): Finding {
  const sign = signs.find(({ smaller, larger }) => at(rows, smaller) >= at(rows, larger));
  if (!sign) return undefined;
  const detail = `${named(sign.smaller)} must be smaller than ${named(sign.larger)}.`;
  return faultAt("sign-broken", detail, [sign.smaller, sign.larger]);
}
