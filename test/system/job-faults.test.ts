import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runJob } from "../../src/index.ts";
import {
  hashOf,
  ids,
  mazes,
  ownLedger,
  start,
  startProgram,
  stopped,
  stored,
  text,
  trip,
} from "../run/jobs.ts";
import { CLI, jsonLines, scratch } from "../support/cli.ts";

function project(config: object, files: Record<string, string> = {}) {
  const cwd = scratch({ "job.json": JSON.stringify(config), ...files });
  const run = (flags: string[] = [], env = {}) =>
    start(["run", "job.json", ...flags], { cwd, env });
  const at = (name: string) => join(cwd, name);
  /** In this process, for a run that nothing befalls. */
  const runCalmly = (out: string, options = {}) =>
    runJob(at("job.json"), { out: at(out), workers: 1, ...options });
  return { cwd, at, run, runCalmly };
}

/** Small enough to be quick, and to meet duplicates, whose handling is what a resume could upset. */
const LONG = {
  seed: "s",
  editions: [],
  sections: [mazes(150, { width: 4, height: 3 }), mazes(1000)],
};

test("killed or terminated again and again, a job loses nothing and ends as an undisturbed one", async () => {
  const { at, run, runCalmly } = project(LONG);
  await runCalmly("calm");
  let kept = 0;
  for (const signal of ["SIGKILL", "SIGTERM", "SIGKILL"] as const) {
    const job = run(["--out", "rough", "--workers", "1"], trip("SIGSTOP", { puzzle: 60 }));
    await stopped(job);
    const seen = stored(ownLedger(at("rough")));
    expect(seen).toBeGreaterThan(kept);
    job.child.kill(signal);
    job.child.kill("SIGCONT");
    const { status, stderr } = await job.ended;
    if (kept > 0) expect(stderr).toContain(`has ${kept} of 1150 puzzles`);
    if (signal === "SIGTERM")
      expect([status, JSON.parse(text(at("rough"), "report.json")).status]).toEqual([
        1,
        "interrupted",
      ]);
    kept = stored(ownLedger(at("rough")));
    expect(kept).toBeGreaterThanOrEqual(seen);
    expect(existsSync(at("rough/puzzles.jsonl"))).toBe(false);
  }
  expect(await run(["--out", "rough"]).ended).toMatchObject({ status: 0 });
  expect(hashOf(at("rough"))).toBe(hashOf(at("calm")));
  const [calm, rough] = ["calm", "rough"].map(
    (out) => JSON.parse(text(at(out), "report.json")).sections[0],
  );
  expect(rough).toEqual({ ...calm, seconds: expect.any(Number) });
});

test("killed while it starts or prints, a job ends with the same files and no others", async () => {
  const { at, run, runCalmly } = project({
    title: "Book",
    sections: [mazes(4, { width: 20, height: 20 })],
  });
  for (const file of ["job.json", "puzzles.jsonl", "home.pdf", "report.json"]) {
    const job = run(["--out", "rough", "--workers", "1"], trip("SIGKILL", { file }));
    expect(await job.ended).toMatchObject({ signal: "SIGKILL" });
    expect(existsSync(at(`rough/${file}`))).toBe(false);
  }
  const early = hashOf(at("rough"), "home.pdf");
  const { seed } = await runCalmly("rough");
  await runCalmly("calm", { seed });
  expect(readdirSync(at("rough")).sort()).toEqual(readdirSync(at("calm")).sort());
  expect(early).toBe(hashOf(at("calm"), "home.pdf"));
  for (const name of ["puzzles.jsonl", "home.pdf"])
    expect(hashOf(at("rough"), name)).toBe(hashOf(at("calm"), name));
});

test("two SIGTERMs in a row, as `timeout` sends them, still leave a report and an end", async () => {
  const { at, run } = project(LONG);
  const env = trip("SIGTERM", { puzzle: 5, isEchoed: true });
  expect(await run(["--out", "o", "--log", "log", "--workers", "1"], env).ended).toMatchObject({
    status: 1,
  });
  expect(JSON.parse(text(at("o"), "report.json")).status).toBe("interrupted");
  expect(jsonLines(text(at("."), "log")).at(-1)).toMatchObject({ type: "end" });
});

