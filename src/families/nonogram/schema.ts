import { z } from "zod";
import { cellSchema, rowsSchema } from "../../proof/grid.ts";

/** For each line, the lengths of its runs: from the left, or from the top. */
const cluesSchema = z
  .array(z.array(z.int().positive("a run is one or more cells long")).readonly())
  .min(1, "a nonogram needs at least one row and one column")
  .readonly();

export const nonogramPuzzleSchema = z.object({
  rowClues: cluesSchema,
  columnClues: cluesSchema,
  /** Cells that are printed as filled or as blank. */
  givens: z
    .array(z.object({ at: cellSchema, filled: z.boolean() }))
    .readonly()
    .optional(),
});
export type NonogramPuzzle = z.infer<typeof nonogramPuzzleSchema>;

export const nonogramSolutionSchema = z.object({
  rows: rowsSchema(/^[#.]+$/, "`#` and `.`"),
  /** What the picture shows. It is printed with the answer alone. */
  caption: z.string().optional(),
});
export type NonogramSolution = z.infer<typeof nonogramSolutionSchema>;

declare module "../../proof/record.ts" {
  interface KindTypes {
    nonogram: { puzzle: NonogramPuzzle; solution: NonogramSolution };
  }
}
