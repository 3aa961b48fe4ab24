import { expect } from "vitest";
import { checkRecord, countSolutions } from "../../../src/check.ts";

/** "verified", or the rule behind any other verdict. */
export function outcome(record, options = {}) {
  const verdict = checkRecord(record, options);
  return verdict.status === "verified" ? "verified" : verdict.rule;
}

export function count(record, options = {}) {
  const result = countSolutions(record, Number.POSITIVE_INFINITY, options);
  return result.status === "counted" ? result.count : result.rule;
}

/** Holds the count, the three claims and their evidence to a number of solutions found elsewhere. */
export function expectSolutions(record, solutions, ifOne = ["verified"]) {
  expect(count(record)).toBe(solutions);
  const claiming = (claim) => outcome({ ...record, claim });
  expect(claiming("solvable")).toBe(solutions > 0 ? "verified" : "no-solution");
  expect(claiming("unsolvable")).toBe(solutions > 0 ? "has-solution" : "verified");
  const due = [["no-solution"], ifOne][solutions] ?? ["several-solutions"];
  expect(due).toContain(claiming("unique"));
  if (solutions < 2) return;
  const { evidence } = checkRecord({ ...record, claim: "unique" });
  expect(evidence.solutions[0]).not.toEqual(evidence.solutions[1]);
  for (const solution of evidence.solutions) {
    expect(outcome({ ...record, claim: "solvable", solution })).toBe("verified");
  }
}
