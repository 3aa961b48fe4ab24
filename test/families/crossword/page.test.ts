import { expect, test } from "vitest";
import { crossword, krissKross } from "../../../src/families/crossword/kinds.ts";
import { cluedPuzzle } from "../../../src/families/crossword/model/numbering.ts";
import { frame } from "../../support/frames.ts";
import { drawn, expectWithin, make } from "../../support/kind.ts";
import { expectReadBack, readBackVerdict } from "../../support/readback.ts";
import { bundled, holding } from "./support.ts";

const english = await bundled("english");
const ROWS = ["STAR", "U##O", "NEWS", "###E"];
const clued = (clue: string) => ({
  kind: "crossword" as const,
  puzzle: cluedPuzzle(ROWS, "freeform", () => ({ clue })),
  solution: { rows: ROWS },
});
const titled = (title: string) => {
  const record = clued("A clue");
  return { ...record, puzzle: { ...record.puzzle, title, author: "Anon" } };
};
const listed = {
  kind: "kriss-kross" as const,
  puzzle: { rows: ["...R", ".##.", "....", "###."], words: ["STAR", "ROSE", "SUN", "NEWS"] },
  solution: { rows: ROWS },
};

test("a clue's number has its room where a lower one is wider than the highest", () => {
  const measure = (text: string, { size }) => size * (text === "1" ? 2 : 0.5 * text.length);
  const room = frame({ measure });
  const [{ shapes, regions }] = drawn(crossword.page.draw(clued("A clue").puzzle, room));
  const number = shapes.find((it) => it.type === "text" && it.text === "1" && it.bold);
  const clue = regions.find(({ name }) => name === "across");
  expect(number.x - measure("1", number)).toBeCloseTo(clue.x);
});

test.each([
  { width: 490 },
  { width: 280, language: "fr" },
  { width: 150 },
  { width: 500, typeSize: 16, leastType: 16 },
  { width: 430, mayContinue: false },
])("a crossword that surely fits is drawn, on the lowest such page of %j", (changes) => {
  const clues = english.entries.flatMap(({ clue, clues = [[clue]] }) => clues.at(-1)[0] ?? []);
  const rows = Array.from({ length: 9 }, (_, y) => (y % 2 ? "A#A#A#A#A" : "AAAA#AAAA"));
  let sure = 0;
  for (let next = 0; next < 100; ) {
    const puzzle = cluedPuzzle(rows, "british", () => ({ clue: clues[97 * next++] }));
    const pages = Array.from({ length: 200 }, (_, at) => frame({ ...changes, height: 5 * at }));
    const lowest = pages.find((page) => crossword.page.surelyFits(puzzle, page));
    if (!lowest) continue;
    sure++;
    expect(crossword.page.draw(puzzle, lowest).status).toBe("drawn");
  }
  expect(sure).toBeGreaterThan(3);
});

test.each(["american", "british"])("%s blocks read back at any scale", async (style) => {
  const record = make(crossword, { style, width: 7 }, 1, holding({ english, british: english }));
  for (const width of [171.3, 187.77, 203.1]) await expectReadBack(record, frame({ width }));
});

test("lengths, odd punctuation and given letters read back", async () => {
  const { puzzle, ...rest } = clued('“Łódź” — 3 < 4 &  "more" (5)');
  const across = puzzle.across.map((clue) => ({ ...clue, enumeration: "2-2" }));
  await expectReadBack({
    ...rest,
    puzzle: { ...puzzle, across, rows: ["S...", ...puzzle.rows.slice(1)] },
  });
});

test("a title and an author are printed above the grid", async () => {
  const record = titled("A walk at  night, past every lamp in the street");
  const room = frame({ width: 200, height: 300 });
  const texts = drawn(crossword.page.draw(record.puzzle, room))[0]
    .shapes.filter((shape) => shape.type === "text")
    .sort((a, b) => a.y - b.y);
  expect(texts.map(({ text }) => text).join(" ")).toMatch(/^A walk at night, .* street Anon 1/);
  await expectReadBack(record, room);
});

test.each([
  ["title", titled("Day"), titled("Night")],
  ["clue", clued("One thing"), clued("Another thing")],
  [
    "starter",
    listed,
    { ...listed, puzzle: { ...listed.puzzle, rows: ["S...", ".##.", "....", "###."] } },
  ],
  ["answer", { ...listed, solution: { rows: ["STIR", ...ROWS.slice(1)] } }, listed],
])("a page with another %s is caught", async (_, printed, stored) => {
  expect((await readBackVerdict(printed, stored)).status).toBe("refuted");
});

test("a list with accents reads back, and one that has lost them is caught", async () => {
  const spelt = { ...listed, puzzle: { ...listed.puzzle, spellings: { ROSE: "ROSÉ" } } };
  await expectReadBack(spelt);
  expect(await readBackVerdict(listed, spelt)).toMatchObject({ rule: "puzzle-differs" });
});

test("words are listed by length, then by alphabet", () => {
  const [{ shapes }] = drawn(krissKross.page.draw(listed.puzzle, frame()));
  const texts = shapes.flatMap((shape) => (shape.type === "text" ? [shape.text] : []));
  expect(texts).toEqual(["R", "3 letters", "SUN", "4 letters", "NEWS", "ROSE", "STAR"]);
});

