/** A solution word: numbered cells whose letters spell it. */

import { type Fault, faultAt, named } from "../../../proof/checker.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { LetterSolution } from "../schema.ts";
import { BLOCK, type Diagram } from "./diagram.ts";

export const SECRET_RULES = ["secret-cell", "secret-misspelt"] as const;
type Finding = Fault<(typeof SECRET_RULES)[number]> | undefined;

/** Each must be a cell of the grid, and has room for one number. */
export function faultInSecretCells(
  { width, symbols }: Diagram,
  cells: readonly Cell[] = [],
): Finding {
  const seen = new Set<number>();
  for (const cell of cells) {
    const square = cell[1] * width + cell[0];
    const isCell = cell[0] < width && square < symbols.length && symbols[square] !== BLOCK;
    if (!isCell || seen.has(square)) {
      const flaw = isCell ? " twice" : ", which takes no letter";
      return { rule: "secret-cell", detail: `The solution word uses ${named(cell)}${flaw}.` };
    }
    seen.add(square);
  }
  return undefined;
}

/** The solution must already be known to fill the diagram. */
export function faultInSecret(
  { rows, secret }: LetterSolution,
  cells: readonly Cell[] = [],
): Finding {
  const spelt = cells.map(([x, y]) => [...rows[y]][x]).join("");
  if (secret === undefined || secret === spelt) return undefined;
  const detail = `The numbered cells spell ${spelt || "nothing"}, not ${secret}.`;
  return faultAt("secret-misspelt", detail, cells);
}
