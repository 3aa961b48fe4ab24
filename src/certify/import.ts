/** Other tools' files and typed puzzles as records. The family that is surest of a file reads it. */

import { MEGABYTE, readUserFile } from "../io/files.ts";
import { decodeStart, decodeText } from "../io/text.ts";
import { didYouMean, UserError } from "../kit/errors.ts";
import type { HandedIn, Imported, Importer } from "../kit/formats.ts";
import { CLAIMS, type PuzzleRecord } from "../proof/record.ts";
import { type Catalogue, loadFormats } from "../registry/catalogue.ts";

export interface Reading {
  /** What puzzles from other tools claim. Records make their own claims. */
  readonly claim?: string;
  /** The word list of a typed grid, where it is a file of its own. */
  readonly words?: string;
}

export async function importersOf(catalogue: Catalogue): Promise<Importer[]> {
  return (await loadFormats(catalogue)).flatMap(({ importers = [] }) => importers);
}

/** `undefined` where the bytes are in no format that we know. */
export async function importFile(
  catalogue: Catalogue,
  bytes: Uint8Array,
  reading: Reading,
): Promise<Imported | undefined> {
  const file = await handedIn(bytes, reading);
  const candidates = (await importersOf(catalogue))
    .map((importer) => ({ importer, sureness: importer.recognise(file) ?? -1 }))
    .filter(({ sureness }) => sureness >= 0)
    .sort((a, b) => b.sureness - a.sureness);
  for (const { importer } of candidates) {
    const imported = await importer.read(file);
    if (!imported) continue;
    if (importer.claims !== undefined) return imported;
    return { ...imported, puzzles: allClaiming(imported.puzzles, reading) };
  }
  return undefined;
}

async function handedIn(bytes: Uint8Array, { claim, words }: Reading): Promise<HandedIn> {
  let decoded: { readonly text?: string } | undefined;
  return {
    bytes,
    claim,
    words: words === undefined ? undefined : await readUserFile(words, MEGABYTE, decodeText),
    text() {
      decoded ??= decodeStart(bytes).includes("\0") ? {} : { text: decodeText(bytes) };
      return decoded.text;
    },
  };
}

function* allClaiming(puzzles: Imported["puzzles"], reading: Reading): Imported["puzzles"] {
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
