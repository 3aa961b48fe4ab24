import { Readable } from "node:stream";
// Faults of our own layout, and what other programs do to a finished book.

import { readFileSync } from "node:fs";
import { degrees, PDFDict, PDFDocument, PDFName } from "pdf-lib";
import { describe, expect, it } from "vitest";
import { gallery } from "../../../src/art/pictures/gallery.ts";
import type { Layout } from "../../../src/book/layout.ts";
import { type Chapter, type Manuscript, manuscriptOf } from "../../../src/book/manuscript.ts";
import { planVolume, type Volume } from "../../../src/book/pages/volume.ts";
import { readBack } from "../../../src/pdf/readback/index.ts";
import { render } from "../../../src/pdf/render.ts";
import { verifyRecords } from "../../../src/pdf/verified-records.ts";
import { mazes, pressOf } from "../../support/books.ts";
import { catalogue, kindNamed } from "../../support/catalogue.ts";
import { fixture, jsonLines } from "../../support/cli.ts";
import { make } from "../../support/kind.ts";

const released = jsonLines(readFileSync(fixture("released/0.1.jsonl"), "utf8"));
const { records } = verifyRecords(catalogue, [
  ...mazes(2),
  released.find(({ kind }) => kind === "crossword"),
]);
const press = await pressOf([{ profile: "screen", hints: true }]);
const manuscriptFor = (some = records) =>
  manuscriptOf(catalogue, press.book, some, { notices: [], wantsHints: true });
const manuscript = manuscriptFor();
const plan = (from: Manuscript) => planVolume(from, press.editions[0]);

async function typeset(volume: Volume, from = manuscript) {
  const rendering = render(volume, from);
  return {
    pdf: Buffer.concat(await Readable.from(rendering.bytes).toArray()),
    layout: rendering.layout(),
    from,
  };
}

async function faultsOf(book: { pdf: Uint8Array; layout: Layout; from: Manuscript }) {
  const own = book.from.entries.map(({ record }) => record);
  const verdicts = [];
  for await (const { verdict } of readBack(catalogue, book.pdf, book.layout, own)) {
    verdicts.push(verdict);
  }
  expect(verdicts).toHaveLength(own.length);
  return verdicts.filter(({ status }) => status !== "verified");
}

const volume = plan(manuscript);
const good = await typeset(volume);

function withLesson(change: (lesson: Chapter["lesson"]) => Chapter["lesson"]): Manuscript {
  const [first, ...rest] = manuscript.chapters;
  return { ...manuscript, chapters: [{ ...first, lesson: change(first.lesson) }, ...rest] };
}

describe("what a book says of its puzzles", () => {
  it("passes as it is printed", async () => {
    expect(await faultsOf(good)).toEqual([]);
  });

  it.each([
    ["answer-2", /"Answer p\. \d+" should lead to answer 2/],
    ["hint-1", /"Hint p\. \d+" should lead to hint 1/],
    ["section-3", /^Page \d: "\d+" should lead to section 3/],
  ])("fails where the page of %s is wrong", async (anchor, detail) => {
    const pageOf = (to: string) => volume.pageOf(to) + Number(to === anchor);
    expect(await faultsOf(await typeset({ ...volume, pageOf }))).toMatchObject([
      { rule: "wrong-reference", detail: expect.stringMatching(detail) },
    ]);
  });

  it("fails where a hint is not the one that was written for it", async () => {
    const hints = new Map(manuscript.hints).set(1, "Turn left.");
    expect(await faultsOf(await typeset(plan({ ...manuscript, hints })))).toMatchObject([
      { rule: "wrong-hint", detail: expect.stringContaining('reads "1 Turn left."') },
    ]);
  });

  it("fails where a hint was written false", async () => {
    const hints = new Map(manuscript.hints).set(3, "3 Across is LIZARD.");
    const lying = { ...manuscript, hints };
    expect(await faultsOf(await typeset(plan(lying), lying))).toMatchObject([
      { rule: "wrong-hint", detail: expect.stringContaining('is false: "3 Across is LIZARD."') },
    ]);
  });

  it("fails where a lesson is missing", async () => {
    expect(await faultsOf(await typeset(plan(withLesson(() => []))))).toMatchObject([
      { rule: "wrong-lesson" },
    ]);
  });

  it("fails where a lesson has another example", async () => {
    const { puzzle, solution } = records[0];
    const other = withLesson((lesson) =>
      lesson.map((it) => (it.type === "example" ? { ...it, puzzle, solution } : it)),
    );
    expect(await faultsOf(await typeset(plan(other)))).toMatchObject([
      { rule: "puzzle-differs", detail: expect.stringContaining("the example differs") },
    ]);
  });
});

