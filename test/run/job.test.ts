import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkRecord } from "../../src/check.ts";
import { replacePuzzles } from "../../src/index.ts";
import type { JobOptions } from "../../src/run/options.ts";
import { WorkerLost } from "../../src/run/task.ts";
import { Threads } from "../../src/run/threads.ts";
import { desk } from "./desk.ts";
import { hashOf, ids, mazes, records, snapshot, text } from "./jobs.ts";

/** Loses the worker of every call that `isDoomed` picks, until the spy is restored. */
function loseWorkers(isDoomed: (name: string, request: string) => boolean) {
  const { call } = Threads.prototype;
  const spy = vi.spyOn(Threads.prototype, "call");
  spy.mockImplementation(function (this: Threads, name, request) {
    if (!isDoomed(name, JSON.stringify(request))) return call.call(this, name, request);
    return Promise.reject(new WorkerLost("the worker died"));
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

const BLOCK = "########\n".repeat(8);

test("a job gives the same bytes with any number of workers, and the same puzzles with no PDF", async () => {
  const { at, run, folder } = desk({ "block.txt": BLOCK });
  const sections = [
    mazes(6, { grade: "easy..hard", width: "14..19", height: 14, title: "Ramp" }),
    mazes(2, { mask: at("block.txt") }),
    { kind: "life-reverse", count: 2, grade: "easy" },
  ];
  const report = await run("one", { sections }, { pdf: true });
  await run("three", { sections, editions: [{ readBack: false }] }, { pdf: true, workers: 3 });
  await run("plain", { sections });

  expect(report).toMatchObject({ status: "passed", made: 10, seed: "s", problems: [] });
  expect(report.sections[0].grades).toEqual({ easy: 2, medium: 2, hard: 2 });
  expect(JSON.parse(text(at("one"), "report.json")).sections).toEqual(report.sections);
  expect(text(at("three"))).toBe(text(at("one")));
  expect(text(at("plain"))).toBe(text(at("one")));
  expect(hashOf(at("three"), "home.pdf")).toBe(hashOf(at("one"), "home.pdf"));
  expect(existsSync(at("plain/home.pdf"))).toBe(false);
  expect(text(at("one"))).not.toContain(folder);
  const made = records(at("one"));
  expect(made.map((record) => checkRecord(record).status)).toEqual(Array(10).fill("verified"));
  expect(made.slice(0, 6).map(({ puzzle }) => puzzle.rows[0].length)).toEqual([
    14, 15, 16, 17, 18, 19,
  ]);
  expect(made[5]).toMatchObject({
    format: 1,
    claim: "unique",
    grade: "hard",
    section: "Ramp",
    recipe: { slot: 5 },
  });
});

test("with no seed every run differs, and the report's seed makes it again", async () => {
  const { at, run } = desk();
  const config = { seed: undefined, sections: [mazes(2)] };
  const [{ seed }] = [await run("a", config), await run("b", config)];
  await run("c", config, { seed });
  expect(ids(at("b"))).not.toEqual(ids(at("a")));
  expect(ids(at("c"))).toEqual(ids(at("a")));
});

test("a small space that runs out is said so, and what was made is kept", async () => {
  const { at, run } = desk();
  const report = await run("out", { sections: [mazes(100, { width: 2, height: 2 }), mazes(1)] });
  const [{ made, dropped }] = report.sections;
  expect(report.status).toBe("failed");
  expect(report.problems).toEqual([
    expect.stringMatching(/^Section 1 \(maze\) made \d of 100.*have run out/),
  ]);
  expect(dropped.duplicate).toBeGreaterThan(160);
  expect(new Set(ids(at("out"))).size).toBe(made + 1);
  const again = await run("out", { sections: [mazes(100, { width: 2, height: 2 }), mazes(1)] });
  expect(again.sections[0].dropped).toEqual(dropped);
});

test("proofs are written for the kinds that have a formula", async () => {
  const { at, run } = desk();
  const report = await run("out", {
    proofs: true,
    sections: [{ kind: "life-still", count: 2, grade: "easy" }, mazes(1)],
  });
  const files = ids(at("out"))
    .slice(0, 2)
    .flatMap((id) => [`${id}.cnf`, `${id}.drup`]);
  expect(report).toMatchObject({ status: "passed", proofs: { checked: 2, withoutFormula: 1 } });
  expect(readdirSync(at("out/proofs")).sort()).toEqual(files.sort());
});

test("a proof that cannot be had leaves the job undecided", async () => {
  loseWorkers((name) => name === "prove");
  const sections = [{ kind: "life-still", count: 1, grade: "easy" }];
  expect(await desk().run("out", { proofs: true, sections })).toMatchObject({
    status: "undecided",
    proofs: { checked: 0, undecided: 1 },
    problems: [expect.stringMatching(/proof of puzzle 1 .* is undecided: the worker died/)],
  });
});

test("an edition that cannot print what was made is refused, and the records are kept", async () => {
  // Too many words to be proofread beforehand, each with a clue that the font lacks.
  const spell = (digit: string) => "aeionrstlm"[Number(digit)];
  const words = Array.from({ length: 2500 }, (_, at) => `${10_000 + at * 31}`.replace(/./g, spell));
  const { at, run } = desk({ "w.csv": `word,clue\n${words.join(",猫\n")},猫\n` });
  const sections = [{ kind: "crossword", count: 1, style: "freeform", words: "w.csv", use: 8 }];
  expect(await run("out", { sections }, { pdf: true })).toMatchObject({
    status: "refused",
    problems: [expect.stringMatching(/^home: .*猫/)],
  });
  expect([ids(at("out")).length, existsSync(at("out/home.pdf"))]).toEqual([1, false]);
});

test("a job that runs over midnight has one date throughout", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 11, 31, 23, 59, 59, 999) });
  onTestFinished(() => void vi.useRealTimers());
  const { at, run } = desk();
  const config = { seed: "{date}", title: "{date}", sections: [mazes(2)] };
  const onEvent = () => void vi.setSystemTime(new Date(2028, 0, 1));
  const dates = { seed: "2027-12-31", title: "2027-12-31", date: "2027-12-31" };
  expect(await run("out", config, { onEvent })).toMatchObject(dates);
  expect(await replacePuzzles(at("out"), [1], { workers: 1 })).toMatchObject(dates);
  expect(await run("next", config)).toMatchObject({ seed: "2028-01-01" });
});

