// The example plug-in, built outside the checkout against the packed tarball.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build, stop } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { hashOf, ids, records, startProgram, text } from "../run/jobs.ts";
import { freePort } from "../run/ports.ts";
import { jsonLines, scratch } from "../support/cli.ts";
import { installation } from "../support/installed.ts";

const { project, program } = await installation();
const MODULE = join(project, "dist/src/index.js");
const PLUGIN = ["--plugin", MODULE];

function run(command: string, args: string[], cwd = project) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: "utf8" });
  return { status, stdout, stderr };
}

/** Runs the installed command line, which must succeed. */
function press(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = run(program, args, cwd);
  expect(status, stderr).toBe(0);
  return stdout;
}

function jobOf(sections: object[], more: object = {}) {
  return JSON.stringify({ plugins: [MODULE], seed: "s", editions: [], sections, ...more });
}

const verifiedIn = (stdout: string) => stdout.match(/^verified/gm)?.length;

test("the example passes the conformance suite under node:test", () => {
  const { status, stdout } = run("npm", ["test"]);
  expect(status, stdout).toBe(0);
  expect(stdout).toContain("futoshiki is read back in other inks");
});

test("declaring a kind gives it its types, in the kit and the suite too", () => {
  const code = `
    import type { RecordOf } from "puzzlepress/check";
    import type { PuzzleOf } from "puzzlepress/kit";
    import type { Fixtures } from "puzzlepress/testing";
    import "./src/schema.js";
    export const good: RecordOf<"futoshiki"> = { kind: "futoshiki", puzzle: { rows: [], signs: [] } };
    export const builtIn: PuzzleOf<"life-still"> = { rows: [] };
    // @ts-expect-error: it lacks its signs.
    export const bad: PuzzleOf<"futoshiki"> = { rows: [] };
    // @ts-expect-error: no such kind is declared.
    export const stray: Fixtures = { futoshki: { broken: {} } };`;
  writeFileSync(join(project, "types.ts"), code);
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --types node types.ts";
  expect(run("node_modules/.bin/tsc", flags.split(" "))).toMatchObject({ status: 0, stdout: "" });
});

describe("the example's book", () => {
  const book = join(project, "book");
  beforeAll(() => void press(project, "run", "book.yaml", "--out", book, "--workers", "2"));

  test("ramps from easy to hard, and is the same bytes with one worker", () => {
    const grades = records(book).map(({ grade, puzzle }) => `${grade} ${puzzle.rows.length}`);
    expect([...new Set(grades)]).toEqual(["easy 4", "medium 5", "hard 6", "hard 7"]);
    const out = scratch();
    press(project, "run", "book.yaml", "--out", out, "--workers", "1");
    for (const file of ["puzzles.jsonl", "home.pdf"]) {
      expect(hashOf(out, file)).toBe(hashOf(book, file));
    }
  });

  test.each(["puzzles.jsonl", "home.pdf"])("has its %s verified only with --plugin", (file) => {
    expect(verifiedIn(press(book, "verify", file, ...PLUGIN))).toBe(14);
    const { status, stdout, stderr } = run(program, ["verify", file], book);
    expect([status, verifiedIn(stdout)]).toEqual([2, undefined]);
    expect(stderr).toMatch(/"futoshiki" is not a kind of puzzle.*--plugin/);
  });

  test("is printed again from its records only with --plugin", () => {
    const print = ["print", "puzzles.jsonl", "--out", scratch()];
    expect(run(program, print, book)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--plugin"),
    });
    expect(press(book, ...print, ...PLUGIN)).toContain("home.pdf");
  });

  test("is exported as pictures and as formulas", () => {
    const out = scratch();
    press(book, "export", "puzzles.jsonl", "--to", "svg", "--answers", "--out", out, ...PLUGIN);
    press(book, "export", "puzzles.jsonl", "--to", "cnf", "--out", out, ...PLUGIN);
    expect(readdirSync(out)).toHaveLength(3 * 14);
    expect(run("cadical", ["-q", `${ids(book)[13]}.cnf`], out).stdout).toContain("UNSATISFIABLE");
  });

  test("is verified by a bundle for a browser, where there is no Node", async () => {
    const contents = `
      import { checkRecord } from "puzzlepress/check";
      import { checker } from "./dist/src/check/checker.js";
      const record = JSON.parse(json);
      const maze = { grid: "square", rows: ["7c", "15"], start: [0, 0], goal: [1, 1] };
      report(checkRecord({ kind: "maze", puzzle: maze }).status);
      report(checkRecord(record, { checkers: [checker] }).status);
      report(checkRecord(record).status);`;
    const stdin = { contents, resolveDir: project };
    const { outputFiles } = await build({
      stdin,
      bundle: true,
      platform: "browser",
      write: false,
    }).finally(stop);
    const statuses: string[] = [];
    const json = JSON.stringify(records(book)[0]);
    runInNewContext(outputFiles[0].text, { json, report: (status) => statuses.push(status) });
    expect(statuses).toEqual(["verified", "verified", "refuted"]);
  });
});

