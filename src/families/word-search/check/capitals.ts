import { capitals, eachText, hasKeys, type Parts } from "../../../proof/dialects.ts";

/** A reader tells no `a` from an `A`, and finds ICE CREAM with no gap. */
export function inCapitals({ puzzle, solution }: Parts): Parts {
  const bare = (word: string): string => capitals(word).replaceAll(/[\s'’-]/g, "");
  const respelt = (placement: unknown): unknown =>
    hasKeys(placement) && typeof placement.word === "string"
      ? { ...placement, word: bare(placement.word) }
      : placement;
  return {
    puzzle: {
      ...puzzle,
      rows: eachText(puzzle.rows, capitals),
      words: eachText(puzzle.words, bare),
    },
    solution: Array.isArray(solution?.placements)
      ? { ...solution, placements: solution.placements.map(respelt) }
      : solution,
  };
}
