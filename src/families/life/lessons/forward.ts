import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { MOST_WORKING_GRIDS } from "../draw/puzzles.ts";
import { countOf, historyOf, neighbourCounts } from "../model/grid.ts";
import type { ForwardPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { picture, rulesOfEdges, rulesOfLife, task } from "./basics.ts";

const EXAMPLE = {
  puzzle: { edges: "dead", rows: ["o...o", ".....", ".ooo.", ".....", "....."], generations: 1 },
  solution: { rows: [".....", ".ooo.", "..o..", "..o..", "....."] },
} as const;

/** Half of a small board is its ring, so it is worth saying that a picture leaves that empty. */
function hasEmptyRing({ rows, edges, generations, shows }: ForwardPuzzle): boolean {
  if (shows === undefined || generations > MOST_WORKING_GRIDS) return false;
  const last = historyOf(rows, edges, generations)[generations];
  const inner = last.slice(1, -1).map((row) => row.slice(1, -1));
  return countOf(inner, "o") === countOf(last, "o");
}

export function forwardLesson(
  puzzles: readonly ForwardPuzzle[],
  locale: Locale,
): Passage<"life-forward">[] {
  const say = TEXT.in(locale);
  const { rows, edges } = EXAMPLE.puzzle;
  const worked = [
    { rows, label: say("label.start") },
    { rows: neighbourCounts(rows, edges), label: say("label.neighbours"), isPlain: true },
    { rows: EXAMPLE.solution.rows, label: say("label.generation", { number: 1 }) },
  ];
  return [
    ...rulesOfLife(locale),
    ...task(say, [
      "forward.task",
      puzzles.some(({ shows, secret }) => shows && !secret) && "forward.task.picture",
      puzzles.some(({ secret }) => secret) && "forward.task.secret",
      puzzles.length > 0 && puzzles.every(hasEmptyRing) && "forward.task.margin",
    ]),
    ...rulesOfEdges(puzzles, locale),
    { type: "example", ...EXAMPLE },
    picture(worked, say("forward.steps.caption")),
  ];
}
