/**
 * Solves a puzzle as a person would, always by the simplest argument at hand.
 *
 * An argument is a chain of clues. One clue alone forces a cell. A longer chain supposes a cell,
 * follows each clue from the marks that the one before it made, and ends at a broken clue.
 * Invariant: every mark holds in every solution, so a finished board is the only solution.
 */

import type { Grade } from "../../../proof/record.ts";
import type { Problem } from "./clues.ts";
import { BROKEN, DEAD, LIVE, OPEN, SILENT, type Worksheet, worksheet } from "./worksheet.ts";

/** The most clues in one argument. Past four, a chain can no longer be held in the head. */
export const LONGEST_CHAIN: Readonly<Record<Grade, number>> = { easy: 1, medium: 2, hard: 4 };

export interface Step {
  /** The clues used, in order. With more than one, the step refutes a supposition. */
  readonly chain: readonly number[];
  readonly cells: readonly number[];
}

export interface Deduction {
  readonly steps: readonly Step[];
  readonly states: Uint8Array;
  readonly isFinished: boolean;
}

/** The problem must have a solution. */
export function deduce(
  problem: Problem,
  longestChain: number,
  mostSuppositions = Infinity,
): Deduction {
  const sheet = worksheet(problem);
  const steps: Step[] = [];
  const consult = (clue: number): void => {
    if (sheet.read(clue) <= BROKEN) return;
    const before = sheet.trail.length;
    sheet.follow(clue);
    steps.push({ chain: [clue], cells: sheet.trail.slice(before) });
  };
  let followedUp = sheet.trail.length;
  for (const clue of problem.clues.keys()) consult(clue);
  for (let suppositions = 0; ; suppositions++) {
    while (followedUp < sheet.trail.length) {
      for (const clue of sheet.cluesOf[sheet.trail[followedUp++]]) consult(clue);
    }
    const step = suppositions < mostSuppositions && suppose(sheet, longestChain);
    if (!step) break;
    steps.push(step);
  }
  return { steps, states: sheet.states, isFinished: !sheet.states.includes(OPEN) };
}

/** Decides one cell by the shortest chain that refutes its other state. */
function suppose(sheet: Worksheet, longestChain: number): Step | undefined {
  const before = sheet.trail.length;
  for (let length = 2; length <= longestChain; length++) {
    for (let cell = 0; cell < sheet.states.length; cell++) {
      if (sheet.states[cell] !== OPEN) continue;
      for (let state = DEAD; state <= LIVE; state++) {
        sheet.mark(cell, state);
        const chain = refute(sheet, before, length);
        sheet.rubOut(before);
        if (!chain) continue;
        sheet.mark(cell, state === LIVE ? DEAD : LIVE);
        return { chain, cells: [cell] };
      }
    }
  }
  return undefined;
}

/** A chain of at most `length` clues from the marks after the first `from` to a broken clue. */
function refute(sheet: Worksheet, from: number, length: number): number[] | undefined {
  const before = sheet.trail.length;
  const forcing: number[] = [];
  for (let at = from; at < before; at++) {
    for (const clue of sheet.cluesOf[sheet.trail[at]]) {
      const says = sheet.read(clue);
      if (says === BROKEN) return [clue];
      if (says !== SILENT && length > 1 && !forcing.includes(clue)) forcing.push(clue);
    }
  }
  for (const clue of forcing) {
    sheet.follow(clue);
    const rest = refute(sheet, before, length - 1);
    sheet.rubOut(before);
    if (rest) return [clue, ...rest];
  }
  return undefined;
}
