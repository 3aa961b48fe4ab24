import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { runJob } from "../../src/index.ts";
import { readConfig } from "../../src/job/config.ts";
import { configJsonSchema, describeParams } from "../../src/job/describe.ts";
import { generatedKinds } from "../../src/job/section.ts";
import { catalogue, GENERATORS } from "../support/catalogue.ts";
import { jsonLines, puzzlepress, ROOT, scratch } from "../support/cli.ts";
import { ids, mazes, records, snapshot, text } from "./jobs.ts";

test("init writes a project that runs as it is, and never overwrites", () => {
  const cwd = scratch();
  expect(puzzlepress(["init", "mein Büchlein"], { cwd }).status).toBe(0);
  const { status, stdout, stderr } = puzzlepress(
    ["run", "mein Büchlein/book.yaml", "--seed", "../x", "--workers", "1"],
    { cwd },
  );
  const [folder] = readdirSync(join(cwd, "out"));
  expect([status, folder]).toEqual([0, expect.stringMatching(/^book-x-\w{6}$/)]);
  expect(stdout.split("\n")).toContain(join("out", folder, "home.pdf"));
  // Away from a terminal there is no progress bar.
  expect(stderr).toMatch(/^15 puzzles proved in [\d.]+ s, with the seed \.\.\/x\.\n$/);

  writeFileSync(join(cwd, "words.csv"), "mine");
  expect(puzzlepress(["init"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already there"),
  });
  expect([text(cwd, "words.csv"), existsSync(join(cwd, "book.yaml"))]).toEqual(["mine", false]);
});

test("make takes a kind's params as flags, tells of a list's oddities, and logs", () => {
  const cwd = scratch({
    "my words.txt": "apple\npear\nplum\napple\nlemon\nmelon\npeach\nbanana\n",
  });
  const flags = ["--words", "my words.txt", "--use", "5..6", "--count", "2", "--no-pdf", "--json"];
  const { stdout, stderr } = puzzlepress(
    ["make", "Kriss Kross", ...flags, "--out", "o", "--log", "log", "--workers", "1"],
    { cwd },
  );
  expect(JSON.parse(stdout)).toMatchObject({
    status: "passed",
    notes: [expect.stringMatching(/^my words.txt:4: /)],
  });
  expect(stderr).toContain("my words.txt:4: ");
  expect(records(join(cwd, "o")).map(({ puzzle }) => puzzle.words.length)).toEqual([5, 6]);
  expect(jsonLines(text(cwd, "log")).map(({ type }) => type)).toEqual([
    "note",
    "start",
    "section",
    "end",
  ]);
});

test("a night that was caught up has its end in the log, even if today's is refused", async () => {
  const config = { seed: "{date}", editions: [], sections: [mazes(1)] };
  const cwd = scratch({ "job.json": JSON.stringify(config), "2027-01-02/puzzles.jsonl": "mine" });
  const stopped = { date: "2027-01-01", signal: AbortSignal.abort() };
  await runJob(join(cwd, "job.json"), { out: join(cwd, "{date}"), ...stopped });
  const flags = "--out {date} --date 2027-01-02 --catch-up --log log --workers 1".split(" ");
  expect(puzzlepress(["run", "job.json", ...flags], { cwd }).status).toBe(2);
  expect(jsonLines(text(cwd, "log")).slice(-2)).toMatchObject([
    { type: "end", status: "passed", seed: "2027-01-01" },
    { type: "error", message: expect.stringContaining("holds other work") },
  ]);
});

test("no number of remarks keeps a warning from the terminal", () => {
  const words = Array.from({ length: 20 }, (_, at) => `pea${String.fromCharCode(97 + at)}\n`);
  const section = { kind: "word-search", count: 1, words: "w.txt", use: 4, from: "stock" };
  const cwd = scratch({
    "w.txt": words.join("").repeat(2),
    "job.json": JSON.stringify({ seed: "s", series: "s", editions: [], sections: [section] }),
  });
  const { stderr } = puzzlepress(["run", "job.json", "--workers", "1"], { cwd });
  expect(stderr).toMatch(/There are more notes in report.json.\n.*found 0 of its 1 puzzle/);
});

test.each([
  [["make", "maze", "--widht", "9"], /--widht: .*Did you mean "--width"/],
  [["make", "maze", "--width", "wide"], /--width: must be a whole number/],
  [["make", "maze", "--count", "1000000000"], /--count: must be a whole number/],
  [["make", "maze", "--trim", "big"], /--trim: must be a size/],
  [["replace", ".", "7"], /not the output folder of a job/],
  [["run", "none.yaml"], /none.yaml: there is no such file/],
  [["ledger", "runs", "none.sqlite"], /none.sqlite: there is no such ledger/],
])("%j exits 2 with one line and writes nothing", (args, message) => {
  const cwd = scratch();
  const { status, stdout, stderr } = puzzlepress(args, { cwd });
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toMatch(message);
  expect(readdirSync(cwd)).toEqual([]);
});

test("an imported volume is never repeated, even mirrored, and its puzzles can be found", async () => {
  const config = { seed: "s", editions: [], sections: [mazes(2), mazes(3, { width: 9 })] };
  const cwd = scratch({ "series.json": JSON.stringify({ ...config, title: "Two", series: "w" }) });
  // A config stands for its ledger too, but is slower to read.
  const ledger = (command: string, ...args: string[]) => {
    const named = command === "import" ? "series.json" : "w.ledger.sqlite";
    return puzzlepress(["ledger", command, named, ...args], { cwd });
  };
  await runJob(config, { out: join(cwd, "one"), workers: 1 });
  const mirrored = records(join(cwd, "one")).map(({ puzzle: { rows, start, goal } }, at) => {
    const swapEastWest = (digit: string) => "018945cd23ab67ef"["0123456789abcdef".indexOf(digit)];
    const flip = ([x, y]: number[]) => [rows[0].length - 1 - x, y];
    const flipped = rows.map((row: string) => [...row].reverse().map(swapEastWest).join(""));
    return JSON.stringify({
      id: `Old-${at + 1}`,
      kind: "maze",
      puzzle: { grid: "square", rows: flipped, start: flip(goal), goal: flip(start) },
    });
  });
  writeFileSync(join(cwd, "old.jsonl"), mirrored.join("\n"));
  writeFileSync(join(cwd, "bad.jsonl"), `${mirrored[0]}\n{"kind":"maze"}\n`);

  const before = snapshot(cwd);
  expect(ledger("import", "old.jsonl", "bad.jsonl")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("bad.jsonl:2"),
  });
  expect(snapshot(cwd)).toEqual(before);
  expect(ledger("import", "ol?.jsonl", "o*/puzzles.jsonl")).toMatchObject({
    stdout: "old.jsonl: 5 added, 0 already known\none/puzzles.jsonl: 0 added, 5 already known\n",
    stderr: expect.stringContaining("new ledger"),
  });
  await runJob(join(cwd, "series.json"), { out: join(cwd, "two"), workers: 1 });
  const fresh = ids(join(cwd, "two"));
  expect(new Set([...ids(join(cwd, "one")), ...fresh]).size).toBe(10);

  expect(ledger("find", fresh[3].slice(5).toUpperCase())).toMatchObject({
    stdout: `${text(join(cwd, "two")).split("\n")[3]}\n`,
    stderr: expect.stringContaining('is puzzle 4 of "Two"'),
  });
  expect(ledger("find", "Old-2").stderr).toContain('is puzzle 2 of "old.jsonl"');
  expect(ledger("find", "maze-000000000000").status).toBe(1);
  expect(ledger("runs").stdout).toMatch(/imported +5 +old.jsonl\n.*finished +5 +s +Two\n$/);
  expect(JSON.parse(ledger("stats", "--json").stdout)).toMatchObject({
    runs: 2,
    puzzles: 10,
    kinds: [{ kind: "maze" }],
  });
  expect(ledger("backup", "copies/a.sqlite").status).toBe(0);
  expect(ledger("backup", "copies/a.sqlite").stderr).toContain("add --force");
  const exported = puzzlepress(["ledger", "export", "copies/a.sqlite"], { cwd }).stdout;
  expect(jsonLines(exported).slice(5)).toEqual(records(join(cwd, "two")));
});

