/**
 * A box in which words are put down and lifted again.
 *
 * Invariant: a word touches another only where the two cross, so every run of letters is a word.
 * `put` keeps it at any spot that `crossingsAt` allows; `lift` says when it does not.
 */

/** Cells in a row of the arrays. A power of two, so that a cell's column is a bit mask away. */
const STRIDE = 128;
/** The box leaves a margin of one empty cell, so that looking at a neighbour needs no test. */
export const LARGEST_SIDE = STRIDE - 2;
/** A word's crossed letters are the bits of one integer. */
export const LONGEST_WORD = 30;
export const NOWHERE = -1;

/** A first cell and a direction in one number: twice the cell, plus 1 for down. */
export type Spot = number;

export interface Placement {
  readonly word: string;
  readonly x: number;
  readonly y: number;
  readonly isDown: boolean;
}

export interface Board {
  readonly words: readonly string[];
  readonly spellings: readonly Int32Array[];
  /** For each word, triples of a place in it, another word, and a place there with the same letter. */
  readonly meetings: readonly Int32Array[];
  /** Code points, and 0 in an empty cell. */
  readonly letters: Int32Array;
  /** The word that runs through each cell in each direction, indexed like a spot. */
  readonly owners: Int16Array;
  readonly spots: Int32Array;
  /** For each word, a bit for each of its letters that another word crosses. */
  readonly crossed: Int32Array;
  crossings: number;
  /** The box: its first column and row, and its last. */
  readonly first: [number, number];
  readonly last: [number, number];
}

export function emptyBoard(words: readonly string[], width: number, height: number): Board {
  const spellings = words.map((word) => Int32Array.from(word, (it) => it.codePointAt(0) ?? 0));
  return {
    words,
    spellings,
    meetings: spellings.map((_, word) => meetingsOf(word, spellings)),
    letters: new Int32Array(STRIDE * (height + 2)),
    owners: new Int16Array(2 * STRIDE * (height + 2)).fill(NOWHERE),
    spots: new Int32Array(words.length).fill(NOWHERE),
    crossed: new Int32Array(words.length),
    crossings: 0,
    first: [1, 1],
    last: [width, height],
  };
}

function meetingsOf(word: number, spellings: readonly Int32Array[]): Int32Array {
  const triples: number[] = [];
  for (const [other, spelling] of spellings.entries()) {
    if (other === word) continue;
    spellings[word].forEach((letter, at) => {
      for (let otherAt = 0; otherAt < spelling.length; otherAt++) {
        if (spelling[otherAt] === letter) triples.push(at, other, otherAt);
      }
    });
  }
  return Int32Array.from(triples);
}

export function spotAt(x: number, y: number, isDown: boolean): Spot {
  return 2 * (y * STRIDE + x) + Number(isDown);
}

export function columnOf(spot: Spot): number {
  return (spot >> 1) & (STRIDE - 1);
}

function rowOf(spot: Spot): number {
  return (spot / (2 * STRIDE)) | 0;
}

/** The spot so many cells further on in the same direction. */
export function along(spot: Spot, cells: number): Spot {
  return spot + cells * (spot & 1 ? 2 * STRIDE : 2);
}

/** The word that crosses a placed word at its letter `at`, or `NOWHERE`. */
export function crosser(board: Board, word: number, at: number): number {
  return board.owners[along(board.spots[word], at) ^ 1];
}

/** Which letter of a placed word lies in the cell of `spot`. */
export function placeIn(board: Board, word: number, spot: Spot): number {
  const start = board.spots[word];
  const distance = (spot >> 1) - (start >> 1);
  return start & 1 ? distance / STRIDE : distance;
}

export function isInBox({ spellings, first, last }: Board, word: number, spot: Spot): boolean {
  const x = columnOf(spot);
  const y = rowOf(spot);
  const reach = spellings[word].length - 1;
  if (x < first[0] || y < first[1]) return false;
  return spot & 1 ? x <= last[0] && y + reach <= last[1] : x + reach <= last[0] && y <= last[1];
}

/** How many words this one would cross there, or -1 if it may not lie there. */
export function crossingsAt(board: Board, word: number, spot: Spot): number {
  if (!isInBox(board, word, spot)) return -1;
  const { letters, owners } = board;
  const spelling = board.spellings[word];
  const down = spot & 1;
  const step = down ? STRIDE : 1;
  const side = down ? 1 : STRIDE;
  let cell = spot >> 1;
  if (letters[cell - step] !== 0 || letters[cell + spelling.length * step] !== 0) return -1;
  let crossings = 0;
  for (let at = 0; at < spelling.length; at++, cell += step) {
    if (letters[cell] === 0) {
      if ((letters[cell - side] | letters[cell + side]) !== 0) return -1;
    } else if (letters[cell] === spelling[at] && owners[2 * cell + down] === NOWHERE) crossings++;
    else return -1;
  }
  return crossings;
}

/** The spot at which a word makes the meeting that starts at `index` of its table, or `NOWHERE`. */
export function spotOfMeeting(board: Board, meetings: Int32Array, index: number): Spot {
  const other = meetings[index + 1];
  const otherAt = meetings[index + 2];
  const start = board.spots[other];
  if (start === NOWHERE || (board.crossed[other] >> otherAt) & 1) return NOWHERE;
  return along(along(start, otherAt) ^ 1, -meetings[index]);
}

export function put(board: Board, word: number, spot: Spot): void {
  const spelling = board.spellings[word];
  board.spots[word] = spot;
  for (let at = 0; at < spelling.length; at++) {
    const here = along(spot, at);
    const other = board.owners[here ^ 1];
    board.owners[here] = word;
    board.letters[here >> 1] = spelling[at];
    if (other === NOWHERE) continue;
    board.crossed[word] |= 1 << at;
    board.crossed[other] |= 1 << placeIn(board, other, here);
    board.crossings++;
  }
}

/** Words that crossed it in adjoining cells are left touching: the caller must lift one of them. */
export function lift(board: Board, word: number): void {
  const spot = board.spots[word];
  for (let at = 0; at < board.spellings[word].length; at++) {
    const here = along(spot, at);
    const other = board.owners[here ^ 1];
    board.owners[here] = NOWHERE;
    if (other === NOWHERE) board.letters[here >> 1] = 0;
    else {
      board.crossed[other] &= ~(1 << placeIn(board, other, here));
      board.crossings--;
    }
  }
  board.spots[word] = NOWHERE;
  board.crossed[word] = 0;
}

export function placementAt(word: string, spot: Spot): Placement {
  return { word, x: columnOf(spot), y: rowOf(spot), isDown: (spot & 1) === 1 };
}
