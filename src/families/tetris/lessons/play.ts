import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import type { PlayPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** Each puzzle prints its own goal and rules of turning, so one paragraph serves them all. */
export function playLesson(
  _puzzles: readonly PlayPuzzle[],
  locale: Locale,
): Passage<"tetris-play">[] {
  return [{ type: "paragraph", text: TEXT.in(locale)("play.lesson") }];
}
