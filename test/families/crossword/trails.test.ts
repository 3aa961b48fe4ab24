import { expect, test } from "vitest";
import { chanceLayouts } from "../../../src/families/crossword/make/freeform/annealing.ts";
import { placementAt } from "../../../src/families/crossword/make/freeform/board.ts";
import { layoutRows } from "../../../src/families/crossword/make/freeform/layout.ts";
import {
  falseTrails,
  MOST_OUTWARDS,
  meanOverStarts,
} from "../../../src/families/crossword/make/kriss-kross/false-trails.ts";
import { started } from "../../../src/families/crossword/model/deduction.ts";
import { blanked, diagramOf } from "../../../src/families/crossword/model/slots.ts";
import { loadKernel } from "../../../src/io/kernel.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { costOf, ORDERS } from "./backtracking.ts";
import { linesOf } from "./support.ts";

const MOST = 100_000;
const kernel = loadKernel("crossword");

test("the search counts on its board the wrong words that backtracking writes", () => {
  const words = linesOf("lists/fruit20.txt").slice(0, 12);
  const random = seededRandom("trails");
  const seen = new Set<number>();
  const box = { width: 16, height: 16 };
  for (const board of chanceLayouts(kernel, words, box, 100, random, stepBudget(4000))) {
    const answer = layoutRows(words.map((word, at) => placementAt(word, board.spotOf(at))));
    const cells = blanked(answer).map((row) => [...row]);
    board.poseBoard();
    const [x, y] = [random.below(answer[0].length), random.below(answer.length)];
    if (answer[y][x] !== "#") {
      cells[y][x] = answer[y][x];
      board.giveLetter(x, y);
    }
    const rows = cells.map((row) => row.join(""));
    const due = Object.values(ORDERS).map((order) => costOf({ rows, words }, order) - words.length);
    expect([
      board.trailsTopDown(MOST),
      board.trailsFullestFirst(MOST),
      board.trailsSurestFirst(MOST),
    ]).toEqual(due);
    expect(board.trailsTopDown(3)).toBe(Math.min(3, due[0]));
    const outwards = (first: number) => board.trailsOutwards(first, MOST_OUTWARDS * words.length);
    expect(meanOverStarts(words.length, outwards)).toBe(
      falseTrails(started(diagramOf(rows), words)),
    );
    seen.add(due[0]);
  }
  expect(seen.size).toBeGreaterThan(5);
});

test("of over 64 words of one length, the last are still rivals for each other", () => {
  // Only the last two begin alike, so only they can mislead once every first letter is given.
  const firsts = Array.from({ length: 69 }, (_, at) => String.fromCodePoint(0x4e00 + at));
  const random = seededRandom("many");
  const letters = [..."ABCDEFGHIJKLMN"];
  const words = firsts.map((first) => first + random.shuffle(letters).slice(0, 6).join(""));
  words.push(`${words[68].slice(0, 6)}Z`);
  const box = { width: 40, height: 40 };
  const [board] = chanceLayouts(kernel, words, box, 0, random, stepBudget(20_000));
  const rows = layoutRows(words.map((word, at) => placementAt(word, board.spotOf(at))));
  board.poseBoard();
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of [...row].entries()) if (firsts.includes(cell)) board.giveLetter(x, y);
  }
  const given = rows.map((row) => row.replace(/[A-Z]/g, "."));
  const due = costOf({ rows: given, words }, ORDERS["in reading order"]) - words.length;
  expect(due).toBeGreaterThan(0);
  expect(board.trailsTopDown(MOST)).toBe(due);
});
