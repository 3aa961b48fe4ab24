/**
 * A puzzle being worked in pencil: marks can be made, read against a clue, and rubbed out.
 *
 * Invariant: `live[c]` and `open[c]` count the live and the undecided cells of clue `c`. A clue
 * treats its cells alike, so those two numbers and its centre give all that it implies.
 */

import { OFF_BOARD, type Problem } from "./clues.ts";

export const DEAD = 0;
export const LIVE = 1;
export const OPEN = 2;

/** What one clue says about the marks so far. */
export const SILENT = 0;
export const BROKEN = 1;
const CENTRE_DEAD = 2;
const CENTRE_LIVE = 3;
const REST_DEAD = 4;
const REST_LIVE = 5;

export interface Worksheet {
  readonly states: Uint8Array;
  /** The decided cells, in the order that they were marked. */
  readonly trail: readonly number[];
  /** For each cell, the clues that it is part of. */
  readonly cluesOf: readonly (readonly number[])[];
  mark(cell: number, state: number): void;
  /** Rubs out all but the first `length` marks. */
  rubOut(length: number): void;
  /** `SILENT`, `BROKEN`, or else the clue forces a cell. */
  read(clue: number): number;
  /** Marks every cell that the clue forces. */
  follow(clue: number): void;
}

export function worksheet({ givens, clues }: Problem): Worksheet {
  const states = new Uint8Array(givens.length).fill(OPEN);
  const live = new Uint8Array(clues.length);
  const open = new Uint8Array(clues.length);
  const trail: number[] = [];
  const countedBy: number[][] = [];
  const cluesOf: number[][] = [];
  for (let cell = 0; cell < givens.length; cell++) {
    countedBy.push([]);
    cluesOf.push([]);
  }
  for (let at = 0; at < clues.length; at++) {
    const { centre, cells } = clues[at];
    open[at] = cells.length;
    if (centre !== OFF_BOARD) cluesOf[centre].push(at);
    for (const cell of cells) {
      countedBy[cell].push(at);
      cluesOf[cell].push(at);
    }
  }

  function mark(cell: number, state: number): void {
    states[cell] = state;
    trail.push(cell);
    for (const clue of countedBy[cell]) {
      open[clue]--;
      live[clue] += state;
    }
  }

  function rubOut(length: number): void {
    while (trail.length > length) {
      const cell = trail.pop() as number;
      for (const clue of countedBy[cell]) {
        open[clue]++;
        live[clue] -= states[cell];
      }
      states[cell] = OPEN;
    }
  }

  function read(clue: number): number {
    const { centre, ifDead, ifLive } = clues[clue];
    const state = centre === OFF_BOARD ? DEAD : states[centre];
    const fewest = 1 << live[clue];
    const reachable = ((2 << open[clue]) - 1) << live[clue];
    const asDead = state === LIVE ? 0 : ifDead & reachable;
    const asLive = state === DEAD ? 0 : ifLive & reachable;
    const possible = asDead | asLive;
    if (possible === 0) return BROKEN;
    if (state === OPEN && asLive === 0) return CENTRE_DEAD;
    if (state === OPEN && asDead === 0) return CENTRE_LIVE;
    if (open[clue] === 0) return SILENT;
    if (possible === fewest) return REST_DEAD;
    return possible === fewest << open[clue] ? REST_LIVE : SILENT;
  }

  function follow(clue: number): void {
    for (let says = read(clue); says > BROKEN; says = read(clue)) {
      const state = says === CENTRE_LIVE || says === REST_LIVE ? LIVE : DEAD;
      if (says === CENTRE_DEAD || says === CENTRE_LIVE) mark(clues[clue].centre, state);
      else for (const cell of clues[clue].cells) if (states[cell] === OPEN) mark(cell, state);
    }
  }

  for (let cell = 0; cell < givens.length; cell++) {
    if (givens[cell] !== "?") mark(cell, givens[cell] === "o" ? LIVE : DEAD);
  }
  return { states, trail, cluesOf, mark, rubOut, read, follow };
}

/** Marks all that follows from the marks after the first `from`. Gives the clue that breaks, if any. */
export function followAll(sheet: Worksheet, from: number): number | undefined {
  for (let at = from; at < sheet.trail.length; at++) {
    for (const clue of sheet.cluesOf[sheet.trail[at]]) {
      const says = sheet.read(clue);
      if (says === BROKEN) return clue;
      if (says !== SILENT) sheet.follow(clue);
    }
  }
  return undefined;
}
