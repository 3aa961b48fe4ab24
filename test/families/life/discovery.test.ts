import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { apgcodeOf } from "../../../src/families/life/discovery/apgcode.ts";
import { takeCensus } from "../../../src/families/life/discovery/census.ts";
import { patternPuzzle } from "../../../src/families/life/discovery/claim.ts";
import { identifyPattern } from "../../../src/families/life/discovery/identify.ts";
import { orbitOf } from "../../../src/families/life/discovery/orbit.ts";
import { independentParts } from "../../../src/families/life/discovery/separation.ts";
import { Plane } from "../../../src/families/life/engine/plane.ts";
import { patternKind } from "../../../src/families/life/kinds.ts";
import { SOUP_SHIPS, summaryOf } from "../../../src/families/life/make/pattern-filter.ts";
import { stillProblem } from "../../../src/families/life/model/clues.ts";
import { blankRows, nextGeneration, rowsOf } from "../../../src/families/life/model/grid.ts";
import { cellsOf, gridOf, LIFE } from "../../../src/families/life/model/pattern.ts";
import { phasesOf } from "../../../src/families/life/model/phases.ts";
import { DEAD, LIVE, Worksheet } from "../../../src/families/life/model/worksheet.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { symmetries } from "../../../src/kit/symmetry.ts";
import { attempt, make } from "../../support/kind.ts";
import { CENSUS_SHARES, GLIDER, identify, kernel, read } from "./support.ts";

const PULSAR = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
const GLIDER_GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const supplies = { kernel: () => kernel };

const countsIn = (pattern: string | string[]) =>
  Object.fromEntries(identify(pattern).objects.map(({ name, count }) => [name, count]));

describe("identifying", () => {
  test.each([
    ["2o$2o!", { type: "still-life", period: 1, apgcode: "xs4_33", name: "block" }],
    ["b2o$o2bo$b2o!", { type: "still-life", apgcode: "xs6_696", name: "beehive" }],
    ["3o!", { type: "oscillator", period: 2, dx: 0, dy: 0, apgcode: "xp2_7", name: "blinker" }],
    ["bo$2bo$3o!", { type: "spaceship", period: 4, dx: 1, dy: 1, apgcode: "xq4_153" }],
    ["bo2bo$o$o3bo$4o!", { type: "spaceship", dx: -2, dy: 0, apgcode: "xq4_6frc" }],
    [PULSAR, { type: "oscillator", period: 3, name: "pulsar", objects: [{ count: 1 }] }],
    ["b2o$2o$bo!", { type: "settles", generation: 1103, population: 116 }],
    ["bo$3bo$2o2b3o!", { type: "settles", generation: 5206, population: 633 }],
    ["6bo$2o$bo3b3o!", { type: "dies-out", generation: 130, population: 0 }],
    ["7o!", { type: "settles", generation: 14, objects: [{ name: "beehive", count: 4 }] }],
    ["10o!", { type: "settles", period: 15, objects: [{ name: "pentadecathlon" }] }],
    ["x = 0, y = 0\n!", { type: "dies-out", generation: 0 }],
    ["x = 2, y = 2, rule = B36/S23\n2o$2o!", { apgcode: "xs4_33", name: null }],
  ])("%s", (text, expected) => expect(identify(text)).toMatchObject(expected));

  test("a honey farm is one still life made of four beehives", () => {
    const farm = "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo!";
    expect(identify(farm)).toMatchObject({
      type: "still-life",
      name: "honey farm",
      population: 24,
    });
    expect(countsIn(farm)).toEqual({ beehive: 4 });
  });

  test("the R-pentomino leaves its known ash", () => {
    const ash = { block: 8, glider: 6, beehive: 4, blinker: 4, boat: 1, loaf: 1, ship: 1 };
    expect(countsIn("b2o$2o$bo!")).toEqual(ash);
  });

  test("a glider that will hit a distant block has not settled until it has", () => {
    expect(identify("bo$2bo$3o500$502b2o$502b2o!").generation).toBeGreaterThan(1990);
    expect(identify("bo$2bo$3o500$2o$2o!")).toMatchObject({ type: "settles", generation: 0 });
  });

  test("oscillators side by side are one, even where their joint period outlasts patience", () => {
    const pair = "3o9$2bo4bo$2ob4ob2o$2bo4bo!";
    for (const patience of [100, 20]) {
      expect(identify(pair, patience)).toMatchObject({ type: "oscillator", period: 30 });
    }
  });

  test("a gun never settles", () => {
    expect(identify(GLIDER_GUN, 600)).toMatchObject({ type: "unsettled", generation: 600 });
  });

  test.each([
    ["T9,9", "3o!", { type: "oscillator", period: 2, name: "blinker" }],
    ["T8,8", "bo$2bo$3o!", { type: "spaceship", period: 4, dx: 1, dy: 1, name: "glider" }],
    ["P2,2", "2o$2o!", { type: "still-life", name: "block" }],
    ["P3,1", "3o!", { type: "dies-out", generation: 2 }],
    ["P9,9", "bo$2bo$3o!", { type: "settles", period: 1, population: 4 }],
    ["T20,20", "7o!", { type: "settles", generation: 14, period: 1, population: 24 }],
    // Stripes, which would fray at their ends on the plane.
    ["T4,4", "4o2$4o!", { type: "still-life", period: 1, apgcode: null }],
  ])("on the board %s, %s", (board, runs, expected) => {
    expect(identify(`x = 0, y = 0, rule = B3/S23:${board}\n${runs}`)).toMatchObject(expected);
  });

  test("a soup on a board settles when a naive stepper first repeats itself", () => {
    const random = seededRandom("boards");
    for (let soups = 0; soups < 40; soups++) {
      const bounds = { width: 7, height: 6, edges: random.pick(["dead", "torus"] as const) };
      let rows = rowsOf(bounds, () => (random.chance(0.4) ? "o" : "."));
      const found = identifyPattern({ rule: LIFE, cells: cellsOf(rows), bounds }, kernel);
      const seen: string[] = [];
      for (; !seen.includes(String(rows)); rows = nextGeneration(rows, bounds.edges)) {
        seen.push(String(rows));
      }
      const first = seen.indexOf(String(rows));
      expect([found.generation, found.period ?? 1]).toEqual([first, seen.length - first]);
    }
  });

  test("a vast pattern is refused", () => {
    expect(() => identify("o20000000bo!")).toThrow(/too large to identify/);
  });

  test("an apgcode is the same for every turn, mirror and phase", () => {
    const images = phasesOf(GLIDER, 4).flatMap((phase) => symmetries(gridOf(phase)));
    expect(new Set(images.map((rows) => identify([...rows]).apgcode))).toEqual(
      new Set(["xq4_153"]),
    );
  });

  test("an apgcode spells long gaps so that they are read back", () => {
    const rows = ["oo", "oo"].map((row) => row + ".".repeat(83) + row);
    expect(identify(rows).apgcode).toBe("xs8_33yzyzy133");
    expect(gridOf(read("xs8_33yzyzy133").cells)).toEqual(rows);
  });
});

