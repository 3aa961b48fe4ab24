import { z } from "zod";
import { cellSchema, rowsSchema } from "../../proof/grid.ts";

/** Clockwise from "to the right". North is up. */
export const DIRECTIONS = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const wordSchema = z.string().regex(/^[\p{L}\p{N}]{2,}$/u, "a word holds two or more letters");

export const wordSearchPuzzleSchema = z.object({
  /** `#` is no cell. */
  rows: rowsSchema(/^[#\p{L}\p{N}]+$/u, "`#` and letters"),
  words: z.array(wordSchema).min(1, "a word search needs a word").readonly(),
  /** By word, how the list prints it, where that is with spaces or accents: `ICE CREAM`. */
  spellings: z.record(z.string(), z.string()).optional(),
  /** The ways in which the reader is told to look. Uniqueness holds over all eight even so. */
  directions: z.array(z.enum(DIRECTIONS)).min(1).readonly().optional(),
  /** The lengths of the words of a message. The first spare letters spell it, in reading order. */
  secret: z.array(z.int().positive()).min(1).readonly().optional(),
});
export type WordSearchPuzzle = z.infer<typeof wordSearchPuzzleSchema>;

/** `from` holds the word's first letter, and `to` its last. */
const placementSchema = z.object({ word: wordSchema, from: cellSchema, to: cellSchema });
export type Placement = z.infer<typeof placementSchema>;

export const wordSearchSolutionSchema = z.object({
  /** One for each word, in any order. */
  placements: z.array(placementSchema).readonly(),
});
export type WordSearchSolution = z.infer<typeof wordSearchSolutionSchema>;

declare module "../../proof/record.ts" {
  interface KindTypes {
    "word-search": { puzzle: WordSearchPuzzle; solution: WordSearchSolution };
  }
}
