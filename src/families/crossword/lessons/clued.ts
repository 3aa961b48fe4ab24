import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { pictureIn } from "../../../kit/picture-clues.ts";
import { isGridFromRight } from "../model/direction.ts";
import { solvedDiagram } from "../model/marks.ts";
import { cluedPuzzle } from "../model/numbering.ts";
import { textIn } from "../model/slots.ts";
import type { CrosswordPuzzle, CrosswordSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { exampleRows } from "./example.ts";

const HINTED_WORDS = 2;
const EXAMPLE_ENTRIES = ["1-across", "4-across", "5-across", "1-down", "2-down", "3-down"] as const;

export function crosswordLesson(
  puzzles: readonly CrosswordPuzzle[],
  locale: Locale,
): Passage<"crossword">[] {
  const say = TEXT.in(locale);
  const clues = puzzles.flatMap(({ across, down }) => [...across, ...down]);
  const hasLengths = clues.some(({ enumeration }) => enumeration);
  const hasPictures = clues.some(({ clue }) => pictureIn(clue));
  // An owner's clues have no level, and may ask plain questions.
  const hasWordplay = clues.some(({ clue, level = 1 }) => level > 1 && clue.endsWith("?"));
  const rules = [
    say("crossword.rules"),
    say(locale.letters === "keep" ? "crossword.rules.accented" : "crossword.rules.folded"),
    ...(puzzles.some(isGridFromRight) ? [say("crossword.rules.right-to-left")] : []),
    ...(hasLengths ? [say("crossword.rules.lengths")] : []),
    ...(hasWordplay ? [say("crossword.rules.wordplay")] : []),
    ...(puzzles.some(({ bars }) => bars?.length) ? [say("crossword.rules.bars")] : []),
    ...(puzzles.some(({ hasRebus }) => hasRebus) ? [say("crossword.rules.rebus")] : []),
    ...(hasPictures ? [say("crossword.rules.pictures")] : []),
    ...(puzzles.some(({ secret }) => secret) ? [say("secret.rules")] : []),
  ];
  const rows = exampleRows(say("crossword.example.grid"));
  const puzzle = cluedPuzzle(rows, "freeform", (_, { number, direction }) => {
    const entry = EXAMPLE_ENTRIES.find((it) => it === `${number}-${direction}`);
    return entry && { clue: say(`crossword.example.clue.${entry}`) };
  });
  return [
    { type: "paragraph", text: rules.join(" ") },
    { type: "paragraph", text: say("crossword.tip") },
    { type: "example", puzzle, solution: { rows } },
    { type: "paragraph", text: say("crossword.example.walk-through") },
  ];
}

/** The longest answers, which give the most letters to others. */
export function crosswordHint(
  puzzle: CrosswordPuzzle,
  solution: CrosswordSolution,
  locale: Locale,
): string {
  const say = TEXT.in(locale);
  const { slots, cells } = solvedDiagram(puzzle, solution);
  return slots
    .toSorted((a, b) => b.cells.length - a.cells.length)
    .slice(0, HINTED_WORDS)
    .map((slot) =>
      say(`crossword.hint.${slot.direction}`, { number: slot.number, word: textIn(slot, cells) }),
    )
    .join(" ");
}
