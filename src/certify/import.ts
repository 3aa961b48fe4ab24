/** Other tools' files and typed puzzles as records. */

import { MEGABYTE, readUserFile } from "../io/files.ts";
import { decodeStart, decodeText } from "../io/text.ts";
import { didYouMean, UserError } from "../kit/errors.ts";
import type { HandedIn, Imported } from "../kit/formats.ts";
import { CLAIMS, type PuzzleRecord } from "../proof/record.ts";
import { type Catalogue, loadFormats, noSuchKind } from "../registry/catalogue.ts";
import { artworkIn } from "./artwork.ts";
import { type KnownImporter, type Recognised, recognised } from "./recognise.ts";

export interface Reading {
  /** What puzzles from other tools claim. Records make their own claims. */
  readonly claim?: string;
  /** What such a file holds, where it could be two things. Records name their own kinds. */
  readonly kind?: string;
  /** The word list of a typed grid, where it is a file of its own. */
  readonly words?: string;
  /** The ends of a puzzle that has them, where its file does not show them: `x,y`, or a corner. */
  readonly start?: string;
  readonly goal?: string;
}

export async function importersOf(catalogue: Catalogue): Promise<KnownImporter[]> {
  return (await loadFormats(catalogue)).flatMap(({ importers = [] }, at) => {
    const ofFamily = catalogue.members[at].checkers.map(({ kind }) => kind);
    // Its methods may need it as `this`.
    return importers.map((importer) =>
      Object.assign(Object.create(importer), { kinds: importer.kinds ?? ofFamily }),
    );
  });
}

export function requireKnownKind({ checkers }: Catalogue, { kind }: Reading): void {
  if (kind === undefined || checkers.has(kind)) return;
  throw noSuchKind(kind, [...checkers.keys()]).at({ key: "--kind" });
}

/**
 * `undefined` where the bytes are in no format that we know. A file that the user named must be of
 * the kind that they named; one that was met in a folder may be plainly something else.
 */
export async function importFile(
  catalogue: Catalogue,
  bytes: Uint8Array,
  reading: Reading,
  isNamed = true,
): Promise<Imported | undefined> {
  const file = await handedIn(bytes, { ...reading, kind: isNamed ? reading.kind : undefined });
  const found = await readerOf(await importersOf(catalogue), file, reading);
  if (!found) return undefined;
  const { importer, imported } = found;
  if (importer.claims !== undefined) return imported;
  return { ...imported, puzzles: allClaiming(imported.puzzles, reading) };
}

async function readerOf(
  importers: readonly KnownImporter[],
  file: HandedIn,
  { kind }: Reading,
): Promise<Recognised | undefined> {
  const chosen = importers.filter(({ kinds }) => kinds.some((known) => known === kind));
  const found = await recognised(chosen, file, true);
  if (found || file.kind === undefined) return found ?? recognised(importers, file, false);
  const formats = new Intl.ListFormat("en").format([
    "records",
    ...chosen.map(({ reads }) => reads),
  ]);
  throw new UserError(`it holds no ${kind}. For that kind, Puzzlepress reads ${formats}.`);
}

async function handedIn(bytes: Uint8Array, reading: Reading): Promise<HandedIn> {
  const { claim, kind, words, start, goal } = reading;
  const artwork = artworkIn(bytes);
  let decoded: { readonly text?: string } | undefined = artwork && {};
  return {
    bytes,
    artwork,
    start,
    goal,
    claim,
    kind,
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
