/** Where a word may go on a board, and how much room it would take from the words to come. */

import { bitCount, lowestBit } from "../../../../kit/bits.ts";
import { type Board, bitOf, LONGEST_WORD, run, trackOf } from "./board.ts";
import { isDown, LINES, lineOf, placeOf, SPOTS, type Spot, spotIn, TRACKS } from "./spot.ts";

/** Room for all that `findOpenings` can find. */
export function openingsBuffer(): Int16Array {
  return new Int16Array(SPOTS);
}

/** Lists every spot in the box at which a word would cross another and touch none. Returns how many. */
export function findOpenings(board: Board, word: number, openings: Int16Array): number {
  const { lying, passing, passingWith, alphabet, sides } = board;
  const spelling = board.spellings[word];
  const length = board.lengths[word];
  // Three shifts find the runs of up to eight cells, which rules out most tracks.
  const second = Math.min(2, length - 2);
  const third = Math.min(4, length - 2 - second);
  let count = 0;
  for (let strip = 0; strip < board.strips; strip++) {
    for (let down = 0; down < 2; down++) {
      const inBox = cellsOf(board, strip, sides[down] - length + 1);
      const lines = inBox === 0 ? 0 : sides[1 - down];
      let track = strip * TRACKS + down * LINES;
      let here = 0;
      let next = lying[track + 1] | passing[track + 1];
      for (let line = 1; line <= lines; line++) {
        const previous = here;
        here = next;
        next = lying[++track + 1] | passing[track + 1];
        const free = ~(previous | here | next);
        const crossable = here & ~lying[track];
        let starts = free | crossable;
        starts &= starts >> 1;
        starts &= starts >> second;
        starts &= (starts >> third) & inBox & ~((here << 1) | (here >> length));
        let crossing = 0;
        for (let at = 0; at < length && starts !== 0; at++) {
          const matching = passingWith[track * alphabet + spelling[at]] & crossable;
          starts &= (free | matching) >> at;
          crossing |= matching >> at;
        }
        for (starts &= crossing; starts !== 0; starts &= starts - 1) {
          openings[count++] = spotIn(down, line, strip * board.advance + lowestBit(starts));
        }
      }
    }
  }
  return count;
}

/** The bits of a strip's tracks for the places from 1 to `last`, less those that the next strip has. */
function cellsOf({ strips, advance }: Board, strip: number, last: number): number {
  const most = strip < strips - 1 ? advance : LONGEST_WORD;
  return run(Math.max(0, Math.min(most, last - strip * advance))) << 1;
}

export function crossingsAt(board: Board, word: number, spot: Spot): number {
  const passing = board.passing[trackOf(board, spot)] >> bitOf(board, spot);
  return bitCount(passing & run(board.lengths[word]));
}

/** The cells of a track that hold a letter or lie beside one. */
function shadowIn({ lying, passing }: Board, track: number): number {
  const here = lying[track] | passing[track];
  const beside = lying[track - 1] | passing[track - 1] | lying[track + 1] | passing[track + 1];
  return here | (here << 1) | (here >> 1) | beside;
}

/** How many cells of the box hold a letter or lie beside one. The fewer, the more room is left. */
export function shadowOf(board: Board): number {
  let cells = 0;
  for (let strip = 0; strip < board.strips; strip++) {
    const inBox = cellsOf(board, strip, board.sides[0]);
    for (let row = 1; row <= board.sides[1]; row++) {
      cells += bitCount(shadowIn(board, strip * TRACKS + row) & inBox);
    }
  }
  return cells;
}

/** How many cells a word at this spot would add to that. */
export function shadowCast(board: Board, word: number, spot: Spot): number {
  const track = trackOf(board, spot);
  const length = board.lengths[word];
  const span = run(length) << bitOf(board, spot);
  const before = placeOf(spot) > 1 ? span >> 1 : 0;
  const after = placeOf(spot) + length <= board.sides[isDown(spot)] ? span << 1 : 0;
  let cells = bitCount((before | span | after) & ~shadowIn(board, track));
  if (lineOf(spot) > 1) cells += bitCount(span & ~shadowIn(board, track - 1));
  if (lineOf(spot) < board.sides[1 - isDown(spot)]) {
    cells += bitCount(span & ~shadowIn(board, track + 1));
  }
  return cells;
}
