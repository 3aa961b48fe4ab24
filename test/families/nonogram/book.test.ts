import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gallery } from "../../../src/art/pictures/gallery.ts";
import { nonogram as family } from "../../../src/families/nonogram/index.ts";
import { nonogram } from "../../../src/families/nonogram/kinds.ts";
import {
  RENDITIONS,
  SUBJECTS,
  subjectsIn,
} from "../../../src/families/nonogram/pictures/collection.ts";
import { LANGUAGES } from "../../../src/kit/language.ts";
import { catalogueOf } from "../../../src/registry/catalogue.ts";
import { withText } from "../../../src/run/edits/texts.ts";
import { generateRecords } from "../../../src/run/in-memory.ts";
import { scratch } from "../../support/cli.ts";
import { frame } from "../../support/frames.ts";
import { drawn } from "../../support/kind.ts";
import { cluesOf, differences, openAfterLineLogic } from "./support.ts";

async function book(sections, more = {}) {
  const config = {
    seed: "s",
    ...more,
    sections: sections.map((it) => ({ kind: "nonogram", ...it })),
  };
  const records = [];
  for await (const record of generateRecords(await catalogueOf([family]), config, {}))
    records.push(record);
  return records;
}

const textsIn = (fitted) =>
  drawn(fitted)[0].shapes.flatMap((shape) => (shape.type === "text" ? shape.text : []));

describe("the collection", () => {
  test.each([15, 18, 20, 22, 25, 28, 30])("has 150 pictures or more at size %i", (size) => {
    const names = RENDITIONS.filter(({ side }) => side === size).map(({ name }) => name);
    expect(new Set(names).size).toBeGreaterThanOrEqual(150);
  });

  test("has a caption for each picture in each language, and no subject under two names", () => {
    const labels = SUBJECTS.map((name) => LANGUAGES.map((it) => gallery.label(name, it)));
    expect(labels.flat().filter((label) => !label)).toEqual([]);
    expect(new Set(labels.map(([english]) => english)).size).toBe(SUBJECTS.length);
  });
});

describe("a book", () => {
  test("has no picture twice, across sections and sizes", async () => {
    const records = await book([
      { count: 2, picture: ["Teddy Bear", "cat"], width: 10 },
      { count: 20, width: 5 },
      { count: 30, width: 10 },
    ]);
    const captions = records.map(({ solution }) => solution.caption);
    expect(captions.slice(0, 2)).toEqual(["Teddy bear", "Cat"]);
    expect(new Set(captions).size).toBe(52);
  });

  test("uses up a group, and then says so", async () => {
    const small = new Set(RENDITIONS.filter(({ side }) => side === 10).map(({ name }) => name));
    const animals = subjectsIn("animals").filter((name) => small.has(name));
    const section = { picture: "animals", width: 10, count: animals.length };
    const records = await book([section]);
    expect(records.map(({ measures }) => measures.picture).sort()).toEqual(animals);
    await expect(book([{ ...section, count: animals.length + 1 }])).rejects.toThrow(
      /No picture of "animals" is left/,
    );
  });

  test("rises in score along a ramp, and needs only line logic below hard", async () => {
    const records = await book([{ count: 12, width: 10, grade: "easy..hard" }]);
    const scores = records.map(({ measures }) => measures.score);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    for (const { puzzle } of records.slice(0, 8)) expect(openAfterLineLogic(puzzle)).toBe(0);
  });

  test("names the picture at the answer alone, in its language or the owner's words", async () => {
    const [record] = await book([{ count: 1, picture: "anchor", width: 10 }], { language: "de" });
    const { puzzle, solution } = record;
    expect(textsIn(nonogram.page.draw(puzzle, frame())).join("")).toMatch(/^\d+$/);
    expect(textsIn(nonogram.page.drawAnswer(puzzle, solution, frame()))).toEqual(["Anker"]);
    const edited = withText(record, nonogram, { entry: "caption", text: "Ahoi" });
    expect(edited).toEqual({ ...record, solution: { ...solution, caption: "Ahoi" } });
  });

  test("takes the owner's picture cell for cell, and counts what it mends", async () => {
    const rows = ["#####", "#####", "#...#", "#.#..", "#..#."];
    const picture = join(scratch({ "01_our-cat.txt": rows.join("\n") }), "01_our-cat.txt");
    const [{ solution, measures, credits }] = await book([{ count: 1, picture }]);
    expect(openAfterLineLogic(cluesOf(rows))).toBeGreaterThan(0);
    expect([differences(rows, solution.rows), measures.mended]).toEqual([1, 1]);
    expect([solution.caption, credits]).toEqual(["Our cat", undefined]);
  });

  test.each([
    [[{ count: 2, picture: "cat" }], /names only 1/],
    [[{ count: 1, picture: "catt" }], /Did you mean "cat"/],
    [[{ count: 1, picture: "lighthouse", width: 10 }], /Set width and height to 25, 30/],
    [[{ count: 1, picture: "heart", grade: "hard" }], /is not hard, but easy at 10 x 10/],
    [[5, 10].map((width) => ({ count: 1, picture: "heart", width })), /earlier puzzle .* "heart"/],
  ])("refuses %j", (sections, message) => expect(book(sections)).rejects.toThrow(message));
});

test("the report counts the pictures that were mended", () => {
  const records = [0, 1, 2].map((mended) => ({ measures: { mended } }));
  const { counts } = nonogram.review({ book: records, series: [], language: "en" });
  expect(counts).toMatchObject([{ value: 2, of: 3 }]);
});
