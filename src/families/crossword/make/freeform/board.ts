/** The board of `kernel/freeform/`, on which words are laid out. */

import { startKernel } from "../dense/kernel.ts";

/** A track of the kernel has 32 cells, and a word needs one free at each end. */
export const LONGEST_WORD = 30;
/** The kernel's rows, and its columns. The first and the last stay empty. */
const LINES = 128;
export const LARGEST_SIDE = LINES - 2;

/** In cells. */
export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** On a board, the first cell is (1, 1). */
export interface Placement {
  readonly word: string;
  readonly x: number;
  readonly y: number;
  readonly isDown: boolean;
}

/** What the kernel exports for it. Words are known by index. An axis is 0 for the columns and 1 for the rows. */
export interface Board {
  openWords(count: number, alphabet: number): void;
  addWord(length: number): void;
  addLetter(letter: number): void;
  openBox(width: number, height: number): void;

  putWord(word: number, spot: number): void;
  spotOf(word: number): number;
  countOpenings(word: number): number;
  openingAt(index: number): number;
  crossingsAt(word: number, spot: number): number;
  countCrossings(): number;
  extentOn(axis: number): number;

  seedChance(high: number, low: number): void;
  watchFlaws(purpose: number): void;
  openAnnealer(soughtCrossings: number): void;
  anneal(mostMoves: number, leftOverBound: number): number;
  flawsKept(): number;
  cropTo(width: number, height: number): void;
  adopt(): void;

  prepareTrails(): void;
  poseBoard(): void;
  giveLetter(x: number, y: number): void;
  trailsTopDown(most: number): number;
  trailsOutwards(first: number, most: number): number;
  trailsFullestFirst(most: number): number;
  trailsSurestFirst(most: number): number;
}

const boards = new WeakMap<WebAssembly.Module, Board>();

/** `kernel` is the family's. It has one board, so this ends the use of the last. */
export function emptyBoard(
  kernel: WebAssembly.Module,
  words: readonly string[],
  { width, height }: Extent,
): Board {
  const board = boards.get(kernel) ?? (startKernel(kernel) as unknown as Board);
  boards.set(kernel, board);
  const codes = new Map([...new Set(words.join(""))].map((letter, code) => [letter, code]));
  board.openWords(words.length, codes.size);
  for (const word of words) {
    const letters = [...word];
    board.addWord(letters.length);
    for (const letter of letters) board.addLetter(codes.get(letter) ?? 0);
  }
  board.openBox(width, height);
  return board;
}

/** A spot is a cell and a direction in one integer, as `kernel/freeform/spot.ts` packs them. */
export function spotAt(x: number, y: number, isDown: boolean): number {
  return isDown ? (LINES + x) * LINES + y : y * LINES + x;
}

export function placementAt(word: string, spot: number): Placement {
  const line = Math.floor(spot / LINES);
  const place = spot % LINES;
  const isDown = line >= LINES;
  return isDown ? { word, x: line - LINES, y: place, isDown } : { word, x: place, y: line, isDown };
}

export function isPlaced(board: Board, word: number): boolean {
  return board.spotOf(word) >= 0;
}
