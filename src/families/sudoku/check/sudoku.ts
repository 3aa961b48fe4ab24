/** The rules of sudoku: each row, column and box or region holds each symbol once. */

import { requireAtMost } from "../../../proof/budget.ts";
import { type Checker, type Fault, faultAt, named } from "../../../proof/checker.ts";
import { type Rows, withGiven } from "../../../proof/grid.ts";
import { CLAIMS } from "../../../proof/record.ts";
import { type SudokuPuzzle, SYMBOLS, sudokuPuzzleSchema, sudokuSolutionSchema } from "../schema.ts";
import { encode } from "./formula.ts";
import { boxOf, cellAt, type House, housesOf, regionsOf } from "./houses.ts";
import { solutions } from "./search.ts";

const RULES = [
  "not-square",
  "symbol-too-large",
  "bad-box",
  "bad-region",
  "solution-shape",
  "given-changed",
  "repeated-symbol",
] as const;
type Rule = (typeof RULES)[number];
type Finding = Fault<Rule> | undefined;

export const sudokuChecker: Checker<"sudoku", Rule> = {
  kind: "sudoku",
  puzzle: sudokuPuzzleSchema,
  solution: sudokuSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  hasFormula: true,
  addGiven: (puzzle, given) => ({ ...puzzle, rows: withGiven(puzzle.rows, given) }),
  traitsOf: ({ rows, regions, diagonals }) => ({
    size: rows.length,
    variant: regions ? "jigsaw" : diagonals ? "diagonal" : "classic",
    givens: rows.join("").replaceAll(".", "").length,
  }),
  read(puzzle, budget) {
    requireAtMost(SYMBOLS.length, puzzle.rows.length, "rows");
    const fault =
      notSquare(puzzle.rows) ??
      symbolTooLarge(puzzle.rows) ??
      (puzzle.regions ? badRegion(puzzle, puzzle.regions) : badBox(puzzle));
    if (fault) return fault;
    const houses = housesOf(puzzle);
    return {
      faultIn: ({ rows }) =>
        wrongShape(rows, puzzle) ??
        symbolTooLarge(rows) ??
        givenChanged(rows, puzzle) ??
        repeatedSymbol(rows, houses),
      solutions: () => solutions(puzzle, houses, budget),
      obstacle() {
        const clash = repeatedSymbol(puzzle.rows, houses);
        return clash && { detail: clash.detail, evidence: clash.evidence };
      },
      encode: () => encode(puzzle, houses),
    };
  },
};

function notSquare(rows: Rows): Finding {
  if (rows.length === rows[0].length) return undefined;
  const detail = `The grid has ${rows.length} rows and ${rows[0].length} columns. They must be equal.`;
  return { rule: "not-square", detail };
}

function symbolTooLarge(rows: Rows): Finding {
  const size = rows.length;
  const symbols = rows.join("");
  const at = symbols.split("").findIndex((symbol) => SYMBOLS.indexOf(symbol) >= size);
  if (at < 0) return undefined;
  const cell = cellAt(at, size);
  const detail = `${named(cell)} holds ${symbols[at]}, but a grid of ${size} rows ends at ${SYMBOLS[size - 1]}.`;
  return faultAt("symbol-too-large", detail, [cell]);
}

function badBox(puzzle: SudokuPuzzle): Finding {
  const size = puzzle.rows.length;
  const [width, height] = boxOf(puzzle);
  if (width * height === size && width > 1 && height > 1) return undefined;
  const detail = puzzle.box
    ? `A box must have ${size} cells, in two or more rows and columns, but is ${width} x ${height}.`
    : `A grid of ${size} rows cannot be cut into boxes. It needs \`regions\`.`;
  return { rule: "bad-box", detail };
}

function badRegion(puzzle: SudokuPuzzle, regions: Rows): Finding {
  const size = puzzle.rows.length;
  if (puzzle.box) return { rule: "bad-box", detail: "A grid has `box` or `regions`, not both." };
  if (regions.length !== size || regions[0].length !== size) {
    return { rule: "bad-region", detail: `\`regions\` must be ${size} x ${size}, as the grid is.` };
  }
  for (const { name, cells } of regionsOf(puzzle)) {
    if (cells.length === size && isInOnePiece(cells, size)) continue;
    const flaw = cells.length === size ? "it is in pieces" : `it has ${cells.length}`;
    const detail = `The ${name} must be ${size} cells in one piece, but ${flaw}.`;
    const marked = cells.map((at) => cellAt(at, size));
    return faultAt("bad-region", detail, marked);
  }
  return undefined;
}

function isInOnePiece(cells: readonly number[], size: number): boolean {
  const reached = new Set([cells[0]]);
  for (const from of reached) {
    const [x, y] = cellAt(from, size);
    for (const to of cells) {
      const [toX, toY] = cellAt(to, size);
      if (Math.abs(x - toX) + Math.abs(y - toY) === 1) reached.add(to);
    }
  }
  return reached.size === cells.length;
}

function wrongShape(rows: Rows, puzzle: SudokuPuzzle): Finding {
  const size = puzzle.rows.length;
  if (rows.length === size && rows[0].length === size) return undefined;
  return { rule: "solution-shape", detail: `The solution must be ${size} x ${size}.` };
}

function givenChanged(rows: Rows, puzzle: SudokuPuzzle): Finding {
  const [givens, symbols] = [puzzle.rows.join(""), rows.join("")];
  const at = givens.split("").findIndex((given, at) => given !== "." && given !== symbols[at]);
  if (at < 0) return undefined;
  const cell = cellAt(at, rows.length);
  const detail = `${named(cell)} is given as ${givens[at]}, but the solution has ${symbols[at]}.`;
  return faultAt("given-changed", detail, [cell]);
}

/** A full house with no symbol twice has each symbol once, since it has a cell for each. */
function repeatedSymbol(rows: Rows, houses: readonly House[]): Finding {
  const symbols = rows.join("");
  for (const { name, cells } of houses) {
    let seen = "";
    for (const at of cells) {
      const symbol = symbols[at];
      if (symbol !== "." && seen.includes(symbol)) {
        const pair = [cells[seen.indexOf(symbol)], at].map((one) => cellAt(one, rows.length));
        return faultAt("repeated-symbol", `${symbol} stands twice in ${name}.`, pair);
      }
      seen += symbol;
    }
  }
  return undefined;
}
