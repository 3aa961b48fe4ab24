/** A family's files, in and out. */

import type { KindName, PuzzleRecord } from "../proof/record.ts";
import type { Evidence } from "../proof/verdict.ts";
import type { Artwork } from "./artwork.ts";
import type { UserError } from "./errors.ts";

export interface Formats {
  readonly importers?: readonly Importer[];
  readonly exporters?: readonly Exporter[];
}

/** A file that a user has handed in, with what they said of it. */
export interface HandedIn {
  readonly bytes: Uint8Array;
  /** With `\n` for every line end. `undefined` where the file is not text. */
  text(): string | undefined;
  /** Set where the file is a PNG, a JPEG, an SVG or someone else's PDF, which has one for each page. */
  readonly artwork?: AsyncIterable<Artwork>;
  /** As typed in `--start` and `--goal`. */
  readonly start?: string;
  readonly goal?: string;
  /** As typed in `--claim`. */
  readonly claim?: string;
  /** Set where the user has named this very file, and its kind in `--kind`. */
  readonly kind?: string;
  /** The text of the file named in `--words`. */
  readonly words?: string;
}

/**
 * How sure an importer is that a file is its own. The surest one reads it. A tie, or anything less than
 * `likely`, gets no verdict until the user names the kind.
 */
export const SURENESS = {
  /** The file says what it is. */
  declared: 4,
  /** It holds everything that such a puzzle needs. */
  complete: 3,
  /** It has marks of this kind that other files lack. */
  likely: 2,
  /** Other things look like this too. */
  possible: 1,
  remote: 0,
} as const;

export type Sureness = (typeof SURENESS)[keyof typeof SURENESS];

export interface Importer {
  /** Completes "Puzzlepress reads ...". */
  readonly reads: string;
  /** What `--kind` may name to choose it, the usual one first. Default: all of its family's. */
  readonly kinds?: readonly KindName[];
  /** Set where it reads `claim` itself, and says in `--help` what it takes beyond the usual three. */
  readonly claims?: string;
  /**
   * Looks only as far as it must, since every importer sees every file, and never throws.
   * `undefined` means that the file is not its own.
   */
  recognise(file: HandedIn): Sureness | undefined;
  /** Throws `UserError` for a file that it cannot read. `undefined` passes it to the next importer. */
  read(file: HandedIn): Imported | undefined | Promise<Imported | undefined>;
}

export interface Imported {
  /** One that cannot be read leaves its error in its place. */
  readonly puzzles: Iterable<ImportedPuzzle | (UserError & Pictured)>;
  /** What was left out or assumed. */
  readonly notes?: readonly string[];
}

/** What an importer adds to a puzzle, or to its refusal, that it found in a picture. */
export interface Pictured {
  /** Tells it from the others in its file, as part of a name. */
  readonly label?: string;
  /** An SVG of what was read over the original, with the checker's evidence if there is any. */
  readonly trace?: (evidence?: Evidence) => string;
}

export interface ImportedPuzzle extends Pictured {
  readonly record: PuzzleRecord;
  /** Where it begins, in a file that holds several. */
  readonly line?: number;
  readonly page?: number;
}

export interface Exporter {
  /** What `--to` takes, and the files' extension. */
  readonly format: string;
  readonly kinds: readonly KindName[];
  /** Set where one file holds many puzzles: what `write` gives for each is put end to end. */
  readonly isCollected?: boolean;
  /** The record has been verified, and has its solution if there is one. */
  write(record: PuzzleRecord): string | Uint8Array | Promise<string | Uint8Array>;
  /** What the file will show otherwise than the record does. */
  losses?(record: PuzzleRecord): readonly string[];
}
