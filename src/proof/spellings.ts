import type { Fault } from "./checker.ts";

/** The list must show the very letters that go into the cells. It may add accents and punctuation. */
export function faultInSpellings(
  words: readonly string[],
  spellings: Readonly<Record<string, string>>,
): Fault<"misspelt-word"> | undefined {
  for (const [word, spelling] of Object.entries(spellings)) {
    const [cells, shown] = [[...word], [...spelling.replace(/[ ’'.-]/g, "")]];
    const isSame = (letter: string, at: number): boolean =>
      letter === cells[at] || (letter.normalize("NFD")[0] === cells[at] && !isOwnLetter(letter));
    const isOwnLetter = (letter: string): boolean => words.some((it) => it.includes(letter));
    if (words.includes(word) && shown.length === cells.length && shown.every(isSame)) continue;
    const why = words.includes(word) ? "has other letters" : "is not among the words";
    return {
      rule: "misspelt-word",
      detail: `The list shows "${spelling}" for ${word}, which ${why}.`,
    };
  }
  return undefined;
}
