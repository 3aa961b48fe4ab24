import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import { reverseProblem } from "../model/clues.ts";
import type { ReversePuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { cellsNamed, type Prose, picture, rulesOfEdges, rulesOfLife } from "./basics.ts";
import { suppositions } from "./method.ts";

const EXAMPLE = {
  puzzle: {
    edges: "dead",
    next: [".....", "...oo", ".o.oo", "..o.o", "....."],
    givens: ["?????", "??.?.", "?.???", "?o...", "?????"],
  },
  solution: { rows: [".....", ".o.o.", "..ooo", ".o...", "....o"] },
} as const;

/** A puzzle, with its marks at the point where single clues run out. */
export const STUCK = {
  edges: "dead",
  next: [".ooo.", "o..o.", "o....", "oo...", "....."],
  givens: ["???..", "????.", "????.", "?..?.", "???.o"],
  marks: ["??o..", "??oo.", "????.", "?..?.", "???.o"],
} as const;

export function reverseLesson(
  puzzles: readonly ReversePuzzle[],
  locale: Locale,
): Passage<"life-reverse">[] {
  const say = TEXT.in(locale);
  const hasCounts = puzzles.some((puzzle) => puzzle.rowCounts || puzzle.columnCounts);
  const hasPictures = puzzles.some(({ shows }) => shows);
  const task = [
    "reverse.task",
    hasCounts && "reverse.task.counts",
    hasPictures && "reverse.task.picture",
  ] as const;
  const supposition = progress(
    STUCK,
    cellsNamed("D2", "D3"),
    say("reverse.supposition.caption"),
    locale,
  );
  return [
    ...rulesOfLife(locale),
    { type: "heading", text: say("lesson.task.heading") },
    { type: "paragraph", text: task.flatMap((key) => (key ? say(key) : [])).join(" ") },
    ...rulesOfEdges(puzzles, locale),
    { type: "example", ...EXAMPLE },
    { type: "heading", text: say("lesson.first-steps.heading") },
    { type: "paragraph", text: say("reverse.clues") },
    {
      type: "list",
      items: [say("reverse.steps.1"), say("reverse.steps.2")],
    },
    ...suppositions(puzzles.map(reverseProblem), supposition, locale),
  ];
}

/** A puzzle partly solved, with a frame around the clues that the text speaks of. */
function progress(
  { next, givens, marks }: ReversePuzzle & { readonly marks: Rows },
  framed: readonly Cell[],
  caption: string,
  locale: Locale,
): Prose {
  const say = TEXT.in(locale);
  const shared = { hasCoordinates: true, framed };
  const before = { ...shared, rows: marks, givens, label: say("label.before") };
  return picture([before, { ...shared, rows: next, label: say("label.after") }], caption);
}
