import { describe, expect, test } from "vitest";
import { piecesOf } from "../../src/book/directions.ts";
import { wrap } from "../../src/kit/compose.ts";
import { directionOf } from "../../src/kit/scripts.ts";
import type { Glyph } from "../../src/pdf/readback/marks.ts";
import { runsOf } from "../../src/pdf/readback/runs.ts";

describe("a line is set from left to right as", () => {
  test.each([
    ["רהיט עם 4 רגליים", ["רגליים", "4", "עם", "רהיט"]],
    ["זה New York שלנו!", ["שלנו!", "New", "York", "זה"]],
    ["The word שלום עולם again", ["The", "word", "עולם", "שלום", "again"]],
    ["בית (4,3)", ["(", "4,3", ")", "בית"]],
  ])("%s", (line, pieces) => {
    expect(piecesOf(line).flatMap(({ text }) => text.trim() || [])).toEqual(pieces);
  });
});

test("every line of a paragraph runs the way that the paragraph does", () => {
  const lines = wrap("אחת שתיים שלוש ארבע of NASA.", 10, { size: 1 }, (text) => text.length);
  expect(lines.map(directionOf)).toEqual(["rtl", "rtl", "rtl"]);
  expect(lines[2]).toContain("of NASA.");
});

describe("reading back", () => {
  /** The characters in the order that they are written, each at its place from the left. */
  const read = (text: string, places: number[]) =>
    runsOf(
      [...text].map(
        (character, at) =>
          ({
            text: character,
            left: 5 * places[at],
            right: 5 * places[at] + 5,
            baseline: 0,
            size: 10,
          }) as Glyph,
      ),
    ).map((run) => run.text);

  test("gives the words of a line that is rightly set, with its brackets turned back", () => {
    expect(read("אב 12 גד", [7, 6, 5, 3, 4, 2, 1, 0])).toEqual(["אב 12 גד"]);
    expect(read("אב )ג(", [5, 4, 3, 2, 1, 0])).toEqual(["אב (ג)"]);
  });

  test.each([
    ["its words from the left", [1, 0, 2, 3, 4, 5, 7, 6]],
    ["its number backwards", [7, 6, 5, 4, 3, 2, 1, 0]],
    ["everything from the left", [0, 1, 2, 3, 4, 5, 6, 7]],
  ])("does not give them for one with %s", (_, places) => {
    expect(read("אב 12 גד", places)).not.toEqual(["אב 12 גד"]);
  });
});