describe("before any work, and with nothing touched, a job is refused for", () => {
  test.each<[string, object, JobOptions, RegExp]>([
    ["no sections", {}, {}, /^sections: there must be at least one/],
    [
      "a missing file",
      { sections: [mazes(1, { mask: "no.txt" })] },
      {},
      /^sections\[0\].mask: .*no.txt: there is no such/,
    ],
    [
      "a puzzle too large for its page",
      { sections: [mazes(1), mazes(3, { width: "20..900" })] },
      { pdf: true },
      /^sections\[1\]/,
    ],
    [
      "too many puzzles for a book",
      { sections: [mazes(20_001)] },
      { pdf: true },
      /at most 20,000.*--no-pdf/,
    ],
    ["a missing font", { font: "no.ttf", sections: [mazes(1)] }, { pdf: true }, /no.ttf/],
    [
      "a damaged ledger",
      { series: "old", sections: [mazes(1)] },
      {},
      /old.ledger.sqlite: .*damaged/,
    ],
    ["no workers", { sections: [mazes(1)] }, { workers: 0 }, /^workers: must be a whole number/],
  ])("%s", async (_, config, options, message) => {
    const { folder, run } = desk({
      "old.ledger.sqlite": "rubbish".repeat(99),
      "out/puzzles.jsonl": "mine",
    });
    const before = snapshot(folder);
    await expect(run("out", config, { force: true, ...options })).rejects.toThrow(message);
    expect(snapshot(folder)).toEqual(before);
  });

  test("a folder that cannot be made", async () => {
    const { run } = desk({ file: "" });
    await expect(run("file/out", { sections: [mazes(1)] })).rejects.toThrow(
      /file.out: part of this path is a file/,
    );
  });
});

test("--no-pdf lifts the limits of the page", async () => {
  expect(await desk().run("out", { sections: [mazes(1, { width: 900 })] })).toMatchObject({
    status: "passed",
  });
});

test("a folder that holds a different job is refused without force, which spares the user's files", async () => {
  const { at, run, folder } = desk({
    "block.txt": BLOCK,
    "out/notes.txt": "mine",
    "other/home.pdf": "mine",
  });
  const config = {
    editions: [{ name: "first", readBack: false }],
    sections: [mazes(2, { mask: "block.txt" })],
  };
  await run("out", config, { pdf: true });
  const before = snapshot(folder);
  await expect(run("out", config, { seed: "t" })).rejects.toThrow(
    /different job \(its seed is s\).*--force/,
  );
  await expect(run("out", { ...config, title: "New" })).rejects.toThrow(/the config has changed/);
  await expect(run("other", { sections: [mazes(1)] })).rejects.toThrow(/other work \(home.pdf\)/);
  expect(snapshot(folder)).toEqual(before);
  writeFileSync(at("block.txt"), `${BLOCK}####....\n`);
  await expect(run("out", config)).rejects.toThrow(/block.txt has changed/);

  await run("out", { sections: [mazes(3)] }, { force: true });
  expect(readdirSync(at("out")).sort()).toEqual([
    ".puzzlepress",
    "notes.txt",
    "puzzles.jsonl",
    "report.html",
    "report.json",
  ]);
  expect(ids(at("out"))).toHaveLength(3);
});

