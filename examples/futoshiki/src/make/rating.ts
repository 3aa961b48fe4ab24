import { GRADES, type Rating } from "puzzlepress/kit";
import type { Puzzle } from "../schema.ts";
import { deduce, type Technique } from "./deduction.ts";

/** The work of settling one cell. */
const WORK: Readonly<Record<Technique, number>> = {
  "crossing-out": 1,
  "only-place": 3,
  supposing: 10,
};

/** The grade is the lowest whose techniques finish the puzzle. One that none finishes has none. */
export function rate(puzzle: Puzzle): Rating | undefined {
  const grade = GRADES.find((each) => deduce(puzzle, each).isFinished);
  if (!grade) return undefined;
  const { steps } = deduce(puzzle, grade);
  return { grade, score: steps.reduce((sum, { technique }) => sum + WORK[technique], 0) };
}
