/**
 * Quick answers about one skyline at a time, from the kernel. Hardly one order of pieces in a
 * thousand makes a puzzle of the grade, and only those that pass here are played out and graded.
 */

import type { Budget } from "../../../../kit/budget.ts";
import { MODELS } from "../../model/pieces.ts";
import { PIECES } from "../../schema.ts";
import type { BoardSize, Skyline } from "./skyline.ts";
import { DOUBTED_SHARE } from "./trails.ts";

/** What `kernel/index.ts` exports. */
interface Kernel {
  setWidth(columns: number): void;
  addShape(piece: number, turn: number, rows: number, columns: number): void;
  clearBoard(): void;
  addColumn(x: number, bottom: number, top: number): void;
  mayClear(): number;
  endingsAfter(head: number, bag: number, mostCovered: number): bigint;
  restingPlays(queue: number): number;
  workOf(queue: number, doubtedShare: number): number;
  takeSteps(): number;
}

export interface Sieve {
  /** The other methods speak of this skyline from now on. False if no pieces at all can clear it. */
  load(skyline: Skyline): boolean;
  /**
   * The orders that clear the board by straight drops, which are `head` and then two different
   * pieces of `bag`. Plays that ever cover more than `mostCovered` gaps are passed over.
   */
  orders(head: readonly string[], bag: readonly string[], mostCovered: number): string[];
  /** Whether there would be just one play even if a piece could appear wherever it rests. */
  isUnique(pieces: string): boolean;
  /** The same as `work` in `trails.ts`. */
  work(pieces: string): number;
}

function numberOf(piece: string): number {
  return PIECES.indexOf(piece) + 1;
}

function queueOf(pieces: ArrayLike<string>): number {
  let queue = 0;
  for (let at = 0; at < pieces.length; at++) queue |= numberOf(pieces[at]) << (3 * at);
  return queue;
}

const PAIRS = [...PIECES].flatMap((first) =>
  Array.from(PIECES, (last) => ({ pair: first + last, bit: 1n << BigInt(queueOf(first + last)) })),
);

/** For boards of up to 64 squares and queues of up to ten pieces, as all that are made have. */
export function sieveFor(
  { width, rows }: BoardSize,
  module: WebAssembly.Module,
  budget: Budget,
): Sieve {
  const kernel = new WebAssembly.Instance(module).exports as unknown as Kernel;
  kernel.setWidth(width);
  for (const piece of PIECES) {
    const shapes = MODELS.drop.states[piece].filter(({ twin }, state) => twin === state);
    for (const [turn, shape] of shapes.entries()) {
      const picture = shape.masks.reduce((all, mask, y) => all | (mask << (4 * y)), 0);
      kernel.addShape(numberOf(piece), turn, picture, shape.width);
    }
  }
  const paid = <Answer>(answer: Answer): Answer => {
    budget.spend(kernel.takeSteps());
    return answer;
  };
  return {
    load(skyline) {
      kernel.clearBoard();
      for (let x = 0; x < width; x++) kernel.addColumn(x, skyline[x], rows);
      return kernel.mayClear() === 1;
    },
    orders(head, bag, mostCovered) {
      const allowed = bag.reduce((set, piece) => set | (1 << numberOf(piece)), 0);
      const endings = paid(kernel.endingsAfter(queueOf(head), allowed, mostCovered));
      if (endings === 0n) return [];
      return PAIRS.filter(({ bit }) => endings & bit).map(({ pair }) => head.join("") + pair);
    },
    isUnique: (pieces) => paid(kernel.restingPlays(queueOf(pieces))) === 1,
    work: (pieces) => paid(kernel.workOf(queueOf(pieces), DOUBTED_SHARE)),
  };
}
