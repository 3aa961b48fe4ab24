import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PDFDocument } from "pdf-lib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runJob, verifyFiles } from "../../src/index.ts";
import { enclosedLines } from "../../src/pdf/enclosure.ts";
import { jsonLines, scratch } from "../support/cli.ts";

const out = mkdtempSync(join(tmpdir(), "puzzlepress-"));
const read = (name: string) => readFileSync(join(out, name));

beforeAll(async () => {
  const sections = [
    { kind: "maze", count: 1, width: 6, height: 6 },
    { kind: "crossword", count: 1, words: "animals", use: 6 },
  ];
  const editions = [{ profile: "home", answers: "separate" }];
  const title = "/PuzzlepressRecords >> stream";
  await runJob({ title, seed: "alone", sections, editions }, { out, workers: 1 });
});
afterAll(() => rmSync(out, { recursive: true }));

async function verify(files: Record<string, Uint8Array | string>) {
  const found: string[] = [];
  for await (const { verdict, message } of verifyFiles([join(scratch(files), "book.pdf")])) {
    found.push(message ?? verdict.rule ?? verdict.status);
  }
  return found;
}

test("a PDF verifies alone, and so does a copy of its pages", async () => {
  const pdf = await PDFDocument.load(read("home-answers.pdf"));
  const copy = await PDFDocument.create();
  for (const page of await copy.copyPages(pdf, pdf.getPageIndices())) copy.addPage(page);
  for (const bytes of [read("home-answers.pdf"), await copy.save()]) {
    expect(await verify({ "book.pdf": bytes })).toEqual(["verified", "verified"]);
  }
});

test("a PDF without answers carries nothing that gives them", async () => {
  const [, ...records] = jsonLines(enclosedLines(read("home.pdf")).join("\n"));
  expect(records).toHaveLength(2);
  for (const key of ["solution", "recipe", "measures"]) {
    expect(records.filter((record) => key in record)).toEqual([]);
  }
  expect(await verify({ "book.pdf": read("home.pdf") })).toEqual(["verified", "no-answers"]);
  const beside = { "book.pdf": read("home.pdf"), "puzzles.jsonl": read("puzzles.jsonl") };
  expect(await verify(beside)).toEqual(["verified", "verified"]);
});

test("a PDF must agree with the records beside it", async () => {
  const [maze, crossword] = jsonLines(read("puzzles.jsonl").toString());
  crossword.puzzle.across[0].clue = "Another clue";
  const records = [maze, crossword].map((record) => JSON.stringify(record)).join("\n");
  const beside = (name) => verify({ "book.pdf": read(name), "puzzles.jsonl": records });
  expect(await beside("home.pdf")).toEqual(["verified", "puzzle-differs"]);
  // The answers show no clues, so only what they carry can differ.
  expect(await beside("home-answers.pdf")).toEqual(["verified", "records-differ"]);
});

test("damage to what a PDF carries is named", async () => {
  const pdf = read("home.pdf");
  const at = pdf.indexOf("stream\n", pdf.indexOf("/Type /PuzzlepressRecords"));
  expect(await verify({ "book.pdf": pdf.fill(0, at + 20, at + 60) })).toEqual([
    expect.stringContaining("the records inside it are damaged"),
  ]);
});
