import { cellSchema, rowsSchema, z } from "puzzlepress/check";

/** Two neighbouring cells, of which `smaller` holds the smaller digit. */
const signSchema = z.object({ smaller: cellSchema, larger: cellSchema });
export type Sign = z.infer<typeof signSchema>;

export const puzzleSchema = z.object({
  rows: rowsSchema(/^[.1-9]+$/, "`.` and the digits 1 to 9"),
  signs: z.array(signSchema).readonly(),
});
export type Puzzle = z.infer<typeof puzzleSchema>;

export const solutionSchema = z.object({ rows: rowsSchema(/^[1-9]+$/, "the digits 1 to 9") });
export type Solution = z.infer<typeof solutionSchema>;

declare module "puzzlepress/check" {
  interface KindTypes {
    futoshiki: { puzzle: Puzzle; solution: Solution };
  }
}
