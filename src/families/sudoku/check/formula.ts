/** The rules once more, as a formula with one variable for each symbol in each cell. */

import { named } from "../../../proof/checker.ts";
import { type Encoding, Formula } from "../../../proof/sat/formula.ts";
import { type SudokuPuzzle, type SudokuSolution, SYMBOLS } from "../schema.ts";
import { cellAt, type House } from "./houses.ts";

export function encode({ rows }: SudokuPuzzle, houses: readonly House[]): Encoding<SudokuSolution> {
  const size = rows.length;
  const symbols = [...SYMBOLS.slice(0, size)];
  const givens = [...rows.join("")];
  const formula = new Formula();
  const variables = givens.map((_, at) =>
    symbols.map((symbol) => formula.variable(`${named(cellAt(at, size))} is ${symbol}`)),
  );
  const holds = (at: number, symbol: string): number => variables[at][symbols.indexOf(symbol)];

  for (const [at, given] of givens.entries()) {
    if (given !== ".") formula.add([holds(at, given)]);
    formula.exactly(1, variables[at]);
  }
  for (const { cells } of houses) {
    for (const symbol of symbols) {
      const places = cells.map((at) => holds(at, symbol));
      formula.exactly(1, places);
    }
  }
  return {
    formula,
    decode(isTrue) {
      const filled = variables.map((own) => symbols[own.findIndex(isTrue)]).join("");
      return { rows: rows.map((_, y) => filled.slice(y * size, (y + 1) * size)) };
    },
    exclude: (solution) => [...solution.rows.join("")].map((symbol, at) => -holds(at, symbol)),
  };
}
