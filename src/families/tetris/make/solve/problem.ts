/** A user's field and queues, searched and answered with `tetris-play` records. */

import type { Budget } from "../../../../kit/budget.ts";
import { UserError } from "../../../../kit/errors.ts";
import { counted } from "../../../../kit/plural.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { RecordOf } from "../../../../proof/record.ts";
import { fieldOf } from "../../model/field.ts";
import { movesOf, rulesOf } from "../../model/game.ts";
import { MOST_COLUMNS, MOST_ROWS } from "../../model/landings.ts";
import type { Objective, PlayPuzzle, PlaySolution } from "../../schema.ts";
import { bestPlay } from "./best-play.ts";
import type { Play } from "./hold.ts";
import { clearSearch } from "./perfect-clear.ts";

export interface Problem extends Pick<PlayPuzzle, "board" | "headroom" | "rotation" | "agility"> {
  readonly hasHold?: boolean;
}

/** Its pieces are in the order that they fall, so it needs no hold. */
export type SolvedPlay = RecordOf<"tetris-play"> & { readonly solution: Required<PlaySolution> };

/** The width of an I. */
const LEAST_COLUMNS = 4;

function emptySquaresOf(board: Rows): number {
  return board.join("").replaceAll("#", "").length;
}

/** The board with empty rows added or taken away on top. */
export function withRows(board: Rows, rows: number): Rows {
  if (board.slice(0, -rows).some((row) => row.includes("#"))) {
    throw new UserError(`the field has filled squares above row ${rows}. Raise --rows.`);
  }
  const added = Array(Math.max(0, rows - board.length)).fill(".".repeat(board[0].length));
  return [...added, ...board.slice(-rows)];
}

/** The most rows that some of so many pieces can fill exactly, or else the board's own. */
export function rowsToClear(board: Rows, pieces: number): number {
  let best = board.length;
  let empty = emptySquaresOf(board);
  for (let rows = board.length; empty <= 4 * pieces; rows++, empty += board[0].length) {
    if (empty % 4 === 0) best = rows;
  }
  return best;
}

function refuseUnfit({ board, headroom }: Problem): void {
  const width = board[0].length;
  if (width < LEAST_COLUMNS || width > MOST_COLUMNS) {
    throw new UserError(
      `the field is ${width} columns wide. The search takes ${LEAST_COLUMNS} to ${MOST_COLUMNS}.`,
    );
  }
  if (board.length + headroom > MOST_ROWS) {
    throw new UserError(
      `the field and its headroom have ${board.length + headroom} rows, past the limit of ${MOST_ROWS}.`,
    );
  }
  const full = board.findIndex((row) => !row.includes("."));
  if (full >= 0)
    throw new UserError(
      `row ${full + 1} of the field is full, and would have vanished. Take it out.`,
    );
}

function recordOf(problem: Problem, play: Play, objective: Objective, score: number): SolvedPlay {
  const { board, headroom, rotation, agility } = problem;
  const { pieces, placements } = play;
  return {
    kind: "tetris-play",
    claim: "solvable",
    puzzle: { board, headroom, pieces, rotation, agility, objective, score },
    solution: { placements, moves: movesOf(problem, pieces, placements) },
  };
}

export interface Clears {
  readonly rows: number;
  readonly queues: number;
  /** The queues that have a perfect clear. */
  readonly cleared: number;
  /** All their perfect clears together, where those were counted. */
  readonly plays?: number;
  /** False where the budget ran out, so that the counts are only lower bounds. */
  readonly isSettled: boolean;
  /** Why there can be none, where no search was needed. */
  readonly obstacle?: string;
  readonly first?: { readonly queue: string; readonly record: SolvedPlay };
}

function obstacleTo(board: Rows, pieces: number): string | undefined {
  const empty = emptySquaresOf(board);
  if (empty % 4 !== 0)
    return `The field has ${counted(empty, "empty square")}, which is no multiple of 4.`;
  return empty > 4 * pieces
    ? `The field needs ${empty / 4} pieces, and the queue has ${pieces}.`
    : undefined;
}

export function solveClears(
  problem: Problem,
  queues: readonly string[],
  isCounting: boolean,
  budget: Budget,
): Clears {
  refuseUnfit(problem);
  const { board, hasHold } = problem;
  const most = isCounting ? Number.MAX_SAFE_INTEGER : 1;
  const search = clearSearch(fieldOf(board), { rules: rulesOf(problem), hasHold, most }, budget);
  const counts = queues.map((queue) => search.count(queue));
  const plays = counts.reduce(
    (total, count) => Math.min(Number.MAX_SAFE_INTEGER, total + count),
    0,
  );
  const queue = queues[counts.findIndex((count) => count > 0)];
  const play = queue && search.find(queue);
  return {
    rows: board.length,
    queues: queues.length,
    cleared: counts.filter((count) => count > 0).length,
    plays: isCounting ? plays : undefined,
    isSettled: budget.left >= 0 && plays < Number.MAX_SAFE_INTEGER,
    obstacle: obstacleTo(board, queues[0].length),
    first: play ? { queue, record: recordOf(problem, play, "rows", board.length) } : undefined,
  };
}

export interface BestFound {
  readonly objective: Objective;
  /** Absent where no play places every piece, which `height` needs. */
  readonly record?: SolvedPlay;
  readonly isProved: boolean;
}

export function solveBest(
  problem: Problem,
  queue: string,
  objective: Objective,
  budget: Budget,
): BestFound {
  refuseUnfit(problem);
  const goal = { rules: rulesOf(problem), objective, hasHold: problem.hasHold };
  const { play, isProved } = bestPlay(fieldOf(problem.board), queue, goal, budget);
  return { objective, record: play && recordOf(problem, play, objective, play.score), isProved };
}
