import fc from "fast-check";
import { expect, test } from "vitest";
import { wordSearchChecker } from "../../../src/families/word-search/check/index.ts";
import { checkersOf } from "../../../src/proof/checker.ts";
import { checkRecord, countSolutions } from "../../../src/proof/index.ts";
import { anyRows } from "../../proof/support/boards.ts";
import { BROKEN, place } from "./broken.ts";

const checkers = checkersOf([wordSearchChecker]);
const record = (rows, words, solution?) => ({
  kind: "word-search",
  puzzle: { rows, words },
  solution,
});
const check = (...parts) => checkRecord(checkers, record(...parts));

test.each(Object.entries(BROKEN["word-search"]))("refutes by %s", (rule, broken) => {
  expect(checkRecord(checkers, broken)).toMatchObject({ status: "refuted", rule });
});

test("names a word that lies in two places, and one that lies in none", () => {
  expect(check(["CAT", "XXA", "XXC"], ["CAT"])).toMatchObject({
    rule: "several-solutions",
    detail: expect.stringContaining("CAT lies from [0, 0] to [2, 0], and from [2, 2] to [2, 0]."),
  });
  expect(check(["CA#T"], ["CAT", "CA"]).detail).toBe("The grid has no place for CAT.");
});

test("takes a palindrome from either end, in any case", () => {
  // biome-ignore format: one line
  for (const ends of [[[0, 0], [3, 0]], [[3, 0], [0, 0]]]) {
    const solution = { placements: [place("Noon", ...ends)] };
    expect(check(["noon"], ["no on"], solution).status).toBe("verified");
  }
});

test("a copy within a longer word does not count, forwards or backwards", () => {
  expect(check(["STARS", "XXXXX", "TARXX"], ["STARS", "TAR"]).status).toBe("verified");
  expect(check(["STARS", "XXXXX", "RATXX"], ["STARS", "RAT"]).status).toBe("verified");
  expect(check(["STARS"], ["STARS", "TAR"]).rule).toBe("no-solution");
});

test("counts what reading every line as text counts", () => {
  const linesOf = (rows) => {
    const cells = rows.flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })));
    const keys = [(c) => c.x, (c) => c.y, (c) => c.x + c.y, (c) => c.x - c.y];
    return keys.flatMap((keyOf) =>
      [...new Set(cells.map(keyOf))].map((key) =>
        cells.flatMap((cell) => (keyOf(cell) === key ? cell.letter : [])).join(""),
      ),
    );
  };
  const anyWords = fc.uniqueArray(fc.stringMatching(/^[AB]{3}$/), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(anyRows(5, 4, "AABB#"), anyWords, (rows, words) => {
      const text = linesOf(rows).join(" ");
      const copies = (word) =>
        [...text.matchAll(new RegExp(`(?=${word}|${[...word].reverse().join("")})`, "g"))].length;
      const expected = words.reduce((product, word) => product * copies(word), 1);
      expect(countSolutions(checkers, record(rows, words), 10_000).count).toBe(expected);
    }),
  );
});

test("reads the message that the spare letters spell", () => {
  const puzzle = { rows: ["HCAT", "I#YO", "UXXX"], words: ["CAT"], secret: [2, 3] };
  expect(wordSearchChecker.traitsOf(puzzle).secret).toBe("HIYOU");
});
