/** A solution word, as the page shows it. */

import { type Figure, Illegible, type ScannedText } from "../../../kit/reader.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { LetterSolution } from "../schema.ts";

/** A letter stands in the middle of its cell, and the number of a ring to the lower right of it. */
export function isSecretNumber({ text, x, y }: ScannedText): boolean {
  return /^\d+$/.test(text) && x % 1 > 0.55 && y % 1 > 0.55;
}

/** The numbered cells in order. They must count from 1, and each must have a box to be copied to. */
export function readSecretCells(texts: readonly ScannedText[], figure: Figure): Cell[] | undefined {
  const numbers = texts.filter(isSecretNumber).sort((a, b) => Number(a.text) - Number(b.text));
  const boxes = figure("secret").flatMap((scan) => scan.texts);
  const due = numbers.map((_, at) => at + 1).join();
  if ([numbers, boxes].some((run) => run.map(({ text }) => text).join() !== due)) {
    throw new Illegible("the cells and boxes of the solution word are wrongly numbered");
  }
  return numbers.length > 0 ? numbers.map(({ x, y }) => [Math.floor(x), Math.floor(y)]) : undefined;
}

/** The word beneath an answer. */
export function readSecretWord(figure: Figure): string | undefined {
  const lines = figure("secret").flatMap(({ texts }) => texts.map(({ text }) => text));
  return lines.join("") || undefined;
}

/** An answer shows the word even if its record leaves it unsaid. */
export function withShownSecret<Solution extends LetterSolution>(
  { secret }: { readonly secret?: readonly Cell[] },
  solution: Solution,
): Solution {
  return { ...solution, secret: secret?.map(([x, y]) => [...solution.rows[y]][x]).join("") };
}
