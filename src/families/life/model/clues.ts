/** Every Life puzzle as one thing: cells to decide, and clues that each count some of them. */

import type { Size } from "../../../kit/drawing.ts";
import type { ReversePuzzle, StillPuzzle } from "../schema.ts";
import { neighbours, sizeOf } from "./grid.ts";
import { LIFE } from "./pattern.ts";

/** Stands for the centre of a clue that has none on the board. It reads as dead. */
export const OFF_BOARD = -1;

/** The counts that a clue allows. */
export interface Allowed {
  /** Bit n is set if n of its cells may be live, given a dead centre. */
  readonly ifDead: number;
  /** The same, given a live centre. */
  readonly ifLive: number;
}

export interface Clue extends Allowed {
  /** Where a reader finds it. A cell may lie just outside the board. */
  readonly type: "cell" | "row" | "column";
  readonly x: number;
  readonly y: number;
  readonly centre: number;
  readonly cells: readonly number[];
}

export interface Problem extends Size {
  /** A symbol per cell: `o` live, `?` to be decided, and anything else dead. */
  readonly givens: string;
  readonly clues: readonly Clue[];
}

const { birth: BIRTH, survival: SURVIVAL } = LIFE;
/** A set of counts is 31 bits. Only other people's records have longer lines, and only hints suffer. */
const LONGEST_LINE = 30;

/** What a line allows without its count, and a cell of a still life without its number. */
export const ANY_COUNT: Allowed = { ifDead: ~0, ifLive: 0 };
export const STAYING: Allowed = { ifDead: ~BIRTH, ifLive: SURVIVAL };

export function reverseProblem(puzzle: ReversePuzzle): Problem {
  const size = sizeOf(puzzle.next);
  const clues: Clue[] = [];
  for (const [centre, next] of [...puzzle.next.join("")].entries()) {
    if (next === "?") continue;
    const [x, y] = [centre % size.width, Math.floor(centre / size.width)];
    const cells = neighbours(x, y, size, puzzle.edges);
    const [ifDead, ifLive] = next === "o" ? [BIRTH, SURVIVAL] : [~BIRTH, ~SURVIVAL];
    clues.push({ type: "cell", x, y, centre, cells, ifDead, ifLive });
  }
  clues.push(...lineClues("row", puzzle.rowCounts ?? [], size));
  clues.push(...lineClues("column", puzzle.columnCounts ?? [], size));
  return { ...size, givens: puzzle.givens.join(""), clues };
}

function lineClues(type: "row" | "column", counts: readonly (number | null)[], size: Size): Clue[] {
  const [length, stride] = type === "row" ? [size.width, 1] : [size.height, size.width];
  return counts.flatMap((count, line) => {
    if (count === null || length > LONGEST_LINE) return [];
    const [x, y] = type === "row" ? [0, line] : [line, 0];
    const cells = Array.from({ length }, (_, at) => y * size.width + x + at * stride);
    return [{ type, x, y, centre: OFF_BOARD, cells, ifDead: 1 << count, ifLive: 0 }];
  });
}

/** The ring of cells around the board has clues too, since nothing may be born there. */
export function stillProblem({ rows }: StillPuzzle): Problem {
  const size = sizeOf(rows);
  const clues: Clue[] = [];
  for (let y = -1; y <= size.height; y++) {
    for (let x = -1; x <= size.width; x++) {
      const symbol: string | undefined = rows[y]?.[x];
      const centre = symbol === undefined ? OFF_BOARD : y * size.width + x;
      const count = Number(symbol);
      const ifDead = Number.isNaN(count) ? STAYING.ifDead : 1 << count;
      const cells = neighbours(x, y, size, "dead");
      clues.push({ type: "cell", x, y, centre, cells, ifDead, ifLive: STAYING.ifLive });
    }
  }
  return { ...size, givens: rows.join(""), clues };
}
