import { PDFDocument } from "pdf-lib";
import { describe, expect, it } from "vitest";
import { spineWidth } from "../../src/book/cover/spine.ts";
import { designOf } from "../../src/book/design.ts";
import { kdpCost } from "../../src/book/printers.ts";
import { checkSections } from "../../src/pdf/print-book.ts";
import { textsOf } from "../book/pages.ts";
import { mazes, pressOf, printed } from "../support/books.ts";
import { kindNamed } from "../support/catalogue.ts";
import { frame } from "../support/frames.ts";

const QUICK = { readBack: false, cover: false };

async function boxesOf(bytes: Uint8Array) {
  const inches = (box: object) =>
    Object.values(box).map((points) => Number((points / 72).toFixed(3)));
  const pages = (await PDFDocument.load(bytes)).getPages();
  return pages.map((page) => ({
    media: inches(page.getMediaBox()).slice(2),
    trim: inches(page.getTrimBox()),
  }));
}

describe("a print-house edition", () => {
  it("is read back by default, and reports its preflight and KDP's cost", async () => {
    const { report } = await printed(
      { profile: "kdp", trim: "6x9", readBack: undefined },
      mazes(10),
    );
    expect(report).toMatchObject({
      status: "printed",
      files: [
        "kdp.pdf",
        "kdp.layout.json",
        "kdp-cover.pdf",
        "kdp-cover.png",
        "kdp-cover-guide.pdf",
      ],
      pages: 24,
      cost: { amount: 2.3, currency: "USD" },
      preflight: { passed: true, rulesDate: "2026-12" },
      readBack: [{ file: "kdp.pdf", verified: 10 }],
    });
  });

  it.each([
    [108, 6, 9, 2.3],
    [108, 8.5, 11, 2.84],
    [300, 6, 9, 4.6],
    [300, 6.14, 9.21, 6.1],
  ])("of %i pages at %d x %d costs $%d at KDP", (pages, width, height, dollars) => {
    expect(kdpCost(pages, width, height)).toBe(dollars);
  });

  it.each([
    [{ profile: "kdp" }, 120, 0.27],
    [{ profile: "kdp" }, 200, 0.45],
    [{ profile: "kdp", paper: "cream" }, 200, 0.5],
    [{ profile: "lulu" }, 444, 1.06],
    [{ profile: "ingram", spine: "12,7 mm" }, 200, 0.5],
  ])("%o of %i pages has a spine of %d in", async (edition, pages, inches) => {
    const { editions } = await pressOf([edition]);
    expect(spineWidth(editions[0], pages) / 72).toBeCloseTo(inches, 2);
  });

  it.each(["kdp", "lulu"])(
    "at %s never has a narrower gutter than a shorter one",
    async (profile) => {
      const [spec] = (await pressOf([{ profile, trim: "6x9" }])).editions;
      const gutters = Array.from(
        { length: 83 },
        (_, tens) => designOf(spec, 10 * tens).margins.inside,
      );
      expect(gutters).toEqual(gutters.toSorted((a, b) => a - b));
      expect(new Set(gutters).size).toBe(5);
    },
  );

  it("widens its gutter and letters its spine as it grows", async () => {
    const edition = { profile: "kdp", trim: "6x9", perPage: 1, answers: "none", readBack: false };
    const books = [];
    for (const count of [145, 146]) {
      const records = Array(count).fill(mazes(1)[0]);
      books.push(await printed(edition, records, { book: { title: "Long" }, isProved: true }));
    }
    expect(books.map(({ report }) => report.pages)).toEqual([150, 152]);
    const [thin, thick] = books.map(({ layout }) => layout().figures[1].label);
    expect([thin.page, thick.x - thin.x]).toEqual([7, expect.closeTo(9)]);
    const [cover] = await boxesOf(books[0].bytes("-cover"));
    expect(cover.media).toEqual([12.588, 9.25]);
    expect((await textsOf(books[0].bytes("-cover")))[0].match(/Long/g)).toHaveLength(3);
  });

  it.each([
    ["kdp", [6.125, 9.25], [0, 0.125]],
    ["lulu", [6.25, 9.25], [0.125, 0.125]],
  ])("at %s adds the bleed on the proper edges", async (profile, media, [recto, verso]) => {
    const { bytes } = await printed({ profile, trim: "6x9", bleed: true, ...QUICK }, mazes(12));
    expect((await boxesOf(bytes())).slice(0, 2)).toEqual([
      { media, trim: [recto, 0.125, 6, 9] },
      { media, trim: [verso, 0.125, 6, 9] },
    ]);
  });

  it("at Ingram ends on its only blank page, and carries the PDF/X keys", async () => {
    const { bytes } = await printed({ profile: "ingram", ...QUICK }, mazes(9));
    const pages = await textsOf(bytes());
    expect(pages.indexOf("")).toBe(pages.length - 1);
    expect(pages.length % 2).toBe(0);
    for (const key of ["(PDF/X-1a:2001)", "/OutputIntents", "/False"])
      expect(bytes().includes(key)).toBe(true);
  });

  it("is spread out when short, with few pages for notes and none blank", async () => {
    const { bytes, report } = await printed({ profile: "kdp", ...QUICK }, mazes(8));
    const pages = await textsOf(bytes());
    expect(pages).toHaveLength(24);
    expect(pages).not.toContain("");
    expect(pages.filter((text) => text.includes("Notes")).length).toBeLessThanOrEqual(5);
    expect(report.notes[0]).toContain("KDP needs 24 pages");
  });

  it("is refused when far too short or too long", async () => {
    const short = await printed({ profile: "kdp" }, mazes(2));
    expect(short.report.problems[0]).toMatch(/at least 24 pages.*Add 5 more/);
    const records = Array(600).fill(mazes(1)[0]);
    const long = await printed({ profile: "kdp", perPage: 1 }, records, { isProved: true });
    expect(long.report.problems[0]).toMatch(/at most 590 pages.*has 6\d\d.*volumes/);
  });
});

describe("before any generating", () => {
  const { generator } = kindNamed("maze");
  const section = (count: number, params: object = {}, more: object = {}) => {
    const slot = { index: 0, sectionSeed: "", page: frame(), supplies: {} as never };
    const settings = Array(count).fill(generator?.plan(generator.params.parse(params), slot));
    return { key: "sections[0]", kind: kindNamed("maze"), settings, ...more } as const;
  };
  const LARGE = { width: 60, height: 80 };

  it.each([
    [section(3), /^editions\[0\]: KDP needs at least 24 pages/],
    [section(600, LARGE), /^editions\[0\]: KDP takes at most 590 pages/],
    [section(30, { width: 400, height: 400 }), /^sections\[0\]: puzzle 1 \(maze\) is too large/],
    [section(30, {}, { title: "迷路" }), /^sections\[0\]: .*U\+8FF7/],
    [section(30, {}, { texts: new Set(["cat", "a 😀"]).values() }), /"a 😀" holds "😀"/],
  ])("a config's fault is found: %#", async (planned, message) => {
    const press = await pressOf([{ profile: "kdp" }]);
    expect(() => checkSections(press, [planned])).toThrow(message);
  });

  it.each([4, 5, 6, 7])(
    "%i puzzles are refused exactly if printing would refuse them",
    async (count) => {
      const edition = { profile: "kdp", ...QUICK };
      const press = await pressOf([edition]);
      const { report } = await printed(edition, mazes(count));
      const check = expect(() => checkSections(press, [section(count)]));
      if (report.status === "refused") check.toThrow("needs at least 24 pages");
      else check.not.toThrow();
    },
  );
});
