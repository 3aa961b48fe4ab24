import { type Checker, type Fault, faultAt, named } from "../../../proof/checker.ts";
import { type Rows, withGiven } from "../../../proof/grid.ts";
import { CLAIMS } from "../../../proof/record.ts";
import { lifeSolutionSchema, stillPuzzleSchema } from "../schema.ts";
import { boards, contradiction } from "./boards.ts";
import { MOST_SEARCHED_CELLS, mismatch, requireCellsAtMost, UNSTATED, wrongSize } from "./clues.ts";
import { type Unknown, windowAt } from "./constraints.ts";
import { encodeBoard } from "./encoding.ts";
import {
  cellsWhere,
  countOf,
  DEAD,
  LIVE,
  liveNeighbours,
  livesOn,
  STEPS_PER_CELL,
  sizeOf,
  stepLife,
  withMargin,
} from "./step.ts";

const RULES = [
  "solution-shape",
  "given-changed",
  "wrong-count",
  "not-still",
  "born-outside",
] as const;
type Rule = (typeof RULES)[number];

export const stillChecker: Checker<"life-still", Rule> = {
  kind: "life-still",
  puzzle: stillPuzzleSchema,
  solution: lifeSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  hasFormula: true,
  addGiven: ({ rows }, given) => ({ rows: withGiven(rows, given) }),
  traitsOf: ({ rows }) => ({ ...sizeOf(rows), openCells: countOf(rows, UNSTATED) }),
  read({ rows: clues }, budget) {
    requireCellsAtMost(MOST_SEARCHED_CELLS, clues);
    budget.spend(STEPS_PER_CELL * clues.length * clues[0].length);
    const givens = clues.map((row) => row.replaceAll(/\d/g, DEAD));
    return {
      faultIn: ({ rows }) =>
        wrongSize(rows, clues) ??
        mismatch("given-changed", "The solution changes a given cell", rows, givens) ??
        wrongCount(rows, clues) ??
        mismatch("not-still", "The solution changes in one step", stepLife(rows, "dead"), rows) ??
        bornOutside(rows),
      obstacle: () => contradiction(stillLife(clues, givens)),
      solutions: () => boards(stillLife(clues, givens), budget),
      encode: () => encodeBoard(stillLife(clues, givens)),
    };
  },
};

function isCount(symbol: string): boolean {
  return /\d/.test(symbol);
}

function wrongCount(rows: Rows, clues: Rows): Fault<Rule> | undefined {
  const counts = clues.map((row, y) =>
    Array.from(row, (_, x) => liveNeighbours(rows, x, y, "dead")).join(""),
  );
  const stated = clues.map((row) => row.replaceAll(/\D/g, UNSTATED));
  return mismatch("wrong-count", "The solution has another number of neighbours", counts, stated);
}

/** The board must be still within its edges. The evidence is the parents of the first birth. */
function bornOutside(rows: Rows): Fault<Rule> | undefined {
  const before = withMargin(rows);
  const [birth] = cellsWhere(stepLife(before, "dead"), (symbol, x, y) => symbol !== before[y][x]);
  if (!birth) return undefined;
  const [bornX, bornY] = [birth[0] - 1, birth[1] - 1];
  const parents = cellsWhere(
    rows,
    (symbol, x, y) => symbol === LIVE && Math.abs(x - bornX) <= 1 && Math.abs(y - bornY) <= 1,
  );
  const detail = `A cell is born outside the board, at ${named([bornX, bornY])}.`;
  return faultAt("born-outside", detail, parents);
}

/** Every cell of the board, and of the ring around it, must stay as it is. */
function stillLife(clues: Rows, givens: Rows): Unknown {
  const size = sizeOf(clues);
  const padded = withMargin(clues);
  const windows = cellsWhere(padded, () => true).map(([x, y]) => {
    const stated = isCount(padded[y][x]) ? Number(padded[y][x]) : undefined;
    const allows = (isLive: boolean, count: number): boolean =>
      livesOn(isLive, count) === isLive && count === (stated ?? count);
    return windowAt([x - 1, y - 1], size, "dead", allows);
  });
  return { size, givens, windows, lines: [] };
}