/** Every still life in a box with at most so many cells, by backtracking over the puzzles' clues. */
function stillLifes(side: number, mostCells: number, isAtTop = false) {
  const size = { width: side, height: side };
  const sheet = new Worksheet(stillProblem({ rows: blankRows(size) }));
  const found: (readonly string[])[] = [];
  const search = (cell: number, cells: number) => {
    if (isAtTop && cell === side && cells === 0) return;
    if (cell === side * side) {
      found.push(rowsOf(size, (x, y) => (sheet.states[y * side + x] === LIVE ? "o" : ".")));
      return;
    }
    for (const state of cells < mostCells ? [DEAD, LIVE] : [DEAD]) {
      if (sheet.wouldBreak(cell, state)) continue;
      sheet.mark(cell, state);
      search(cell + 1, cells + state);
      sheet.rubOut(cell);
    }
  };
  search(0, 0);
  return found;
}

describe("published counts", () => {
  test("still lifes that fit a square box (OEIS A136278)", () => {
    const counts = [1, 2, 3, 4, 5, 6].map((side) => stillLifes(side, side * side).length);
    expect(counts).toEqual([1, 2, 12, 83, 417, 3928]);
  });

  test("strict still lifes of 4 to 10 cells (OEIS A019473), once pseudo-objects are split", () => {
    const strict = stillLifes(8, 10, true)
      .map(cellsOf)
      .filter((cells) => independentParts([cells, cells], LIFE).length === 1);
    const codes = [...new Set(strict.map((cells) => apgcodeOf("still-life", [cells])))];
    const sized = (cells: number) => codes.filter((code) => code.startsWith(`xs${cells}_`)).length;
    expect([4, 5, 6, 7, 8, 9, 10].map(sized)).toEqual([2, 1, 5, 4, 9, 10, 25]);
  });

  test("the shares of the commonest objects in a census", () => {
    const { objects } = takeCensus(1000, "none", seededRandom("census"), kernel);
    const total = objects.reduce((sum, { count }) => sum + count, 0);
    expect(objects.slice(0, 4).map(({ name }) => name)).toEqual(Object.keys(CENSUS_SHARES));
    for (const [at, oneIn] of Object.values(CENSUS_SHARES).entries()) {
      // The published shares have two digits, and a thousand soups add a few per cent of noise.
      expect(Math.abs(total / objects[at].count / oneIn - 1)).toBeLessThan(0.1);
    }
  });
});

