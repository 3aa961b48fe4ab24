import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { labelOf } from "../model/labels.ts";
import { snagsOf } from "../model/snags.ts";
import type { WordSearchPuzzle, WordSearchSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

const MOST_HINTED = 3;

/** Anyone finds a first word. So a hint gives the rows of those that are best hidden. */
export function hint(
  puzzle: WordSearchPuzzle,
  solution: WordSearchSolution,
  locale: Locale,
): string {
  const say = TEXT.in(locale);
  const hardest = snagsOf(puzzle, solution)
    .map(({ points }, at) => ({ points, ...solution.placements[at] }))
    .sort((a, b) => b.points - a.points)
    .slice(0, Math.min(MOST_HINTED, Math.ceil(puzzle.words.length / 4)));
  return sentences(
    ...hardest.map(({ word, from }) =>
      say("hint", { word: labelOf(word, puzzle), row: from[1] + 1 }),
    ),
  );
}
