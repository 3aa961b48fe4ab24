import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord, countSolutions, KIND_NAMES, parseRecord } from "../../src/check.ts";
import { COMMON_RULES } from "../../src/proof/claims.ts";
import { CLAIMS } from "../../src/proof/record.ts";
import { toCnf } from "../support/catalogue.ts";
import { blank, range } from "./support/boards.ts";
import { BROKEN, BROKEN_BY_ANY_KIND } from "./support/broken.ts";
import { reduction, VERDICTS } from "./support/records.ts";
import { outcome } from "./support/verdicts.ts";

const VERIFIED = VERDICTS.filter((record) => record.expect === "verified");

test.each(VERDICTS)("$id is $expect", (record) => {
  expect(checkRecord(record).status).toBe(record.expect);
});

test.each(VERIFIED)("$id is verified again with the solution that was found", (record) => {
  const { solution } = checkRecord(record);
  expect(checkRecord({ ...record, solution })).toMatchObject({ status: "verified", solution });
});

describe("the rules of any kind", () => {
  test("each have a record that breaks them", () => {
    expect(Object.keys(BROKEN_BY_ANY_KIND).sort()).toEqual(COMMON_RULES.toSorted());
  });

  test.each(Object.entries(BROKEN_BY_ANY_KIND))("name %s", (rule, record) => {
    expect(checkRecord(record)).toMatchObject({ status: "refuted", rule });
  });
});

describe("parsing", () => {
  const { puzzle } = VERDICTS[0];

  test.each([
    [null, /^record: /],
    [{ kind: "kakuro", puzzle }, /^kind: /],
    [{ kind: "maze" }, /^puzzle: /],
    [{ kind: "maze", format: 2, puzzle }, /^format: /],
    [{ kind: "maze", puzzle: { ...puzzle, rows: ["7c", "1x"] } }, /^puzzle\.rows\[1\]: /],
    [{ kind: "maze", puzzle, solution: { path: [[0, -1]] } }, /^solution\.path: /],
  ])("names the key that is wrong (%#)", (json, key) => {
    expect(parseRecord(json).message).toMatch(key);
  });

  test("passes over unknown keys and a null solution", () => {
    const parsed = parseRecord({ kind: "maze", puzzle, solution: null, colour: "red" });
    expect(parsed).toEqual({ ok: true, record: { kind: "maze", puzzle } });
  });
});

describe("giving up", () => {
  test.each(VERIFIED)("leaves $id undecided when the steps run out", (record) => {
    expect(checkRecord(record, { steps: 5 })).toMatchObject({
      status: "undecided",
      rule: "budget-spent",
    });
  });

  const ends = { grid: "square", start: [0, 0], goal: [0, 0] };
  const pattern = { rows: ["ooo"], type: "oscillator", period: 2, dx: 0, dy: 0 };
  const play = { board: ["...."], pieces: "I", rotation: "srs", objective: "rows", score: 1 };
  test.each([
    ["maze", { ...ends, rows: blank(6000, 6000, "0") }],
    ["kriss-kross", { rows: blank(501, 500, "."), words: [] }],
    ["kriss-kross", { rows: [".."], words: Array(2001).fill("OX") }],
    ["crossword", { rows: blank(501, 500, "."), across: [], down: [] }],
    ["tetris-partition", { ...reduction([1, 1, 2]).puzzle, numbers: range(3003) }],
    ["tetris-clear", { board: blank(4, 36, "."), pieces: "I".repeat(36) }],
    ["tetris-play", { ...play, headroom: 1e12 }],
    ["life-reverse", { edges: "dead", next: blank(129, 128), givens: blank(129, 128) }],
    ["life-still", { rows: blank(129, 128) }],
    ["life-forward", { edges: "dead", rows: blank(2001, 2000, "."), generations: 1 }],
    ["life-pattern", { ...pattern, rows: blank(2001, 2000, "o") }],
    ["life-pattern", { ...pattern, apgcode: "0".repeat(100_001) }],
  ])("on a %s past its limit is not a refutation (%#)", (kind, puzzle) => {
    expect(checkRecord({ kind, puzzle })).toMatchObject({ status: "undecided", rule: "too-large" });
  });

  test("on a row too long to match is not a refutation either", () => {
    const record = { kind: "kriss-kross", puzzle: { rows: ["Ж".repeat(3e7)], words: [] } };
    expect(outcome(record)).toBe("too-large");
    expect(() => parseRecord(record)).not.toThrow();
  });

  test("is at once where huge numbers are merely declared", () => {
    const forward = { edges: "torus", rows: ["o"], generations: 1e15 };
    expect(outcome({ kind: "life-forward", puzzle: forward })).toBe("budget-spent");
    const { kind, puzzle } = reduction([1, 1, 2]);
    expect(outcome({ kind, puzzle: { ...puzzle, numbers: [1e15, 1, 1] } })).toBe("wrong-board");
  });

  test("stops a count at its cap", () => {
    const record = { kind: "life-still", puzzle: { rows: blank(3, 3) } };
    expect([5, 13].map((cap) => countSolutions(record, cap))).toEqual([
      { status: "counted", count: 5, capped: true },
      { status: "counted", count: 12, capped: false },
    ]);
  });
});

