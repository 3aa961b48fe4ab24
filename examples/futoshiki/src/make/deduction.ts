/**
 * Solves as a person would, with the techniques of one grade. Each technique only crosses out digits
 * that no solution has, so a puzzle that it finishes has exactly one.
 */

import { bitCount, type Grade } from "puzzlepress/kit";
import type { Puzzle } from "../schema.ts";

/** For each cell in reading order, a bit for each digit that is not crossed out. Bit 0 is the 1. */
type Marks = number[];

interface Board {
  /** The cells of each row and each column. */
  readonly lines: readonly (readonly number[])[];
  readonly signs: readonly (readonly [smaller: number, larger: number])[];
}

export type Technique = "crossing-out" | "only-place" | "supposing";

const TECHNIQUES: Readonly<Record<Grade, readonly Technique[]>> = {
  easy: ["crossing-out"],
  medium: ["crossing-out", "only-place"],
  hard: ["crossing-out", "only-place", "supposing"],
};

export interface Deduction {
  readonly isFinished: boolean;
  /** The cells in the order that they were filled in, each with the technique that settled it. */
  readonly steps: readonly { readonly cell: number; readonly technique: Technique }[];
}

export function deduce({ rows, signs }: Puzzle, grade: Grade): Deduction {
  const size = rows.length;
  const places = [...rows.keys()];
  const board: Board = {
    lines: places.flatMap((a) => [
      places.map((b) => a * size + b),
      places.map((b) => b * size + a),
    ]),
    signs: signs.map(({ smaller: [x, y], larger: [u, v] }) => [y * size + x, v * size + u]),
  };
  const marks = Array.from(rows.join(""), (given) =>
    given === "." ? (1 << size) - 1 : 1 << (Number(given) - 1),
  );
  const steps = advance(marks, board, grade);
  return { steps, isFinished: marks.every(isSingle) };
}

/** Always takes the easiest technique that helps, until none does or a cell has no digit left. */
function advance(marks: Marks, board: Board, grade: Grade): Deduction["steps"] {
  const steps = [];
  while (!marks.includes(0)) {
    const before = [...marks];
    const technique = TECHNIQUES[grade].find((name) => {
      APPLY[name](marks, board);
      return marks.some((mark, cell) => mark !== before[cell]);
    });
    if (!technique) break;
    for (const [cell, mark] of marks.entries()) {
      if (mark !== before[cell] && isSingle(mark)) steps.push({ cell, technique });
    }
  }
  return steps;
}

const APPLY: Readonly<Record<Technique, (marks: Marks, board: Board) => void>> = {
  "crossing-out"(marks, { lines, signs }) {
    // It goes by what was known before, so that a hint's first step rests on no other.
    const known = [...marks];
    for (const line of lines) {
      for (const filled of line.filter((cell) => isSingle(known[cell]))) {
        for (const cell of line) if (cell !== filled) marks[cell] &= ~known[filled];
      }
    }
    for (const [smaller, larger] of signs) {
      marks[smaller] &= highest(known[larger]) - 1;
      marks[larger] &= ~(2 * lowest(known[smaller]) - 1);
    }
  },
  "only-place"(marks, { lines }) {
    for (const line of lines) {
      for (const cell of line.filter((open) => !isSingle(marks[open]))) {
        const elsewhere = line.reduce((all, at) => (at === cell ? all : all | marks[at]), 0);
        const onlyHere = marks[cell] & ~elsewhere;
        if (onlyHere === 0) continue;
        marks[cell] = isSingle(onlyHere) ? onlyHere : 0;
        return;
      }
    }
  },
  supposing(marks, board) {
    for (const [cell, mark] of marks.entries()) {
      if (bitCount(mark) !== 2) continue;
      for (const digit of [lowest(mark), highest(mark)]) {
        const trial = marks.with(cell, digit);
        const { length } = advance(trial, board, "medium");
        if (!trial.includes(0) || length > LONGEST_SUPPOSITION) continue;
        marks[cell] &= ~digit;
        return;
      }
    }
  },
};

/** How many cells a solver is asked to fill in their head before a supposition fails. */
const LONGEST_SUPPOSITION = 6;

function isSingle(mark: number): boolean {
  return mark !== 0 && mark === lowest(mark);
}

function lowest(mark: number): number {
  return mark & -mark;
}

function highest(mark: number): number {
  return 1 << (31 - Math.clz32(mark));
}
