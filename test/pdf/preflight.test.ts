import { describe, expect, it } from "vitest";
import { HOUSES } from "../../src/book/printers.ts";
import type { Shape } from "../../src/kit/drawing.ts";
import { PLAIN_INKS } from "../../src/kit/ink.ts";
import { drain } from "../../src/pdf/document.ts";
import { addSheet, openEdition } from "../../src/pdf/identification.ts";
import { greys, paint } from "../../src/pdf/paint.ts";
import { preflightCover, preflightInterior } from "../../src/pdf/preflight/preflight.ts";
import { pressOf } from "../support/books.ts";

type Doc = PDFKit.PDFDocument;

const PAGE = { x: 0, y: 0, width: 432, height: 648 };
const SQUARE = { type: "rect", x: 200, y: 200, width: 20, height: 20 } as const;
const WORD = { type: "text", x: 200, y: 200, size: 10, text: "Word" } as const;

const draws =
  (shape: Shape, inks = {}) =>
  (doc: Doc) =>
    paint(doc, { ...PAGE, shapes: [shape] }, 0, 0, greys({ ...PLAIN_INKS, ...inks }));
const mark = draws(WORD);

async function specOf(profile: string) {
  const spine = profile === "ingram" ? { spine: 0.5 } : {};
  return (await pressOf([{ profile, trim: "6x9", ...spine }])).editions[0];
}

/** What fails in a good book of 24 pages, once `fault` has been done to page 3. */
async function failures(fault: (doc: Doc) => unknown, profile = "kdp") {
  const doc = openEdition(await specOf("kdp"), "Title");
  for (let page = 1; page <= 24; page++) {
    addSheet(doc, PAGE, PAGE);
    mark(doc);
    if (page === 3) fault(doc);
  }
  doc.end();
  const failed = preflightInterior(drain(doc), await specOf(profile)).filter(
    ({ passed }) => !passed,
  );
  return failed.map(({ rule, found }) => `${rule} = ${found}`).join("; ");
}

function addPages(count: number, trim?: typeof PAGE) {
  return (doc: Doc) => Array.from({ length: count }, () => addSheet(doc, PAGE, trim));
}

describe("preflight of an interior", () => {
  it("passes marks that just touch each limit", async () => {
    const fill = draws({ type: "rect", x: 27, y: 18, width: 387, height: 612, fill: "piece" });
    const others = [draws({ ...WORD, size: 7 }), draws({ ...SQUARE, stroke: { width: 0.75 } })];
    expect(await failures((doc) => [fill, ...others].map((each) => each(doc)))).toBe("");
  });

  it.each<[string, (doc: Doc) => unknown]>([
    ["type size: at least 7 pt = 6.5 pt on page 3", draws({ ...WORD, size: 6.5 })],
    ["type size: at least 7 pt = 5 pt on page 3", (doc) => mark(doc.scale(0.5))],
    [
      "line weight: at least 0.75 pt = 0.7 pt on page 3",
      draws({ ...SQUARE, stroke: { width: 0.7 } }),
    ],
    [
      "lightest grey: at least 10 % = 5 % on page 3",
      draws({ ...SQUARE, fill: "given" }, { given: 0.05 }),
    ],
    ["gutter: at least 0.375 in = 0.361 in on page 3", draws({ ...SQUARE, x: 26, fill: "mark" })],
    [
      "gutter: at least 0.375 in = 0.347 in on page 3",
      draws({ ...SQUARE, x: 27, stroke: { width: 4 } }),
    ],
    ["margins: at least 0.25 in = 0.167 in on page 3", draws({ ...WORD, x: 420, align: "right" })],
    [
      "margins: at least 0.25 in = 0.139 in on page 3",
      draws({ type: "circle", x: 200, y: 60, radius: 50, fill: "mark" }),
    ],
    ["no missing glyph = 1 on page 3", draws({ ...WORD, text: "猫" })],
    ["no colour but black ink = 1 on page 3", (doc) => doc.rect(200, 200, 9, 9).fill("black")],
    ["no transparency = ca", (doc) => doc.fillOpacity(0.5)],
    ["no bookmark or annotation = Outlines", (doc) => doc.outline.addItem("Here")],
    ["no bookmark or annotation = Annots", (doc) => doc.goTo(0, 0, 9, 9, "there")],
    ["fonts embedded = 1 missing", (doc) => doc.font("Helvetica").text("ab", 200, 200)],
    ["page count: even, from 24 to 828 = 25", addPages(1, PAGE)],
    ["blank pages in a row: at most 2 = 4 on page 7", addPages(4, PAGE)],
    ["no error in the TrimBox = 9 in on page 4", addPages(2)],
  ])("finds %s", async (expected, fault) => {
    expect(await failures(fault)).toBe(expected);
  });

  it("holds a file against the rules of its own house", async () => {
    expect(await failures(mark, "ingram")).toMatch(
      /PDF\/X-1a key missing.*OutputIntents.*last page/,
    );
  });
});

describe("preflight of a cover", () => {
  it.each<[string, number, (doc: Doc) => unknown]>([
    ["", 918, mark],
    ["no error in the cover's size", 900, mark],
    ["no text in the barcode area", 918, draws({ ...WORD, x: 300, y: 600 })],
    ["text inside the trim: at least 0.25 in", 918, draws({ ...WORD, x: 20 })],
    [
      "total ink outside pictures: at most 240 %",
      918,
      (doc) => doc.rect(0, 0, 9, 9).fill([70, 70, 70, 70]),
    ],
  ])("finds '%s'", async (expected, width, fault) => {
    const spec = await specOf("ingram");
    const doc = openEdition(spec, "Title");
    addSheet(doc, { width, height: 666 }, { x: 9, y: 9, width: width - 18, height: 648 });
    fault(doc);
    doc.end();
    const failed = preflightCover(drain(doc), spec, HOUSES.ingram, 36).filter(
      ({ passed }) => !passed,
    );
    expect(failed.map(({ rule }) => rule).join()).toBe(expected);
  });
});
