import { z } from "zod";
import {
  crosswordPuzzleSchema,
  krissKrossPuzzleSchema,
  letterSolutionSchema,
} from "../families/crossword/schema.ts";
import {
  forwardPuzzleSchema,
  lifeSolutionSchema,
  patternPuzzleSchema,
  reversePuzzleSchema,
  stillPuzzleSchema,
} from "../families/life/schema.ts";
import { mazePuzzleSchema, mazeSolutionSchema } from "../families/maze/schema.ts";
import {
  clearPuzzleSchema,
  clearSolutionSchema,
  partitionPuzzleSchema,
  partitionSolutionSchema,
  playPuzzleSchema,
  playSolutionSchema,
} from "../families/tetris/schema.ts";

export const RECORD_FORMAT = 1;

export const CLAIMS = ["unique", "solvable", "unsolvable"] as const;
export type Claim = (typeof CLAIMS)[number];

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

/** Each kind's schemas, and the claim that a record makes when it names none. */
export const KIND_SCHEMAS = {
  maze: { puzzle: mazePuzzleSchema, solution: mazeSolutionSchema, claim: "unique" },
  "kriss-kross": {
    puzzle: krissKrossPuzzleSchema,
    solution: letterSolutionSchema,
    claim: "unique",
  },
  crossword: { puzzle: crosswordPuzzleSchema, solution: letterSolutionSchema, claim: "solvable" },
  "tetris-partition": {
    puzzle: partitionPuzzleSchema,
    solution: partitionSolutionSchema,
    claim: "unique",
  },
  "tetris-clear": { puzzle: clearPuzzleSchema, solution: clearSolutionSchema, claim: "unique" },
  "tetris-play": { puzzle: playPuzzleSchema, solution: playSolutionSchema, claim: "solvable" },
  "life-reverse": { puzzle: reversePuzzleSchema, solution: lifeSolutionSchema, claim: "unique" },
  "life-still": { puzzle: stillPuzzleSchema, solution: lifeSolutionSchema, claim: "unique" },
  "life-forward": { puzzle: forwardPuzzleSchema, solution: lifeSolutionSchema, claim: "unique" },
  "life-pattern": { puzzle: patternPuzzleSchema, solution: z.never(), claim: "unique" },
} as const;

export type KindName = keyof typeof KIND_SCHEMAS;
export const KIND_NAMES = Object.keys(KIND_SCHEMAS) as [KindName, ...KindName[]];

export type PuzzleOf<Name extends KindName> = z.infer<(typeof KIND_SCHEMAS)[Name]["puzzle"]>;
export type SolutionOf<Name extends KindName> = z.infer<(typeof KIND_SCHEMAS)[Name]["solution"]>;

/** The figures behind a grade. */
const measuresSchema = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));
export type Measures = z.infer<typeof measuresSchema>;

/** How a puzzle was made. It holds within one version of its kind. */
const recipeSchema = z.object({
  version: z.int(),
  seed: z.string(),
  section: z.string(),
  slot: z.int(),
  attempt: z.int(),
  params: z.record(z.string(), z.unknown()),
});

/** What all kinds share. Notes from other tools that we cannot read are passed over, not refused. */
export const envelopeSchema = z.object({
  format: z.literal(RECORD_FORMAT).optional(),
  id: z.string().optional(),
  kind: z.enum(KIND_NAMES),
  claim: z.enum(CLAIMS).optional(),
  puzzle: z.unknown(),
  solution: z.unknown().optional(),
  grade: z.enum(GRADES).optional().catch(undefined),
  measures: measuresSchema.optional().catch(undefined),
  /** The heading of the book section, where the config gave one. */
  section: z.string().optional().catch(undefined),
  /** Names of the word data whose notices a book must print. */
  credits: z.array(z.string()).readonly().optional().catch(undefined),
  recipe: recipeSchema.optional().catch(undefined),
});

/** A record of one kind. Only `kind` and `puzzle` are required. */
export type RecordOf<Name extends KindName> = Readonly<
  Omit<z.infer<typeof envelopeSchema>, "kind" | "puzzle" | "solution"> & {
    kind: Name;
    puzzle: PuzzleOf<Name>;
    solution?: SolutionOf<Name>;
  }
>;

export type PuzzleRecord = { [Name in KindName]: RecordOf<Name> }[KindName];

/** A record as Puzzlepress writes it. */
export type StoredRecord = PuzzleRecord & {
  readonly format: typeof RECORD_FORMAT;
  readonly id: string;
  readonly claim: Claim;
};
