import { describe, expect, it } from "vitest";
import { designOf } from "../../src/book/design.ts";
import { manuscriptOf } from "../../src/book/manuscript.ts";
import { exampleBlocks } from "../../src/book/pages/examples.ts";
import { pagesOf } from "../../src/book/pages/flow.ts";
import { openerPart } from "../../src/book/pages/openers.ts";
import { loadKernel } from "../../src/io/kernel.ts";
import { verifyRecords } from "../../src/pdf/verified-records.ts";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { mazes, pressOf, printed } from "../support/books.ts";
import { catalogue, kindNamed } from "../support/catalogue.ts";
import { composed, shapesIn, textsIn } from "../support/covers.ts";
import { make } from "../support/kind.ts";
import { runsOf, textsOf } from "./pages.ts";

const easy = (kind: string) => make(kindNamed(kind), { grade: "easy" }) as PuzzleRecord;
const noPages = () => undefined;

async function sectionOf(record: PuzzleRecord, edition: object = {}, keys = {}, pages = 0) {
  const { book, editions } = await pressOf([edition], keys);
  const options = { notices: [], wantsHints: false };
  const { chapters } = manuscriptOf(
    catalogue,
    book,
    verifyRecords(catalogue, [record]).records,
    options,
  );
  return { chapter: chapters[0], design: designOf(editions[0], pages) };
}

describe("a section's opener", () => {
  it("draws the example's solution as large as its puzzle", async () => {
    const { chapter, design } = await sectionOf(easy("life-still"));
    const [example] = chapter.lesson.filter((passage) => passage.type === "example");
    const [block] = exampleBlocks(example, chapter.kind, 0.36, design) ?? [];
    const [puzzle, solution] = block.items(noPages).filter(({ drawing }) => drawing.height > 50);
    const [asked, answered] = [puzzle, solution].map(({ drawing }) => drawing.regions[0].width);
    expect(answered / asked).toBeCloseTo(1, 1);
  });

  it.each([{}, { trim: "5x8" }, { trim: "5x8", largePrint: true }])(
    "has its ornament clear of a long title on %o",
    async (edition) => {
      const section = "Falling blocks for rainy afternoons and long journeys";
      const { chapter, design } = await sectionOf({ ...easy("tetris-clear"), section }, edition);
      const items = openerPart(chapter, design, () => {}).blocks[0].items(noPages);
      const ornament = items.find(({ drawing }) => drawing.shapes[0].type === "arcs");
      const ends = items.filter((item) => item !== ornament).map((it) => it.x + it.drawing.width);
      expect(ornament?.x).toBeGreaterThan(Math.max(...ends));
      expect(ornament?.drawing.width).toBeGreaterThan(40);
    },
  );
});

describe("a long lesson", () => {
  // Ingram has the widest margins, and classic the widest type of the designs for adults.
  const edition = { profile: "ingram", trim: "6x9", cover: false };

  it.each([
    ["life-reverse", { grade: "medium", picture: "cat" }, /bold number.*Suppose/],
    ["life-still", { grade: "medium" }, /Suppose/],
    ["life-forward", { grade: "easy", secret: "H" }, /secret.*outermost/],
    ["tetris-partition", { grade: "hard" }, /Still stuck/],
    ["tetris-clear", { grade: "easy" }, /vanishes/],
  ])("of %s fits one page of 6 x 9 in every language", async (kind, params, passages) => {
    const record = make(kindNamed(kind), params) as PuzzleRecord;
    for (const language of ["en", "de", "fr", "es"]) {
      const keys = { language, design: "classic" };
      const { chapter, design } = await sectionOf(record, edition, keys, 200);
      if (language === "en") expect(JSON.stringify(chapter.lesson)).toMatch(passages);
      const opener = openerPart(chapter, design, expect.unreachable);
      expect(pagesOf(opener, design.body.height), language).toHaveLength(1);
    }
  });
});

describe("a puzzle's place", () => {
  const gridsOf = async (edition: object, records: PuzzleRecord[]) => {
    const { layout } = await printed({ answers: "none", ...edition }, records);
    return layout().figures.map(({ regions }) => regions[0]);
  };

  it("is near the middle of a page that it has to itself", async () => {
    const [{ y, height }] = await gridsOf({ trim: "5x10" }, mazes(1));
    expect(Math.abs(y + height / 2 - 5 * 72)).toBeLessThan(36);
  });

  it("is level with a taller one beside it", async () => {
    const records = [5, 6, 5, 5].map(
      (height) => make(kindNamed("life-still"), { width: 6, height }) as PuzzleRecord,
    );
    const [low, tall] = await gridsOf({ perPage: 4 }, records);
    expect(low.height).toBeLessThan(tall.height);
    expect(low.y).toBeCloseTo(tall.y, 0);
  });
});

describe("the answers", () => {
  it("stay compact for the small puzzles of a section that ends with large ones", async () => {
    const records = [...mazes(4), ...mazes(2, { width: 36, height: 44 })];
    const { layout, report } = await printed({ largePrint: true, readBack: true }, records);
    const pages = layout("-answers").figures.map(({ label }) => label.page);
    expect(pages).toEqual([1, 1, 1, 1, 2, 3]);
    expect(report.status).toBe("printed");
  });
});

describe("the front of a book", () => {
  it("never sets a long title smaller than its subtitle", async () => {
    const book = { title: "A very long and winding title ".repeat(6), subtitle: "Second" };
    const edition = { profile: "kdp", trim: "5x8", readBack: false };
    const { bytes } = await printed(edition, mazes(8), { book });
    for (const suffix of ["", "-cover"]) {
      const [runs] = await runsOf(bytes(suffix));
      const at = runs.findIndex(({ text }) => text === "Second");
      expect(runs[at - 1].size).toBeGreaterThanOrEqual(runs[at].size);
      expect(runs[at].size).toBeGreaterThan(14);
    }
  });

  it("moves notices that overrun the copyright page to the back", async () => {
    const notices = ["Words by Someone, who asks for a long notice. ".repeat(100)];
    const pages = await textsOf(
      (await printed({ largePrint: true }, mazes(1), { notices })).bytes(),
    );
    const credits = Number(/^3 Contents .* Credits (\d+)$/.exec(pages[2])?.[1]);
    expect(
      pages
        .slice(credits - 1)
        .join(" ")
        .match(/Someone/g),
    ).toHaveLength(100);
    expect(pages.join(" ").match(/Someone/g)).toHaveLength(100);
  });

  it("shows a field guide's pattern on the cover, and not its caption", async () => {
    const supplies = { kernel: loadKernel };
    const patterns = Array(20).fill(make(kindNamed("life-pattern"), {}, 1, { supplies }));
    const { layers } = await composed({}, {}, patterns);
    expect(textsIn(layers).join()).not.toMatch(/cells/);
    // A sample's text is drawn as outlines, and only its rows and columns have labels.
    const lettered = shapesIn(layers).filter((shape) => shape.type === "polygons");
    expect(lettered.filter(({ rule, polygons }) => rule && polygons.length > 6)).toEqual([]);
    const bare = await composed({}, { cover: { samples: false } }, patterns);
    expect(shapesIn(layers).length - shapesIn(bare.layers).length).toBeGreaterThan(3);
  });
});
