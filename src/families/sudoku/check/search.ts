/**
 * Finds every solution by trying each symbol in the cell that has the fewest left. Between tries it
 * applies the two halves of the rule: no house has a symbol twice, and every house has it once.
 */

import type { Budget } from "../../../proof/budget.ts";
import { solvedStates } from "../../../proof/search.ts";
import { type SudokuPuzzle, type SudokuSolution, SYMBOLS } from "../schema.ts";
import type { House } from "./houses.ts";

/** For each cell, one bit for each symbol that it may still hold. */
type Options = Uint16Array;

export function* solutions(
  { rows }: SudokuPuzzle,
  houses: readonly House[],
  budget: Budget,
): Iterable<SudokuSolution> {
  const size = rows.length;
  const all = 2 ** size - 1;

  /** Narrows `options` in place as far as the houses allow. False if one of them cannot be filled. */
  const settle = (options: Options): boolean => {
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      budget.spend(2 * size * houses.length);
      for (const { cells } of houses) {
        const outcome = narrow(options, cells, all);
        if (outcome === "impossible") return false;
        if (outcome === "narrowed") hasChanged = true;
      }
    }
    return true;
  };

  const root = Uint16Array.from(rows.join("").split(""), (symbol) =>
    symbol === "." ? all : 1 << SYMBOLS.indexOf(symbol),
  );
  if (!settle(root)) return;
  const solved = solvedStates<Options>({
    root,
    isSolved: (options) => options.every(isSingle),
    *branches(options) {
      const at = narrowestOpenCell(options);
      for (let left = options[at]; left !== 0; left &= left - 1) {
        const tried = options.with(at, left & -left);
        if (settle(tried)) yield tried;
      }
    },
  });
  for (const options of solved) {
    const symbols = Array.from(options, (bit) => SYMBOLS[31 - Math.clz32(bit)]).join("");
    yield { rows: rows.map((_, y) => symbols.slice(y * size, (y + 1) * size)) };
  }
}

function isSingle(bits: number): boolean {
  return (bits & (bits - 1)) === 0;
}

function narrow(
  options: Options,
  house: readonly number[],
  all: number,
): "impossible" | "narrowed" | "unchanged" {
  let placed = 0;
  let somewhere = 0;
  let inSeveralCells = 0;
  for (const at of house) {
    const bits = options[at];
    if (isSingle(bits)) {
      if (placed & bits) return "impossible";
      placed |= bits;
    }
    inSeveralCells |= somewhere & bits;
    somewhere |= bits;
  }
  if (somewhere !== all) return "impossible";

  let hasChanged = false;
  for (const at of house) {
    const bits = options[at];
    if (isSingle(bits)) continue;
    const onlyHere = bits & ~inSeveralCells;
    const kept = onlyHere || bits & ~placed;
    if (kept === 0 || !isSingle(onlyHere)) return "impossible";
    options[at] = kept;
    hasChanged ||= kept !== bits;
  }
  return hasChanged ? "narrowed" : "unchanged";
}

function narrowestOpenCell(options: Options): number {
  let narrowest = -1;
  let fewest = Infinity;
  for (let at = 0; at < options.length && fewest > 2; at++) {
    let count = 0;
    for (let left = options[at]; left !== 0; left &= left - 1) count++;
    if (count > 1 && count < fewest) [narrowest, fewest] = [at, count];
  }
  return narrowest;
}
