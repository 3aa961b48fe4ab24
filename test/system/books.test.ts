// The volumes in configs/books, with their counts cut down: whole, they take minutes.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { puzzlepress, ROOT, scratch } from "../support/cli.ts";

test.each([
  { book: "crosswords", perSection: 2, ownWords: "A gift for you" },
  { book: "mazes", perSection: 1, ownWords: "This book belongs to" },
  { book: "words", perSection: 6, ownWords: "On the Farm" },
  { book: "sudoku", perSection: 1, ownWords: "The Long Climb" },
  { book: "nonograms", perSection: 1, ownWords: "Taking Shape" },
  { book: "mixed", perSection: 1, ownWords: "Before you begin" },
])("the $book book makes a KDP volume and its cover", ({ book, perSection, ownWords }) => {
  const cwd = scratch();
  cpSync(join(ROOT, "configs/books"), cwd, { recursive: true });
  const config = parse(readFileSync(join(cwd, `${book}.yaml`), "utf8"));
  for (const section of config.sections) section.count = section.secret?.length ?? perSection;
  // The cover names puzzles by numbers that a short book does not reach.
  delete config.editions[0].cover.samples;
  writeFileSync(join(cwd, "short.yaml"), stringify(config));

  const { status, stderr } = puzzlepress(["run", "short.yaml", "--out", "out"], { cwd });

  expect(status, stderr).toBe(0);
  expect(existsSync(join(cwd, "out/kdp-cover.pdf"))).toBe(true);
  const text = execFileSync("pdftotext", ["out/kdp.pdf", "-"], { cwd, encoding: "utf8" });
  expect(text.toLowerCase()).toContain(ownWords.toLowerCase());
});
