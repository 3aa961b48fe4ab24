/** A hint gives a word and where it lies, by its first cell or by its number. */

import { statementsIn } from "../../../kit/account.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { CrosswordPuzzle, CrosswordSolution, LetterSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { numberedCells } from "./numbers.ts";

export function falsePlacedHint(
  hint: string,
  _: unknown,
  solution: LetterSolution,
): string | undefined {
  return statementsIn(TEXT, "kriss-kross.hint.", hint).find(
    ({ key, values: { word, row, column } }) =>
      !liesAt(word, [Number(column) - 1, Number(row) - 1], key.endsWith("across"), solution),
  )?.printed;
}

export function falseNumberedHint(
  hint: string,
  { bars }: CrosswordPuzzle,
  solution: CrosswordSolution,
): string | undefined {
  const starts = numberedCells(
    solution.rows.map((row) => [...row]),
    bars,
  );
  return statementsIn(TEXT, "crossword.hint.", hint).find(({ key, values: { word, number } }) => {
    const start = starts[Number(number) - 1];
    return !start || !liesAt(word, start, key.endsWith("across"), solution);
  })?.printed;
}

function liesAt(
  word: string,
  [x, y]: Cell,
  isAcross: boolean,
  { rows, rebus }: CrosswordSolution,
): boolean {
  let spelt = "";
  for (let step = 0; spelt.length < word.length; step++) {
    const [column, row] = isAcross ? [x + step, y] : [x, y + step];
    const own = rebus?.find(({ at }) => at[0] === column && at[1] === row)?.text;
    spelt += (own ?? [...(rows[row] ?? "")][column] ?? "#").replace(/\s/g, "");
  }
  return spelt.normalize("NFC") === word;
}
