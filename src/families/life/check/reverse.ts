import { type Checker, counted, type Fault, faultAt } from "../../../proof/checker.ts";
import { eachText, type Parts } from "../../../proof/dialects.ts";
import { type Rows, withGiven } from "../../../proof/grid.ts";
import { CLAIMS } from "../../../proof/record.ts";
import { lifeSolutionSchema, type ReversePuzzle, reversePuzzleSchema } from "../schema.ts";
import { boards, contradiction } from "./boards.ts";
import {
  isSameSize,
  MOST_SEARCHED_CELLS,
  mismatch,
  requireCellsAtMost,
  UNSTATED,
  wrongSize,
} from "./clues.ts";
import { type LineCount, type Unknown, windowAt } from "./constraints.ts";
import { encodeBoard } from "./encoding.ts";
import { cellsWhere, countOf, LIVE, livesOn, STEPS_PER_CELL, sizeOf, stepLife } from "./step.ts";

const RULES = [
  "sizes-differ",
  "solution-shape",
  "given-changed",
  "wrong-count",
  "wrong-generation",
] as const;
type Rule = (typeof RULES)[number];

export const reverseChecker: Checker<"life-reverse", Rule> = {
  kind: "life-reverse",
  puzzle: reversePuzzleSchema,
  solution: lifeSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  respell: withDefaults,
  hasFormula: true,
  addGiven: (puzzle, given) => ({ ...puzzle, givens: withGiven(puzzle.givens, given) }),
  traitsOf: (puzzle) => ({
    ...sizeOf(puzzle.next),
    edges: puzzle.edges,
    counts: countedLines(puzzle).length,
    liveCells: countOf(puzzle.next, LIVE),
    unstatedCells: countOf(puzzle.next, UNSTATED),
    openCells: countOf(puzzle.givens, UNSTATED),
  }),
  read(puzzle, budget) {
    const { edges, next, givens } = puzzle;
    requireCellsAtMost(MOST_SEARCHED_CELLS, next);
    budget.spend(STEPS_PER_CELL * next.length * next[0].length);
    return (
      sizesDiffer(puzzle) ?? {
        faultIn: ({ rows }) =>
          wrongSize(rows, next) ??
          mismatch("given-changed", "The solution changes a given cell", rows, givens) ??
          wrongCount(puzzle, rows) ??
          mismatch(
            "wrong-generation",
            "The solution steps to another board",
            stepLife(rows, edges),
            next,
          ),
        obstacle: () => contradiction(predecessor(puzzle)),
        solutions: () => boards(predecessor(puzzle), budget),
        encode: () => encodeBoard(predecessor(puzzle)),
      }
    );
  },
};

function sizesDiffer(puzzle: ReversePuzzle): Fault<Rule> | undefined {
  const { next, givens, rowCounts, columnCounts } = puzzle;
  const { width, height } = sizeOf(next);
  const differs = (key: keyof ReversePuzzle): Fault<Rule> => ({
    rule: "sizes-differ",
    detail: `The size of "${key}" does not suit a board of ${width} by ${height} cells.`,
  });
  if (!isSameSize(givens, next)) return differs("givens");
  if (rowCounts && rowCounts.length !== height) return differs("rowCounts");
  if (columnCounts && columnCounts.length !== width) return differs("columnCounts");
  return undefined;
}

function wrongCount(puzzle: ReversePuzzle, rows: Rows): Fault<Rule> | undefined {
  const symbols = rows.join("");
  const { width } = sizeOf(rows);
  for (const { name, cells, live } of countedLines(puzzle)) {
    const actual = cells.filter((cell) => symbols[cell] === LIVE).length;
    if (actual === live) continue;
    const detail = `${name} of the solution has ${counted(actual, "live cell")}, not ${live}.`;
    const line = cellsWhere(rows, (_, x, y) => cells.includes(y * width + x));
    return faultAt("wrong-count", detail, line);
  }
  return undefined;
}

function countedLines(puzzle: ReversePuzzle): (LineCount & { readonly name: string })[] {
  const { next, rowCounts = [], columnCounts = [] } = puzzle;
  const { width, height } = sizeOf(next);
  const row = (y: number): number[] => Array.from({ length: width }, (_, x) => y * width + x);
  const column = (x: number): number[] => Array.from({ length: height }, (_, y) => y * width + x);
  return [
    ...rowCounts.flatMap((live, y) =>
      live === null ? [] : { name: `Row ${y}`, cells: row(y), live },
    ),
    ...columnCounts.flatMap((live, x) =>
      live === null ? [] : { name: `Column ${x}`, cells: column(x), live },
    ),
  ];
}

function predecessor(puzzle: ReversePuzzle): Unknown {
  const { edges, next, givens } = puzzle;
  const size = sizeOf(next);
  const windows = cellsWhere(next, (symbol) => symbol !== UNSTATED).map(([x, y]) =>
    windowAt(
      [x, y],
      size,
      edges,
      (isLive, count) => livesOn(isLive, count) === (next[y][x] === LIVE),
    ),
  );
  return { size, givens, windows, lines: countedLines(puzzle) };
}

/** Other programs leave out dead edges, and the givens where there are none. */
function withDefaults({ puzzle }: Parts): Partial<Parts> {
  const givens = puzzle.givens ?? eachText(puzzle.next, (row) => UNSTATED.repeat(row.length));
  return { puzzle: { edges: "dead", ...puzzle, givens } };
}
