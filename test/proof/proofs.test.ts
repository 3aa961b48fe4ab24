import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord, countSolutions } from "../../src/check.ts";
import { loadSatSolver } from "../../src/io/sat-solver.ts";
import { ask } from "../../src/proof/ask.ts";
import { budgetOf } from "../../src/proof/budget.ts";
import { flawInProof } from "../../src/proof/sat/drup.ts";
import { Formula } from "../../src/proof/sat/formula.ts";
import { CHECKERS, CNF_KINDS, proveRecord, toCnf } from "../support/catalogue.ts";
import { blank, range } from "./support/boards.ts";
import * as brute from "./support/brute-force.ts";
import { VERDICTS } from "./support/records.ts";
import { outcome } from "./support/verdicts.ts";

const solver = await loadSatSolver();
const byId = (id) => VERDICTS.find((record) => record.id === id);
const clausesIn = (text) =>
  text
    .split("\n")
    .filter((line) => /^-?\d/.test(line))
    .map((line) => line.split(" ").slice(0, -1).map(Number));

/** Every model over all variables, helpers included, as the set of those that are true. */
function modelsOf({ clauses, variables }) {
  const [models, blocked] = [[], [...clauses]];
  for (;;) {
    const { trueVariables } = solver.solve(blocked, variables);
    if (!trueVariables) return models;
    models.push(trueVariables);
    blocked.push(range(variables).map((at) => (trueVariables.has(at + 1) ? -at - 1 : at + 1)));
  }
}

const encodingOf = (record) => ask(CHECKERS, record, {}, ({ problem }) => problem.encode());

describe("an encoding", () => {
  test.each([
    ["kriss-kross", brute.anyFillIn, brute.fillingsByBruteForce],
    ["tetris-partition", brute.anyPartition, brute.packingsByBruteForce],
    ["life-reverse", brute.anyReverse, brute.predecessorsByBruteForce],
    ["life-still", brute.anyStill, brute.stillLifesByBruteForce],
  ])("of %s has one model for each solution that brute force finds", (_, records, bruteForce) => {
    fc.assert(
      fc.property(records, (record) => {
        const solutions = bruteForce(record.puzzle);
        fc.pre(solutions < 20);
        const { formula, decode, exclude } = encodingOf(record);
        const models = modelsOf(formula);
        expect(models).toHaveLength(solutions);
        for (const model of models) {
          const solution = decode((variable) => model.has(variable));
          expect(outcome({ ...record, claim: "solvable", solution })).toBe("verified");
          const isKept = (other) =>
            exclude(solution).some((literal) => other.has(Math.abs(literal)) === literal > 0);
          expect(models.filter((other) => !isKept(other))).toEqual([model]);
        }
      }),
      { numRuns: 50 },
    );
  });

  test("of a square has as many models as it has still lifes (OEIS A136278)", () => {
    const inSquare = (side) =>
      encodingOf({ kind: "life-still", puzzle: { rows: blank(side, side) } });
    expect([1, 2, 3, 4].map((side) => modelsOf(inSquare(side).formula).length)).toEqual([
      1, 2, 12, 83,
    ]);
  });

  test("stops at the limit of clauses", () => {
    const [formula, clause] = [new Formula(), [1]];
    for (let added = 0; added < 2_000_000; added++) formula.add(clause);
    expect(() => formula.add(clause)).toThrow(/at most 2,000,000 clauses/);
  });

  test("of 'exactly k of five' has as many models as Pascal's triangle says", () => {
    const choosing = (k) => {
      const formula = new Formula();
      formula.exactly(
        k,
        range(5).map(() => formula.variable()),
      );
      return modelsOf(formula).length;
    };
    expect(range(7).map(choosing)).toEqual([1, 5, 10, 10, 5, 1, 0]);
  });
});