describe("a hint", () => {
  const KINDS = ["maze", "sudoku", "nonogram", "tetris-clear", "tetris-partition", "life-still"];

  it.each(KINDS)("of a %s is found false of some other puzzle", (name) => {
    const kind = kindNamed(name);
    const made = [1, 2, 3, 4].map((seed) =>
      make(kind, { grade: "easy" }, seed, { supplies: { gallery } }),
    );
    const { entries, hints } = manuscriptFor(verifyRecords(catalogue, made).records);
    const isFalse = (hint: number, { record }: (typeof entries)[number]) =>
      kind.reader.falseHint(hints.get(hint), record.puzzle, record.solution) !== undefined;
    const denied = entries.filter((entry) => isFalse(entry.number, entry));
    expect(denied.map(({ number }) => hints.get(number))).toEqual([]);
    expect(entries.some((entry) => isFalse(1, entry))).toBe(true);
  });
});

describe("a book that another program has changed", () => {
  async function faultsAfter(change: (pdf: PDFDocument) => unknown) {
    const pdf = await PDFDocument.load(good.pdf);
    await change(pdf);
    return faultsOf({ ...good, pdf: await pdf.save() });
  }

  const insertPages = (pdf: PDFDocument) => {
    for (const at of [good.layout.figures[1].label.page, 0]) pdf.insertPage(at).drawText("Advert");
  };
  const scale = (x: number, y: number) => (pdf: PDFDocument) => {
    for (const page of pdf.getPages()) page.scale(x, y);
  };

  it.each([
    ["pages are inserted", insertPages],
    ["its pages are shrunk", scale(0.8, 0.8)],
    ["its pages are enlarged", scale(1.41, 1.41)],
  ])("is followed where %s", async (_, change) => {
    expect(await faultsAfter(change)).toEqual([]);
  });

  it.each([
    ["stretched", scale(1, 0.8)],
    ["turned", (pdf: PDFDocument) => pdf.getPages().map((it) => it.setRotation(degrees(90)))],
  ])("is undecided, with the cause, where its pages are %s", async (_, change) => {
    const detail = expect.stringContaining("turned, stretched or imposed");
    expect(await faultsAfter(change)).toEqual(
      records.map(() => ({ status: "undecided", rule: "page-moved", detail })),
    );
  });

  it("is refuted where its fonts draw other letters than they say", async () => {
    const faults = await faultsAfter(({ context }) => {
      // Each code draws the glyph of the code before it.
      const map = Uint8Array.from({ length: 512 }, (_, at) => (at % 2 ? (at >> 1) - 1 : 0));
      for (const [, font] of context.enumerateIndirectObjects()) {
        if (!(font instanceof PDFDict && font.has(PDFName.of("CIDToGIDMap")))) continue;
        font.set(PDFName.of("CIDToGIDMap"), context.register(context.stream(map)));
      }
    });
    const detail = expect.stringMatching(/its font draws .* where it says "/);
    expect(faults).toEqual(records.map(() => ({ status: "refuted", rule: "false-glyph", detail })));
  });
});
