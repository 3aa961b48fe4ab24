/** A refutation's evidence laid out as marked grids and lines of text, for any medium to show. */

import type { MazePuzzle, MazeSolution } from "../families/maze/schema.ts";
import type { PartitionSolution, PlaySolution } from "../families/tetris/schema.ts";
import type { Cell, Rows } from "../proof/grid.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import type { Evidence } from "../proof/verdict.ts";

export type Panel = { readonly title: string } & (
  | { readonly type: "grid"; readonly rows: Rows; readonly marked: readonly Cell[] }
  | {
      readonly type: "maze";
      readonly maze: MazePuzzle;
      readonly route: readonly Cell[];
      readonly marked: readonly Cell[];
    }
  | { readonly type: "text"; readonly lines: readonly string[] }
);

/** Rows of a tall board kept above and below the piece at fault. */
const ROWS_AROUND = 6;

export function panelsOf(record: PuzzleRecord, evidence: Evidence): Panel[] {
  switch (evidence.type) {
    case "solutions": {
      const [first, second] = evidence.solutions;
      return [
        solutionPanel("One solution", record, first, second),
        solutionPanel("Another, with the differences marked", record, second, first),
      ];
    }
    case "solution":
      return [solutionPanel("A solution", record, evidence.solution, evidence.solution)];
    case "cells":
      return [cellsPanel(record, evidence.cells)];
    case "move":
      return [movePanel(evidence)];
  }
}

function solutionPanel(
  title: string,
  record: PuzzleRecord,
  solution: unknown,
  other: unknown,
): Panel {
  switch (record.kind) {
    case "maze": {
      const [{ path: route }, { path }] = [solution, other] as MazeSolution[];
      const shared = new Set(path.map(String));
      const marked = route.filter((cell) => !shared.has(String(cell)));
      return { title, type: "maze", maze: record.puzzle, route, marked };
    }
    case "tetris-partition": {
      const [own, others] = [solution, other].map((packing) =>
        bucketLines(record.puzzle.numbers, packing as PartitionSolution),
      );
      return { title, type: "text", lines: withDifferences(own, (line) => !others.includes(line)) };
    }
    case "tetris-play": {
      const [own, others] = [solution, other].map((play) =>
        playLines(record.puzzle.pieces, play as PlaySolution),
      );
      return {
        title,
        type: "text",
        lines: withDifferences(own, (line, at) => line !== others[at]),
      };
    }
    default: {
      const [{ rows }, { rows: otherRows }] = [solution, other] as { rows: Rows }[];
      return { title, type: "grid", rows, marked: differingCells(rows, otherRows) };
    }
  }
}

function differingCells(rows: Rows, otherRows: Rows): Cell[] {
  return rows.flatMap((row, y) => {
    const others = [...otherRows[y]];
    return [...row].flatMap((symbol, x): Cell[] => (symbol === others[x] ? [] : [[x, y]]));
  });
}

function withDifferences(
  lines: readonly string[],
  differs: (line: string, at: number) => boolean,
): string[] {
  return lines.map((line, at) => (differs(line, at) ? `[${line}]` : ` ${line}`));
}

function bucketLines(numbers: readonly number[], { buckets }: PartitionSolution): string[] {
  return [...new Set(buckets)]
    .map((bucket) => numbers.filter((_, at) => buckets[at] === bucket).sort((a, b) => b - a))
    .sort((a, b) => b[0] - a[0])
    .map((contents) => contents.join(" + "));
}

function playLines(pieces: string, { placements, moves }: PlaySolution): string[] {
  const steps =
    placements?.map((squares) => squares.map((square) => `(${square})`).join(" ")) ?? moves ?? [];
  return steps.map((step, at) => `${at + 1}. ${pieces[at]} ${step}`);
}

function cellsPanel(record: PuzzleRecord, marked: readonly Cell[]): Panel {
  const title = "The cells at fault";
  if (record.kind === "maze")
    return { title, type: "maze", maze: record.puzzle, route: [], marked };
  const { puzzle, solution } = record;
  const own = "rows" in puzzle ? puzzle.rows : "board" in puzzle ? puzzle.board : puzzle.givens;
  const rows =
    solution && "rows" in solution && solution.rows.length === own.length ? solution.rows : own;
  return { title, type: "grid", rows, marked };
}

function movePanel({ piece, board, squares }: Extract<Evidence, { type: "move" }>): Panel {
  const heights = squares.length > 0 ? squares.map(([, row]) => row) : [board.length];
  // A stated square can be anywhere at all, so the window is anchored on the board.
  const highest = Math.min(Math.max(...heights), board.length + 4 * ROWS_AROUND);
  const top = Math.max(1, highest, Math.min(board.length, highest + ROWS_AROUND));
  const bottom = Math.max(
    1,
    Math.min(top, Math.max(Math.min(...heights), top - 4 * ROWS_AROUND)) - ROWS_AROUND,
  );
  const rows = Array.from(
    { length: top - bottom + 1 },
    (_, y) => board[board.length - (top - y)] ?? ".".repeat(board[0].length),
  );
  const marked = squares.map(([column, row]): Cell => [column - 1, top - row]);
  return { title: `Piece ${piece}, in rows ${bottom} to ${top}`, type: "grid", rows, marked };
}