test("kinds, schema and make know its params", () => {
  const cwd = scratch();
  expect(press(cwd, "kinds", ...PLUGIN)).toMatch(/^futoshiki: .*\n.*grade.*\n.*\n +size +.*4.*7/m);
  expect(press(cwd, "schema", ...PLUGIN)).toMatch(/"futoshiki".*Cells along a side/s);
  const make = ["make", "futoshiki", ...PLUGIN, "--count", "4", "--no-pdf", "--out", "made"];
  press(cwd, ...make, "--size", "4..7");
  const sizes = records(join(cwd, "made")).map(({ puzzle }) => puzzle.rows.length);
  expect(sizes).toEqual([4, 5, 6, 7]);
  expect(run(program, [...make, "--size", "8"], cwd)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--size: must be a whole number from 4 to 7"),
  });
});

test("a series never repeats a puzzle, and replace swaps just one", () => {
  const sections = [{ kind: "futoshiki", count: 5, size: 4 }];
  const cwd = scratch({
    "1.json": jobOf(sections, { series: "weekly" }),
    "2.json": jobOf([{ ...sections[0], count: 6 }], { series: "weekly" }),
  });
  // The seed is the same, so only the ledger keeps the second volume from repeating the first.
  for (const volume of ["1", "2"]) press(cwd, "run", `${volume}.json`, "--out", volume);
  const before = ids(join(cwd, "2"));
  expect(new Set([...ids(join(cwd, "1")), ...before]).size).toBe(11);
  press(cwd, "replace", "2", "3");
  const kept = ids(join(cwd, "2")).map((id, at) => id === before[at]);
  expect(kept).toEqual([true, true, false, true, true, true]);
});

test("a KDP edition in German large print is read back, and each puzzle has a proof", () => {
  const editions = [{ profile: "kdp", trim: "6x9", largePrint: true, hints: true, readBack: true }];
  const sections = [{ kind: "futoshiki", count: 16, grade: "easy..hard" }];
  const cwd = scratch({
    "job.json": jobOf(sections, { editions, author: "Anon", language: "de", proofs: true }),
  });
  press(cwd, "run", "job.json", "--out", "out");
  const report = JSON.parse(text(join(cwd, "out"), "report.json"));
  expect(report.editions).toMatchObject([
    { status: "printed", notes: [], readBack: [{ verified: 16 }] },
  ]);
  const proofs = readdirSync(join(cwd, "out/proofs")).filter((name) => name.endsWith(".drup"));
  expect(proofs).toHaveLength(16);
});

test("repair adds givens until a puzzle is unique", () => {
  const puzzle = { rows: Array(4).fill("...."), signs: [{ smaller: [0, 0], larger: [1, 0] }] };
  const cwd = scratch({ "loose.json": JSON.stringify({ kind: "futoshiki", puzzle }) });
  const refusal = run(program, ["verify", "loose.json", ...PLUGIN], cwd);
  expect(refusal).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("several-solutions"),
  });
  press(cwd, "repair", "loose.json", "--out", "tight.jsonl", ...PLUGIN);
  expect(jsonLines(text(cwd, "tight.jsonl"))[0].puzzle.signs).toEqual(puzzle.signs);
  expect(verifiedIn(press(cwd, "verify", "tight.jsonl", ...PLUGIN))).toBe(1);
});

test("a queue's worker takes its tasks only with the plug-in, and both sides say so", async () => {
  const cwd = scratch({ "job.json": jobOf([{ kind: "futoshiki", count: 12, size: 5 }]) });
  const port = String(await freePort());
  const redis = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", scratch()];
  await startProgram("redis-server", redis).says("Ready to accept");
  const queue = ["--queue", `redis://127.0.0.1:${port}`];
  const startWorker = async (...flags: string[]) => {
    const args = ["worker", ...queue, "--workers", "1", ...flags];
    const worker = startProgram(program, args, { cwd: scratch() });
    await worker.says("Serving");
    return worker;
  };
  const job = (out: string, seconds: string) =>
    startProgram(program, ["run", "job.json", "--out", out, ...queue, "--queue-timeout", seconds], {
      cwd,
    }).ended;

  const log = join(cwd, "without.log");
  const without = await startWorker("--log", log);
  const { status, stderr } = await job("stalled", "3");
  expect(status).toBe(1);
  expect(stderr).toMatch(/A worker lacks the plug-in futoshiki@\w+, and takes none of its tasks/);
  expect(stderr).toMatch(/with the plug-in futoshiki@\w+ took a task in 3 s.*--plugin/);
  await without.says("A job needs the plug-in futoshiki@");

  await startWorker(...PLUGIN);
  expect(await job("queue", "600")).toMatchObject({ status: 0 });
  press(cwd, "run", "job.json", "--out", "threads");
  expect(hashOf(join(cwd, "queue"))).toBe(hashOf(join(cwd, "threads")));
  expect(readFileSync(log, "utf8")).not.toMatch(/"task"|given back/);
});
