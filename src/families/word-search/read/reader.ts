/** Rebuilds a word search from the finished page. */

import { mirroredScan } from "../../../kit/mirror.ts";
import {
  eachCell,
  type Figure,
  Illegible,
  only,
  type Reader,
  type Scan,
} from "../../../kit/reader.ts";
import { isRightToLeft } from "../../../kit/scripts.ts";
import { withoutTypography } from "../../../kit/typography.ts";
import type { Rows } from "../../../proof/grid.ts";
import {
  DIRECTIONS,
  type Direction,
  type WordSearchPuzzle,
  type WordSearchSolution,
} from "../schema.ts";
import { accountForAnswer, accountForPuzzle } from "./account.ts";
import { falseHint } from "./hint.ts";
import { inPageOrder, ringed } from "./rings.ts";

/** From the middle of an arrow's square: a point in each barb of its head. */
const BARB = { along: 0.1, across: 0.13 };

export const reader: Reader<"word-search"> = {
  readPuzzle(page) {
    const list = page("word").map(textOf).sort();
    const figure = asRead(page, list);
    const secret = figure("blanks").map(countBlanks);
    return {
      rows: readLetters(only(figure, "grid")),
      list,
      directions: figure("arrow").map(readArrow),
      secret: secret.length > 0 ? secret : undefined,
    };
  },
  readAnswer(page, { rows, words }) {
    const grid = only(asRead(page, words), "grid");
    if (readLetters(grid).join() !== rows.join())
      throw new Illegible("its letters are not the puzzle's");
    const message = page("message").map(textOf).join("").replaceAll(" ", "");
    return { placements: inPageOrder(words.map((word) => ringed(word, rows, grid))), message };
  },
  // The list shows spellings, and the checker proves that those stand for the words.
  shown: (puzzle) => ({
    ...puzzle,
    list: puzzle.words.map((word) => withoutTypography(puzzle.spellings?.[word] ?? word)).sort(),
    directions: DIRECTIONS.filter((it) => puzzle.directions?.includes(it) ?? true),
  }),
  shownAnswer: (puzzle, solution) => ({
    placements: inPageOrder(solution.placements),
    message: messageOf(puzzle, solution),
  }),
  accountForPuzzle: (page, puzzle) =>
    accountForPuzzle({ ...page, figure: asRead(page.figure, puzzle.words) }, puzzle),
  accountForAnswer: (page, puzzle, solution) =>
    accountForAnswer({ ...page, figure: asRead(page.figure, puzzle.words) }, puzzle, solution),
  falseHint,
};

/** Hebrew and Arabic are counted from the right. */
function asRead(page: Figure, words: readonly string[]): Figure {
  return isRightToLeft(words.join(" ")) ? (name) => page(name).map(mirroredScan) : page;
}

function textOf({ texts }: Scan): string {
  return withoutTypography(texts.map(({ text }) => text).join(" "));
}

function readLetters(grid: Scan): Rows {
  return eachCell(grid, (x, y) => grid.textIn(x, y, 1, 1) || "#").map((row) => row.join(""));
}

function countBlanks(word: Scan): number {
  const middles = Array.from({ length: Math.round(word.width) }, (_, at) => at + 0.5);
  return middles.filter((x) => word.shows("line", x, 1)).length;
}

function readArrow(square: Scan): Direction {
  const direction = DIRECTIONS.find((_, eighths) => {
    const [dx, dy] = [Math.cos((eighths * Math.PI) / 4), Math.sin((eighths * Math.PI) / 4)];
    return [BARB.across, -BARB.across].every((across) =>
      square.shows(
        "mark",
        0.5 + BARB.along * dx - across * dy,
        0.5 + BARB.along * dy + across * dx,
      ),
    );
  });
  if (!direction) throw new Illegible("an arrow points nowhere");
  return direction;
}

function messageOf(
  { rows, secret = [] }: WordSearchPuzzle,
  { placements }: WordSearchSolution,
): string {
  const letters = rows.map((row) => [...row]);
  for (const { word, from, to } of placements) {
    const [dx, dy] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
    for (const at of [...word].keys()) letters[from[1] + at * dy][from[0] + at * dx] = "#";
  }
  const length = secret.reduce((sum, part) => sum + part, 0);
  return letters
    .flat()
    .filter((letter) => letter !== "#")
    .slice(0, length)
    .join("");
}
