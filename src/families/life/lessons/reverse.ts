import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { reverseProblem } from "../model/clues.ts";
import type { ReversePuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { rulesOfEdges, rulesOfLife, task } from "./basics.ts";
import { suppositions } from "./method.ts";

const EXAMPLE = {
  puzzle: {
    edges: "dead",
    next: [".....", "...oo", ".o.oo", "..o.o", "....."],
    givens: ["?????", "??.?.", "?.???", "?o...", "?????"],
  },
  solution: { rows: [".....", ".o.o.", "..ooo", ".o...", "....o"] },
} as const;

export function reverseLesson(
  puzzles: readonly ReversePuzzle[],
  locale: Locale,
): Passage<"life-reverse">[] {
  const say = TEXT.in(locale);
  const hasCounts = puzzles.some((puzzle) => puzzle.rowCounts || puzzle.columnCounts);
  const hasPictures = puzzles.some(({ shows }) => shows);
  return [
    ...rulesOfLife(locale),
    ...task(say, [
      "reverse.task",
      hasCounts && "reverse.task.counts",
      hasPictures && "reverse.task.picture",
    ]),
    ...rulesOfEdges(puzzles, locale),
    { type: "example", ...EXAMPLE },
    { type: "paragraph", text: say("reverse.clues") },
    {
      type: "list",
      items: [say("reverse.steps.1"), say("reverse.steps.2")],
    },
    ...suppositions(puzzles.map(reverseProblem), say("reverse.supposition"), locale),
  ];
}
