import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { checkRecord } from "../../src/check.ts";
import { fixture, jsonLines, puzzlepress, scratch } from "../support/cli.ts";
import { AMBIGUOUS_FILL_IN, GLIDER, PERFECT_MAZE, UNIQUE_FILL_IN } from "./samples.ts";

const GOOD = jsonLines(readFileSync(fixture("verdicts.jsonl"), "utf8")).filter(
  (record) => record.expect === "verified",
);
const ONE_OF_EACH = [...new Map(GOOD.map((record) => [record.kind, record])).values()];
const asLines = (records: object[]) => records.map((record) => JSON.stringify(record)).join("\n");

/** `verify` reads the book back, so `print` need not. */
function verdictsOnBookOf(file: string, cwd: string) {
  writeFileSync(join(cwd, "book.yaml"), "editions: [{ readBack: false, answers: back }]");
  const print = ["print", file, "--config", "book.yaml", "--out", "book"];
  expect(puzzlepress(print, { cwd }).status).toBe(0);
  return puzzlepress(["verify", "book/home.pdf"], { cwd }).stderr;
}

describe("import", () => {
  it("gathers a folder into records that print as a book and read back", () => {
    const cwd = scratch({
      "in/a": readFileSync(fixture("puz/latin1-v1.3.puz")),
      "in/b": UNIQUE_FILL_IN,
      "in/c": PERFECT_MAZE,
      "in/d": "3, 4, 5, 3, 4, 3",
      "in/e": GLIDER,
    });
    expect(puzzlepress(["import", "in", "--out", "all.jsonl"], { cwd }).status).toBe(0);
    const records = jsonLines(readFileSync(join(cwd, "all.jsonl"), "utf8"));
    expect(records[1]).toMatchObject({
      format: 1,
      claim: "unique",
      solution: { rows: ["CAT", "O#O", "WET"] },
    });
    expect(verdictsOnBookOf("all.jsonl", cwd)).toBe("5 verified.\n");
  });

  it("keeps a refuted puzzle, says so and exits 1", () => {
    const { status, stdout, stderr } = puzzlepress(["import"], { input: AMBIGUOUS_FILL_IN });
    expect([status, jsonLines(stdout).length, stderr]).toEqual([
      1,
      1,
      expect.stringContaining("several-solutions"),
    ]);
  });
});

it("records in another program's spelling print, and the book reads back", () => {
  const partition = GOOD.find(({ kind }) => kind === "tetris-partition");
  const { placements } = checkRecord(partition).solution;
  const fillIn = { rows: [".a.", ".#.", "..."], words: ["cat", "Cow", "tot", "wet"] };
  const cwd = scratch({
    "theirs.jsonl": asLines([
      { id: 1, kind: "kriss-kross", claim: null, puzzle: fillIn, solution: null },
      { id: 2, kind: "maze", puzzle: { rows: ["baf"], start: [0, 0], goal: [2, 0] } },
      { id: 3, kind: partition.kind, puzzle: partition.puzzle, solution: { placements } },
    ]),
  });
  expect(verdictsOnBookOf("theirs.jsonl", cwd)).toBe("3 verified.\n");
});

describe("export", () => {
  it("draws each kind's puzzle and answer", () => {
    const cwd = scratch({ "a.jsonl": asLines(ONE_OF_EACH) });
    expect(
      puzzlepress(
        ["export", "a.jsonl", "--to", "png", "--answers", "--dpi", "40", "--out", "art"],
        { cwd },
      ).status,
    ).toBe(0);
    const names = ONE_OF_EACH.flatMap(({ id }) => [`${id}.png`, `${id}-answer.png`]);
    expect(readdirSync(join(cwd, "art")).sort()).toEqual(names.toSorted());
    const isInked = (name: string) =>
      PNG.sync.read(readFileSync(join(cwd, "art", name))).data.some((level) => level < 128);
    expect(names.filter((name) => !isInked(name))).toEqual([]);
  });

  it("writes no picture of a refuted puzzle, but does write its formula", () => {
    const cwd = scratch({ "grid.txt": AMBIGUOUS_FILL_IN });
    expect(puzzlepress(["export", "grid.txt", "--to", "svg", "--out", "out"], { cwd }).status).toBe(
      1,
    );
    expect(existsSync(join(cwd, "out"))).toBe(false);
    expect(puzzlepress(["export", "grid.txt", "--to", "CNF", "--out", "out"], { cwd }).status).toBe(
      0,
    );
    expect(readFileSync(join(cwd, "out/grid.cnf"), "utf8")).toMatch(/^p cnf \d+ \d+$/m);
  });

  it.each(["puz", "ipuz", "xd"])("carries a crossword through .%s unchanged", (format) => {
    const cwd = scratch();
    puzzlepress(["export", fixture("puz/same.ipuz"), "--to", format, "--out", "."], { cwd });
    const [{ puzzle, solution }] = jsonLines(
      puzzlepress(["import", `same.${format}`], { cwd }).stdout,
    );
    expect([puzzle.across[0].clue, solution.rows]).toEqual([
      "Mäusejäger — “groß”",
      ["CAT", "O#O", "WET"],
    ]);
  });

  it("names the kinds that a format cannot hold, and fails if that is all of them", () => {
    const cwd = scratch({ "a.jsonl": asLines(ONE_OF_EACH) });
    const some = puzzlepress(["export", "a.jsonl", "--to", "rle", "--out", "out"], { cwd });
    expect([some.status, some.stderr]).toEqual([
      0,
      expect.stringContaining("Passed over: 1 maze puzzle"),
    ]);
    expect(puzzlepress(["export", "a.jsonl", "--to", "puz", "--out", "out"], { cwd }).status).toBe(
      2,
    );
  });

  it("does not overwrite other work", () => {
    const cwd = scratch({ "a.jsonl": asLines([GOOD[0]]) });
    writeFileSync(join(cwd, "maze-a0.svg"), "mine");
    const { status, stderr } = puzzlepress(["export", "a.jsonl", "--to", "svg", "--out", "."], {
      cwd,
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining("add --force")]);
    expect(readFileSync(join(cwd, "maze-a0.svg"), "utf8")).toBe("mine");
  });
});