describe("the proof checker", () => {
  const flaw = (clauses, lemmas, variables = 4) =>
    flawInProof({ clauses, variables }, lemmas, budgetOf());
  const everySign = [
    [1, 2],
    [1, -2],
    [-1, 2],
    [-1, -2],
  ];

  test("accepts a proof by unit propagation", () => {
    expect(flaw(everySign, [[1], []])).toBeUndefined();
  });

  test.each([
    [everySign, [[]], /Lemma 1 does not follow/],
    [everySign, [[1]], /does not reach the empty clause/],
    [everySign, [], /does not reach the empty clause/],
    [everySign, [[3], [1], []], /Lemma 1 does not follow/],
    [everySign.slice(0, 3), [[1], [-2], []], /Lemma 2 does not follow/],
    [everySign, [[5, 1], []], /unknown variable/],
    [everySign, [[0], []], /unknown variable/],
  ])("rejects a broken proof (%#)", (clauses, lemmas, message) => {
    expect(flaw(clauses, lemmas)).toMatch(message);
  });

  test("accepts just the lemmas that a naive propagator does", () => {
    const literal = fc.noBias(fc.constantFrom(1, 2, 3, 4, 5, 6, -1, -2, -3, -4, -5, -6));
    const clause = (minLength) => fc.noBias(fc.array(literal, { minLength, maxLength: 3 }));
    const follows = (clauses, lemma) => {
      const held = new Set(lemma.map((other) => -other));
      for (const other of range(13).flatMap(() => clauses)) {
        const open = new Set(other.filter((one) => !held.has(-one)));
        if (open.size === 0) return true;
        if (open.size === 1) held.add([...open][0]);
      }
      return [...held].some((one) => held.has(-one));
    };
    const formulas = fc.array(clause(2), { minLength: 12, maxLength: 24 });
    fc.assert(
      fc.property(formulas, fc.array(clause(1), { maxLength: 6 }), (clauses, steps) => {
        const lemmas = [...steps, []];
        const first = lemmas.findIndex(
          (lemma, at) => !follows([...clauses, ...lemmas.slice(0, at)], lemma),
        );
        expect(flaw(clauses, lemmas, 6)?.match(/\d+/)[0]).toBe(
          first < 0 ? undefined : `${first + 1}`,
        );
      }),
      { numRuns: 1000 },
    );
  });
});

describe("a proof of a record", () => {
  test.each(VERDICTS)("of $id comes only if it is verified and has a formula", (record) => {
    const { verdict, cnf, drup } = proveRecord(record, solver);
    expect(verdict).toEqual(checkRecord(record));
    expect(drup !== undefined).toBe(
      record.expect === "verified" && CNF_KINDS.includes(record.kind),
    );
    if (drup === undefined) return;
    expect(cnf).toBe(toCnf(record).cnf);
    const variables = Number(cnf.match(/^p cnf (\d+)/m)[1]);
    expect(
      flawInProof({ clauses: clausesIn(cnf), variables }, clausesIn(drup), budgetOf()),
    ).toBeUndefined();
  });

  test("shows that no packing exists", () => {
    const record = { ...byId("tetris-partition-no-instance"), claim: "unsolvable" };
    expect(proveRecord(record, solver)).toMatchObject({
      verdict: { status: "verified" },
      drup: "0\n",
    });
  });

  test("cannot be asked of a puzzle with no first solution, or no formula", () => {
    expect(toCnf(byId("kriss-kross-b0"))).toMatchObject({ status: "refuted", rule: "no-solution" });
    expect(toCnf(byId("maze-a0"))).toMatchObject({ status: "undecided", rule: "no-encoding" });
  });

  test.each([
    [{ status: "unsatisfiable", lemmas: [[]] }, "proof-rejected"],
    [{ status: "satisfiable", trueVariables: new Set() }, "proof-rejected"],
    [{ status: "gave-up" }, "budget-spent"],
  ])("is undecided if the solver merely says %j", (answer, rule) => {
    expect(proveRecord(byId("life-reverse-a2"), { solve: () => answer })).toEqual({
      verdict: expect.objectContaining({ status: "undecided", rule }),
    });
  });

  test("is undecided past the solver's budget of conflicts", async () => {
    const { verdict } = proveRecord(byId("life-reverse-a2"), await loadSatSolver({ conflicts: 1 }));
    expect(verdict).toMatchObject({ status: "undecided", rule: "budget-spent" });
  });
});

test("the solver takes over where plain search gives up", () => {
  const record = { kind: "life-still", puzzle: { rows: blank(24, 24) } };
  const steps = 8_000_000;
  expect(outcome(record, { steps })).toBe("budget-spent");
  expect(outcome(record, { steps, solver })).toBe("several-solutions");
  expect(countSolutions(record, 1, { steps, solver })).toMatchObject({ count: 1, capped: true });
  expect(outcome(byId("maze-a0"), { steps: 5, solver })).toBe("budget-spent");
});
