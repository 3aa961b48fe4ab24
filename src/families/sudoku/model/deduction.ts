/** Solving as a person does: singles for as long as they last, then the easiest thing that helps. */

import { GRADES, type Grade } from "../../../proof/record.ts";
import { apply, type Step, TECHNIQUES, type Technique } from "./techniques.ts";
import type { Worksheet } from "./worksheet.ts";

/** All the steps of one technique that are on offer at one time. */
export interface Round {
  readonly technique: Technique;
  readonly steps: readonly Step[];
}

export function isHarder(grade: Grade, than: Grade): boolean {
  return GRADES.indexOf(grade) > GRADES.indexOf(than);
}

/** The easiest technique that crosses anything out, if it is within the grade. */
export function nextRound(sheet: Worksheet, grade: Grade = "hard"): Round | undefined {
  for (const technique of TECHNIQUES) {
    if (isHarder(technique.grade, grade)) break;
    const steps = technique.find(sheet);
    if (steps.length > 0) return { technique, steps };
  }
  return undefined;
}

export function applyRound(sheet: Worksheet, { steps }: Round): void {
  for (const step of steps) apply(sheet, step);
}

/**
 * The rounds that a puzzle needs, until it is solved or none helps. Each is given before it is
 * applied to the sheet.
 */
export function* roundsOf(sheet: Worksheet): Generator<Round> {
  for (sheet.fillSingles(); sheet.emptyCells > 0; sheet.fillSingles()) {
    const round = nextRound(sheet);
    if (!round) return;
    yield round;
    applyRound(sheet, round);
  }
}