describe("hostile input", () => {
  const options = { steps: 200_000 };
  const expectAnswers = (json) => {
    for (const answer of [checkRecord(json, options), countSolutions(json, 3, options)]) {
      expect(answer.rule, answer.detail).not.toBe("checker-failed");
    }
  };

  test("of any JSON gets a verdict", () => {
    const puzzles = fc.record({ kind: fc.constantFrom(...KIND_NAMES), puzzle: fc.jsonValue() });
    fc.assert(fc.property(fc.oneof(fc.jsonValue(), puzzles), expectAnswers));
  });

  test("of deep nesting is malformed", () => {
    const nested = JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`);
    expect(outcome({ kind: "life-still", puzzle: { rows: nested }, measures: nested })).toBe(
      "malformed",
    );
  });

  /** The value with one part of it, found by following `choices`, damaged. */
  function damaged(value, [choice = 0, ...choices], junk) {
    if (typeof value === "number") return [value + 1, value - 1, 0, 1e9, junk][choice % 5];
    if (typeof value === "string") {
      const at = choices[0] % value.length;
      const cut = (middle) => value.slice(0, at) + middle + value.slice(at + 1);
      return [cut(value.at(choices[1] % value.length)), cut("."), cut(""), junk][choice % 4];
    }
    const keys = Object.keys(value ?? {});
    if (keys.length === 0) return junk;
    const key = keys[choice % keys.length];
    if (!Array.isArray(value)) return { ...value, [key]: damaged(value[key], choices, junk) };
    if (choices[0] % 7 === 0) return value.toSpliced(key, 1);
    return value.with(key, damaged(value[key], choices, junk));
  }

  test("of nearly good records gets a verdict", () => {
    const solved = VERIFIED.map((record) => ({
      ...record,
      solution: checkRecord(record).solution,
    }));
    const records = [...solved, ...Object.values(BROKEN).flatMap(Object.values)];
    const choices = fc.array(fc.nat(), { minLength: 9, maxLength: 9 });
    const parts = [fc.constantFrom(...records), fc.constantFrom(...CLAIMS), choices].map(fc.noBias);
    fc.assert(
      fc.property(...parts, fc.jsonValue(), ({ kind, puzzle, solution }, claim, path, junk) => {
        const json = { kind, claim, ...damaged({ puzzle, solution }, path, junk) };
        expectAnswers(json);
        if (path[8] % 10 === 0) expect(toCnf(json, options).rule).not.toBe("checker-failed");
      }),
      { numRuns: 800 },
    );
  });
});
