/**
 * Makes an ambiguous puzzle unique with few givens. Every rival solution differs from the intended
 * one in some cells, and the givens must include one cell of each such difference. The checker
 * supplies rivals as they are needed; each round starts afresh from all that are known.
 */

import { checkRecord } from "../check.ts";
import type { Cell, Rows } from "../proof/grid.ts";
import type { CheckOptions, Unverified } from "../proof/index.ts";
import type { PuzzleRecord, RecordOf } from "../proof/record.ts";
import type { Verdict } from "../proof/verdict.ts";

/** Per kind, the grid of the puzzle that holds its givens. */
const GIVENS = { "kriss-kross": "rows", "life-reverse": "givens", "life-still": "rows" } as const;

type Repairable = RecordOf<keyof typeof GIVENS>;

/** Rounds in a row that may find nothing smaller. Later ones seldom do. */
const PATIENCE = 4;

export interface Given {
  readonly cell: Cell;
  readonly symbol: string;
}

export type Repair =
  /** The record has been verified. No cells were added if it was unique already. */
  | { readonly status: "repaired"; readonly record: PuzzleRecord; readonly added: readonly Given[] }
  | Unverified;

function isRepairable(record: PuzzleRecord): record is PuzzleRecord & Repairable {
  return record.kind in GIVENS;
}

/** The solution that is kept is the record's own or, where it has none, the first one found. */
export function repair(record: PuzzleRecord, options: CheckOptions = {}): Repair {
  // To have one solution is the point, even for a record that claims less.
  const isModest = isRepairable(record) && record.claim === "solvable";
  const verdict = checkRecord(isModest ? { ...record, claim: "unique" } : record, options);
  if (verdict.status === "verified") return { status: "repaired", record, added: [] };
  const isAmbiguous = verdict.rule === "several-solutions";
  if (isAmbiguous && isRepairable(record)) return addGivens(record, options);
  if (verdict.status === "undecided") return verdict;
  const why = isAmbiguous
    ? `Only ${Object.keys(GIVENS).join(", ")} take givens.`
    : "Givens cannot mend that.";
  return { ...verdict, detail: `${verdict.detail} ${why}` };
}

function addGivens(record: Repairable, options: CheckOptions): Repair {
  const solvable = checkRecord({ ...record, claim: "solvable" }, options);
  if (solvable.status !== "verified") return solvable;
  const solution = solvable.solution as { rows: Rows };
  const answer = solution.rows.flatMap((row) => [...row]);
  const width = answer.length / solution.rows.length;
  const withGivens = (cells: readonly number[]): PuzzleRecord => {
    const field = GIVENS[record.kind];
    const symbols = (record.puzzle as Record<typeof field, Rows>)[field].flatMap((row) => [...row]);
    for (const cell of cells) symbols[cell] = answer[cell];
    const rows = solution.rows.map((_, y) => symbols.slice(y * width, (y + 1) * width).join(""));
    const puzzle = { ...record.puzzle, [field]: rows };
    return { kind: record.kind, claim: "unique", puzzle, solution } as PuzzleRecord;
  };
  const fewest = fewestGivens(answer, (cells) => checkRecord(withGivens(cells), options));
  if (!Array.isArray(fewest)) return fewest;
  const added = fewest
    .toSorted((a, b) => a - b)
    .map((at): Given => ({ cell: [at % width, Math.floor(at / width)], symbol: answer[at] }));
  // Givens make it another puzzle, of which the old id, grade and recipe say nothing.
  const kept = { section: record.section, credits: record.credits };
  return { status: "repaired", record: { ...kept, ...withGivens(fewest) }, added };
}

function fewestGivens(
  answer: readonly string[],
  examine: (cells: readonly number[]) => Verdict,
): number[] | Unverified {
  const differences: Set<number>[] = [];
  const checkAndLearn = (cells: readonly number[]): Verdict => {
    const verdict = examine(cells);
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
