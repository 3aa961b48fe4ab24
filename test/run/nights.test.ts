import { cpSync, existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { type JobEvent, replacePuzzles } from "../../src/index.ts";
import { usingLedger } from "../../src/ledger/ledger.ts";
import { importVolume, readVolume } from "../../src/run/import-volume.ts";
import { catalogue } from "../support/catalogue.ts";
import { fixture } from "../support/cli.ts";
import { desk } from "./desk.ts";
import { hashOf, ids, mazes, snapshot, text } from "./jobs.ts";

function setDay(day: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 0, day, 3) });
  onTestFinished(() => void vi.useRealTimers());
}

const DAILY = { series: "daily", title: "Daily {date}", seed: "{date}", sections: [mazes(2)] };
const stoppedAtOnce = { signal: AbortSignal.abort() };

function warningsIn(events: readonly JobEvent[]) {
  return events.flatMap((event) => (event.type === "note" && event.level ? [event.message] : []));
}

describe("a job's date", () => {
  test("makes another job of the same seed, which has not to pass over the earlier nights", async () => {
    const { at, run } = desk();
    const config = { ...DAILY, seed: "house" };
    setDay(1);
    await run("{date}", config);
    setDay(2);
    const second = await run("{date}", config);
    expect([second.title, second.sections[0].dropped]).toEqual(["Daily 2027-01-02", {}]);
    expect(new Set([...ids(at("2027-01-01")), ...ids(at("2027-01-02"))]).size).toBe(4);

    await run("again", config, { date: "2027-01-01" });
    expect(text(at("again"))).toBe(text(at("2027-01-01")));
    await expect(run("again", config, { date: "2027-01-03" })).rejects.toThrow(
      /its date is 2027-01-01/,
    );
    expect((await run("again", config)).notes[0]).toMatch(
      /job of 2027-01-01, which keeps its date/,
    );
    await run("again", config, { force: true });
    expect(text(at("again"))).toBe(text(at("2027-01-02")));
    await expect(run("x", config, { date: "2027-02-30" })).rejects.toThrow(/^date: must be a day/);
  });

  test.each(["n-{date}", undefined])(
    "is kept when a deleted night is remade by its seed (%s)",
    async (typed) => {
      const { at, run } = desk();
      const config = { ...DAILY, seed: typed };
      setDay(1);
      const { seed } = await run("night", config);
      const before = text(at("night"));
      rmSync(at("night"), { recursive: true });
      setDay(9);
      expect((await run("night", config, { seed })).title).toBe("Daily 2027-01-01");
      expect(text(at("night"))).toBe(before);
    },
  );

  test("is found for a night that version 0.1 made, and no other night is taken for it", async () => {
    const { at, run, folder } = desk();
    cpSync(fixture("nights-0.1"), folder, { recursive: true });
    const config = JSON.parse(text(folder, "nightly.json"));
    const released = text(at("night"));
    const { date } = JSON.parse(text(at("night"), ".puzzlepress/job.json"));
    setDay(9);
    expect((await run("night", config)).date).toBe(date);
    await run("again", config, { date });
    expect([text(at("night")), text(at("again"))]).toEqual([released, released]);
    await run("next", config);
    expect(ids(at("next")).filter((id) => released.includes(id))).toEqual([]);
  });
});

test("a series whose ledger is gone is refused beside its earlier output, unless it is to start anew", async () => {
  const { at, run, folder } = desk();
  await run("books/{date}", DAILY, { date: "2027-01-01" });
  rmSync(at("daily.ledger.sqlite"));
  const before = snapshot(folder);
  await expect(run("books/{date}", DAILY, { date: "2027-01-02", force: true })).rejects.toThrow(
    /is gone, but .*2027-01-01 holds.*Restore.*ledger import.*--new-ledger/,
  );
  expect(snapshot(folder)).toEqual(before);
  const options = { ...stoppedAtOnce, date: "2027-01-02" };
  await run("books/other", { ...DAILY, series: "other" }, options);
  await run("books/{date}", DAILY, { ...options, newLedger: true });
  expect(existsSync(at("daily.ledger.sqlite"))).toBe(true);
});

test("a restored backup is warned of until the later nights are imported, and they are kept", async () => {
  const { at, run } = desk();
  const night = async (day: number, options = {}) => {
    setDay(day);
    return (await run("books/{date}", DAILY, { date: `2027-01-0${day}`, ...options })).notes;
  };
  const [ledger, second] = [at("daily.ledger.sqlite"), at("books/2027-01-02")];
  await night(1, stoppedAtOnce);
  cpSync(ledger, at("backup"));
  await night(2);
  cpSync(at("backup"), ledger);
  expect(await night(3, { keep: 1 })).toEqual([
    expect.stringContaining(`lacks the puzzles in ${second}, which`),
  ]);
  const volume = await readVolume(catalogue, `${second}/puzzles.jsonl`);
  usingLedger(ledger, (open) => importVolume(open, volume));
  expect(await night(4, stoppedAtOnce)).toEqual([]);

  rmSync(ledger);
  expect(await night(5, { newLedger: true, ...stoppedAtOnce })).toEqual([]);
});

