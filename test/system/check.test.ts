import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkRecord } from "../../src/check.ts";
import { loadSatSolver } from "../../src/io/sat-solver.ts";
import { grid, withCell } from "../proof/support/boards.ts";
import { gardensOfEden, orphan, VERDICTS } from "../proof/support/records.ts";
import { outcome } from "../proof/support/verdicts.ts";
import { CNF_KINDS, proveRecord, toCnf } from "../support/catalogue.ts";
import { puzzlepress, scratch } from "../support/cli.ts";

const [SATISFIABLE, UNSATISFIABLE] = [10, 20];
const solver = await loadSatSolver();

function cadical(cnf, ...flags) {
  const { status, stdout, error } = spawnSync("cadical", ["-q", ...flags], {
    input: cnf,
    encoding: "utf8",
  });
  if (error) throw error;
  return { status, literals: new Set(stdout.match(/-?\d+/g)) };
}

/** What the true variables of a model mean, by the comments of the formula alone. */
function factsIn(cnf) {
  const { literals } = cadical(cnf);
  const legend = [...cnf.matchAll(/^c var (\d+) (.*)$/gm)];
  return legend.filter(([, variable]) => literals.has(variable)).map(([, , fact]) => fact);
}

const byId = (id) => VERDICTS.find((record) => record.id === id);

test.each(VERDICTS.filter(({ kind }) => CNF_KINDS.includes(kind)))(
  "CaDiCaL agrees about $id",
  (record) => {
    const rule = outcome(record);
    const anySolution = toCnf({ ...record, claim: "unsolvable" }).cnf;
    expect(cadical(anySolution).status).toBe(rule === "no-solution" ? UNSATISFIABLE : SATISFIABLE);
    if (rule === "no-solution") return;
    expect(cadical(toCnf(record).cnf).status).toBe(
      rule === "verified" ? UNSATISFIABLE : SATISFIABLE,
    );
  },
);

test("a model of a kriss-kross reads as its second solution", () => {
  const record = { ...byId("kriss-kross-transposable"), solution: { rows: ["CAT", "O#O", "WET"] } };
  const facts = factsIn(toCnf(record).cnf);
  const letterAt = (x, y) =>
    facts.find((fact) => fact.startsWith(`cell ${x} ${y} `))?.at(-1) ?? "#";
  expect(grid(3, 3, letterAt)).toEqual(["COW", "A#E", "TOT"]);
});

test("a model of a Life puzzle reads as a second solution", () => {
  const record = { ...byId("life-reverse-b0"), claim: "solvable" };
  const facts = factsIn(toCnf(record).cnf);
  const solution = {
    rows: grid(5, 5, (x, y) => (facts.includes(`cell ${x} ${y} live`) ? "o" : ".")),
  };
  expect(outcome({ ...record, solution })).toBe("verified");
  expect(solution).not.toEqual(checkRecord(record).solution);
});

test("a model of a packing names its buckets", () => {
  const record = { ...byId("tetris-partition-b2"), solution: { buckets: [0, 0, 0, 1, 1, 1] } };
  expect(record.puzzle.numbers).toEqual([4, 6, 2, 2, 7, 3]);
  expect(factsIn(toCnf(record).cnf)).toEqual(["buckets 1 hold 7 6", "buckets 1 hold 4 3 2 2"]);
});

test("the Life Lexicon's Gardens of Eden have no predecessor, by proofs that check", () => {
  const gardens = gardensOfEden();
  expect(gardens.map(({ length }) => length)).toEqual([12, 10]);
  for (const rows of gardens) {
    const { verdict, cnf } = proveRecord(orphan(rows), solver);
    expect(verdict).toEqual({ status: "verified" });
    expect(cadical(cnf).status).toBe(UNSATISFIABLE);
  }
});

test("a Garden of Eden is too hard for a short plain search, but not with the solver", () => {
  const [, rows] = gardensOfEden();
  const steps = 50_000_000;
  expect(outcome(orphan(rows), { steps })).toBe("budget-spent");
  expect(outcome(orphan(rows), { steps, solver })).toBe("verified");
  const damaged = withCell(rows, 4, 4, "?").with(5, "?".repeat(10));
  expect(outcome(orphan(damaged), { steps, solver })).toBe("has-solution");
});

test("a book that holds a Garden of Eden is read back with the solver", () => {
  const cwd = scratch({ "eden.json": JSON.stringify(orphan(gardensOfEden()[1])) });
  expect(puzzlepress(["print", "eden.json", "--out", "."], { cwd }).status).toBe(0);
  const { stdout } = puzzlepress(["verify", "home.pdf", "--steps", "50000000"], { cwd });
  expect(stdout).toMatch(/^verified/);
});

test("a Garden of Eden in a file is certified from the command line", () => {
  const cells = gardensOfEden()[1].join("\n").toUpperCase();
  const cwd = scratch({ "eden.cells": `!claim: Garden of Eden\n${cells}\n` });
  const { status, stdout } = puzzlepress(["verify", "eden.cells", "--proof", "proofs"], { cwd });
  expect([status, stdout]).toEqual([0, "verified   eden  (life-reverse)\n"]);
  expect(readdirSync(join(cwd, "proofs"))).toEqual(["eden.cnf", "eden.drup"]);
  expect(cadical(readFileSync(join(cwd, "proofs/eden.cnf"))).status).toBe(UNSATISFIABLE);
});

/**
 * The first line of a proof that Debian's CaDiCaL does not confirm, or -1. With no decisions and no
 * simplification it can only propagate units, which is just what a line of DRUP may rest on.
 */
function firstUnconfirmed(cnf, drup) {
  const linesOf = (text) => text.split("\n").filter((line) => /^-?\d/.test(line));
  const lemmas = linesOf(drup);
  return lemmas.findIndex((lemma, at) => {
    const denial = lemma
      .split(" ")
      .slice(0, -1)
      .map((literal) => `${-literal} 0`);
    const clauses = [...linesOf(cnf), ...lemmas.slice(0, at), ...denial];
    const text = `p cnf ${cnf.match(/^p cnf (\d+)/m)[1]} ${clauses.length}\n${clauses.join("\n")}\n`;
    return cadical(text, "--plain", "--lucky=false", "-d", "0").status !== UNSATISFIABLE;
  });
}

test("CaDiCaL confirms every line of our proofs by unit propagation, and no gap in one", () => {
  const proofs = VERDICTS.filter(({ kind }) => CNF_KINDS.includes(kind))
    .map((record) => proveRecord(record, solver))
    .filter(({ drup }) => drup !== undefined);
  expect(proofs).toHaveLength(12);
  for (const { cnf, drup } of proofs) {
    expect(drup).toMatch(/(^|\n)0\n$/);
    expect(firstUnconfirmed(cnf, drup)).toBe(-1);
  }
  const [longest] = proofs.toSorted((a, b) => b.drup.length - a.drup.length);
  expect(firstUnconfirmed(longest.cnf, "0\n")).toBe(0);
});
