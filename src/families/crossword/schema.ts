import { z } from "zod";
import { cellSchema, rowsSchema } from "../../proof/grid.ts";

const diagramRows = rowsSchema(/^[#.\p{L}\p{N}]+$/u, "`#`, `.` and letters");

/** The cells that spell a solution word, in its order. They are printed with their numbers. */
const secretCellsSchema = z.array(cellSchema).min(1).readonly();

export const krissKrossPuzzleSchema = z.object({
  /** `#` is no cell, `.` an empty one, and a letter is given. */
  rows: diagramRows,
  words: z.array(z.string().regex(/^[\p{L}\p{N}]+$/u, "a word holds only letters")).readonly(),
  /** By word, how the list prints it, where that is with spaces or accents: `ICE CREAM`. */
  spellings: z.record(z.string(), z.string()).optional(),
  secret: secretCellsSchema.optional(),
});
export type KrissKrossPuzzle = z.infer<typeof krissKrossPuzzleSchema>;

const clueSchema = z.object({
  number: z.int().positive(),
  clue: z.string(),
  /** The lengths of a phrase's words, such as `3,5` or `3-5`. They add up to the entry's length. */
  enumeration: z.string().optional(),
  /** What its list says of it: 1 is a plain definition, 2 is less direct and 3 is wordplay. */
  level: z.literal([1, 2, 3]).optional(),
  /** Its list scores the answer as an uncommon word. */
  isRare: z.boolean().optional(),
});
export type Clue = z.infer<typeof clueSchema>;

export const CROSSWORD_STYLES = ["freeform", "american", "british"] as const;

/** A heavy line between a cell and the one above it or to its left. Entries end at it. */
const barSchema = z.object({ at: cellSchema, side: z.enum(["top", "left"]) });
export type Bar = z.infer<typeof barSchema>;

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
  /** `rtl` prints each row from the right, as Hebrew and Arabic are. Default: as the clues run. */
  direction: z.enum(["ltr", "rtl"]).optional(),
  title: z.string().optional(),
  author: z.string().optional(),
  copyright: z.string().optional(),
  circled: z.array(cellSchema).readonly().optional(),
  shaded: z.array(cellSchema).readonly().optional(),
  bars: z.array(barSchema).readonly().optional(),
  /** Some cells take more than a letter. The book says so, but only the solution says which. */
  hasRebus: z.boolean().optional(),
  secret: secretCellsSchema.optional(),
});
export type CrosswordPuzzle = z.infer<typeof crosswordPuzzleSchema>;
export type Marks = Pick<CrosswordPuzzle, "circled" | "shaded" | "bars">;

const arrowClueSchema = z.object({
  /** The clue cell, which holds one or two clues. */
  at: cellSchema,
  /** The answer's first cell. It shares a side with the clue cell. */
  start: cellSchema,
  direction: z.enum(["across", "down"]),
  clue: z.string(),
  level: clueSchema.shape.level,
});
export type ArrowClue = z.infer<typeof arrowClueSchema>;

/** Every run of two or more cells is an entry, and has one clue. */
export const arrowwordPuzzleSchema = z.object({
  /** `#` is a clue cell, `.` an empty one, and a letter is given. */
  rows: diagramRows,
  clues: z.array(arrowClueSchema).readonly(),
  secret: secretCellsSchema.optional(),
});
export type ArrowwordPuzzle = z.infer<typeof arrowwordPuzzleSchema>;

/** The solution of every kind: the diagram with every letter written in. */
export const letterSolutionSchema = z.object({
  rows: rowsSchema(/^[#\p{L}\p{N}]+$/u, "`#` and letters"),
  /** The letters of the solution word, where the puzzle has cells for one. */
  secret: z.string().optional(),
});
export type LetterSolution = z.infer<typeof letterSolutionSchema>;

const rebusSchema = z.object({
  at: cellSchema,
  text: z
    .string()
    .regex(/^(?![#.]$|\*\w+$)[^\s\p{C}]{1,40}$/u, "a rebus is up to 40 letters or signs"),
});

export const crosswordSolutionSchema = letterSolutionSchema.extend({
  /** The cells that hold several letters, or a sign. `rows` has a stand-in for each. */
  rebus: z.array(rebusSchema).readonly().optional(),
});
export type CrosswordSolution = z.infer<typeof crosswordSolutionSchema>;

/** What `rows` has for a cell's text: its first letter or digit, or else an X. */
export function standInFor(text: string): string {
  return /[\p{L}\p{N}]/u.exec(text)?.[0] ?? "X";
}

declare module "../../proof/record.ts" {
  interface KindTypes {
    "kriss-kross": { puzzle: KrissKrossPuzzle; solution: LetterSolution };
    crossword: { puzzle: CrosswordPuzzle; solution: CrosswordSolution };
    arrowword: { puzzle: ArrowwordPuzzle; solution: LetterSolution };
  }
}
