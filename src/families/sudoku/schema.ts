import { z } from "zod";
import { rowsSchema } from "../../proof/grid.ts";

/** A grid with n rows uses the first n of these. */
export const SYMBOLS = "123456789ABCDEFG";

export const sudokuPuzzleSchema = z.object({
  rows: rowsSchema(/^[.1-9A-G]+$/, "`.`, the digits 1 to 9 and the letters A to G"),
  /** The width and height of a box. Default: as near to square as can be, and never upright. */
  box: z.tuple([z.int().positive(), z.int().positive()]).readonly().optional(),
  /** A jigsaw's regions, which take the place of boxes. Cells with one symbol are one region. */
  regions: rowsSchema(/^[\dA-Za-z]+$/, "letters and digits").optional(),
  /** Both long diagonals hold each symbol once, too. */
  diagonals: z.boolean().optional(),
});
export type SudokuPuzzle = z.infer<typeof sudokuPuzzleSchema>;

export const sudokuSolutionSchema = z.object({
  rows: rowsSchema(/^[1-9A-G]+$/, "the digits 1 to 9 and the letters A to G"),
});
export type SudokuSolution = z.infer<typeof sudokuSolutionSchema>;

declare module "../../proof/record.ts" {
  interface KindTypes {
    sudoku: { puzzle: SudokuPuzzle; solution: SudokuSolution };
  }
}
