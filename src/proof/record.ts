import { z } from "zod";

export const RECORD_FORMAT = 1;

export const CLAIMS = ["unique", "solvable", "unsolvable"] as const;
export type Claim = (typeof CLAIMS)[number];

/** How a section of a book opens: with a page, with a few lines above its first puzzle, or not at all. */
export const OPENERS = ["page", "inline", "none"] as const;
export type Opener = (typeof OPENERS)[number];

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

/**
 * The types of each kind's puzzle and solution, by the kind's name. It is empty here: a family adds
 * its own with `declare module`, in its `schema.ts`.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from outside.
export interface KindTypes {}

export type KindName = keyof KindTypes;
export type PuzzleOf<Name extends KindName> = KindTypes[Name]["puzzle"];
export type SolutionOf<Name extends KindName> = KindTypes[Name]["solution"];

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
  kind: z.string(),
  claim: z.enum(CLAIMS).optional(),
  puzzle: z.unknown(),
  solution: z.unknown().optional(),
  grade: z.enum(GRADES).optional().catch(undefined),
  measures: measuresSchema.optional().catch(undefined),
  /** The heading of the book section, where the config gave one. */
  section: z.string().optional().catch(undefined),
  /** How its section opens, where the config said. */
  opener: z.enum(OPENERS).optional().catch(undefined),
  /** Printed with the puzzle's number, in the contents and at its answer. */
  title: z.string().optional().catch(undefined),
  /** A line that is printed with the puzzle. */
  caption: z.string().optional().catch(undefined),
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