describe("life-pattern", () => {
  test.each([
    [{ type: "still-life", minCells: 10, maxCells: 14 }, /^xs1[0-4]_/],
    [{ type: "oscillator" }, /^xp/],
    [{ period: 3, symmetry: "full" }, /^xp3_/],
    [{ type: "spaceship" }, /^xq4_/],
  ])("finds what %j asks for, and the checker confirms it", (params, apgcode) => {
    const record = make(patternKind, params, 1, { supplies });
    expect(record.puzzle.apgcode).toMatch(apgcode);
    expect(checkRecord(record).status).toBe("verified");
  });

  test.each(["easy", "medium", "hard"])("can be %s", (grade) => {
    expect(make(patternKind, { grade }, 1, { supplies }).grade).toBe(grade);
  });

  test("keeps its stream, whatever was searched before", () => {
    const codes = [1, 2, 3, 1].map(
      (seed) => make(patternKind, {}, seed, { supplies }).puzzle.apgcode,
    );
    expect(codes[3]).toBe(codes[0]);
    expect(codes).toMatchInlineSnapshot(`
      [
        "xp2_7",
        "xs4_252",
        "xq4_153",
        "xp2_7",
      ]
    `);
  });

  test("knows the true figures of the four ships", () => {
    const orbits = ["xq4_153", "xq4_6frc", "xq4_27dee6", "xq4_27deee6"].map((code) =>
      orbitOf(read(code).cells, new Plane(kernel, LIFE), 4),
    );
    expect(orbits.map((orbit) => orbit && summaryOf(orbit))).toEqual(SOUP_SHIPS);
  });

  test("says that soups give no fifth spaceship", () => {
    expect(attempt(patternKind, { type: "spaceship" }, 1, { supplies, index: 4 })).toMatchObject({
      status: "impossible",
      reason: expect.stringContaining("at most 4"),
    });
  });

  test.each([
    { type: "still-life", period: 2 },
    { type: "oscillator", period: 1 },
    { type: "spaceship", period: 7 },
    { minCells: 9, maxCells: 8 },
    { period: 7 },
    { type: "spaceship", grade: "easy" },
    { type: "spaceship", minCells: 14 },
    { grade: "easy", period: 5 },
    { grade: "medium", minCells: 25 },
    { grade: "hard", type: "still-life", maxCells: 24 },
  ])("refuses %j before any search", (params) => {
    expect(() => attempt(patternKind, params, 1)).toThrow(/period|minCells|maxCells/);
  });

  test("has one canonical form for all phases and turns", () => {
    const forms = phasesOf(GLIDER, 4)
      .flatMap((phase) => symmetries(gridOf(phase)))
      .map((rows) => patternKind.canonical({ rows, type: "spaceship", period: 4, dx: 1, dy: 1 }));
    expect(new Set(forms)).toEqual(new Set(["153"]));
  });

  test.each([
    ["bo$2bo$3o!", {}, "verified"],
    ["bo$2bo$3o!", { period: 8 }, "refuted"],
    ["2o$o!", { type: "still-life" as const }, "refuted"],
    ["xp2_7", {}, "verified"],
    ["xp3_7", {}, "refuted"],
  ])("%s with the claim %j is %s", (text, claim, status) => {
    const puzzle = patternPuzzle(read(text), kernel, claim);
    expect(checkRecord({ kind: "life-pattern", puzzle }).status).toBe(status);
  });

  test.each([
    ["2o$o!", /nothing to prove/],
    ["x = 3, y = 1, rule = B3/S23:T9,9\n3o!", /open plane/],
    ["#r 23/36\n3o!", /B3\/S23/],
    ["3o3000$3000b3o!", /limit of 4 million/],
  ])("%j cannot be certified", (text, message) => {
    expect(() => patternPuzzle(read(text), kernel)).toThrow(message);
  });
});
