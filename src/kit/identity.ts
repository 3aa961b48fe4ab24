import {
  type Claim,
  type PuzzleRecord,
  RECORD_FORMAT,
  type StoredRecord,
} from "../proof/record.ts";
import { digest } from "./hash.ts";
import type { Kind } from "./kind.ts";

/** Crockford's base 32, which leaves out the letters that are misread on paper. */
const ID_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
/** 60 bits: two of a million puzzles share an id about once in two million series. */
const ID_LENGTH = 12;

/** The id that follows from a puzzle's canonical form, whatever its record calls it. */
export function identify({ puzzle, solution }: PuzzleRecord, kind: Identifiable): string {
  return puzzleId(kind.name, kind.canonical(puzzle, solution));
}

type Identifiable = Pick<Kind, "name" | "canonical">;

/** The record with its format and id filled in, and its keys in the order we write them. */
export function stored(record: PuzzleRecord, claim: Claim, kind: Identifiable): StoredRecord {
  const { format: _, claim: __, id, kind: name, puzzle, solution, ...notes } = record;
  const head = { format: RECORD_FORMAT, id: id ?? identify(record, kind), kind: name, claim };
  return { ...head, puzzle, solution, ...notes } as StoredRecord;
}

/** The id printed in a book. It follows from the canonical form, so copies of a puzzle share it. */
export function puzzleId(kind: string, canonical: string): string {
  const bytes = digest(`${kind}\n${canonical}`).subarray(0, ID_LENGTH);
  return `${kind}-${Array.from(bytes, (byte) => ID_ALPHABET[byte % 32]).join("")}`;
}