test("killed while it replaces a puzzle, a job keeps its old book whole, and then ends the swap", async () => {
  const { at, cwd, runCalmly } = project({ seed: "s", sections: [mazes(2)] });
  await runCalmly("o");
  const book = () =>
    ["puzzles.jsonl", "home.pdf", "home.layout.json"].map((name) => hashOf(at("o"), name));
  const [before, [first, second]] = [book(), ids(at("o"))];
  const env = trip("SIGKILL", { file: "home.pdf" });
  expect(await start(["replace", "o", "2"], { cwd, env }).ended).toMatchObject({
    signal: "SIGKILL",
  });
  expect(book()).toEqual(before);
  expect(await runCalmly("o")).toMatchObject({ status: "passed" });
  expect(ids(at("o"))).toEqual([first, expect.not.stringContaining(second)]);
  expect(hashOf(at("o"), "home.pdf")).not.toBe(before[1]);
});

test("two books that draw on the stock at once, one of them killed, never share a puzzle", async () => {
  const config = { series: "n", editions: [], sections: [mazes(60, { from: "stock" })] };
  const { at, cwd, run } = project(config);
  const stock = { ...config, stock: true, sections: [mazes(100)] };
  await runJob(stock, { folder: cwd, out: at("stock"), workers: 1 });
  const book = (seed: string, env = {}) =>
    run(["--seed", seed, "--out", seed, "--workers", "1"], env).ended;
  expect(await book("a", trip("SIGKILL", { puzzle: 10 }))).toMatchObject({ signal: "SIGKILL" });
  expect(await Promise.all([book("a"), book("b")])).toMatchObject([{ status: 0 }, { status: 0 }]);
  const printed = new Set([...ids(at("a")), ...ids(at("b"))]);
  expect(printed.size).toBe(120);
  expect(ids(at("stock")).filter((id) => !printed.has(id))).toEqual([]);
});

test("a disk that is full before the ledger is made exits 1", async () => {
  const { cwd } = project({ series: "n", sections: [mazes(1)] });
  const command = [
    "-c",
    'ulimit -f 8; exec "$@"',
    "bash",
    process.execPath,
    CLI,
    "run",
    "job.json",
  ];
  expect(await startProgram("bash", command, { cwd }).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^puzzlepress: \S*n.ledger.sqlite: .*disk.*\n$/),
  });
  expect(readdirSync(cwd).filter((name) => name.includes("ledger"))).toEqual([]);
});

/** These two clocks are 26 hours apart, so they never show the same date. */
const [EARLY, LATE] = [{ TZ: "Etc/GMT+12" }, { TZ: "Etc/GMT-14" }];

test("a resume after midnight keeps its date, and an edit in between is noticed", async () => {
  const block = "########\n".repeat(8);
  const config = {
    ...LONG,
    seed: "n-{date}",
    title: "Daily {date}",
    series: "n",
    sections: [mazes(30, { mask: "block.txt" })],
  };
  const { at, run } = project(config, { "block.txt": block });
  await run(["--workers", "1"], { ...EARLY, ...trip("SIGKILL", { puzzle: 10 }) }).ended;
  const [folder] = readdirSync(at("out"));

  for (const [file, edit, message] of [
    ["block.txt", `${block}####....\n`, /block.txt has changed/],
    ["job.json", JSON.stringify({ ...config, author: "A" }), /the config has changed/],
  ] as const) {
    const before = text(at("."), file);
    writeFileSync(at(file), edit);
    expect(await run([], EARLY).ended).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    writeFileSync(at(file), before);
  }

  const runLate = async () =>
    JSON.parse((await run(["--json", "--workers", "1"], LATE).ended).stdout);
  const resumed = await runLate();
  expect(resumed).toMatchObject({
    status: "passed",
    folder: `out/${folder}`,
    title: `Daily ${folder.slice(-10)}`,
    notes: expect.arrayContaining([expect.stringContaining("Run it again for today's")]),
  });
  const next = await runLate();
  expect(next.date > resumed.date).toBe(true);
  expect(readdirSync(at("out"))).toEqual([folder, `job-n-${next.date}`]);
});

