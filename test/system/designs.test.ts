// Every kind in every design: read back, preflighted, and judged by poppler.

import { execFileSync } from "node:child_process";
import { beforeAll, describe, expect, it } from "vitest";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { generateRecords } from "../../src/run/in-memory.ts";
import { printed } from "../support/books.ts";
import { catalogue, KINDS } from "../support/catalogue.ts";

const records: PuzzleRecord[] = [];

beforeAll(async () => {
  const sections = [
    ...["hex", "polar", "weave", "triangle"].map((grid) => ({
      kind: "maze",
      grid,
      grade: "easy",
      count: 1,
    })),
    ...KINDS.flatMap(({ name, generator }) => (generator ? { kind: name, count: 1 } : [])),
  ];
  const config = {
    seed: "designs",
    sections,
    editions: [{ profile: "kdp", trim: "6x9", cover: false, readBack: true }],
  };
  for await (const record of generateRecords(catalogue, config)) records.push(record);
  // Fredoka and Playfair Display have no Greek.
  records[0] = { ...records[0], title: "The Λαβύρινθος of Minos", caption: "Mind the bull." };
}, 120_000);

function hasColour(file: string, page: number) {
  const image = execFileSync("pdftoppm", ["-r", "20", "-f", `${page}`, "-l", `${page}`, file]);
  const pixels = image.subarray(image.indexOf("255\n") + 4);
  return pixels.some((level, at) => at % 3 === 0 && Math.abs(level - pixels[at + 2]) > 20);
}

describe.each([
  ["classic", /Literata.*PlayfairDisplay|PlayfairDisplay.*Literata/s],
  ["modern", /Inter/],
  ["kids", /Fredoka/],
])("the %s design", (design, fonts) => {
  it.each([
    [{ profile: "kdp", trim: "6x9", cover: false, readBack: true }, false],
    [{ profile: "screen", readBack: true }, true],
  ])("is read back and passes preflight as %j", async (edition, isInColour) => {
    const { report, path, layout } = await printed(edition, records, {
      book: { design },
      isProved: true,
    });
    expect([report.problems, report.preflight?.passed]).toEqual([[], true]);
    expect(report.readBack?.[0].verified).toBe(records.length);
    expect(execFileSync("pdffonts", [path()], { encoding: "utf8" })).toMatch(fonts);
    expect(hasColour(path(), 1)).toBe(isInColour);
    expect(layout().inks?.backdrop).toBe(0);
  });
});
