/**
 * Solves a puzzle as a person would, always by the simplest argument at hand.
 *
 * An argument is a chain of clues. One clue alone forces a cell. A longer chain supposes a cell,
 * follows each clue from the marks that the one before it made, and ends at a broken clue.
 * Invariant: every mark holds in every solution, so a finished board is the only solution.
 */

import type { Grade } from "../../../proof/record.ts";
import type { Problem } from "./clues.ts";
import { BROKEN, DEAD, LIVE, OPEN, SILENT, Worksheet } from "./worksheet.ts";

/** The most clues in one argument. Past four, a chain can no longer be held in the head. */
export const LONGEST_CHAIN: Readonly<Record<Grade, number>> = { easy: 1, medium: 2, hard: 4 };

export interface Step {
  /** The clues used, in order. With more than one, the step refutes a supposition. */
  readonly chain: readonly number[];
  /** The cells that it decides are those of the trail from `from` to just before `to`. */
  readonly from: number;
  readonly to: number;
}

export interface Deduction {
  readonly steps: readonly Step[];
  /** The givens, and then the cells in the order that they were decided. */
  readonly trail: Int32Array;
  readonly states: Uint8Array;
  readonly isFinished: boolean;
}

/** The problem must have a solution. */
export function deduce(
  problem: Problem,
  longestChain: number,
  mostSuppositions?: number,
): Deduction {
  return deduceOn(new Worksheet(problem), longestChain, mostSuppositions);
}

/** Goes on from the marks on the sheet, and leaves its own there. The result is a view of them. */
export function deduceOn(
  sheet: Worksheet,
  longestChain: number,
  mostSuppositions = Infinity,
): Deduction {
  const { states, trail, firstLink, linkedClue } = sheet;
  const steps: Step[] = [];
  let followedUp = sheet.marks;
  for (let clue = 0; clue < sheet.problem.clues.length; clue++) {
    if (sheet.read(clue) > BROKEN) steps.push(followed(sheet, clue));
  }
  for (let suppositions = 0; ; suppositions++) {
    while (followedUp < sheet.marks) {
      const cell = trail[followedUp++];
      for (let link = firstLink[cell]; link < firstLink[cell + 1]; link++) {
        if (sheet.read(linkedClue[link]) > BROKEN) steps.push(followed(sheet, linkedClue[link]));
      }
    }
    const step = suppositions < mostSuppositions && suppose(sheet, longestChain);
    if (!step) break;
    steps.push(step);
  }
  return { steps, trail, states, isFinished: sheet.marks === states.length };
}

function followed(sheet: Worksheet, clue: number): Step {
  const from = sheet.marks;
  sheet.follow(clue);
  return { chain: [clue], from, to: sheet.marks };
}

/** The clues that are waiting to be followed, for every link of the chain that is being tried. */
const waiting: number[] = [];
/** Whether a chain was cut short while it could still go on. If none was, no longer one will help. */
let wasCutShort = false;

/** Decides one cell by the shortest chain that refutes its other state. */
function suppose(sheet: Worksheet, longestChain: number): Step | undefined {
  const { states, marks: from } = sheet;
  if (longestChain < 2) return undefined;
  // Each is a cell, doubled, plus a state. Those that may need a longer chain close up at the front.
  const guesses: number[] = [];
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] === OPEN) guesses.push(2 * cell + DEAD, 2 * cell + LIVE);
  }
  for (let length = 2, count = guesses.length; length <= longestChain; length++) {
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const cell = guesses[at] >> 1;
      const state = guesses[at] & 1;
      wasCutShort = false;
      sheet.mark(cell, state);
      const chain = refute(sheet, from, length, 0);
      sheet.rubOut(from);
      if (wasCutShort) guesses[kept++] = guesses[at];
      if (!chain) continue;
      sheet.mark(cell, state === LIVE ? DEAD : LIVE);
      return { chain, from, to: from + 1 };
    }
    count = kept;
  }
  return undefined;
}

/**
 * A chain of at most `length` clues from the marks after the first `from` to a broken clue. It may
 * use `waiting` from the place `first` on.
 */
function refute(
  sheet: Worksheet,
  from: number,
  length: number,
  first: number,
): number[] | undefined {
  const { trail, firstLink, linkedClue, marks: before } = sheet;
  let end = first;
  for (let at = from; at < before; at++) {
    for (let link = firstLink[trail[at]], last = firstLink[trail[at] + 1]; link < last; link++) {
      const clue = linkedClue[link];
      const says = sheet.read(clue);
      if (says === SILENT) continue;
      if (says === BROKEN) return [clue];
      if (length === 1) wasCutShort = true;
      else if (!isWaiting(clue, first, end)) waiting[end++] = clue;
    }
  }
  for (let at = first; at < end; at++) {
    sheet.follow(waiting[at]);
    const rest = refute(sheet, before, length - 1, end);
    sheet.rubOut(before);
    if (rest) return [waiting[at], ...rest];
  }
  return undefined;
}

function isWaiting(clue: number, first: number, end: number): boolean {
  for (let at = first; at < end; at++) if (waiting[at] === clue) return true;
  return false;
}
