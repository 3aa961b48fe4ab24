import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  decodePDFRawStream,
  PDFArray,
  PDFDocument,
  PDFName,
  type PDFRawStream,
  rgb,
} from "pdf-lib";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { FigureLayout, Layout } from "../../../src/book/layout.ts";
import { verifyFiles } from "../../../src/index.ts";
import { fixture, puzzlepress, scratch } from "../../support/cli.ts";

const CONFIG = `
seed: tampering
sections:
  - { kind: maze, count: 2, width: 8, height: 8 }
  - { kind: kriss-kross, count: 1, use: 8 }
editions: [{ profile: screen }]
`;

let folder: string;
let layout: Layout;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "puzzlepress-"));
  writeFileSync(join(folder, "book.yaml"), CONFIG);
  expect(puzzlepress(["run", "book.yaml", "--out", "out"], { cwd: folder }).status).toBe(0);
  layout = JSON.parse(readFileSync(join(folder, "out/screen.layout.json"), "utf8"));
});
afterAll(() => rmSync(folder, { recursive: true }));

function figure(role: string, number: number) {
  return layout.figures.find(
    (each) => each.role === role && each.number === number,
  ) as FigureLayout;
}

/** Saves the book again with pdf-lib, changed, and verifies it. */
async function verifyAfter(change: (pdf: PDFDocument) => unknown) {
  const pdf = await PDFDocument.load(readFileSync(join(folder, "out/screen.pdf")));
  await change(pdf);
  const copy = scratch({ "screen.pdf": await pdf.save() });
  for (const name of ["puzzles.jsonl", "screen.layout.json"]) {
    copyFileSync(join(folder, "out", name), join(copy, name));
  }
  const lines = [];
  for await (const { kind, verdict } of verifyFiles([join(copy, "screen.pdf")]))
    lines.push({ kind, ...verdict });
  return { lines, faults: lines.filter((line) => line.status !== "verified") };
}

/** Edits a page's content, which is cut into one block for each drawing. */
function editPage(pdf: PDFDocument, number: number, edit: (blocks: string[]) => void) {
  const { node } = pdf.getPage(number - 1);
  const contents = node.Contents();
  const stream = (contents instanceof PDFArray ? contents.lookup(0) : contents) as PDFRawStream;
  const content = Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1");
  const blocks = content.split(/(?=^q 1 0 0 1 )/m);
  edit(blocks);
  expect(blocks.join("")).not.toBe(content);
  node.set(PDFName.of("Contents"), pdf.context.register(pdf.context.flateStream(blocks.join(""))));
}

/** The drawing that starts nearest above and to the left of a box. */
function blockAt(blocks: string[], box: { x: number; y: number }) {
  const gaps = blocks.map((block) => {
    const [x, y] = block.split(" ").slice(5, 7).map(Number);
    return x <= box.x + 0.01 && y <= box.y + 0.01 ? box.x - x + 10 * (box.y - y) : Infinity;
  });
  return gaps.indexOf(Math.min(...gaps));
}

function swapPlaces(blocks: string[], ...boxes: { x: number; y: number }[]) {
  const [one, other] = boxes.map((box) => blockAt(blocks, box));
  const [first, second] = [one, other].map((at) => blocks[at].split("\n")[0]);
  blocks[one] = blocks[one].replace(first, second);
  blocks[other] = blocks[other].replace(second, first);
}

