import { describe, expect, it } from "vitest";
import { manuscriptOf } from "../../src/book/manuscript.ts";
import { planVolume } from "../../src/book/pages/volume.ts";
import type { PuzzleRecord, StoredRecord } from "../../src/proof/record.ts";
import { completed } from "../../src/registry/catalogue.ts";
import { generateRecords } from "../../src/run/in-memory.ts";
import { mazes, pressOf } from "../support/books.ts";
import { catalogue, kindNamed } from "../support/catalogue.ts";

/** Each page as planned: its words, and the drawings that read-back would look at. */
async function planned(
  records: PuzzleRecord[],
  edition: object = {},
  keys: object = {},
  most?: number,
) {
  const usual = { profile: "home", frontMatter: false, nameLine: false, perPage: 1 };
  const { book, editions } = await pressOf([{ ...usual, ...edition }], { ...keys });
  const stored = records.map((it) => completed(it, kindNamed(it.kind)) as StoredRecord);
  const manuscript = manuscriptOf(catalogue, book, stored, { notices: [], wantsHints: false });
  const { pages, pageOf } = planVolume(manuscript, editions[0]);
  return pages.slice(0, most).map(({ blocks }) => {
    const items = blocks.flatMap(({ block }) => block.items(pageOf));
    const shapes = items.flatMap(({ drawing }) => drawing.shapes);
    const figures = (role: string) =>
      items.filter(({ figure }) => figure?.role === role && !figure.isLabel);
    return {
      text: shapes.flatMap((shape) => (shape.type === "text" ? shape.text : [])).join(" "),
      spots: items.filter(
        ({
          link,
          drawing: {
            shapes: [it],
          },
        }) => link && it.type === "text" && /^Theme/.test(it.text),
      ),
      puzzles: figures("puzzle"),
      answers: figures("answer"),
    };
  });
}

/** A square of letters with a word across the top and one down the side. */
function corner(side: number) {
  const [across, down] = ["ABCDEFGHIJKLMNOPQRSTUV".slice(0, side), "A".padEnd(side, "Z")];
  const rows = [across, ...Array(side - 1).fill("Z".padEnd(side, "#"))];
  const puzzle = { rows: rows.map((row) => row.replace(/\w/g, ".")), words: [across, down] };
  return { kind: "kriss-kross", puzzle, solution: { rows } } as PuzzleRecord;
}

const cellsOf = (pages: Awaited<ReturnType<typeof planned>>) =>
  pages.flatMap(({ puzzles }) => puzzles.map(({ drawing }) => drawing.regions?.[0].unit[0] ?? 0));

describe("a section's opener", () => {
  it.each([
    ["page", [0, 1, 1], true],
    ["inline", [1, 1], true],
    ["none", [1, 1], false],
  ])("may be %s", async (opener, counts, hasRules) => {
    const pages = await planned(
      mazes(2, undefined, { opener }),
      { answers: "none" },
      { opener: "none" },
    );
    expect(pages.map(({ puzzles }) => puzzles.length)).toEqual(counts);
    expect(/Draw a line/.test(pages[0].text)).toBe(hasRules);
  });

  it.each([
    ["inline", true],
    ["none", false],
  ])("is promised in the front pages only if it is there: %s", async (opener, isPromised) => {
    const pages = await planned(mazes(1), { frontMatter: true }, { opener });
    expect(pages.some(({ text }) => text.includes("opens with its rules"))).toBe(isPromised);
  });

  it("goes from a config into the records", async () => {
    const small = { kind: "maze", count: 1, width: 5, height: 5 };
    const config = { seed: "a", sections: [{ ...small, opener: "Inline" }, small] };
    const openers = [];
    for await (const { opener } of generateRecords(catalogue, config)) openers.push(opener);
    expect(openers).toEqual(["inline", undefined]);
  });
});

describe("the paper", () => {
  const none = { opener: "none" };

  it("has puzzles on right-hand pages only, where it is single-sided", async () => {
    const pages = await planned(mazes(3), { singleSided: true, answers: "none" }, none);
    expect(pages.map(({ puzzles }) => puzzles.length)).toEqual([1, 0, 1, 0, 1, 0]);
  });

  it("holds the answers of short sections in one row", async () => {
    const records = mazes(3).map((record, at) => ({ ...record, section: `Part ${at}` }));
    const { answers, text } = (await planned(records, {}, none))[3];
    expect(new Set(answers.map(({ y }) => y)).size).toBe(1);
    expect(text).toMatch(/1 Part 0 .* 2 Part 1 .* 3 Part 2/);
  });

  it("holds as many answers as were asked for", async () => {
    const pages = await planned(mazes(9), { answersPerPage: 4 }, none);
    expect(pages.slice(9).map(({ answers }) => answers.length)).toEqual([4, 4, 1]);
  });

  it("gives facing grids one scale, and lets a small grid alone grow", async () => {
    const grids = [corner(5), corner(15), corner(20)];
    const [small, left, right] = cellsOf(await planned(grids, {}, none));
    const [, apart] = cellsOf(await planned(grids, { twoSided: false }, none));
    expect(left).toBeCloseTo(right);
    expect(apart).toBeGreaterThan(left * 1.1);
    // 11 mm is the most that the kind itself draws.
    expect(small).toBeGreaterThan((14 * 72) / 25.4);
  });
});

it("lists many titles down each column in turn, page after page", async () => {
  const records = mazes(1).flatMap((record) =>
    Array.from({ length: 90 }, (_, at) => ({ ...record, title: `Theme-${at + 1}` })),
  );
  const edition = { frontMatter: true, trim: "6x9", answers: "none", perPage: 6 };
  const pages = await planned(records, edition, { opener: "none" }, 4);
  const listed = pages.slice(2).map(({ text }) => text.match(/Theme-\d+/g) ?? []);
  expect(listed.flat()).toEqual(records.map(({ title }) => title));
  expect(listed.map(({ length }) => length > 0)).toEqual([true, true]);
  for (const { spots } of pages.slice(2)) {
    const turns = spots.filter(({ y }, at) => at > 0 && y < spots[at - 1].y);
    expect(turns).toHaveLength(1);
  }
});

describe.each(["plain", "classic", "modern", "kids"])("the %s design", (design) => {
  const [record] = mazes(1, undefined, {
    title: "Lost at Sea",
    caption: "Find the harbor.",
    grade: "hard",
  });
  const { id } = completed(record, kindNamed("maze"));

  it("prints a title on the puzzle, in the contents and at the answer", async () => {
    const pages = await planned(
      [record],
      { frontMatter: true },
      { design, volume: 7, opener: "none" },
    );
    const titled = pages.filter(({ text }) => text.includes("Lost at Sea"));
    expect(titled.map(({ text }) => text)).toEqual([
      expect.stringContaining("Contents"),
      expect.stringMatching(new RegExp(`Hard ${id.slice(5)}.*Find the harbor.`)),
      expect.stringContaining("Answers"),
    ]);
    expect(pages[0].text).toContain("Volume 7");
  });

  it("hides ids and grades", async () => {
    const keys = { design, opener: "none", show: { ids: false, grades: false } };
    const pages = await planned([record, { ...record, title: undefined }], {}, keys);
    for (const { text } of pages) expect(text).not.toMatch(new RegExp(`Hard|${id.slice(5, 9)}`));
  });
});
