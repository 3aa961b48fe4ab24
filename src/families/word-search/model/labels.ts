import { isRightToLeft } from "../../../kit/scripts.ts";
import type { WordSearchPuzzle } from "../schema.ts";

type Listed = Pick<WordSearchPuzzle, "words" | "spellings">;

/** A word as the list prints it. */
export function labelOf(word: string, { spellings }: Listed): string {
  return spellings?.[word] ?? word;
}

/** Hebrew and Arabic puzzles are printed mirrored, so that east is the way that they are read. */
export function isFromRight({ words }: Listed): boolean {
  return isRightToLeft(words.join(" "));
}
