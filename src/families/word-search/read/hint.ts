import { statementsIn } from "../../../kit/account.ts";
import { withoutTypography } from "../../../kit/typography.ts";
import type { WordSearchPuzzle, WordSearchSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** A hint says in which row a word begins. */
export function falseHint(
  hint: string,
  { spellings }: WordSearchPuzzle,
  { placements }: WordSearchSolution,
): string | undefined {
  const labelOf = (word: string): string =>
    withoutTypography((spellings?.[word] ?? word).normalize("NFC")).replace(/\s/g, "");
  const isPalindrome = (word: string): boolean => word === [...word].reverse().join("");
  return statementsIn(TEXT, "hint", hint).find(({ values }) => {
    const found = placements.filter(({ word }) => labelOf(word) === values.word);
    const starts = found.flatMap(({ word, from, to }) =>
      isPalindrome(word) ? [from, to] : [from],
    );
    return found.length > 0 && !starts.some(([, row]) => `${row + 1}` === values.row);
  })?.printed;
}
