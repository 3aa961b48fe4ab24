/** The lines by which a formula on disk names the puzzle that it speaks of. */

import { digest } from "../kit/hash.ts";
import type { Checkers } from "../proof/checker.ts";
import { parseRecord } from "../proof/index.ts";

/** The formula of a well-formed record, under its id and the hash of its puzzle. */
export function headed(checkers: Checkers, json: unknown, cnf: string): string {
  const parsed = parseRecord(checkers, json);
  if (!parsed.ok) throw new Error(`An encoded record cannot be parsed: ${parsed.message}`);
  const { id, kind, puzzle } = parsed.record;
  // An id is a stranger's text. With a line break in it, it could add a clause.
  const name = (id ?? `${kind}, with no id`).replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
  return `c puzzle ${name}\nc sha256 ${puzzleHash(puzzle)}\n${cnf}`;
}

export function hashNamedIn(cnf: string): string | undefined {
  return /^c sha256 ([0-9a-f]{64})\s*$/m.exec(cnf)?.[1];
}

/** Of its JSON with no spaces, and with the keys in order. */
export function puzzleHash(puzzle: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return digest(JSON.stringify(puzzle, sorted)).toString("hex");
}
