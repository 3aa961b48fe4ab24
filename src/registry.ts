import { CHECKERS } from "./bound.ts";
import { kinds as crosswordKinds } from "./families/crossword/kinds.ts";
import { kinds as mazeKinds } from "./families/maze/kinds.ts";
import { kinds as tetrisKinds } from "./families/tetris/kinds.ts";
import { kinds as lifeKinds } from "./families/life/kinds.ts";
import { didYouMean, UserError } from "./kit/errors.ts";
import { puzzleId } from "./kit/identity.ts";
import type { Kind } from "./kit/kind.ts";
import { type PuzzleRecord, RECORD_FORMAT, type StoredRecord } from "./proof/record.ts";

export const KINDS: readonly Kind[] = [
  ...crosswordKinds,
  ...mazeKinds,
  ...tetrisKinds,
  ...lifeKinds,
];

export function kindNamed(name: string): Kind {
  const kind = KINDS.find((known) => known.name === name);
  if (kind) return kind;
  const names = KINDS.map((known) => known.name);
  throw new UserError(`"${name}" is not a kind of puzzle. ${didYouMean(name, names)}`);
}

/** The id that follows from a puzzle's canonical form, whatever its record calls it. */
export function identify({ kind, puzzle, solution }: PuzzleRecord): string {
  return puzzleId(kind, kindNamed(kind).canonical(puzzle, solution));
}

/** The record with its format, id and claim filled in, and its keys in the order we write them. */
export function completed(record: PuzzleRecord): StoredRecord {
  const { format: _, id, kind, claim, puzzle, solution, ...notes } = record;
  return {
    format: RECORD_FORMAT,
    id: id ?? identify(record),
    kind,
    claim: claim ?? CHECKERS.get(kind)?.usualClaim ?? "unique",
    puzzle,
    solution,
    ...notes,
  } as StoredRecord;
}
