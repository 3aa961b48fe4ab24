/**
 * Makes an ambiguous puzzle unique with few givens. Every rival solution differs from the intended
 * one in some cells, and the givens must include one cell of each such difference. The checker
 * supplies rivals as they are needed; each round starts afresh from all that are known.
 */

import { type Checker, type Checkers, kindsWith } from "../proof/checker.ts";
import type { Given, Rows } from "../proof/grid.ts";
import type { Unverified } from "../proof/index.ts";
import { checkRecord } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import type { Verdict } from "../proof/verdict.ts";
import { type RepairOptions, repairBudget } from "./repair-budget.ts";

/** Rounds in a row that may find nothing smaller. Later ones seldom do. */
const PATIENCE = 4;

export type Repair =
  /** The record has been verified. No cells were added if it was unique already. */
  | { readonly status: "repaired"; readonly record: PuzzleRecord; readonly added: readonly Given[] }
  | Unverified;

/**
 * The solution that is kept is the record's own or, where it has none, the first one found. If the
 * budget ends after some givens have been proved enough, the fewest so far are taken.
 */
export function repair(
  checkers: Checkers,
  record: PuzzleRecord,
  options: RepairOptions = {},
): Repair {
  const addGiven = checkers.get(record.kind)?.addGiven;
  const budget = repairBudget(options);
  const check: Check = (json) =>
    budget.left < 0 ? budget.spent : checkRecord(checkers, json, budget.checking);
  // To have one solution is the point, even for a record that claims less.
  const isModest = addGiven && record.claim === "solvable";
  const verdict = check(isModest ? { ...record, claim: "unique" } : record);
  if (verdict.status === "verified") return { status: "repaired", record, added: [] };
  const isAmbiguous = verdict.rule === "several-solutions";
  if (isAmbiguous && addGiven) return addGivens(record, addGiven, check);
  if (verdict.status === "undecided") return verdict;
  const why = isAmbiguous
    ? `Only ${kindsWith(checkers, "addGiven").join(", ")} take givens.`
    : "Givens cannot mend that.";
  return { ...verdict, detail: `${verdict.detail} ${why}` };
}

type Check = (record: PuzzleRecord) => Verdict;

function addGivens(
  record: PuzzleRecord,
  addGiven: Required<Checker>["addGiven"],
  check: Check,
): Repair {
  const solvable = check({ ...record, claim: "solvable" });
  if (solvable.status !== "verified") return solvable;
  const solution = solvable.solution as { rows: Rows };
  const answer = solution.rows.flatMap((row) => [...row]);
  const width = answer.length / solution.rows.length;
  const givenAt = (at: number): Given => ({
    cell: [at % width, Math.floor(at / width)],
    symbol: answer[at],
  });
  const withGivens = (cells: readonly number[]): PuzzleRecord => {
    const puzzle = cells.reduce((so, at) => addGiven(so, givenAt(at)), record.puzzle);
    return { kind: record.kind, claim: "unique", puzzle, solution } as PuzzleRecord;
  };
  const fewest = fewestGivens(answer, (cells) => check(withGivens(cells)));
  if (!Array.isArray(fewest)) return fewest;
  const added = fewest.toSorted((a, b) => a - b).map(givenAt);
  // Givens make it another puzzle, of which the old id, grade and recipe say nothing.
  const kept = { section: record.section, credits: record.credits };
  return { status: "repaired", record: { ...kept, ...withGivens(fewest) }, added };
}

function fewestGivens(
  answer: readonly string[],
  check: (cells: readonly number[]) => Verdict,
): number[] | Unverified {
  const differences: Set<number>[] = [];
  const checkAndLearn = (cells: readonly number[]): Verdict => {
    const verdict = check(cells);
    if (verdict.status === "refuted" && verdict.evidence?.type === "solutions") {
      const rivals = verdict.evidence.solutions as readonly { rows: Rows }[];
      const found = rivals.map(({ rows }) => differenceFrom(answer, rows));
      differences.push(...found.filter(({ size }) => size > 0));
    }
    return verdict;
  };
  const isUnique = (cells: readonly number[]): boolean =>
    unmet(differences, cells).length === 0 && checkAndLearn(cells).status === "verified";

  let best: number[] | undefined;
  for (let idle = 0; idle < PATIENCE && (best?.length ?? 2) > 1; idle++) {
    let cells: number[] = [];
    do {
      for (let open = unmet(differences, cells); open.length > 0; open = unmet(open, cells)) {
        cells.push(commonest(open, idle));
      }
      const verdict = checkAndLearn(cells);
      if (verdict.status !== "verified" && unmet(differences, cells).length === 0)
        return best ?? verdict;
    } while (unmet(differences, cells).length > 0);
    for (const cell of cells) {
      const others = cells.filter((other) => other !== cell);
      if (isUnique(others)) cells = others;
    }
    if (best === undefined || cells.length < best.length) [best, idle] = [cells, -1];
  }
  return best ?? [];
}

function differenceFrom(answer: readonly string[], rival: Rows): Set<number> {
  const symbols = rival.flatMap((row) => [...row]);
  return new Set([...answer.keys()].filter((cell) => symbols[cell] !== answer[cell]));
}

/** The differences that none of these cells rules out. */
function unmet(differences: readonly Set<number>[], cells: readonly number[]): Set<number>[] {
  return differences.filter((difference) => !cells.some((cell) => difference.has(cell)));
}

/** The cell in most differences, the small ones counting for more. `turn` picks among equals. */
function commonest(differences: readonly Set<number>[], turn: number): number {
  const weights = new Map<number, number>();
  for (const difference of differences) {
    for (const cell of difference)
      weights.set(cell, (weights.get(cell) ?? 0) + 1 + 1 / difference.size);
  }
  const most = Math.max(...weights.values());
  const equals = [...weights].filter(([, weight]) => weight === most);
  return equals[turn % equals.length][0];
}
