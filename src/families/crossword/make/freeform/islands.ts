import { lowestBit } from "../../../../kit/bits.ts";
import { type Board, crossedOf, crosser } from "./board.ts";
import { NOWHERE } from "./spot.ts";

/** Makes a counter of the separate groups that the placed words form. */
export function islandCounter(board: Board): () => number {
  const { spots } = board;
  const isSeen = new Uint8Array(spots.length);
  const stack = new Int32Array(spots.length);
  return () => {
    let islands = 0;
    isSeen.fill(0);
    for (let start = 0; start < spots.length; start++) {
      if (isSeen[start] || spots[start] === NOWHERE) continue;
      islands++;
      isSeen[start] = 1;
      stack[0] = start;
      for (let size = 1; size > 0; ) {
        const word = stack[--size];
        for (let bits = crossedOf(board, word); bits !== 0; bits &= bits - 1) {
          const other = crosser(board, word, lowestBit(bits));
          if (!isSeen[other]) stack[size++] = other;
          isSeen[other] = 1;
        }
      }
    }
    return islands;
  };
}
