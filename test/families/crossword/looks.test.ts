import { expect, test } from "vitest";
import { designPattern } from "../../../src/families/crossword/make/patterns/design.ts";
import { isUnsightly } from "../../../src/families/crossword/make/patterns/looks.ts";
import { patternOf } from "../../../src/families/crossword/make/patterns/pattern.ts";
import { STYLES } from "../../../src/families/crossword/make/patterns/styles.ts";
import { seededRandom } from "../../../src/kit/random.ts";

test.each([
  [
    "a pinwheel",
    "american",
    "...#..... ...#..... ...#..... ......### ......... ###...... .....#... .....#... .....#...",
    true,
  ],
  [
    "a cross",
    "american",
    "....#.... ....#.... ....#.... ......... ###...### ......... ....#.... ....#.... ....#....",
    false,
  ],
  [
    "a pinwheel in a lattice",
    "british",
    "...#..... .#.#.#.#. ......... .#.#.#### ......... ####.#.#. ......... .#.#.#.#. .....#...",
    true,
  ],
  ["a bare lattice", "british", "....... .#.#.#. ....... .#.#.#. ....... .#.#.#. .......", false],
  ["a clump", "british", "##..... ##.#.#. ....... .#.#.#. ....... .#.#.## .....##", true],
] as const)("%s", (_, style, drawn, expected) => {
  const pattern = patternOf(drawn.split(" "));
  expect(isUnsightly(pattern, STYLES[style].looks)).toBe(expected);
});

test("no designed lattice has a square of four blocks, or is much over a third black", () => {
  for (const seed of "12345678") {
    const brief = { width: 9, height: 9, lengths: [], wordsOf: () => 3000, bias: () => 0 };
    const rows = designPattern({ ...brief, style: "british" }, seededRandom(seed));
    expect(rows.join(" ")).not.toMatch(/##.{8}##/);
    expect(rows.join("").replaceAll(".", "").length / 81).toBeLessThan(0.36);
  }
});
