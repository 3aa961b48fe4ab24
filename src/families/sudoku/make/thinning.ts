/** Takes givens out of a full grid. Invariant: the grade's techniques finish what is left. */

import type { Grade } from "../../../proof/record.ts";
import { applyRound, isHarder, nextRound } from "../model/deduction.ts";
import type { Layout } from "../model/layout.ts";
import type { Grid } from "../model/symbols.ts";
import { Worksheet } from "../model/worksheet.ts";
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
  /** For each cell, sets that hold it and can be filled in two ways. Each needs a given. */
  readonly #ambiguities: Cells[][];

  constructor(
    layout: Layout,
    private readonly solution: Grid,
    private readonly most: Grade,
  ) {
    this.#sheet = new Worksheet(layout);
    // A rival that is close to the solution gives a small set, which rules out the most.
    this.#rivals = new Completer(layout, (cell, left) => left & solution[cell] || left & -left);
    this.#ambiguities = layout.peers.map(() => []);
  }

  /** Tries to empty each of the orbits once, in their order, and keeps at least `fewest` givens. */
  thin(orbits: readonly Cells[], fewest: number): Thinned {
    const givens = this.solution.slice();
    let count = givens.length;
    let grade: Grade = "easy";
    for (const orbit of orbits) {
      if (count - orbit.length < fewest) continue;
      for (const cell of orbit) givens[cell] = 0;
      const needed = this.#gradeToRestore(orbit, givens);
      if (needed) {
        count -= orbit.length;
        if (isHarder(needed, grade)) grade = needed;
      } else for (const cell of orbit) givens[cell] = this.solution[cell];
    }
    return { givens, grade };
  }

  /** Once these cells are found again the rest is known to follow, so the solving can stop there. */
  #gradeToRestore(cells: Cells, givens: Grid): Grade | undefined {
    if (cells.every((cell) => this.#isPlain(cell, givens))) return "easy";
    if (cells.some((cell) => this.#isKnownAmbiguous(cell, givens))) return undefined;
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

  #isKnownAmbiguous(cell: number, givens: Grid): boolean {
    return this.#ambiguities[cell].some((cells) => cells.every((other) => givens[other] === 0));
  }

  #hasRivalAt(cell: number): boolean {
    if (this.#sheet.grid[cell] !== 0) return false;
    this.#rivals.start.copyFrom(this.#sheet).marks[cell] &= ~this.solution[cell];
    const rival = this.#rivals.complete(GUESSES_FOR_A_RIVAL);
    if (!rival) return false;
    const differing: number[] = [];
    for (let at = 0; at < rival.length; at++)
      if (rival[at] !== this.solution[at]) differing.push(at);
    for (const at of differing) this.#ambiguities[at].push(differing);
    return true;
  }
}
