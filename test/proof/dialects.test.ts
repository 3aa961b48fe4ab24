import { expect, test } from "vitest";
import { checkRecord, parseRecord } from "../../src/check.ts";
import { reduction, VERDICTS } from "./support/records.ts";
import { outcome } from "./support/verdicts.ts";

const krissKross = (rows, words, solution) => ({
  kind: "kriss-kross",
  puzzle: { rows, words },
  solution,
});

test.each(VERDICTS)(
  "$id keeps its verdict with nulls, strange keys and a number for an id",
  (record) => {
    const absent = { format: null, claim: null, solution: null, grade: null, recipe: null };
    const spare = { rowCounts: null, columnCounts: null, enclosed: null, colour: "red" };
    const puzzle = { ...spare, ...record.puzzle };
    const other = { ...absent, id: 7, kind: record.kind, puzzle, source: { page: 3 } };
    expect(checkRecord(other).status).toBe(record.expect);
    expect(parseRecord(other).record.id).toBe("7");
  },
);

test("a clue may have null for its enumeration", () => {
  const across = [{ number: 1, clue: "Pet", enumeration: null }];
  const puzzle = { rows: ["..."], across, down: [], style: null, title: null };
  expect(outcome({ kind: "crossword", puzzle, solution: { rows: ["cat"] } })).toBe("verified");
});

test("a square grid, dead edges and no givens go without saying", () => {
  const maze = { rows: ["7c", "15"], start: [0, 0], goal: [1, 1] };
  expect(outcome({ kind: "maze", puzzle: maze })).toBe("verified");
  const next = ["oo", "oo"];
  expect(parseRecord({ kind: "life-reverse", puzzle: { next } }).record.puzzle).toEqual({
    edges: "dead",
    next,
    givens: ["??", "??"],
  });
});

test("words are read in composed capitals, without their gaps", () => {
  const record = krissKross(["....", "#u\u0308##", "#.##"], ["ma-ße", "A\u00dc b"]);
  expect(checkRecord(record).solution).toEqual({ rows: ["MAßE", "#Ü##", "#B##"] });
  expect(outcome({ ...record, solution: { rows: ["Maße", "#ü##", "#B##"] } })).toBe("verified");
});

test("case alone makes no puzzle unique", () => {
  expect(outcome(krissKross(["...", "##.", "##."], ["TAP", "POt"]))).toBe("several-solutions");
});

test("a partition may give only its buckets, or only its placements", () => {
  const record = reduction([3, 4, 5, 3, 4, 3]);
  const { buckets, placements } = checkRecord(record).solution;
  expect(outcome({ ...record, solution: { buckets, placements: null } })).toBe("verified");
  expect(checkRecord({ ...record, solution: { placements } })).toEqual({
    status: "verified",
    solution: { buckets, placements },
  });
  for (const wrong of [[], placements.slice(0, -1), placements.toReversed(), [null]]) {
    expect(checkRecord({ ...record, solution: { placements: wrong } }).status).toBe("refuted");
  }
});
