import { z } from "zod";
import { rowsSchema } from "../../proof/grid.ts";

export const EDGES = ["dead", "torus"] as const;
export type Edges = (typeof EDGES)[number];

export const PATTERN_TYPES = ["still-life", "oscillator", "spaceship"] as const;
export type PatternType = (typeof PATTERN_TYPES)[number];

const knownRows = rowsSchema(/^[o.]+$/, "`o` and `.`");
const partlyKnownRows = rowsSchema(/^[o.?]+$/, "`o`, `.` and `?`");

/** Live cells per line of the earlier generation, or `null` where the count is not given. */
const countsSchema = z.array(z.int().nonnegative().nullable()).readonly();

/** What the answer looks like: a capital, a digit, a bundled picture's name, or `picture` for any other. */
const showsSchema = z.string().max(100).optional();

export const MOST_SECRET_LETTERS = 30;

/** A word or phrase that a run of puzzles spells: its words' lengths, and which letter this one gives. */
const secretSchema = z.object({
  lengths: z
    .array(z.int().min(1).max(MOST_SECRET_LETTERS))
    .min(1)
    .max(MOST_SECRET_LETTERS)
    .readonly(),
  /** Counted from 1, over all the words. */
  place: z.int().positive(),
});
export type Secret = z.infer<typeof secretSchema>;

export const reversePuzzleSchema = z.object({
  edges: z.enum(EDGES),
  next: partlyKnownRows,
  givens: partlyKnownRows,
  rowCounts: countsSchema.optional(),
  columnCounts: countsSchema.optional(),
  shows: showsSchema,
});
export type ReversePuzzle = z.infer<typeof reversePuzzleSchema>;

/** A digit is a dead cell with that many live neighbours. */
export const stillPuzzleSchema = z.object({
  rows: rowsSchema(/^[o.?0-8]+$/, "`o`, `.`, `?` and the digits 0 to 8"),
  /** With it, the cells that are given as `.` lie outside a shaped board. */
  shows: showsSchema,
});
export type StillPuzzle = z.infer<typeof stillPuzzleSchema>;

export const forwardPuzzleSchema = z.object({
  edges: z.enum(EDGES),
  rows: knownRows,
  generations: z.int().positive(),
  shows: showsSchema,
  secret: secretSchema.optional(),
});
export type ForwardPuzzle = z.infer<typeof forwardPuzzleSchema>;

export const lifeSolutionSchema = z.object({ rows: knownRows });
export type LifeSolution = z.infer<typeof lifeSolutionSchema>;

export const forwardSolutionSchema = lifeSolutionSchema.extend({ secret: z.string().optional() });
export type ForwardSolution = z.infer<typeof forwardSolutionSchema>;

/**
 * On the open plane, `rows` first recurs after `period` generations, `dx` to the right and `dy`
 * down. It has no solution: the statement is the whole record.
 */
export const patternPuzzleSchema = z.object({
  rows: knownRows,
  type: z.enum(PATTERN_TYPES),
  period: z.int().positive(),
  dx: z.int(),
  dy: z.int(),
  /** Spells one of the pattern's phases, turned or mirrored. */
  apgcode: z.string().optional(),
  name: z.string().optional(),
});
export type PatternPuzzle = z.infer<typeof patternPuzzleSchema>;

declare module "../../proof/record.ts" {
  interface KindTypes {
    "life-reverse": { puzzle: ReversePuzzle; solution: LifeSolution };
    "life-still": { puzzle: StillPuzzle; solution: LifeSolution };
    "life-forward": { puzzle: ForwardPuzzle; solution: ForwardSolution };
    "life-pattern": { puzzle: PatternPuzzle; solution: never };
  }
}
