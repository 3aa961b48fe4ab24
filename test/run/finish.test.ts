import { join } from "node:path";
import { expect, test } from "vitest";
import { generateRecords, replacePuzzles, runJob } from "../../src/index.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { records } from "./jobs.ts";

/** The maze under another name, with a caption that `finish` writes. */
function plugin(finish: string) {
  const from = (file: string) => JSON.stringify(join(ROOT, "dist/families/maze", file));
  return `
    import { mazeChecker } from ${from("check/index.js")};
    import { maze } from ${from("kinds.js")};
    const finish = ${finish};
    export default {
      name: "dressed",
      checkers: [{ ...mazeChecker, kind: "dressed" }],
      kinds: [{ ...maze, name: "dressed", finish }],
    };`;
}

const COUNTING = `(records, { book, series }) => records.map(({ puzzle }, at) =>
  ({ ...puzzle, caption: [at, [...book].length, [...series].length].join() }))`;

function desk(finish: string) {
  const folder = scratch({ "dressed.mjs": plugin(finish) });
  const section = { kind: "dressed", count: 2, width: 5, height: 5 };
  const config = {
    plugins: ["dressed.mjs"],
    seed: "s",
    editions: [],
    sections: [section, section],
  };
  const run = (out: string, more = {}) =>
    runJob({ ...config, ...more }, { folder, out: join(folder, out), workers: 1 });
  const captions = (out: string) => records(join(folder, out)).map(({ puzzle }) => puzzle.caption);
  return { folder, config, run, captions };
}

test("a kind finishes its puzzles once, in book order, and remembers the book and the series", async () => {
  const { folder, run, captions } = desk(COUNTING);
  await run("one", { series: "s" });
  expect(captions("one")).toEqual(["0,0,0", "1,0,0", "2,0,0", "3,0,0"]);
  expect(records(join(folder, "one"))[0]).not.toHaveProperty("isUnfinished");

  await run("two", { series: "s", title: "Two" });
  expect(captions("two")).toEqual(["0,0,4", "1,0,4", "2,0,4", "3,0,4"]);

  await replacePuzzles(join(folder, "one"), [2], { workers: 1 });
  await run("one", { series: "s" });
  expect(captions("one")).toEqual(["0,0,0", "0,3,4", "2,0,0", "3,0,0"]);
});

test("puzzles made in memory are finished alike", async () => {
  const { folder, config, run } = desk(COUNTING);
  await run("out");
  const made = [];
  for await (const record of generateRecords(config, { folder })) made.push(record);
  expect(made).toEqual(records(join(folder, "out")));
});

test.each([
  ["breaks it", "(all) => all.map(({ puzzle }) => ({ ...puzzle, goal: [2, 2] }))", /is refuted/],
  [
    "makes another puzzle of it",
    "(all) => all.map(({ puzzle }) => ({ ...puzzle, rows: puzzle.rows.map((row) => row + '.') }))",
    /slot asks for 5/,
  ],
])("a job whose finishing %s fails, and writes no records", async (_, finish, message) => {
  const { status, problems, files } = await desk(finish).run("out");
  expect([status, problems]).toEqual(["failed", [expect.stringMatching(message)]]);
  expect(files).not.toContain("puzzles.jsonl");
});

test("a puzzle from the stock is finished by the book that takes it", async () => {
  const { config, run, captions } = desk(COUNTING);
  await run("stock", { series: "s", stock: true });
  expect(captions("stock")).toEqual(Array(4).fill(undefined));
  const { sections } = await run("book", {
    series: "s",
    sections: [{ ...config.sections[0], from: "stock" }],
  });
  expect([sections[0].fromStock, captions("book")]).toEqual([2, ["0,0,0", "1,0,0"]]);
});