describe("a series", () => {
  const volume = { series: "winter", sections: [mazes(12, { width: 3, height: 3 })] };

  test("repeats nothing, even from a copied config, and gives the same job the same book", async () => {
    const { at, run } = desk();
    const reports = [
      await run("one", volume),
      await run("two", volume, { seed: "t" }),
      await run("three", { ...volume, title: "Volume 3" }),
      await run("again", volume, { seed: "t" }),
    ];
    expect(
      reports.map(({ notes }) => /new ledger.*winter.ledger.sqlite/.test(notes.join())),
    ).toEqual([true, false, false, false]);
    expect(reports[2].sections[0].dropped.duplicate).toBeGreaterThanOrEqual(12);
    expect(new Set(["one", "two", "three"].flatMap((out) => ids(at(out)))).size).toBe(36);
    expect(text(at("again"))).toBe(text(at("two")));
  });

  test("does not quietly remake a finished book when its ledger has gone", async () => {
    const { at, run } = desk();
    await run("one", volume);
    rmSync(at("winter.ledger.sqlite"));
    await expect(run("one", volume)).rejects.toThrow(/ledger that knew the job.*is gone/);
    await expect(replacePuzzles(at("one"), [1])).rejects.toThrow(/is gone/);
  });
});

describe("replace", () => {
  test.each([undefined, "winter"])("swaps one puzzle for good (series: %s)", async (series) => {
    const { at, run } = desk();
    const editions = [{ frontMatter: false, answers: "none", readBack: false }];
    const config = { series, editions, sections: [mazes(3), mazes(3, { width: 12 })] };
    await run("out", config, { pdf: true });
    const [before, book] = [records(at("out")), hashOf(at("out"), "home.pdf")];
    await replacePuzzles(at("out"), [5], { workers: 1 });
    const first = ids(at("out"))[4];
    await expect(replacePuzzles(at("out"), [before[4].id])).rejects.toThrow(/replaced already/);
    expect(await replacePuzzles(at("out"), [first.slice(-12)], { workers: 1 })).toMatchObject({
      status: "passed",
      made: 6,
    });

    const after = records(at("out"));
    expect(after.toSpliced(4, 1)).toEqual(before.toSpliced(4, 1));
    expect(new Set([before[4].id, first, after[4].id]).size).toBe(3);
    expect(after[4]).toMatchObject({ grade: before[4].grade, recipe: { params: { width: 12 } } });
    expect(hashOf(at("out"), "home.pdf")).not.toBe(book);
    await run("out", config);
    expect(records(at("out"))).toEqual(after);
  });

  test("takes the number that was printed, even if an earlier section now grows", async () => {
    const { at, run } = desk();
    const spy = loseWorkers((_, request) => request.includes('"width":9'));
    await run("out", { sections: [mazes(1, { width: 9 }), mazes(2)] });
    spy.mockRestore();
    const [first, second] = ids(at("out"));
    await replacePuzzles(at("out"), [2], { workers: 1 });
    expect(ids(at("out")).slice(1)).toEqual([first, expect.not.stringContaining(second)]);
  });

  test("says so when it cannot, and changes no puzzle", async () => {
    const { at, run } = desk({ "block.txt": BLOCK });
    await run("out", {
      sections: [mazes(100, { width: 2, height: 2 }), mazes(1, { mask: "block.txt" })],
    });
    const before = text(at("out"));
    await expect(replacePuzzles(at("out"), [99])).rejects.toThrow(/no puzzle 99. Choose from 1 to/);
    await expect(replacePuzzles(at("."), [1])).rejects.toThrow(/not the output folder of a job/);
    const { problems } = await replacePuzzles(at("out"), [1], { workers: 1 });
    expect(problems.at(-1)).toMatch(/^Puzzle 1 was not replaced.*run out/);
    writeFileSync(at("block.txt"), `${BLOCK}####....\n`);
    await expect(replacePuzzles(at("out"), [1])).rejects.toThrow(/block.txt has changed/);
    expect(text(at("out"))).toBe(before);
  });
});

test("with no seed, a folder that is named again keeps its puzzles unless it is forced", async () => {
  const { at, run } = desk();
  const config = { seed: undefined, sections: [mazes(2)] };
  const { seed } = await run("a", config);
  const before = ids(at("a"));
  const again = await run("a", config);
  expect([again.seed, ids(at("a"))]).toEqual([seed, before]);
  expect(again.notes.join()).toContain("For new ones, add --force");

  const retitled = { ...config, title: "New" };
  await expect(run("a", retitled)).rejects.toThrow(`unless you also add --seed ${seed}.`);
  await run("a", retitled, { force: true, seed });
  await run("a", retitled);
  expect(ids(at("a"))).toEqual(before);
  await run("a", retitled, { force: true });
  expect(ids(at("a"))).not.toEqual(before);
});
