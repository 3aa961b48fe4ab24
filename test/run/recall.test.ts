import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { generateRecords, replacePuzzles, runJob } from "../../src/index.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { records } from "./jobs.ts";

const from = (file: string) => JSON.stringify(join(ROOT, "dist/families/maze", file));

/** The maze under another name. Each takes the lowest ticket that it knows to be free. */
const PLUGIN = `
  import { mazeChecker } from ${from("check/index.js")};
  import { maze } from ${from("kinds.js")};
  const generator = {
    ...maze.generator,
    recall: { isWanted: () => true, traceOf: ({ measures }) => String(measures.ticket) },
    generate(settings, random, budget, supplies, { book, series, draft }) {
      const made = maze.generator.generate(settings, random, budget, supplies);
      let ticket = 1;
      while ([...book, ...series].includes(String(ticket))) ticket++;
      return { ...made, ...draft, measures: { ticket, hadDraft: Number(!!draft) } };
    },
  };
  const review = ({ book }) => ({
    counts: [{ key: "tickets", label: "Tickets", value: [...book].length }],
    warnings: ["Mind the tickets."],
  });
  export default {
    name: "ticketed",
    checkers: [{ ...mazeChecker, kind: "ticketed" }],
    kinds: [{ ...maze, name: "ticketed", generator, review }],
  };`;

let folder: string;
beforeEach(() => {
  folder = scratch({ "ticketed.mjs": PLUGIN });
});
const section = { kind: "ticketed", width: 6, height: 6 };
const config = {
  plugins: ["ticketed.mjs"],
  seed: "s",
  editions: [],
  sections: [9, 2].map((count) => ({ ...section, count })),
};
const run = (out: string, workers: number, more = {}) =>
  runJob({ ...config, ...more }, { folder, out: join(folder, out), workers });
const measured = (out: string, key: string) =>
  records(join(folder, out)).map(({ measures }) => measures[key]);
const upTo = (last: number, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

test("each puzzle knows all before it, whoever makes them, and the kind reviews the book", async () => {
  const report = await run("side-by-side", 3);
  expect(measured("side-by-side", "ticket")).toEqual(upTo(11));
  expect(measured("side-by-side", "hadDraft").join("")).toBe("01111111101");
  expect(report.reviews).toMatchObject([{ kind: "ticketed", counts: [{ value: 11 }] }]);
  expect(report.notes).toContain("Mind the tickets.");

  const made = [];
  for await (const record of generateRecords(config, { folder })) made.push(record);
  expect(made).toEqual(records(join(folder, "side-by-side")));
});

test("a later volume knows the series, and a replacement all but what it replaces", async () => {
  await run("one", 1, { series: "s" });
  await replacePuzzles(join(folder, "one"), [4], { workers: 1 });
  expect(measured("one", "ticket")).toEqual(upTo(11));
  await run("two", 1, { series: "s", seed: "t" });
  expect(measured("two", "ticket")).toEqual(upTo(22, 12));
});