describe("a book read back from its PDF", () => {
  it("passes when another program has saved it", async () => {
    const { lines } = await verifyAfter(() => {});
    expect(lines.map((line) => line.status)).toEqual(["verified", "verified", "verified"]);
  });

  it("fails, with the page, when a wall is removed", async () => {
    const [region] = figure("puzzle", 2).regions;
    const { faults } = await verifyAfter((pdf) =>
      editPage(pdf, region.page, (blocks) => {
        const at = blockAt(blocks, region);
        blocks[at] = blocks[at].replace(/^([\d. ]+ m\n[\d. ]+) l\n/m, "$1 m\n");
      }),
    );
    expect(faults[0].status).toBe("refuted");
    expect(faults).toMatchObject([{ kind: "maze", rule: "puzzle-differs" }]);
    expect(faults[0].detail).toMatch(
      new RegExp(`^Page ${region.page}: puzzle 2 differs: rows\\[\\d\\]`),
    );
  });

  it("fails when walls are only painted over", async () => {
    const [{ page, x, y, unit }] = figure("puzzle", 1).regions;
    const { faults } = await verifyAfter((pdf) => {
      const sheet = pdf.getPage(page - 1);
      const size = { width: 3 * unit[0], height: 3 * unit[1] };
      const corner = { x: x + 2.3 * unit[0], y: sheet.getHeight() - y - 5.3 * unit[1] };
      sheet.drawRectangle({ ...corner, ...size, color: rgb(1, 1, 1) });
    });
    expect(faults).toMatchObject([{ detail: expect.stringContaining(`Page ${page}: puzzle 1 `) }]);
  });

  it("fails, with the page, when a letter is changed", async () => {
    const [region] = figure("answer", 3).regions;
    const { faults } = await verifyAfter((pdf) =>
      editPage(pdf, region.page, (blocks) => {
        const at = blockAt(blocks, region);
        const [letter, other] = new Set(blocks[at].match(/<[0-9a-f]{4}>/g));
        blocks[at] = blocks[at].replace(letter, other);
      }),
    );
    expect(faults[0].status).toBe("refuted");
    expect(faults).toMatchObject([{ kind: "kriss-kross", rule: "answer-differs" }]);
    expect(faults[0].detail).toContain(`Page ${region.page}: answer 3 `);
  });

  it("fails, with the page, when two answers are swapped", async () => {
    const [one, other] = [1, 2].map((number) => figure("answer", number).regions[0]);
    const { faults } = await verifyAfter((pdf) =>
      editPage(pdf, one.page, (blocks) => swapPlaces(blocks, one, other)),
    );
    expect(faults[0].status).toBe("refuted");
    expect(faults.map(({ detail }) => detail.match(/^Page \d+: answer \d/)?.[0])).toEqual([
      `Page ${one.page}: answer 1`,
      `Page ${one.page}: answer 2`,
    ]);
  });

  it("fails when the numbers of two answers are swapped", async () => {
    const [one, other] = [1, 2].map((number) => figure("answer", number).label);
    const middles = [one, other].map(({ x, y }) => ({ x: x + 1.01, y: y + 1 }));
    const { faults } = await verifyAfter((pdf) =>
      editPage(pdf, one.page, (blocks) => swapPlaces(blocks, ...middles)),
    );
    expect(faults.map(({ detail }) => detail)).toEqual([
      `Page ${one.page}: answer 1 is numbered 2.`,
      `Page ${one.page}: answer 2 is numbered 1.`,
    ]);
  });

  it("fails when its last pages are missing", async () => {
    const { page } = figure("answer", 3).label;
    const { faults } = await verifyAfter((pdf) => {
      while (pdf.getPageCount() >= page) pdf.removePage(page - 1);
    });
    expect(faults[0].status).toBe("refuted");
    expect(faults.at(-1).detail).toContain(`the file ends at page ${page - 1}`);
  });

  it("does not let the layout file leave a puzzle out", () => {
    const figures = layout.figures.filter(({ number }) => number !== 2);
    const short = join(folder, "out/short.json");
    writeFileSync(short, JSON.stringify({ ...layout, figures }));
    const { status, stdout } = puzzlepress(["verify", "screen.pdf", "--layout", short], {
      cwd: join(folder, "out"),
    });
    expect([status, stdout]).toEqual([1, expect.stringContaining("The book has no puzzle 2.")]);
  });

  it("names what is missing or damaged", () => {
    const pdf = readFileSync(join(folder, "out/screen.pdf"));
    const released = readFileSync(fixture("released/0.1-jobs/finished/screen.pdf"));
    const copy = scratch({ "alone.pdf": released, "cut.pdf": pdf.subarray(0, 40) });
    const alone = puzzlepress(["verify", "alone.pdf"], { cwd: copy });
    expect([alone.status, alone.stderr]).toEqual([
      2,
      expect.stringMatching(/^.*its layout file is not beside it. Name that file in --layout.*\n$/),
    ]);
    const cut = puzzlepress(
      ["verify", "cut.pdf", "--layout", join(folder, "out/screen.layout.json")],
      { cwd: copy },
    );
    expect([cut.status, cut.stderr]).toEqual([
      2,
      expect.stringContaining("cut.pdf: this PDF cannot be read"),
    ]);
  });
});
