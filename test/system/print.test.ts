// qpdf, poppler and Ghostscript judge the files, knowing nothing of how they were made.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { KINDS } from "../support/catalogue.ts";
import { puzzlepress } from "../support/cli.ts";

const EDITIONS = [
  { profile: "kdp", trim: "5x8", hints: true, background: true },
  { profile: "ingram", trim: "6x9", spine: 0.4, bleed: true, readBack: false },
  { profile: "lulu", trim: "8.5x11", largePrint: true, hints: true, readBack: false },
  { profile: "booklet" },
  { profile: "screen", trim: "Letter" },
];
const BOOKS = EDITIONS.map(({ profile }) => `${profile}.pdf`);
const COVERS = ["kdp", "ingram", "lulu"].map((house) => `${house}-cover.pdf`);

const folder = mkdtempSync(join(tmpdir(), "puzzlepress-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Standard output and standard error together. It throws unless the program exits 0. */
function judge(command: string) {
  return execFileSync("sh", ["-c", `${command} 2>&1`], {
    cwd: join(folder, "out"),
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
}

function ghostscript(device: string, file: string, options = "") {
  return judge(`gs -q -dSAFER -dBATCH -dNOPAUSE -sDEVICE=${device} ${options} -o - ${file}`);
}

function numbersIn(text: string, pattern: RegExp) {
  return Array.from(text.matchAll(pattern), (match) => match.slice(1).map(Number));
}

beforeAll(() => {
  const sections = KINDS.filter(({ generator }) => generator).map(({ name }) => ({
    kind: name,
    count: 2,
  }));
  const book = { title: "Rätsel für Łódź (1)", author: "A & B", language: "de", seed: "print" };
  writeFileSync(
    join(folder, "book.json"),
    JSON.stringify({ ...book, sections, editions: EDITIONS }),
  );
  const { status, stderr } = puzzlepress(["run", "book.json", "--out", "out"], { cwd: folder });
  expect(status, stderr).toBe(0);
});

describe("a book of every kind", () => {
  it.each([...BOOKS, ...COVERS])("%s is valid, and embeds its fonts", (file) => {
    expect(judge(`qpdf --check ${file}`)).toContain("No syntax or stream encoding errors");
    const fonts = judge(`pdffonts ${file}`).trim().split("\n").slice(2);
    expect(fonts.length).toBeGreaterThan(0);
    // The edition for Lulu is in large print.
    const face = file.startsWith("lulu") ? "(Atkinson|SourceSans3)" : "SourceSans3";
    for (const font of fonts) expect(font).toMatch(new RegExp(`${face}.* yes yes yes`));
    expect(judge(`pdfimages -list ${file}`).trim().split("\n")).toHaveLength(2);
    expect(judge(`pdftotext -l 1 ${file} -`).replace(/\s+/g, " ")).toContain("Rätsel für Łódź (1)");
  });

  it.each([
    { file: "kdp.pdf", trim: [5, 8], margin: 0.25, gutter: 0.375, bleed: 0 },
    { file: "ingram.pdf", trim: [6, 9], margin: 0.5, gutter: 0.5, bleed: 0.125 },
    { file: "lulu.pdf", trim: [8.5, 11], margin: 0.5, gutter: 0.5, bleed: 0 },
  ])("$file keeps its ink within mirrored margins", ({ file, trim, margin, gutter, bleed }) => {
    const pages = numbersIn(
      ghostscript("bbox", file, "-r300"),
      /HiResBoundingBox: (\S+) (\S+) (\S+) (\S+)/g,
    );
    expect(pages.length % 2).toBe(0);
    const least = { inside: Infinity, outside: Infinity, ends: Infinity };
    for (const [at, box] of pages.entries()) {
      if (box[2] === 0) continue;
      const [left, bottom, right, top] = box.map((points) => points / 72);
      const width = trim[0] + bleed;
      const [inside, outside] = at % 2 === 0 ? [left, width - right] : [width - right, left];
      least.inside = Math.min(least.inside, inside);
      least.outside = Math.min(least.outside, outside - bleed);
      least.ends = Math.min(least.ends, bottom - bleed, trim[1] + bleed - top);
    }
    expect(Math.min(least.outside, least.ends)).toBeGreaterThanOrEqual(margin);
    expect(least.inside).toBeGreaterThan(Math.max(gutter, least.outside));
  });

  it.each(BOOKS.slice(0, 3))("%s takes black ink only", (file) => {
    const pages = numbersIn(
      ghostscript("inkcov", file, "-r30"),
      /(\S+) +(\S+) +(\S+) +(\S+) CMYK/g,
    );
    expect(pages.filter(([, , , black]) => black > 0).length).toBeGreaterThan(23);
    expect(pages.filter(([cyan, magenta, yellow]) => cyan + magenta + yellow > 0)).toEqual([]);
  });

  it.each(BOOKS)("%s has no word on top of another", (file) => {
    const word = /xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)"/g;
    const pages = judge(`pdftotext -bbox ${file} -`).split("<page ").slice(1);
    const crowded = pages.flatMap((page, at) => {
      // Poppler's boxes include the leading, and the letters fill about the middle half.
      const boxes = numbersIn(page, word).map(([left, top, right, bottom]) => {
        const lead = (bottom - top) * 0.27;
        return [left + 0.2, top + lead, right - 0.2, bottom - lead];
      });
      const hasOverlap = boxes.some((a, index) =>
        boxes.slice(0, index).some((b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]),
      );
      return hasOverlap ? [at + 1] : [];
    });
    expect(pages.length).toBeGreaterThan(10);
    expect(crowded).toEqual([]);
  });

  it("has nothing under 16 pt in large print", () => {
    const sizes = numbersIn(
      judge("pdftohtml -xml -zoom 1 -stdout lulu.pdf"),
      /fontspec[^>]* size="(\d+)"/g,
    );
    expect(Math.min(...sizes.flat())).toBe(16);
  });

  it.each([
    ["kdp-cover.pdf", 5, 8],
    ["ingram-cover.pdf", 6, 9],
  ])("%s is inked to its edges, but not where the barcode goes", (file, width, height) => {
    const greysIn = (area: number[]) => {
      const [x, y, w, h] = area.map((inches) => Math.round(inches * 100));
      const image = execFileSync(
        "pdftoppm",
        `-gray -r 100 -x ${x} -y ${y} -W ${w} -H ${h} ${file}`.split(" "),
        { cwd: join(folder, "out") },
      );
      return [...new Set(image.subarray(-w * h))];
    };
    expect(greysIn([0.125 + width - 2.23, 0.125 + height - 1.43, 1.96, 1.16])).toEqual([255]);
    expect(Math.max(...greysIn([0, 0, 2 * width, 0.2]))).toBeLessThan(128);
  });

  it("is declared as PDF/X-1a for Ingram, with a trim inside the bleed", () => {
    const info = judge("pdfinfo -box ingram.pdf");
    expect(info).toMatch(/PDF subtype: +PDF\/X-1/);
    expect(info).toMatch(/TrimBox: +0\.00 +9\.00 +432\.00 +657\.00/);
    expect(judge("qpdf --json --json-key=qpdf ingram.pdf")).toContain('"value": "/False"');
  });
});
