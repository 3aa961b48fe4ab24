// Three walks through the plays of one board. A queue is a number with three bits for each piece,
// the first lowest. The pieces count from 1, so an empty queue is 0. Nothing is remembered: the
// pieces differ, so few plays meet again, and a step costs less than a look into a table.

import { afterFilling, bit, coveredIn, dividesIntoFours, start } from "./gaps";
import { firstShape, isShape, nextShape, restingCorners, squaresAt } from "./shapes";

let steps = 0;

/** The positions visited since this was last asked. */
export function takeSteps(): i32 {
  const taken = steps;
  steps = 0;
  return taken;
}

let mostCovered: u64 = 0;

/**
 * The pairs of pieces that clear the board by straight drops after `head`, with no more than
 * `covered` gaps covered at any time. `bag` has bit n set if piece n may be used, and the answer has
 * a bit set for each pair, as a queue.
 */
export function endingsAfter(head: i32, bag: i32, covered: i32): u64 {
  mostCovered = covered;
  return endings(start, head, bag, 0);
}

/** `ending` holds the pieces that have been taken from the bag. */
function endings(gaps: u64, head: i32, bag: i32, ending: i32): u64 {
  steps++;
  if (gaps === 0) return bit(ending);
  const covered = coveredIn(gaps);
  if (popcnt(covered) > mostCovered || !dividesIntoFours(gaps)) return 0;
  let found: u64 = 0;
  for (let pieces = head !== 0 ? 1 << (head & 7) : bag; pieces !== 0; pieces &= pieces - 1) {
    const piece = ctz(pieces);
    const rest = head !== 0 ? bag : bag ^ (1 << piece);
    const taken = head !== 0 ? 0 : ending | (piece << (ending === 0 ? 0 : 3));
    for (let shape = firstShape(piece); isShape(shape); shape = nextShape(shape)) {
      for (let at = restingCorners(shape, gaps & ~covered); at !== 0; at &= at - 1) {
        found |= endings(afterFilling(gaps, squaresAt(shape, at)), head >>> 3, rest, taken);
      }
    }
  }
  return found;
}

/** The plays that would clear the board if a piece could appear wherever it rests: 0, 1, or more. */
export function restingPlays(queue: i32): i32 {
  return playsFrom(start, queue);
}

function playsFrom(gaps: u64, queue: i32): i32 {
  steps++;
  if (gaps === 0) return 1;
  if (!dividesIntoFours(gaps)) return 0;
  let plays = 0;
  for (let shape = firstShape(queue & 7); isShape(shape); shape = nextShape(shape)) {
    for (let at = restingCorners(shape, gaps); at !== 0 && plays < 2; at &= at - 1) {
      plays += playsFrom(afterFilling(gaps, squaresAt(shape, at)), queue >>> 3);
    }
  }
  return plays;
}

/** The drops to try, as `make/clear/trails.ts` defines them. */
export function workOf(queue: i32, doubtedShare: f64): f64 {
  return workFrom(start, queue, doubtedShare);
}

function workFrom(gaps: u64, queue: i32, doubtedShare: f64): f64 {
  steps++;
  const covered = coveredIn(gaps);
  let work: f64 = 0;
  for (let shape = firstShape(queue & 7); isShape(shape); shape = nextShape(shape)) {
    for (let at = restingCorners(shape, gaps & ~covered); at !== 0; at &= at - 1) {
      const next = afterFilling(gaps, squaresAt(shape, at));
      const looksRight = popcnt(coveredIn(next)) <= popcnt(covered) && dividesIntoFours(next);
      work += 1 + (looksRight ? 1 : doubtedShare) * workFrom(next, queue >>> 3, doubtedShare);
    }
  }
  return work;
}
