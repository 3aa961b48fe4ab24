/** Other tools' files and typed puzzles as records. Each format is recognised by its content. */

import { holdsGrid, readFillIn } from "../families/crossword/formats/fill-in.ts";
import { CROSSWORD_FORMATS } from "../families/crossword/formats/index.ts";
import { looksLikePattern } from "../families/life/formats/read.ts";
import { isTextMaze, parseTextMaze } from "../families/maze/formats/text.ts";
import { readNumberLists } from "../families/tetris/formats/number-lists.ts";
import { MEGABYTE, readUserFile } from "../io/files.ts";
import { decodeStart, decodeText } from "../io/text.ts";
import { didYouMean, UserError } from "../kit/errors.ts";
import { CLAIMS, type PuzzleRecord } from "../proof/record.ts";

export interface Reading {
  /** What puzzles from other tools claim. Records make their own claims. */
  readonly claim?: string;
  /** The word list of a typed kriss-kross grid, where it is a file of its own. */
  readonly words?: string;
}

export interface ForeignPuzzle {
  readonly record: PuzzleRecord;
  /** Where it begins, in a file that holds several. */
  readonly line?: number;
}

export interface Foreign {
  /** One that cannot be read leaves its error in its place. */
  readonly puzzles: Iterable<ForeignPuzzle | UserError>;
  /** What was left out or assumed. */
  readonly notes?: readonly string[];
}

export const FOREIGN_FORMATS =
  ".puz, .ipuz, .xd, a kriss-kross grid with its words, text mazes, lists of 3-PARTITION numbers and Life patterns";

/** Without its header, a Life file could pass for a list of numbers or a grid of letters. */
const LIFE_HEADER = /^\s*(?:#Life|!|\[M2\])|^x *= *\d/i;

/** `undefined` where the bytes are in no format that we know. */
export async function readForeign(bytes: Buffer, reading: Reading): Promise<Foreign | undefined> {
  const isPattern = looksLikePattern(bytes);
  const isSurely = isPattern && LIFE_HEADER.test(decodeStart(bytes.subarray(0, 1024)));
  const other = readCrossword(bytes) ?? (isSurely ? undefined : await readTyped(bytes, reading));
  if (other) return { ...other, puzzles: allClaiming(other.puzzles, reading) };
  // Last, as a row of dots is enough to begin a Life pattern.
  if (!isPattern) return undefined;
  return (await import("../families/life/formats/claim.ts")).readLifeClaim(bytes, reading.claim);
}

function readCrossword(bytes: Buffer): Foreign | undefined {
  const read = Object.values(CROSSWORD_FORMATS)
    .find((format) => format.recognises(bytes))
    ?.read(bytes);
  return read && { puzzles: [{ record: read.record }], notes: read.notes };
}

async function readTyped(bytes: Buffer, { words }: Reading): Promise<Foreign | undefined> {
  if (decodeStart(bytes).includes("\0")) return undefined;
  const text = decodeText(bytes);
  const list = words === undefined ? undefined : await readUserFile(words, MEGABYTE, decodeText);
  const fillIn = readFillIn(text, list);
  if (fillIn) return { puzzles: [{ record: fillIn.record }], notes: fillIn.notes };
  if (isTextMaze(text)) return { puzzles: [{ record: parseTextMaze(text) }] };
  if (!holdsGrid(text)) return readNumberLists(text);
  throw new UserError(
    "this grid has few words or none. List them all below it, or name their file in --words.",
  );
}

function* allClaiming(puzzles: Foreign["puzzles"], reading: Reading): Foreign["puzzles"] {
  for (const puzzle of puzzles) {
    yield puzzle instanceof UserError
      ? puzzle
      : { ...puzzle, record: claiming(puzzle.record, reading) };
  }
}

function claiming(record: PuzzleRecord, { claim: typed }: Reading): PuzzleRecord {
  if (typed === undefined) return record;
  const claim = CLAIMS.find((known) => known === typed.trim().toLowerCase());
  if (claim) return { ...record, claim };
  throw new UserError(`a ${record.kind} cannot claim "${typed}". ${didYouMean(typed, CLAIMS)}`, {
    key: "--claim",
  });
}
