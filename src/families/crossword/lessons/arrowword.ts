import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { answerTo } from "../model/arrow-texts.ts";
import { blanked, lengthOf } from "../model/slots.ts";
import type { ArrowwordPuzzle, LetterSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { exampleRows } from "./example.ts";

const HINTED_WORDS = 2;

/** It has straight and bent arrows in both directions, and two cells with two clues. */
const EXAMPLE = [
  { name: "column-2", at: [0, 0], start: [1, 0], direction: "down" },
  { name: "column-4", at: [2, 0], start: [3, 0], direction: "down" },
  { name: "row-2", at: [0, 1], start: [1, 1], direction: "across" },
  { name: "column-3", at: [2, 0], start: [2, 1], direction: "down" },
  { name: "row-3", at: [0, 1], start: [0, 2], direction: "across" },
  { name: "row-4", at: [0, 3], start: [1, 3], direction: "across" },
] as const;

export function arrowwordLesson(
  puzzles: readonly ArrowwordPuzzle[],
  locale: Locale,
): Passage<"arrowword">[] {
  const say = TEXT.in(locale);
  const hasLengths = puzzles.some(({ clues }) => clues.some(({ clue }) => /\(\d[-,]\d/.test(clue)));
  const rules = [
    say("arrowword.rules"),
    say(locale.letters === "keep" ? "crossword.rules.accented" : "crossword.rules.folded"),
    ...(hasLengths ? [say("crossword.rules.lengths")] : []),
    ...(puzzles.some(({ secret }) => secret) ? [say("secret.rules")] : []),
  ];
  const rows = exampleRows(say("arrowword.example.grid"));
  const clues = EXAMPLE.map(({ name, ...arrow }) => ({
    ...arrow,
    clue: say(`arrowword.example.clue.${name}`),
  }));
  return [
    { type: "paragraph", text: rules.join(" ") },
    { type: "paragraph", text: say("crossword.tip") },
    { type: "example", puzzle: { rows: blanked(rows), clues }, solution: { rows } },
    { type: "paragraph", text: say("arrowword.example.walk-through") },
  ];
}

/** The longest answers, which give the most letters to others. */
export function arrowwordHint(
  { clues }: ArrowwordPuzzle,
  { rows }: LetterSolution,
  locale: Locale,
): string {
  const say = TEXT.in(locale);
  return clues
    .map((clue) => ({ ...clue, word: answerTo(clue, rows) }))
    .sort((a, b) => lengthOf(b.word) - lengthOf(a.word))
    .slice(0, HINTED_WORDS)
    .map(({ word, direction, start: [x, y] }) =>
      say(`kriss-kross.hint.${direction}`, { word, row: y + 1, column: x + 1 }),
    )
    .join(" ");
}
