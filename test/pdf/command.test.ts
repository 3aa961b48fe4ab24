import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { printRecords } from "../../src/index.ts";
import { tryLock } from "../../src/ledger/lock.ts";
import { mazes } from "../support/books.ts";
import { puzzlepress, scratch } from "../support/cli.ts";

const lines = (records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");

function folderWith(files: Record<string, string>) {
  const cwd = scratch(files);
  const run = (command: string) => puzzlepress(command.split(" "), { cwd });
  return { cwd, run, read: (file: string) => readFileSync(join(cwd, file), "utf8") };
}

describe("puzzlepress print", () => {
  it("leaves a book that verify proves again", () => {
    const { cwd, run, read } = folderWith({
      "bare.jsonl": lines(mazes(2).map(({ kind, puzzle }) => ({ kind, puzzle }))),
      "book.yaml": "title: 2027\neditions: [{ trim: 8,5x11, answers: back }]",
    });
    const { status, stdout, stderr } = run("print bare.jsonl --config book.yaml --out book --json");
    expect([status, stderr]).toEqual([0, ""]);
    expect(JSON.parse(stdout)).toEqual(JSON.parse(read("book/report.json")));
    expect(readdirSync(join(cwd, "book"))).toEqual([
      ".puzzlepress",
      "home.layout.json",
      "home.pdf",
      "puzzles.jsonl",
      "report.json",
    ]);
    expect(run("verify book/home.pdf").status).toBe(0);
  });

  it("replaces its own printing of the same records, and other work only when forced", async () => {
    const { cwd: out, read } = folderWith({});
    const config = { editions: [{ frontMatter: false, answers: "none" }] };
    await printRecords(mazes(2), { out, config });
    expect((await printRecords(mazes(2), { out, config })).editions[0].status).toBe("printed");
    const before = read("puzzles.jsonl");
    await expect(printRecords(mazes(1), { out, config })).rejects.toThrow(
      /other work \(puzzles\.jsonl, home\.pdf.*--force/,
    );
    expect(read("puzzles.jsonl")).toBe(before);
    await printRecords(mazes(1), { out, config, force: true });
    expect(read("puzzles.jsonl")).not.toBe(before);
  });

  it("adds an edition to a job's folder without touching its records or its report", () => {
    const job = { "job/puzzles.jsonl": lines(mazes(1)), "job/report.json": '{"seed": "1"}' };
    const { run, read } = folderWith(job);
    const { stdout } = run("print job/puzzles.jsonl --out job");
    expect(stdout).toBe(`${join("job", "home.pdf")}\n${join("job", "home-answers.pdf")}\n`);
    for (const [file, content] of Object.entries(job)) expect(read(file)).toBe(content);
    expect(JSON.parse(read("job/print-report.json")).editions[0].status).toBe("printed");
  });

  it("refuses a folder in which a job is at work", async () => {
    const { cwd: out } = folderWith({ ".puzzlepress/lock": "" });
    const lock = tryLock(join(out, ".puzzlepress/lock"));
    await expect(printRecords(mazes(1), { out })).rejects.toThrow(/another run is already working/);
    lock?.release();
    expect(readdirSync(out)).toEqual([".puzzlepress"]);
  });

  it("exits 1 and writes nothing for a refuted record", () => {
    const [good, other] = mazes(2);
    const { cwd, run } = folderWith({
      "bad.jsonl": lines([good, { ...other, solution: good.solution }]),
    });
    const { status, stderr } = run("print bad.jsonl --out book");
    expect([status, existsSync(join(cwd, "book"))]).toEqual([1, false]);
    expect(stderr).toContain("bad.jsonl: puzzle 2 is refuted");
  });

  it("exits 2 for an edition that cannot be made, and names the config's line where it can", () => {
    const { run } = folderWith({
      "few.jsonl": lines(mazes(2)),
      "trim.yaml": "editions:\n  - profile: kdp\n    trim: A3",
      "kdp.yaml": "editions: [{ profile: kdp }]",
    });
    expect(run("print few.jsonl --config trim.yaml --out book")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("trim.yaml:3: editions[0].trim: KDP does not print"),
    });
    expect(run("print few.jsonl --config kdp.yaml --out book")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("kdp was not printed: KDP needs at least 24 pages"),
    });
  });
});
