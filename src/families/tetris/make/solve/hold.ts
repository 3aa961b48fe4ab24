import type { Placements } from "../../schema.ts";

/**
 * The pieces that can be played next, each with the queue that it leaves. To hold a piece is to keep
 * it at the head of the queue, so hold needs no state of its own: either of the first two may fall.
 */
export function nextPieces(queue: string, hasHold: boolean): [piece: string, rest: string][] {
  if (queue === "") return [];
  const first: [string, string] = [queue[0], queue.slice(1)];
  const maySwap = hasHold && queue.length > 1 && queue[1] !== queue[0];
  return maySwap ? [first, [queue[1], queue[0] + queue.slice(2)]] : [first];
}

/** The pieces in the order that they fall, and where each locks. */
export interface Play {
  readonly pieces: string;
  readonly placements: Placements;
}