test("catching up ends the unfinished nights and goes on to today, but leaves tomorrow", async () => {
  const { at, run } = desk();
  for (const date of ["2027-01-01", "2027-01-04"])
    await run("{date}", DAILY, { ...stoppedAtOnce, date });
  setDay(3);
  expect(await run("{date}", DAILY, { catchUp: true })).toMatchObject({
    status: "passed",
    title: "Daily 2027-01-03",
    caughtUp: [{ status: "passed", title: "Daily 2027-01-01" }],
  });
  expect(existsSync(at("2027-01-04/puzzles.jsonl"))).toBe(false);
  await expect(run("fixed", DAILY, { catchUp: true })).rejects.toThrow(/a folder for each night/);
});

test("keeping the last nights deletes the job's own older files, and nothing else", async () => {
  const { at, run } = desk({ "b/2026-01-01/puzzles.jsonl": "not a job's" });
  const night = (day: number, options = {}) =>
    run("b/{date}", DAILY, { date: `2027-01-0${day}`, ...options });
  await night(1, stoppedAtOnce);
  for (const day of [2, 3, 4, 5]) await night(day);
  writeFileSync(at("b/2027-01-03/notes.txt"), "mine");
  renameSync(at("b/2027-01-04"), at("b/2026-12-31"));
  await night(6, { keep: 1, ...stoppedAtOnce });
  expect(readdirSync(at("b"))).toHaveLength(7);

  await night(6, { keep: 2 });
  const kept = ["2026-01-01", "2026-12-31", "2027-01-01", "2027-01-03", "2027-01-05", "2027-01-06"];
  expect(readdirSync(at("b"))).toEqual(kept);
  expect(kept.filter((name) => !existsSync(at(`b/${name}/puzzles.jsonl`)))).toEqual([
    "2027-01-01",
    "2027-01-03",
  ]);
  expect(readdirSync(at("b/2027-01-03"))).toEqual(["notes.txt"]);
});

test("a deadline stops a job, ready to resume", async () => {
  const { run } = desk();
  const config = { sections: [mazes(1_000_000)] };
  const { status, problems, made } = await run("out", config, { deadline: 1 });
  expect([status, problems]).toEqual(["interrupted", [expect.stringContaining("deadline of 1 s")]]);
  expect((await run("out", config, stoppedAtOnce)).made).toBe(made);
});

test("duplicates are a warning where a space is running out, and not where a seed is used again", async () => {
  const { run } = desk();
  const events: JobEvent[] = [];
  const onEvent = (event: JobEvent) => void events.push(event);
  for (const title of ["One", "Two"])
    await run(title, { series: "s", title, sections: [mazes(10)] }, { onEvent });
  expect(warningsIn(events)).toEqual([]);
  const { status } = await run(
    "small",
    { sections: [mazes(100, { width: 3, height: 3 })] },
    { onEvent },
  );
  expect([status, warningsIn(events)]).toEqual([
    "passed",
    [expect.stringMatching(/duplicates.*running out/)],
  ]);
});

test("a title that the font lacks is no matter where nothing is printed", async () => {
  const { run } = desk();
  const config = { title: "猫", sections: [mazes(1)] };
  await expect(run("out", config, { pdf: true })).rejects.toThrow(/猫/);
  expect((await run("out", config)).status).toBe("passed");
});

test("a replacement that is cut short leaves the old book, and one without PDFs leaves no stale one", async () => {
  const { at, run } = desk();
  const config = { sections: [mazes(2)] };
  await run("out", config, { pdf: true });
  const book = () => ["puzzles.jsonl", "home.pdf"].map((name) => hashOf(at("out"), name));
  const [before, [first, second]] = [book(), ids(at("out"))];
  const stop = new AbortController();
  const onEvent = ({ type }: JobEvent) => type === "note" && stop.abort();
  const { status } = await replacePuzzles(at("out"), [2], {
    workers: 1,
    signal: stop.signal,
    onEvent,
  });
  expect([status, book()]).toEqual(["interrupted", before]);

  await run("out", config);
  expect(ids(at("out"))).toEqual([first, expect.not.stringContaining(second)]);
  expect(existsSync(at("out/home.pdf"))).toBe(false);
});
