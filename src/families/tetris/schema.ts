import { z } from "zod";
import { rowsSchema } from "../../proof/grid.ts";

export const PIECES = "IOTLJSZ";

export const OBJECTIVES = ["rows", "tetrises", "pieces", "height"] as const;
export type Objective = (typeof OBJECTIVES)[number];

/**
 * `classic` has no kicks. Its T, L and J appear flat side up and turn about the centre, and its O
 * never turns. The others have two states, as offsets from the centre with y upwards:
 *
 *     I  (-2,0) (-1,0) (0,0) (1,0)      (0,2) (0,1) (0,0) (0,-1)
 *     S  (0,0) (1,0) (-1,-1) (0,-1)     (0,1) (0,0) (1,0) (1,-1)
 *     Z  (-1,0) (0,0) (0,-1) (1,-1)     (1,1) (1,0) (0,0) (0,-1)
 *     O  (-1,0) (0,0) (-1,-1) (0,-1)
 *
 * `drop` turns as `instantaneous` does, but a piece only turns or shifts while all of it is above
 * the highest filled row.
 */
export const ROTATIONS = ["instantaneous", "classic", "srs", "srs-no-kicks", "drop"] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** How a Buckets puzzle is printed: one block for each unit, or the reduction's whole board. */
export const VIEWS = ["compact", "board"] as const;
export type View = (typeof VIEWS)[number];

const boardSchema = rowsSchema(/^[#.]+$/, "`#` and `.`");
const piecesSchema = z.string().regex(/^[IOTLJSZ]+$/, "pieces are letters of IOTLJSZ");

/** `[column, row]` from 1 at the bottom left, on the board as it is when the piece locks. */
const squareSchema = z.tuple([z.int(), z.int()]).readonly();
export type Square = z.infer<typeof squareSchema>;

const placementsSchema = z.array(z.array(squareSchema).length(4).readonly()).readonly();
export type Placements = z.infer<typeof placementsSchema>;

/**
 * Per piece, its moves from where it appears to where it locks: `L` and `R` shift, `D` drops one
 * row, `C` and `A` turn clockwise and anticlockwise. A count repeats the next move: `3L12D`.
 */
const movesSchema = z
  .array(z.string().regex(/^(?:(?:[1-9]\d{0,5})?[LRDCA])*$/, "moves are letters of LRDCA"))
  .readonly();

/** The play must be legal under `instantaneous` rotation with unlimited agility. */
export const partitionPuzzleSchema = z.object({
  numbers: z.array(z.int().nonnegative()).min(1).readonly(),
  objective: z.enum(OBJECTIVES),
  board: boardSchema,
  headroom: z.int().nonnegative(),
  pieces: piecesSchema,
  /** Default: `compact`. */
  view: z.enum(VIEWS).optional(),
});
export type PartitionPuzzle = z.infer<typeof partitionPuzzleSchema>;

export const partitionSolutionSchema = z.object({
  /** Each number's bucket, from 0. */
  buckets: z.array(z.int().nonnegative()).readonly(),
  placements: placementsSchema.optional(),
  moves: movesSchema.optional(),
});
export type PartitionSolution = z.infer<typeof partitionSolutionSchema>;

export const clearPuzzleSchema = z.object({ board: boardSchema, pieces: piecesSchema });
export type ClearPuzzle = z.infer<typeof clearPuzzleSchema>;

/** The board with each piece's number in its cells. After 9 come `a` to `z`. */
export const clearSolutionSchema = z.object({
  rows: rowsSchema(/^[#1-9a-z]+$/, "`#` and piece numbers"),
});
export type ClearSolution = z.infer<typeof clearSolutionSchema>;

export const playPuzzleSchema = z.object({
  board: boardSchema,
  headroom: z.int().nonnegative(),
  pieces: piecesSchema,
  rotation: z.enum(ROTATIONS),
  /** `limited` allows one shift or turn before the first drop, and one after each drop. */
  agility: z.enum(["unlimited", "limited"]).optional(),
  objective: z.enum(OBJECTIVES),
  /**
   * The least rows cleared, tetrises made or pieces placed; a play may stop once it has them.
   * For `height`, every piece is placed and no cell locks above this row.
   */
  score: z.int().nonnegative(),
});
export type PlayPuzzle = z.infer<typeof playPuzzleSchema>;

/** Where both are given, they must describe the same play. */
export const playSolutionSchema = z
  .object({ placements: placementsSchema.optional(), moves: movesSchema.optional() })
  .refine((play) => play.placements || play.moves, "a play needs `placements` or `moves`");
export type PlaySolution = z.infer<typeof playSolutionSchema>;

declare module "../../proof/record.ts" {
  interface KindTypes {
    "tetris-partition": { puzzle: PartitionPuzzle; solution: PartitionSolution };
    "tetris-clear": { puzzle: ClearPuzzle; solution: ClearSolution };
    "tetris-play": { puzzle: PlayPuzzle; solution: PlaySolution };
  }
}
