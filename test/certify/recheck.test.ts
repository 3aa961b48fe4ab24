import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkersFor } from "../../src/built-in-checkers.ts";
import { checkProofFiles, clausesIn } from "../../src/certify/proof-files.ts";
import { headed } from "../../src/io/cnf-heading.ts";
import { loadSatSolver } from "../../src/io/sat-solver.ts";
import { proveRecord, toCnf } from "../../src/proof/index.ts";
import { puzzlepress, scratch } from "../support/cli.ts";

const CHECKERS = checkersFor({});
const solver = await loadSatSolver();
const sudoku = (...rows: string[]) => ({ id: "one", kind: "sudoku", puzzle: { rows } });
const UNIQUE = sudoku("1...", "..2.", ".3..", "...4");
const OTHER = sudoku("2...", "..1.", ".3..", "...4");
/** No digit is left for the first row's last cell. */
const STUCK = { ...sudoku("123.", "...4", "....", "...."), claim: "unsolvable" };

async function recheck(record, proved = record, { cnf = (it) => it, drup = (it) => it } = {}) {
  const proof = proveRecord(CHECKERS, proved, solver);
  const files = {
    "one.cnf": cnf(headed(CHECKERS, proved, proof.cnf)),
    "one.drup": drup(proof.drup),
  };
  const verdict = await checkProofFiles(CHECKERS, record, join(scratch(files), "one"), {});
  return verdict.rule ?? verdict.status;
}

const unheaded = (cnf: string) => cnf.replace(/^c (puzzle|sha256) .*\n/gm, "");

describe("a stored proof", () => {
  test.each([UNIQUE, STUCK])("holds for its own record", async (record) => {
    expect(await recheck(record)).toBe("verified");
  });

  test("holds without a heading, with Windows line ends and with deletions", async () => {
    const cnf = (text) => unheaded(text).replaceAll("\n", "\r\n");
    expect(await recheck(UNIQUE, UNIQUE, { cnf, drup: (it) => `d 1 2 0\n${it}` })).toBe("verified");
  });

  test("proves nothing of another puzzle, whatever its heading says", async () => {
    expect(await recheck(OTHER, UNIQUE)).toBe("wrong-formula");
    expect(await recheck(OTHER, UNIQUE, { cnf: unheaded })).toBe("wrong-formula");
  });

  test("may not add a clause that makes it easy", async () => {
    expect(await recheck(UNIQUE, UNIQUE, { cnf: (it) => `${it}0\n` })).toBe("wrong-formula");
  });

  test("must reach the empty clause by steps that follow", async () => {
    expect(await recheck(UNIQUE, UNIQUE, { drup: () => "" })).toBe("wrong-proof");
    const open = sudoku("1...", "....", "....", "....");
    const folder = scratch({ "one.cnf": toCnf(CHECKERS, open).cnf, "one.drup": "0\n" });
    const verdict = await checkProofFiles(CHECKERS, open, join(folder, "one"), {});
    expect(verdict.rule).toBe("wrong-proof");
  });

  test("that is not text, or is cut short, is an error", () => {
    expect(() => clausesIn("1 0\na\u0002\u0000")).toThrow("not a clause");
    expect(() => clausesIn("1 0\n2 3")).toThrow("cut short");
  });
});

test("an id cannot write a clause", () => {
  expect(clausesIn(headed(CHECKERS, { ...UNIQUE, id: "x\n0" }, ""))).toEqual([]);
});

test("`recheck` checks what `verify --proof` stored, which names its puzzle", () => {
  const cwd = scratch({ "puzzles.jsonl": JSON.stringify(UNIQUE) });
  puzzlepress(["verify", "puzzles.jsonl", "--proof", "proofs", "--workers", "1"], { cwd });
  const hash = createHash("sha256").update(JSON.stringify(UNIQUE.puzzle)).digest("hex");
  expect(readFileSync(join(cwd, "proofs/one.cnf"), "utf8")).toMatch(
    new RegExp(`^c puzzle one\nc sha256 ${hash}\n[^]*^c var 1 `, "m"),
  );
  expect(puzzlepress(["recheck", "puzzles.jsonl"], { cwd })).toMatchObject({
    status: 0,
    stdout: "verified   one  (sudoku)\n",
  });
  writeFileSync(join(cwd, "puzzles.jsonl"), JSON.stringify(OTHER));
  expect(puzzlepress(["recheck", "puzzles.jsonl"], { cwd }).status).toBe(1);
});
