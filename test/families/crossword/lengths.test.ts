import { expect, it } from "vitest";
import { withLengthsFor } from "../../../src/families/crossword/make/kriss-kross/lengths.ts";
import { seededRandom } from "../../../src/kit/random.ts";

const ofLength = (length: number, count: number) =>
  [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].slice(0, count).map((letter) => letter.repeat(length));

it("an easy puzzle seeks out more lengths, but not the library's one long word", () => {
  const library = [...[4, 5, 6].flatMap((length) => ofLength(length, 26)), ...ofLength(13, 1)];
  const words = withLengthsFor("easy", ofLength(4, 12), library, seededRandom("s"));
  expect(new Set(words.map(({ length }) => length))).toEqual(new Set([4, 5, 6]));
});