test("kinds lists params with their values and defaults", () => {
  expect(puzzlepress(["kinds", "maze"]).stdout).toMatch(/grid +square, hex.*\(default: square\)/);
});

test("every param is described, and can be a flag of make", () => {
  const taken =
    /^(kind|count|title|language|trim|out|seed|date|deadline|from|pdf|force|workers|timeout|memory|log|queue.*|json|help|version|plugin)$/;
  const params = generatedKinds(catalogue).flatMap(describeParams);
  expect(params.filter(({ name, description }) => taken.test(name) || !description)).toEqual([]);
});

test("the JSON Schema accepts the bundled configs, and knows each kind's params", async () => {
  const schema = configJsonSchema(generatedKinds(catalogue));
  const { sections, ...rest } = schema.properties as Record<
    string,
    { items: { allOf: { then: object }[] } }
  >;
  // zod cannot read `if`, so each kind's branch is tried in turn.
  const branches = sections.items.allOf.map(({ then }, at) =>
    z
      .fromJSONSchema({ type: "object", ...then })
      .and(z.looseObject({ kind: z.literal([...GENERATORS.keys()][at]) })),
  );
  const book = z.fromJSONSchema({ ...schema, properties: { ...rest, sections: {} } } as never);
  const isValid = (config: { sections: object[] }) =>
    book.safeParse(config).success &&
    config.sections.every((section) =>
      branches.some((branch) => branch.safeParse(section).success),
    );

  for (const file of ["sampler.yaml", "nightly.yaml", "starter/book.yaml"]) {
    expect(
      isValid((await readConfig(join(ROOT, "configs", file), catalogue)).value as never),
      file,
    ).toBe(true);
  }
  expect(isValid({ sections: [mazes(1, { width: { from: 5, to: 9 } })] })).toBe(true);
  for (const wrong of [{ width: 0 }, { grid: "round" }, { width: { from: 5 } }]) {
    expect(isValid({ sections: [mazes(1, wrong)] })).toBe(false);
  }
});
