import { z } from "zod";
import { rowsSchema } from "../../proof/grid.ts";

const diagramRows = rowsSchema(/^[#.\p{L}\p{N}]+$/u, "`#`, `.` and letters");

export const krissKrossPuzzleSchema = z.object({
  /** `#` is no cell, `.` an empty one, and a letter is given. */
  rows: diagramRows,
  words: z.array(z.string().regex(/^[\p{L}\p{N}]+$/u, "a word holds only letters")).readonly(),
  /** By word, how the list prints it, where that is with spaces or accents: `ICE CREAM`. */
  spellings: z.record(z.string(), z.string()).optional(),
});
export type KrissKrossPuzzle = z.infer<typeof krissKrossPuzzleSchema>;

const clueSchema = z.object({
  number: z.int().positive(),
  clue: z.string(),
  /** The lengths of a phrase's words, such as `3,5` or `3-5`. They add up to the entry's length. */
  enumeration: z.string().optional(),
});
export type Clue = z.infer<typeof clueSchema>;

export const CROSSWORD_STYLES = ["freeform", "american", "british"] as const;

/** Every run of two or more cells is an entry, numbered in reading order. */
export const crosswordPuzzleSchema = z.object({
  rows: diagramRows,
  across: z.array(clueSchema).readonly(),
  down: z.array(clueSchema).readonly(),
  /**
   * Every grid is connected. `american` and `british` also promise half-turn symmetry, no entry
   * under three letters and none twice. In `american` every cell is in two entries; in `british`
   * at least half of each entry's cells are, rounded down, and no two that are not adjoin in it.
   */
  style: z.enum(CROSSWORD_STYLES).optional(),
  title: z.string().optional(),
  author: z.string().optional(),
  copyright: z.string().optional(),
});
export type CrosswordPuzzle = z.infer<typeof crosswordPuzzleSchema>;

/** The solution of both kinds: the diagram with every letter written in. */
export const letterSolutionSchema = z.object({
  rows: rowsSchema(/^[#\p{L}\p{N}]+$/u, "`#` and letters"),
});
export type LetterSolution = z.infer<typeof letterSolutionSchema>;

declare module "../../proof/record.ts" {
  interface KindTypes {
    "kriss-kross": { puzzle: KrissKrossPuzzle; solution: LetterSolution };
    crossword: { puzzle: CrosswordPuzzle; solution: LetterSolution };
  }
}
