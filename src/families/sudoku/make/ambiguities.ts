/** Sets of cells of one full grid that can be filled in a second way. A puzzle needs a given in each. */

import type { Layout } from "../model/layout.ts";
import type { Grid } from "../model/symbols.ts";

type Cells = readonly number[];

export class Ambiguities {
  /** For each cell, the sets that hold it. */
  readonly #through: Cells[][];

  /** It starts with the commonest: those in which two symbols can change places. */
  constructor(
    { size, peers }: Layout,
    private readonly solution: Grid,
  ) {
    this.#through = peers.map(() => []);
    // For each cell, the symbols with which it is in a set already.
    const paired = solution.slice();
    for (let first = 0; first < solution.length; first++) {
      for (let other = 1; other < 1 << size; other <<= 1) {
        if (paired[first] & other) continue;
        const both = solution[first] | other;
        const cells = [first];
        paired[first] |= both;
        for (const cell of cells) {
          for (const peer of peers[cell]) {
            if (!(solution[peer] & both) || (paired[peer] & both) === both) continue;
            paired[peer] |= both;
            cells.push(peer);
          }
        }
        // A set with every cell of both symbols seldom lacks a given, and would slow each look.
        if (cells.length < 2 * size) this.#add(cells);
      }
    }
  }

  learnFrom(rival: Grid): void {
    const differing: number[] = [];
    for (let cell = 0; cell < rival.length; cell++) {
      if (rival[cell] !== this.solution[cell]) differing.push(cell);
    }
    this.#add(differing);
  }

  /** Whether some known set through this cell has no given. */
  isOpenAt(cell: number, givens: Grid): boolean {
    for (const cells of this.#through[cell]) {
      let at = 0;
      while (at < cells.length && givens[cells[at]] === 0) at++;
      if (at === cells.length) return true;
    }
    return false;
  }

  #add(cells: Cells): void {
    for (const cell of cells) this.#through[cell].push(cells);
  }
}
