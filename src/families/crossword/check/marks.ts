// Circles, shading, bars and rebus cells must lie where there are cells for them.

import { type Fault, faultAt, named } from "../../../proof/checker.ts";
import type { Cell } from "../../../proof/grid.ts";
import { type CrosswordPuzzle, type CrosswordSolution, standInFor } from "../schema.ts";
import { BLOCK, type Diagram, EMPTY, symbolsOf } from "./diagram.ts";

export const MARK_RULES = ["stray-mark", "rebus"] as const;
type MarkFault = Fault<(typeof MARK_RULES)[number]>;

function symbolAt({ width, symbols }: Diagram, [x, y]: Cell): string {
  return (x >= 0 && x < width && symbols[y * width + x]) || BLOCK;
}

export function strayMark(diagram: Diagram, puzzle: CrosswordPuzzle): MarkFault | undefined {
  const { circled = [], shaded = [], bars = [] } = puzzle;
  const isCell = (cell: Cell): boolean => symbolAt(diagram, cell) !== BLOCK;
  const stray = [...circled, ...shaded].find((cell) => !isCell(cell));
  if (stray) {
    return { rule: "stray-mark", detail: `${named(stray)} is circled or shaded, but is no cell.` };
  }
  const bar = bars.find(
    ({ at: [x, y], side }) => !isCell([x, y]) || !isCell(side === "top" ? [x, y - 1] : [x - 1, y]),
  );
  const detail = bar && `The ${bar.side} bar of ${named(bar.at)} does not part two cells.`;
  return detail ? { rule: "stray-mark", detail } : undefined;
}

/** The solution's `rows` are already known to fill the diagram. */
export function faultInRebus(
  diagram: Diagram,
  puzzle: CrosswordPuzzle,
  { rows, rebus = [] }: CrosswordSolution,
): MarkFault | undefined {
  if (rebus.length > 0 && !puzzle.hasRebus) {
    return { rule: "rebus", detail: "The solution has a rebus, so the puzzle needs `hasRebus`." };
  }
  const filled = { ...diagram, symbols: symbolsOf(rows) };
  const seen = new Set<string>();
  for (const { at, text } of rebus) {
    const fault = (what: string): MarkFault =>
      faultAt("rebus", `The rebus at ${named(at)} ${what}.`, [at]);
    if (symbolAt(diagram, at) !== EMPTY) {
      return { rule: "rebus", detail: `The rebus at ${named(at)} is not in an empty cell.` };
    }
    if (seen.has(named(at))) return fault("is listed twice");
    if (text === standInFor(text)) return fault("is one letter, which belongs in `rows`");
    if (symbolAt(filled, at) !== standInFor(text)) {
      return fault(`is ${text}, so \`rows\` must have ${standInFor(text)} there`);
    }
    seen.add(named(at));
  }
  return undefined;
}

/** What each square holds, with every rebus written out. */
export function textsOf({ width }: Diagram, { rows, rebus = [] }: CrosswordSolution): string[] {
  const texts = symbolsOf(rows);
  for (const { at, text } of rebus) texts[at[1] * width + at[0]] = text;
  return texts;
}
