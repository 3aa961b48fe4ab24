// The configs that ship with the package, run as their users would run them.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { jsonLines, puzzlepress, ROOT, scratch } from "../support/cli.ts";

function desk() {
  const cwd = scratch();
  cpSync(join(ROOT, "configs"), cwd, { recursive: true });
  const read = (file: string) => readFileSync(join(cwd, file), "utf8");
  return {
    cwd,
    read,
    records: (folder: string) => jsonLines(read(`${folder}/puzzles.jsonl`)),
    judge: (program: string, ...args: string[]) =>
      execFileSync(program, args, { cwd, encoding: "utf8" }),
    run(line: string) {
      const { status, stderr } = puzzlepress(line.split(" "), { cwd });
      expect(status, stderr).toBe(0);
      return stderr;
    },
  };
}

const idsOf = (records) => records.map(({ id }) => id);

it("a publisher gets a volume with its cover, a second with no repeats, and large print", () => {
  const { cwd, read, records, judge, run } = desk();
  // Two of each section are enough here. The benchmark `job` makes the whole volume.
  const short = read("publisher.yaml").replace(/count: \d+/g, "count: 2");
  writeFileSync(join(cwd, "publisher.yaml"), short);
  run("run publisher.yaml --out one");
  const first = records("one");
  expect(first.filter(({ grade }) => grade)).toHaveLength(18);
  const pages = Number(judge("pdfinfo", "one/kdp.pdf").match(/Pages: +(\d+)/)[1]);
  const coverWidth = Number(judge("pdfinfo", "one/kdp-cover.pdf").match(/Page size: +([\d.]+)/)[1]);
  expect(pages % 2).toBe(0);
  expect(coverWidth / 72).toBeCloseTo(2 * 8.5 + pages * 0.002252 + 0.25, 2);

  // The seed stays, so that only the ledger stands between the two volumes.
  const next = short.replace("Volume 1", "Volume 2").replaceAll("count: 2", "count: 1");
  writeFileSync(join(cwd, "publisher.yaml"), next);
  run("run publisher.yaml --out two --no-pdf");
  expect(new Set(idsOf([...first, ...records("two")])).size).toBe(27);

  // It is read back just once, by `verify`.
  const large = read("large-print.yaml").replace("largePrint: true", "$&, readBack: false");
  writeFileSync(join(cwd, "large-print.yaml"), large);
  run("print one/puzzles.jsonl --config large-print.yaml --out large");
  expect(run("verify large/kdp.pdf")).toBe("18 verified.\n");
  const fonts = judge("pdftohtml", "-xml", "-stdout", "-i", "-zoom", "1", "large/kdp.pdf");
  const sizes = [...fonts.matchAll(/<fontspec [^>]*size="(\d+)"/g)].map(([, size]) => Number(size));
  expect(Math.min(...sizes)).toBe(16);
});

it("a teacher gets twenty German words as a folded A4 booklet, with a separate key", () => {
  const { records, judge, run } = desk();
  run("run teacher.yaml --seed class --out class");
  const [crossword, fillIn] = records("class");
  expect(crossword.puzzle.across.length + crossword.puzzle.down.length).toBe(20);
  expect(fillIn.puzzle.words).toEqual(expect.arrayContaining(["FRUEHLING", "PFUETZE"]));
  expect(judge("pdfinfo", "class/booklet.pdf")).toMatch(/Page size: +841.89 x 595.2\d+/);
  const [booklet, key] = ["booklet", "booklet-answers"].map((name) =>
    judge("pdftotext", `class/${name}.pdf`, "-"),
  );
  expect([booklet.includes("Waagerecht"), booklet.includes("Dann fallen die Blätter")]).toEqual([
    true,
    true,
  ]);
  expect(key).toContain("Lösungen");
  expect(run("verify class/booklet.pdf class/booklet-answers.pdf")).toBe("10 verified.\n");
});

it("a nightly job makes another booklet each night, and the same one when run again", () => {
  const { read, records, run } = desk();
  expect(run("run nightly.yaml --seed monday --out monday")).toContain("Starting a new ledger");
  run("run nightly.yaml --seed tuesday --out tuesday --no-pdf");
  run("run nightly.yaml --seed monday --out again");
  const ids = idsOf([...records("monday"), ...records("tuesday")]);
  expect(new Set(ids).size).toBe(ids.length);
  expect(read("again/puzzles.jsonl")).toBe(read("monday/puzzles.jsonl"));
  expect(read("again/home.pdf") === read("monday/home.pdf")).toBe(true);
});

it("a batch of yes- and no-instances comes with formulas that cadical refutes", () => {
  const { cwd, records, run } = desk();
  run("run instances.yaml --out batch");
  const proved = records("batch").filter(({ claim }) => claim !== "solvable");
  expect(new Set(proved.map(({ claim }) => claim))).toEqual(new Set(["unique", "unsolvable"]));
  const files = idsOf(proved).flatMap((id) => [`${id}.cnf`, `${id}.drup`]);
  expect(readdirSync(join(cwd, "batch/proofs")).sort()).toEqual(files.sort());
  const exits = idsOf(proved).map(
    (id) => spawnSync("cadical", ["-q", `batch/proofs/${id}.cnf`], { cwd }).status,
  );
  expect(new Set(exits)).toEqual(new Set([20]));
  expect(run("verify batch")).toBe("30 verified.\n");
});
