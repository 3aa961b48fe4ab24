/** Every mark of a printed crossword or kriss-kross. */

import { type Account, type Caption, partOf, requireWording } from "../../../kit/account.ts";
import { PICTURE_REGION } from "../../../kit/gallery.ts";
import { only, type PrintedFigure, type Scan } from "../../../kit/reader.ts";
import { withoutTypography } from "../../../kit/typography.ts";
import type { Cell } from "../../../proof/grid.ts";
import type {
  ArrowwordPuzzle,
  CrosswordPuzzle,
  KrissKrossPuzzle,
  LetterSolution,
} from "../schema.ts";
import { TEXT } from "../text/index.ts";
import {
  claimCells,
  claimLetters,
  claimMarks,
  claimSecret,
  claimSecretWord,
} from "./grid-account.ts";
import { isNumber } from "./marks.ts";

/** In ems: a heading stands nearer than this to the first line under it, and to no other. */
const HEADING_GAP = 1;

export function accountForKrissKross(page: PrintedFigure, puzzle: KrissKrossPuzzle): void {
  const { figure, account, replacements } = page;
  const grid = only(figure, "grid");
  claimCells(grid, puzzle.rows, account);
  claimSecret(page, puzzle.secret);
  claimLetters(grid, account);
  account.words(figure("word"));
  const lengths = new Map(
    puzzle.words.map((word) => [
      withoutTypography(puzzle.spellings?.[word] ?? word),
      [...word].length,
    ]),
  );
  const key = puzzle.words.every((word) => /^\d+$/.test(word)) ? "digits-heading" : "list-heading";
  let before: number | undefined;
  for (const word of figure("word")) {
    const length =
      lengths.get(withoutTypography(word.texts.map(({ text }) => text).join(" "))) ?? 0;
    const heading = headingOver(word, account);
    if (heading || length !== before) {
      requireWording(TEXT, heading?.text ?? "", [[`kriss-kross.${key}`, { length }]], replacements);
    }
    if (heading) claimRule(heading, heading.width, account);
    before = length;
  }
}

export function accountForCrossword(page: PrintedFigure, puzzle: CrosswordPuzzle): void {
  const { figure, account, replacements } = page;
  const grid = only(figure, "grid");
  claimCells(grid, puzzle.rows, account);
  const numbered = grid.texts
    .filter(isNumber)
    .map(({ x, y }): Cell => [Math.floor(x), Math.floor(y)]);
  claimMarks(grid, puzzle, account, numbered);
  claimSecret(page, puzzle.secret, numbered);
  claimLetters(grid, account, true);
  account.words([...figure("title"), ...figure("author")]);
  account.words([...figure("across"), ...figure("down")]);
  for (const picture of figure(PICTURE_REGION)) account.picture(picture);
  for (const direction of ["across", "down"] as const) {
    for (const [at, clue] of figure(direction).entries()) {
      const heading = headingOver(clue, account);
      if (!heading && at > 0) continue;
      requireWording(
        TEXT,
        heading?.text ?? "",
        [[`crossword.list-heading.${direction}`]],
        replacements,
      );
      if (heading) claimRule(heading, (clue.width * clue.unit[0]) / heading.unit[0], account);
    }
  }
}

export function accountForAnswer(
  page: PrintedFigure,
  puzzle: KrissKrossPuzzle | CrosswordPuzzle | ArrowwordPuzzle,
  { rows }: LetterSolution,
): void {
  const { figure, account } = page;
  const grid = only(figure, "grid");
  claimCells(grid, rows, account);
  if ("across" in puzzle) claimMarks(grid, puzzle, account);
  claimLetters(grid, account);
  account.words(figure("rebus"));
  claimSecretWord(page);
}

function headingOver(line: Scan, account: Account): Caption | undefined {
  return account.caption(line, "above", "heading", HEADING_GAP);
}

/** The line under a heading. It is `width` ems long, and begins at either end of the words. */
function claimRule(heading: Caption, width: number, account: Account): void {
  const overhang = Math.max(0, width - heading.width) + 0.3;
  const under = {
    x: -overhang,
    y: heading.height + 0.2,
    width: heading.width + 2 * overhang,
    height: 0.3,
  };
  account.sign(partOf(heading, under), { stroke: "line" });
}
