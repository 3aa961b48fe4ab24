import { capitals, eachText, hasKeys, type Parts, withoutNulls } from "../../../proof/dialects.ts";

/** A reader tells no `a` from an `A`, so a puzzle that only case makes unique is not unique. */
export function inCapitals({ puzzle, solution }: Parts): Parts {
  const clues = (list: unknown): unknown =>
    Array.isArray(list) ? list.map((clue) => (hasKeys(clue) ? withoutNulls(clue) : clue)) : list;
  const rebus = (list: unknown): unknown =>
    Array.isArray(list)
      ? list.map((it) => (typeof it?.text === "string" ? { ...it, text: capitals(it.text) } : it))
      : list;
  return {
    puzzle: {
      ...puzzle,
      rows: eachText(puzzle.rows, capitals),
      words: eachText(puzzle.words, (word) => capitals(word).replaceAll(/[\s'’-]/g, "")),
      across: clues(puzzle.across),
      down: clues(puzzle.down),
    },
    solution: solution && {
      ...solution,
      rows: eachText(solution.rows, capitals),
      rebus: rebus(solution.rebus),
    },
  };
}
