import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { deduce, started } from "../model/deduction.ts";
import { isGridFromRight } from "../model/direction.ts";
import {
  blanked,
  diagramOf,
  isOfNumbers,
  textIn,
  type WordSlot,
  wordListOf,
} from "../model/slots.ts";
import type { KrissKrossPuzzle, LetterSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { exampleRows } from "./example.ts";

const HINTED_WORDS = 2;
const TIPS = ["lengths", "tick-off", "crossings"] as const;

export function krissKrossLesson(
  puzzles: readonly KrissKrossPuzzle[],
  locale: Locale,
): Passage<"kriss-kross">[] {
  const say = TEXT.in(locale);
  const hasStarters = puzzles.some(({ rows }) => /[^#.]/.test(rows.join("")));
  const hasPhrases = puzzles.some(({ spellings = {} }) =>
    /[\s-]/.test(Object.values(spellings).join("")),
  );
  const rules = [
    say("kriss-kross.rules"),
    ...(puzzles.some(({ words }) => isOfNumbers(words)) ? [say("kriss-kross.rules.numbers")] : []),
    ...(puzzles.some(isGridFromRight) ? [say("crossword.rules.right-to-left")] : []),
    ...(hasPhrases ? [say("kriss-kross.rules.phrases")] : []),
    ...(hasStarters ? [say("kriss-kross.rules.starters")] : []),
    ...(puzzles.some(({ secret }) => secret) ? [say("secret.rules")] : []),
  ];
  const rows = exampleRows(say("kriss-kross.example.grid"));
  const puzzle = { rows: blanked(rows), words: wordListOf(diagramOf(rows)) };
  return [
    { type: "paragraph", text: rules.join(" ") },
    { type: "list", items: TIPS.map((tip) => say(`kriss-kross.tip.${tip}`)) },
    { type: "example", puzzle, solution: { rows } },
    { type: "paragraph", text: say("kriss-kross.example.walk-through") },
  ];
}

/**
 * The slots at which a reader may be stuck, likeliest first: those that need a look ahead, those
 * beyond our techniques, and then the later half of the rest. The opening words need no hint.
 */
function stickingPoints(puzzle: KrissKrossPuzzle, slots: readonly WordSlot[]): WordSlot[] {
  const { steps } = deduce(started(diagramOf(puzzle.rows), puzzle.words), 3);
  const deduced = steps.map(({ slot }) => slots[slot]);
  const lookAheads = deduced.filter((_, at) => steps[at].tier > 1);
  const beyond = slots
    .filter((slot) => !deduced.includes(slot))
    .sort((a, b) => b.cells.length - a.cells.length);
  const later = deduced.slice(Math.floor(deduced.length / 2));
  return [...new Set([...lookAheads, ...beyond, ...later])];
}

export function krissKrossHint(
  puzzle: KrissKrossPuzzle,
  solution: LetterSolution,
  locale: Locale,
): string {
  const say = TEXT.in(locale);
  const { slots, cells } = diagramOf(solution.rows);
  return stickingPoints(puzzle, slots)
    .slice(0, HINTED_WORDS)
    .map((slot) => {
      const place = { row: slot.y + 1, column: slot.x + 1 };
      return say(`kriss-kross.hint.${slot.direction}`, { word: textIn(slot, cells), ...place });
    })
    .join(" ");
}
