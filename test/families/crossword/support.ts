import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { loadKernel } from "../../../src/io/kernel.ts";
import type { Language } from "../../../src/kit/language.ts";
import type { WordEntry, WordList } from "../../../src/kit/supplies.ts";
import type { Rows } from "../../../src/proof/grid.ts";
import { loadWordList } from "../../../src/words/lists/load.ts";
import { fixture } from "../../support/cli.ts";

export function linesOf(name: string) {
  return readFileSync(fixture(name), "utf8").trim().split("\n");
}

export function listOf(words: readonly (string | WordEntry)[]): WordList {
  const entries = words.map((word) => (typeof word === "string" ? { word, score: 50 } : word));
  return { entries, credits: [] };
}

export function cluedList(words: readonly string[]) {
  return listOf(words.map((word, at) => ({ word, score: 50, clue: `Riddle ${at}` })));
}

export async function bundled(name: string, language: Language = "en") {
  return (await loadWordList(name, { folder: fixture("lists"), language })).list;
}

/** Options for `make` in which each name stands for its list. */
export function holding(lists: Record<string, WordList>) {
  return { supplies: { words: (source: string) => lists[source], kernel: loadKernel } };
}

/** Every run of two or more cells, found without the code under test. */
export function runsOf(rows: Rows) {
  const cells = rows.map((row) => [...row]);
  const columns = cells[0].map((_, x) => cells.map((row) => row[x]).join(""));
  return [...rows, ...columns]
    .flatMap((line) => line.split("#"))
    .filter((run) => [...run].length > 1);
}

export function startersIn(rows: Rows) {
  return rows.join("").replace(/[#.]/g, "").length;
}

export function expectVerified(record: unknown) {
  const verdict = checkRecord(JSON.parse(JSON.stringify(record)));
  expect("detail" in verdict ? verdict.detail : verdict.status).toBe("verified");
}
