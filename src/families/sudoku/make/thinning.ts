/** Takes givens out of a full grid. Invariant: the grade's techniques finish what is left. */

import type { Grade } from "../../../proof/record.ts";
import { applyRound, isHarder, nextRound } from "../model/deduction.ts";
import type { Layout } from "../model/layout.ts";
import type { Grid } from "../model/symbols.ts";
import { Worksheet } from "../model/worksheet.ts";
import { Ambiguities } from "./ambiguities.ts";
import { Completer } from "./completion.ts";

/** A second solution that exists is nearly always found within so many guesses. */
const GUESSES_FOR_A_RIVAL = 8;

type Cells = readonly number[];

export interface Thinned {
  readonly givens: Grid;
  /** The hardest grade that any step of the thinning needed. */
  readonly grade: Grade;
}

/** Thins one full grid again and again, and learns on the way which givens it cannot do without. */
export class Thinner {
  readonly #sheet: Worksheet;
  readonly #rivals: Completer;
  readonly #ambiguities: Ambiguities;

  constructor(
    layout: Layout,
    private readonly solution: Grid,
    private readonly most: Grade,
  ) {
    this.#sheet = new Worksheet(layout);
    // A rival that is close to the solution gives a small set, which rules out the most.
    this.#rivals = new Completer(layout, (cell, left) => left & solution[cell] || left & -left);
    this.#ambiguities = new Ambiguities(layout, solution);
  }

  /**
   * Tries to empty each of the orbits once, in their order, and keeps at least `fewest` givens.
   * Singles must finish the grid that it starts from.
   */
  thin(start: Grid, orbits: readonly Cells[], fewest: number): Thinned {
    const givens = start.slice();
    let count = givens.reduce((sum, symbol) => sum + Math.sign(symbol), 0);
    let grade: Grade = "easy";
    for (const orbit of orbits) {
      if (givens[orbit[0]] === 0 || count - orbit.length < fewest) continue;
      for (const cell of orbit) givens[cell] = 0;
      const needed = this.#gradeToRestore(orbit, givens);
      if (needed) {
        count -= orbit.length;
        if (isHarder(needed, grade)) grade = needed;
      } else for (const cell of orbit) givens[cell] = this.solution[cell];
    }
    return { givens, grade };
  }

  /** The givens, with the first `count` of the empty orbits put back. */
  thickened(givens: Grid, orbits: readonly Cells[], count: number): Grid {
    const thicker = givens.slice();
    const empty = orbits.filter(([cell]) => givens[cell] === 0);
    for (const orbit of empty.slice(0, count))
      for (const cell of orbit) thicker[cell] = this.solution[cell];
    return thicker;
  }

  /** Once these cells are found again the rest is known to follow, so the solving can stop there. */
  #gradeToRestore(cells: Cells, givens: Grid): Grade | undefined {
    if (cells.every((cell) => this.#isPlain(cell, givens))) return "easy";
    if (cells.some((cell) => this.#ambiguities.isOpenAt(cell, givens))) return undefined;
    const sheet = this.#sheet.load(givens);
    let grade: Grade = "easy";
    while (cells.some((cell) => sheet.grid[cell] === 0)) {
      if (sheet.fillSomeSingles()) continue;
      if (this.most === "easy") return undefined;
      // Finding a second solution is much quicker than trying every technique in vain.
      if (grade === "easy" && cells.some((cell) => this.#hasRivalAt(cell))) return undefined;
      const round = nextRound(sheet, this.most);
      if (!round) return undefined;
      applyRound(sheet, round);
      if (isHarder(round.technique.grade, grade)) grade = round.technique.grade;
    }
    return grade;
  }

  /** The cell sees every other symbol. */
  #isPlain(cell: number, givens: Grid): boolean {
    const { peers, allSymbols } = this.#sheet.layout;
    let seen = this.solution[cell];
    for (const peer of peers[cell]) seen |= givens[peer];
    return seen === allSymbols;
  }

  #hasRivalAt(cell: number): boolean {
    if (this.#sheet.grid[cell] !== 0) return false;
    this.#rivals.start.copyFrom(this.#sheet).marks[cell] &= ~this.solution[cell];
    const rival = this.#rivals.complete(GUESSES_FOR_A_RIVAL);
    if (rival) this.#ambiguities.learnFrom(rival);
    return rival !== undefined;
  }
}
