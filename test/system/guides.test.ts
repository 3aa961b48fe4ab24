// Each guide is followed as it is written: its files are saved, and its commands are typed in order.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ids } from "../run/jobs.ts";
import { puzzlepress, ROOT, scratch } from "../support/cli.ts";

function follow(guide: string) {
  const text = readFileSync(join(ROOT, "docs/guides", `${guide}.md`), "utf8");
  const files = text.matchAll(/[Ss]ave this as `(.+?)`[^`]*```\w+\n([^`]+)```/g);
  const cwd = scratch(Object.fromEntries(Array.from(files, ([, name, body]) => [name, body])));
  const said = (text.match(/^puzzlepress .+/gm) ?? []).map((line) => {
    const { status, stdout, stderr } = puzzlepress(line.replaceAll('"', "").split(" ").slice(1), {
      cwd,
    });
    expect(status, `${line}\n${stderr}`).toBe(0);
    return stdout + stderr;
  });
  return { cwd, said, lacks: (...names) => names.filter((it) => !existsSync(join(cwd, it))) };
}

test("a first KDP book", () => {
  const { said, lacks } = follow("first-book");
  expect(lacks("volume-1/kdp-cover.pdf", "volume-1/report.html", "seasons.ledger.sqlite")).toEqual(
    [],
  );
  expect(said.at(-1)).toContain("40 verified.");
});

test("a worksheet", () => {
  expect(follow("worksheet").lacks("plants/home.pdf", "plants/home-answers.pdf")).toEqual([]);
});

test("a nightly job", () => {
  const { cwd, lacks } = follow("nightly-job");
  const nights = ["books/2027-01-01", "books/2027-01-02"];
  expect(lacks("daily.jsonl", ...nights.map((night) => `${night}/home.pdf`))).toEqual([]);
  expect(new Set(nights.flatMap((night) => ids(join(cwd, night)))).size).toBe(4);
});
