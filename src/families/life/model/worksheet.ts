/**
 * A puzzle being worked in pencil: marks can be made, read against a clue, and rubbed out.
 *
 * A clue treats its cells alike, so the numbers of its live and open cells and the state of its
 * centre give all that it implies. Invariant: those three are packed into the clue's *tally*, which
 * is a place in a table of what it says. A mark adds to the tallies, and reading is one look-up.
 */

import { type Allowed, OFF_BOARD, type Problem } from "./clues.ts";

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

/** The place values in a tally. Clues that allow the same counts share one page of the table. */
const PER_OPEN = 1;
const PER_LIVE = 32;
const PER_CENTRE = 32 * PER_LIVE;
const PAGE = 3 * PER_CENTRE;

function saying({ ifDead, ifLive }: Allowed, centre: number, live: number, open: number): number {
  const reachable = ((2 << open) - 1) << live;
  const asDead = centre === LIVE ? 0 : ifDead & reachable;
  const asLive = centre === DEAD ? 0 : ifLive & reachable;
  const possible = asDead | asLive;
  if (possible === 0) return BROKEN;
  if (centre === OPEN && asLive === 0) return CENTRE_DEAD;
  if (centre === OPEN && asDead === 0) return CENTRE_LIVE;
  if (open === 0) return SILENT;
  if (possible === 1 << live) return REST_DEAD;
  return possible === 1 << (live + open) ? REST_LIVE : SILENT;
}

/** Few sets of counts ever occur, so all worksheets share the table, and it grows as they do. */
let table = new Uint8Array(0);
const pages = new Map<string, number>();

function pageOf(allowed: Allowed): number {
  const key = `${allowed.ifDead} ${allowed.ifLive}`;
  const known = pages.get(key);
  if (known !== undefined) return known;
  const [start, earlier] = [table.length, table];
  table = new Uint8Array(start + PAGE);
  table.set(earlier);
  for (let at = 0; at < PAGE; at++) {
    const [centre, live] = [Math.floor(at / PER_CENTRE), Math.floor((at % PER_CENTRE) / PER_LIVE)];
    table[start + at] = saying(allowed, centre, live, at % PER_LIVE);
  }
  pages.set(key, start);
  return start;
}

export class Worksheet {
  readonly states: Uint8Array;
  /** The decided cells, in the order that they were marked. The first `marks` of them count. */
  readonly trail: Int32Array;
  marks = 0;
  /** The clues that a cell is part of run from `firstLink[cell]` to just before the next cell's. */
  readonly firstLink: Int32Array;
  readonly linkedClue: Int32Array;
  /** For each link, what a dead mark adds to the clue's tally, and then what a live one does. */
  private readonly gains: Int32Array;
  private readonly tallies: Int32Array;

  constructor(readonly problem: Problem) {
    const { givens, clues } = problem;
    this.states = new Uint8Array(givens.length).fill(OPEN);
    this.trail = new Int32Array(givens.length);
    this.firstLink = firstLinks(problem);
    this.linkedClue = new Int32Array(this.firstLink[givens.length]);
    this.gains = new Int32Array(2 * this.linkedClue.length);
    this.tallies = new Int32Array(clues.length);
    const unused = this.firstLink.slice();
    const link = (cell: number, clue: number, ifDead: number, ifLive: number): void => {
      const at = unused[cell]++;
      this.linkedClue[at] = clue;
      this.gains[2 * at + DEAD] = ifDead;
      this.gains[2 * at + LIVE] = ifLive;
    };
    for (let clue = 0; clue < clues.length; clue++) {
      const { centre, cells } = clues[clue];
      this.tallies[clue] = pageOf(clues[clue]) + cells.length * PER_OPEN;
      if (centre !== OFF_BOARD) {
        this.tallies[clue] += OPEN * PER_CENTRE;
        link(centre, clue, (DEAD - OPEN) * PER_CENTRE, (LIVE - OPEN) * PER_CENTRE);
      }
      for (const cell of cells) link(cell, clue, -PER_OPEN, PER_LIVE - PER_OPEN);
    }
    for (let cell = 0; cell < givens.length; cell++) {
      if (givens[cell] !== "?") this.mark(cell, givens[cell] === "o" ? LIVE : DEAD);
    }
  }

  mark(cell: number, state: number): void {
    const { tallies, linkedClue, gains } = this;
    this.states[cell] = state;
    this.trail[this.marks++] = cell;
    for (let link = this.firstLink[cell], end = this.firstLink[cell + 1]; link < end; link++) {
      tallies[linkedClue[link]] += gains[2 * link + state];
    }
  }

  /** Rubs out all but the first `kept` marks. */
  rubOut(kept: number): void {
    const { tallies, linkedClue, gains } = this;
    while (this.marks > kept) {
      const cell = this.trail[--this.marks];
      const state = this.states[cell];
      for (let link = this.firstLink[cell], end = this.firstLink[cell + 1]; link < end; link++) {
        tallies[linkedClue[link]] -= gains[2 * link + state];
      }
      this.states[cell] = OPEN;
    }
  }

  /** Rubs out the mark of one cell. The marks after it close up. */
  erase(cell: number): void {
    const { trail, marks } = this;
    const at = trail.indexOf(cell);
    trail.copyWithin(at, at + 1, marks);
    trail[marks - 1] = cell;
    this.rubOut(marks - 1);
  }

  /** From now on the clue allows these counts. */
  reword(clue: number, allowed: Allowed): void {
    this.tallies[clue] = pageOf(allowed) + (this.tallies[clue] % PAGE);
  }

  /** `SILENT`, `BROKEN`, or else the clue forces a cell. */
  read(clue: number): number {
    return table[this.tallies[clue]];
  }

  /** Whether a mark would at once break a clue, on a board where none counts a cell twice. */
  wouldBreak(cell: number, state: number): boolean {
    const { tallies, linkedClue, gains } = this;
    for (let link = this.firstLink[cell], end = this.firstLink[cell + 1]; link < end; link++) {
      if (table[tallies[linkedClue[link]] + gains[2 * link + state]] === BROKEN) return true;
    }
    return false;
  }

  /** Marks every cell that the clue forces. */
  follow(clue: number): void {
    const { centre, cells } = this.problem.clues[clue];
    for (let says = this.read(clue); says > BROKEN; says = this.read(clue)) {
      const state = says === CENTRE_LIVE || says === REST_LIVE ? LIVE : DEAD;
      if (says === CENTRE_DEAD || says === CENTRE_LIVE) this.mark(centre, state);
      else for (const cell of cells) if (this.states[cell] === OPEN) this.mark(cell, state);
    }
  }

  /** Marks all that follows from the marks after the first `from`. Gives the clue that breaks, if any. */
  followAll(from: number): number | undefined {
    for (let at = from; at < this.marks; at++) {
      const cell = this.trail[at];
      for (let link = this.firstLink[cell]; link < this.firstLink[cell + 1]; link++) {
        const clue = this.linkedClue[link];
        const says = this.read(clue);
        if (says === BROKEN) return clue;
        if (says !== SILENT) this.follow(clue);
      }
    }
    return undefined;
  }
}

function firstLinks({ givens, clues }: Problem): Int32Array {
  const first = new Int32Array(givens.length + 1);
  for (const { centre, cells } of clues) {
    if (centre !== OFF_BOARD) first[centre + 1]++;
    for (const cell of cells) first[cell + 1]++;
  }
  for (let cell = 0; cell < givens.length; cell++) first[cell + 1] += first[cell];
  return first;
}
