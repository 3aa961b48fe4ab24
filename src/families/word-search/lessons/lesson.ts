/** The rules, with just those notes that a section's puzzles need. Each is a paragraph, to be said once in a book. */

import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { BACKWARDS, inOrder } from "../model/directions.ts";
import { reversed } from "../model/spelling.ts";
import { DIRECTIONS, type WordSearchPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { exampleFor } from "./example.ts";

export function lesson(
  puzzles: readonly WordSearchPuzzle[],
  locale: Locale,
): Passage<"word-search">[] {
  const say = TEXT.in(locale);
  const directions = inOrder(puzzles.flatMap((puzzle) => puzzle.directions ?? DIRECTIONS));
  const rules = [
    say("rules.aim"),
    directions.some((it) => BACKWARDS.includes(it)) && say("rules.backwards"),
    puzzles.some(({ spellings }) => spellings) && say("rules.spellings"),
    puzzles.some(hasWordWithinWord) && say("rules.within"),
    puzzles.some(({ secret }) => secret) && say("rules.secret"),
  ];
  return [
    ...rules.flatMap((text) => (text ? [{ type: "paragraph", text } as const] : [])),
    exampleFor(directions, locale.language),
    { type: "heading", text: say("method.heading") },
    { type: "list", items: [say("method.rare"), say("method.neighbours"), say("method.check")] },
  ];
}

function hasWordWithinWord({ words }: WordSearchPuzzle): boolean {
  return words.some((word) => {
    const backwards = reversed(word);
    return words.some(
      (it) => it.length > word.length && (it.includes(word) || it.includes(backwards)),
    );
  });
}