test("a second run of the same job is told so, in the same folder or another", async () => {
  const { at, run } = project({ ...LONG, series: "n", sections: [mazes(5)] });
  // It holds the ledger's own lock too: the refusal must not wait for that.
  await stopped(run(["--workers", "1"], trip("SIGSTOP", { puzzle: 2 })));
  for (const flags of [[], ["--force"], ["--out", "elsewhere"]]) {
    expect(await run(flags).ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("another run is already working"),
    });
  }
  expect(existsSync(at("elsewhere"))).toBe(false);
});

test("two jobs that start one series at once never share a puzzle", async () => {
  const { at, run } = project({
    series: "n",
    editions: [],
    sections: [mazes(200, { width: 4, height: 3 })],
  });
  const ends = await Promise.all(
    ["a", "b"].map((seed) => run(["--seed", seed, "--out", seed, "--workers", "1"]).ended),
  );
  expect(ends).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(ends.filter(({ stderr }) => stderr.includes("new ledger"))).toHaveLength(1);
  expect(new Set([...ids(at("a")), ...ids(at("b"))]).size).toBe(400);
});

test.each([
  [
    "hangs",
    ["--timeout", "1"],
    { width: 4000, height: 4000, algorithm: "wilson" },
    /gave no answer in 1 s/,
  ],
  [
    "runs out of memory",
    ["--memory", "32"],
    { width: 2000, height: 2000, algorithm: "backtracker" },
    /ran out of memory/,
  ],
])(
  "a worker that %s is tried again, and then its candidate is named",
  async (_, flags, params, cause) => {
    const { at, run } = project({
      ...LONG,
      sections: [mazes(2), mazes(1, params), mazes(1, { width: 9 })],
    });
    const { status, stderr } = await run([...flags, "--out", "out", "--log", "log.jsonl"]).ended;
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /Section 2 \(maze\) made 0 of 1.*slot 0, attempt 0 \(seed \w+-0\).*3 times/,
    );
    expect(stderr).toMatch(cause);
    expect(ids(at("out"))).toHaveLength(3);
    expect(jsonLines(text(at("."), "log.jsonl")).slice(-2)).toMatchObject([
      { level: "error", type: "problem" },
      { level: "error", type: "end", status: "failed", made: 3 },
    ]);
  },
);

test.each([
  ["the ledger", false],
  ["the records", true],
])(
  "a disk that fills under %s fails the run cleanly, and the next run ends the job",
  async (_, isMade) => {
    const { at, cwd, runCalmly } = project({ ...LONG, series: "n", sections: [mazes(1000)] });
    await runCalmly("calm");
    const expected = hashOf(at("calm"));
    if (!isMade) writeFileSync(at("job.json"), text(cwd, "job.json").replace('"n"', '"m"'));
    const command = [
      "-c",
      'ulimit -f 300; exec "$@"',
      "bash",
      process.execPath,
      CLI,
      "run",
      "job.json",
      "--out",
      "full",
      "--workers=1",
    ];
    const { status, stderr } = await startProgram("bash", command, { cwd }).ended;
    expect(status).toBe(1);
    expect(stderr).toMatch(
      isMade ? /puzzles.jsonl: the file would be larger/ : /m.ledger.sqlite: .*disk may be full/,
    );
    expect(stderr).not.toContain("    at ");
    expect(readdirSync(at("full")).filter((name) => /puzzles|partial/.test(name))).toEqual([]);
    expect(await runCalmly("full")).toMatchObject({ status: "passed" });
    expect(hashOf(at("full"))).toBe(expected);
  },
);
