import { digest } from "./hash.ts";

/** Crockford's base 32, which leaves out the letters that are misread on paper. */
const ID_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
/** 60 bits: two of a million puzzles share an id about once in two million series. */
const ID_LENGTH = 12;

/** The id printed in a book. It follows from the canonical form, so copies of a puzzle share it. */
export function puzzleId(kind: string, canonical: string): string {
  const bytes = digest(`${kind}\n${canonical}`).subarray(0, ID_LENGTH);
  return `${kind}-${Array.from(bytes, (byte) => ID_ALPHABET[byte % 32]).join("")}`;
}
