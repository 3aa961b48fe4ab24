import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parseRecord } from "../../src/check.ts";
import { BROKEN, BROKEN_BY_ANY_KIND } from "../proof/support/broken.ts";
import { jsonLines, puzzlepress, scratch } from "../support/cli.ts";
import { AMBIGUOUS } from "./samples.ts";

const asLines = (records) => records.map((record) => JSON.stringify(record)).join("\n");

function expectAllShown(records) {
  const [cwd, input] = [scratch(), asLines(records)];
  const verdicts = jsonLines(puzzlepress(["verify", "--json"], { input }).stdout);
  const shown = verdicts.filter(({ evidence }) => evidence).map(({ id }) => id);
  const { status, stdout, stderr } = puzzlepress(["verify", "--evidence", "why"], { cwd, input });
  expect([status, stderr]).toEqual([1, `${records.length} refuted.\n`]);
  const reports = stdout.trim().split(/\n(?=refuted)/);
  const drawn = reports.filter((report) => report.split("\n").length > 3);
  expect(drawn.map((report) => report.split(/ +/)[1])).toEqual(shown);
  expect(readdirSync(join(cwd, "why")).sort()).toEqual(shown.map((id) => `${id}.svg`).sort());
  const pictures = shown.map((id) => readFileSync(join(cwd, `why/${id}.svg`), "utf8"));
  expect([stdout, ...pictures].filter((text) => /NaN|undefined|Infinity/.test(text))).toEqual([]);
  return shown;
}

it("the evidence for every rule is shown in the terminal and drawn", () => {
  // What cannot be read gets no verdict, and so no evidence.
  const { malformed: _, ...any } = BROKEN_BY_ANY_KIND;
  const records = Object.entries({ ...BROKEN, any }).flatMap(([kind, rules]) =>
    Object.entries(rules).map(([rule, record]) => ({
      ...parseRecord(record).record,
      id: `${kind}.${rule}`,
    })),
  );
  expect(expectAllShown(records).length).toBeGreaterThan(records.length / 2);
});

it("so are the solutions of every kind that can have too many", () => {
  const records = AMBIGUOUS.flatMap(({ record }, at) =>
    ["unique", "unsolvable"].map((claim) => ({ ...record, claim, id: `${claim}-${at}` })),
  );
  expect(expectAllShown(records)).toHaveLength(records.length);
});

it("and cells or squares that lie far outside the puzzle", () => {
  const far = [2 ** 40, 2 ** 40];
  const mazes = AMBIGUOUS.map(({ record }) => record).filter(({ kind }) => kind === "maze");
  const records = [
    ...mazes.map((maze) => ({ ...maze, solution: { path: [far] } })),
    ...[far, [-5, -(2 ** 40)]].map((square) => ({
      ...BROKEN["tetris-play"].blocked,
      solution: { placements: [[square, square, square, [1, 1]]] },
    })),
  ];
  expect(expectAllShown(records)).toHaveLength(records.length);
});

it("solutions of every kind are counted, and no proof is written for a refuted claim", () => {
  const [cwd, input] = [scratch(), asLines(AMBIGUOUS.map(({ record }) => record))];
  const { stdout } = puzzlepress(["verify", "--json", "--count", "--proof", "."], { cwd, input });
  expect(jsonLines(stdout)).toMatchObject(
    AMBIGUOUS.map(({ count }) => ({ rule: "several-solutions", count, capped: false })),
  );
  expect(readdirSync(cwd)).toEqual([]);
});
