import type { Rows } from "../proof/grid.ts";
import type { Gallery } from "./gallery.ts";
import type { Language, Letters, Syllables } from "./language.ts";

export interface WordEntry {
  /** As it goes into a grid: folded, upper case, one code point per cell. */
  readonly word: string;
  /** From 0 to 100, higher is better. A list without scores gives every word 50. */
  readonly score: number;
  readonly clue?: string;
  /**
   * All its clues, where it has several: `clue` is the first. A list that tells levels apart has up
   * to three of them: plain definitions, less direct clues, and wordplay. Only the first is never empty.
   */
  readonly clues?: readonly (readonly string[])[];
  /** The lengths of a phrase's words, such as `3,5` or `3-5`. */
  readonly enumeration?: string;
  /** As a list prints it, where the enumeration does not say it all: `CAFÉ`. Ask `spellingOf`. */
  readonly spelling?: string;
}

export interface WordList {
  /** No word twice. */
  readonly entries: readonly WordEntry[];
  /** Names of the word data whose notices a book must print. */
  readonly credits: readonly string[];
  /** The config's choice, if it made one. Words that go with the list are folded in the same way. */
  readonly letters?: Letters;
}

/** The words of one puzzle, and what it is called. */
export interface Theme {
  readonly title: string;
  /** What `Supplies.words` gives its list for. */
  readonly source: string;
  readonly list: WordList;
}

/** A silhouette cropped to its bounds: `#` is inside the shape and `.` outside. */
export interface Mask {
  readonly rows: Rows;
}

/** A file, or the name of a bundled one, that a section reads. A mask may also be a group. */
export interface Need {
  readonly type: "words" | "mask";
  readonly source: string;
}

/**
 * What a kind is handed, since it may not touch the file system. Within a thread the same source
 * gives the same object, so an index built from it can be kept in a `WeakMap`.
 */
export interface Supplies {
  words(source: string): WordList;
  /** A source that the kind needs, or a member of a group that it needs. */
  mask(source: string): Mask;
  readonly gallery: Gallery;
  readonly syllablesOf: Syllables;
  /** The words that no grid should spell by chance in a book of this language, in grid letters. */
  offensive(language: Language): readonly string[];
  /**
   * The `WebAssembly.Module` that the build has compiled from the `kernel/` folder of the family with
   * this name. Only a browser's typings name that type, and a plug-in must compile without them.
   */
  kernel(family: string): object;
}
