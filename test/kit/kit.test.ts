import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toSvg } from "../../src/io/svg.ts";
import { wrap } from "../../src/kit/compose.ts";
import { didYouMean } from "../../src/kit/errors.ts";
import { choice, decimal, text, wholeNumber, yesOrNo } from "../../src/kit/params.ts";
import { seededRandom } from "../../src/kit/random.ts";
import { symmetries } from "../../src/kit/symmetry.ts";

describe("random numbers", () => {
  it("shuffle four items evenly", () => {
    const random = seededRandom("even");
    const counts = new Map<string, number>();
    for (let draw = 0; draw < 24_000; draw++) {
      const order = random.shuffle([..."abcd"]).join("");
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce(
      (sum, count) => sum + (count - 1000) ** 2 / 1000,
      0,
    );
    // The 99.9th percentile with 23 degrees of freedom.
    expect([counts.size, chiSquared < 49.7]).toEqual([24, true]);
  });
});

describe("values as people type them", () => {
  it("are read where they are plain", () => {
    expect(wholeNumber(1, 99).parse(" 12 ")).toBe(12);
    expect(decimal(0, 1).parse("0,125")).toBe(0.125);
    expect(choice(["growing-tree"]).parse("Growing Tree")).toBe("growing-tree");
    expect(yesOrNo().parse("No")).toBe(false);
    expect(text().parse(2027)).toBe("2027");
  });

  it.each(["1.000", "1,000", "2.5", "", "ten"])("are refused as a whole number: %j", (typed) => {
    expect(wholeNumber(1, 5000).safeParse(typed).error?.issues[0].message).toContain(
      "whole number from 1 to 5,000",
    );
  });

  it("get the nearest name, or the whole list", () => {
    expect(didYouMean("Mase", ["maze", "crossword"])).toBe('Did you mean "maze"?');
    expect(didYouMean("sudoku", ["maze", "crossword"])).toBe("Choose from: maze, crossword.");
  });
});

it("a grid has eight images, and each of those has the same eight", () => {
  const images = (rows: readonly string[]) => new Set(symmetries(rows).map(String));
  expect(images(["abc", "def"]).size).toBe(8);
  for (const image of symmetries(["abc", "def"]))
    expect(images(image)).toEqual(images(["abc", "def"]));
});

it("wrapped text keeps every letter and stays within its width", () => {
  const wraps = fc.property(
    fc.stringMatching(/^[a-z ]{0,60}$/),
    fc.integer({ min: 1, max: 20 }),
    (words, width) => {
      const lines = wrap(words, width, { size: 1 }, (line) => line.length);
      expect(lines.join("").replaceAll(" ", "")).toBe(words.replaceAll(" ", ""));
      expect(lines.filter((line) => line.length > width)).toEqual([]);
    },
  );
  fc.assert(wraps);
});

it("text stays text in an SVG", () => {
  const shapes = [{ type: "text", text: '<b a="1">&\x07', x: 0, y: 9, size: 9 }] as const;
  expect(toSvg({ width: 9, height: 9, shapes })).toContain(
    ">&lt;b a=&quot;1&quot;&gt;&amp;\ufffd</text>",
  );
});
