import { sudoku } from "../../../src/families/sudoku/kinds.ts";
import { squareOf } from "../../../src/families/sudoku/model/symbols.ts";
import { make } from "../../support/kind.ts";

export function made(params: object, seed = 1) {
  return make(sudoku, params, seed);
}

export function several(count: number, params: object) {
  return Array.from({ length: count }, (_, seed) => made(params, seed));
}

/** A puzzle of the generator's, with its solution. */
export const LINE =
  "54.397...6.3...1..27....4....76.8...1.85.32.7...9.15....6....14..4...7.5...184.32";
export const SOLVED =
  "541397826683452179279816453957628341168543297432971568826735914314269785795184632";
export const ROWS = squareOf(LINE);

/** From `qqwing --generate`. None of our techniques finishes it. */
export const BEYOND = squareOf(
  "...29....4..3..9..6..5.7...75....46.16......5..9...2.7...7.6....7.1.2.3..1.......",
);