test("clues run on to the facing page only where they may", async () => {
  const record = clued("A clue that goes on and on. ".repeat(12));
  const room = frame({ width: 200, height: 300 });
  expect(drawn(crossword.page.draw(record.puzzle, room))).toHaveLength(2);
  await expectReadBack(record, room);
  expect(crossword.page.draw(record.puzzle, { ...room, mayContinue: false })).toMatchObject({
    status: "too-large",
    reason: expect.stringContaining("shorten the clues"),
  });
});

test("a list that runs on has its heading again on the facing page", () => {
  const rows = Array.from({ length: 9 }, (_, y) => (y % 2 ? "A#A#A#A#A" : "AAAAAAAAA"));
  const puzzle = cluedPuzzle(rows, "british", () => ({ clue: "On and on it goes. ".repeat(9) }));
  const [first, facing] = drawn(
    crossword.page.draw(puzzle, frame({ width: 220, height: 400 })),
  ).map(({ shapes }) => shapes.flatMap((shape) => (shape.type === "text" ? shape.text : [])));
  expect(first).toContain("Across");
  expect(facing[0]).toBe("Across");
  expect(facing).toContain("Down");
});

test("a small puzzle fits a sixth of a page", () => {
  const room = frame({ width: 230, height: 200, mayContinue: false });
  expectWithin(drawn(krissKross.page.draw(listed.puzzle, room))[0], room);
});

test("hints pass over the opening words of a kriss-kross, and give long answers of a crossword", () => {
  // The printed R gives STAR, and SUN is alone in its length.
  expect(krissKross.page.hint?.(listed.puzzle, listed.solution, { language: "en" })).toBe(
    "ROSE goes down from row 1, column 4. NEWS goes across from row 3, column 1.",
  );
  expect(crossword.page.hint?.(clued("?").puzzle, listed.solution, { language: "de" })).toBe(
    "1 Waagerecht ist STAR. 2 Senkrecht ist ROSE.",
  );
});

test("a sparse lattice gets black blocks like its neighbours in the book", () => {
  const rows = [
    "#####......",
    "##.###.#.#.",
    "....#......",
    ".#.###.#.#.",
    ".......####",
    ".###.#.###.",
    "####.......",
    ".#.#.###.#.",
    "......#....",
    ".#.#.###.##",
    "......#####",
  ];
  const [{ shapes }] = drawn(krissKross.page.draw({ rows, words: ["WORD"] }, frame()));
  expect(shapes.find(({ type }) => type === "polygons")).toMatchObject({ fill: "block" });
});

test("on a page of any height, a heading has two clues under it in its column", () => {
  const rows = ["STAR", "HOME", "OVEN", "WEND"];
  const puzzle = cluedPuzzle(rows, "american", () => ({ clue: "A clue that takes two lines" }));
  const places = new Set<string>();
  for (let height = 150; height <= 330; height += 9) {
    const fitted = crossword.page.draw(puzzle, frame({ width: 260, height }));
    for (const [page, { shapes }] of drawn(fitted).entries()) {
      const texts = shapes.filter((shape) => shape.type === "text");
      for (const heading of texts.filter(({ text }) => text === "Down")) {
        const below = texts.filter(
          ({ text, x, y }) =>
            text.startsWith("A clue") && y > heading.y && x > heading.x && x < heading.x + 40,
        );
        expect(below.length, `at a height of ${height}`).toBeGreaterThanOrEqual(2);
        places.add([page, heading.x, heading.y].join());
      }
    }
  }
  expect(places.size).toBeGreaterThan(1);
});

test("a kriss-kross shades the gaps that its words enclose, and not those that open outwards", () => {
  const rows = ["....####", ".##.####", "........", "#######.", "#######."];
  const puzzle = { rows, words: ["ABCD", "AEF", "DGH", "FIJHKLMN", "NOP"] };
  const [{ shapes, regions }] = drawn(krissKross.page.draw(puzzle, frame()));
  const { x, y, unit } = regions.find(({ name }) => name === "grid");
  const cells = shapes
    .filter(({ fill }) => fill === "gap")
    .flatMap(({ polygons }) => polygons.flat())
    .map((value, at) => Math.round((value - (at % 2 ? y : x)) / unit[0]));
  expect(cells).toEqual([1, 1, 3, 1, 3, 2, 1, 2]);
});

test("the rules say that a space takes no square, where a list has one", () => {
  const rules = (puzzle) => JSON.stringify(krissKross.page.lesson([puzzle], { language: "en" }));
  expect(rules(listed.puzzle)).not.toContain("Spaces");
  expect(rules({ ...listed.puzzle, spellings: { NEWS: "NE WS" } })).toContain("Spaces");
});

test("the rules explain a question mark where it marks wordplay, and not where it asks", () => {
  const rulesWith = (clue: object) => {
    const puzzle = cluedPuzzle(["CAT"], "freeform", () => clue);
    return crossword.page.lesson([puzzle], { language: "en" })[0].text;
  };
  expect(rulesWith({ clue: "Lap top?", level: 3 })).toContain("play on words");
  expect(rulesWith({ clue: "Who purrs?" })).not.toContain("play on words");
});
