/** A grid while its words are laid. Two words may cross, but never share cells along one line. */

import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { BLANK, Grid, NO_CELL, type Run } from "../model/grid.ts";
import { codesOf } from "../model/spelling.ts";
import { DIRECTIONS, type Direction } from "../schema.ts";

/** What a place loses for each letter that lies alongside a parallel word, whose ring would touch its own. */
const ALONGSIDE = 0.25;
/** For each that has any word beside it, so that the words spread out. */
const CROWDED = 0.06;
/** And for each letter that would displace another word's. */
const CLASH = 100;

export interface Wishes {
  readonly directions: readonly Direction[];
  /** What a shared letter is worth. Chance is worth up to 1. */
  readonly crossing: number;
  /** By cell, what it is worth to cover it. */
  readonly lure?: Float32Array;
  /** Whether other words may be lifted to make room. */
  readonly mayDisplace?: boolean;
}

function axisOf(direction: Direction): number {
  return 1 << (DIRECTIONS.indexOf(direction) % 4);
}

export class Board {
  readonly grid: Grid;
  runs: Run[] = [];
  /** By cell, a bit for each of the four axes along which a word passes through it. */
  private readonly axes: Uint8Array;

  constructor(blank: Rows) {
    this.grid = new Grid(blank);
    this.axes = new Uint8Array(this.grid.letters.length);
  }

  /** Gives the words that it has displaced. */
  lay(run: Run): Run[] {
    const axis = axisOf(run.direction);
    const codes = codesOf(run.word);
    const { letters } = this.grid;
    const displaced = this.runs.filter((other) =>
      run.cells.some(
        (cell, at) =>
          letters[cell] !== BLANK &&
          other.cells.includes(cell) &&
          (letters[cell] !== codes[at] || axisOf(other.direction) === axis),
      ),
    );
    for (const other of displaced) this.lift(other);
    this.grid.write(run);
    for (const cell of run.cells) this.axes[cell] |= axis;
    this.runs.push(run);
    return displaced;
  }

  lift(run: Run): void {
    this.runs = this.runs.filter((other) => other !== run);
    for (const cell of run.cells) {
      this.axes[cell] &= ~axisOf(run.direction);
      if (this.axes[cell] === 0) this.grid.letters[cell] = BLANK;
    }
  }

  bestPlace(word: string, wishes: Wishes, random: Random): Run | undefined {
    const { grid, axes } = this;
    const { letters } = grid;
    const { crossing, lure, mayDisplace } = wishes;
    const codes = codesOf(word);
    // Where words are displaced, chance must count for enough to lead out of a circle.
    const luck = mayDisplace ? 1.2 * CLASH : 1;
    let best = -Infinity;
    let bestStart = 0;
    let bestDirection = wishes.directions[0];
    for (const direction of wishes.directions) {
      const [step, axis] = [grid.stepOf(direction), axisOf(direction)];
      const aside = grid.stepOf(direction === "E" || direction === "W" ? "S" : "E");
      for (const start of grid.cells) {
        let worth = 0;
        let at = 0;
        for (let cell = start; at < codes.length && letters[cell] !== NO_CELL; at++, cell += step) {
          if (letters[cell] === BLANK) worth += lure ? lure[cell] : 0;
          else if (letters[cell] === codes[at] && !(axes[cell] & axis)) worth += crossing;
          else if (mayDisplace) worth -= CLASH;
          else break;
          const beside = axes[cell - aside] | axes[cell + aside];
          if (beside !== 0) worth -= beside & axis ? ALONGSIDE : CROWDED;
        }
        if (at < codes.length || worth + luck <= best) continue;
        worth += luck * random.fraction();
        if (worth <= best) continue;
        best = worth;
        bestStart = start;
        bestDirection = direction;
      }
    }
    return best > -Infinity ? grid.runFrom(bestStart, bestDirection, word) : undefined;
  }
}
