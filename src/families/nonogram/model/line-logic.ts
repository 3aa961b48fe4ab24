/**
 * All that one line tells by itself. Pack its runs to the start, and each can then be shifted by up
 * to the cells left over, but never by less than the run before it. A shift is possible if the runs
 * before it can be laid, and so can those after it: which is the same question, asked of the line
 * reversed.
 */

import { packedLength, type Runs } from "./runs.ts";

export const OPEN = 0;
export const FILLED = 1;
export const BLANK = 2;

/** The line with every cell that all its layouts agree on, or nothing if it has no layout. */
export function deduced(runs: Runs, cells: readonly number[]): number[] | undefined {
  if (runs.length === 0) return cells.includes(FILLED) ? undefined : cells.map(() => BLANK);
  const slack = cells.length - packedLength(runs);
  if (slack < 0) return undefined;
  const ahead = layings(runs, cells, slack);
  const behind = layings(runs.toReversed(), cells.toReversed(), slack);
  const last = runs.length - 1;
  const mirror = (run: number, shift: number): number => (last - run) * (slack + 1) + slack - shift;

  const options = cells.map(() => 0);
  for (let run = 0, start = 0; run <= last; start += runs[run++] + 1) {
    let filledTo = 0;
    // A cell before a run may be blank if the run can lie anywhere after it.
    let isAwaited = false;
    for (let shift = slack; shift >= 0; shift--) {
      const at = start + shift;
      const isPossible =
        ahead[run * (slack + 1) + shift] === LAID && behind[mirror(run, shift)] === LAID;
      isAwaited = (isAwaited || isPossible) && ahead[run * (slack + 1) + shift] >= CLEAR;
      if (isAwaited && at > 0) options[at - 1] |= BLANK;
      if (!isPossible) continue;
      const end = at + runs[run];
      for (let cell = at; cell < Math.min(end, filledTo || end); cell++) options[cell] |= FILLED;
      if (run === last) for (let cell = end; cell < cells.length; cell++) options[cell] |= BLANK;
      filledTo = at;
    }
  }
  if (options.includes(0)) return undefined;
  return options.map((option) => (option === (FILLED | BLANK) ? OPEN : option));
}

/** The earlier runs can be laid, with nothing filled between them and this place. */
const CLEAR = 1;
/** What is more, this run fits here. */
const LAID = 2;

/** For each run and each of its shifts: 0, `CLEAR` or `LAID`. */
function layings(runs: Runs, cells: readonly number[], slack: number): number[] {
  const table: number[] = [];
  for (let run = 0, start = 0; run < runs.length; start += runs[run++] + 1) {
    let isClear = run === 0;
    let nextBlank = -1;
    for (let at = start; at <= start + slack; at++) {
      isClear ||= run > 0 && table[table.length - slack - 1] === LAID;
      isClear &&= at === 0 || cells[at - 1] !== FILLED;
      for (nextBlank = Math.max(nextBlank, at); nextBlank < cells.length; nextBlank++) {
        if (cells[nextBlank] === BLANK) break;
      }
      table.push(isClear ? (nextBlank >= at + runs[run] ? LAID : CLEAR) : 0);
    }
  }
  return table;
}
