import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stepLife } from "../../../src/families/life/check/step.ts";
import { Plane } from "../../../src/families/life/engine/plane.ts";
import { lehmerFractions, type Symmetry, soup } from "../../../src/families/life/engine/soup.ts";
import { universeOf } from "../../../src/families/life/engine/universe.ts";
import {
  boxOf,
  cellsOf,
  gridOf,
  LIFE,
  type Rule,
  shifted,
} from "../../../src/families/life/model/pattern.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { mirrored, symmetries } from "../../../src/kit/symmetry.ts";
import { GLIDER, kernel, referenceSoup } from "./support.ts";

const edges = fc.constantFrom("dead" as const, "torus" as const);
const rules = fc.record({ birth: fc.nat(255).map((counts) => counts << 1), survival: fc.nat(511) });

function randomCells(width: number, height: number, seed: number, symmetry: Symmetry = "none") {
  const random = seededRandom(String(seed));
  return soup({ x: 0, y: 0, width, height }, symmetry, () => random.chance(0.4));
}

/** The definition of a rule, on the open plane. */
function stepByDefinition(cells: Int32Array, rule: Rule) {
  const { x, y, width, height } = boxOf(cells);
  const rows = gridOf(cells, { x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
  const next = rows.map((row, j) =>
    row.replace(/./g, (cell, i) => {
      const window = [-1, 0, 1].map((dy) => rows[j + dy]?.slice(Math.max(0, i - 1), i + 2) ?? "");
      const count = window.join("").split("o").length - 1 - Number(cell === "o");
      return ((cell === "o" ? rule.survival : rule.birth) >> count) & 1 ? "o" : ".";
    }),
  );
  return shifted(cellsOf(next), x - 1, y - 1);
}

const placed = (cells: Int32Array) => ({ ...boxOf(cells), rows: gridOf(cells) });

describe("a bounded board", () => {
  test.each([1, 2, 31, 33, 64, 65, 127, 128, 129, 256])(
    "of width %i steps as the checker's naive stepper does",
    (width) => {
      const heights = fc.constantFrom(1, 2, 3, 7, 49);
      fc.assert(
        fc.property(heights, edges, fc.nat(), (height, edge, seed) => {
          const box = { x: 0, y: 0, width, height };
          const cells = randomCells(width, height, seed);
          const board = universeOf({ rule: LIFE, cells, bounds: { ...box, edges: edge } }, kernel);
          let rows = gridOf(cells, box);
          for (let generation = 0; generation < 4; generation++) {
            board.step(1);
            rows = stepLife(rows, edge);
            expect(gridOf(board.cells(), box)).toEqual(rows);
          }
        }),
        { numRuns: 14 },
      );
    },
  );

  test.each([
    ["torus", [92_026, 105_486, 35_441, 17_408]],
    ["dead", [92_026, 105_486, 35_441, 16_905]],
  ] as const)("has the reference populations with %s edges", (edge, populations) => {
    const board = universeOf(referenceSoup(edge), kernel);
    const after = (generations: number) => {
      board.step(generations);
      return board.population;
    };
    expect([0, 1, 99, 900].map(after)).toEqual(populations);
  });

  test.each([
    [1_000_001, 1],
    [40_000, 40_000],
  ])("of %i x %i is refused", (width, height) => {
    const bounds = { width, height, edges: "torus" } as const;
    expect(() => universeOf({ rule: LIFE, cells: cellsOf(["o"]), bounds }, kernel)).toThrow(
      /limit/,
    );
  });
});

describe("the open plane", () => {
  const offsets = fc.integer({ min: -70, max: 70 });

  test("follows any rule, across the borders of tiles", () => {
    fc.assert(
      fc.property(rules, offsets, offsets, fc.nat(), (rule, dx, dy, seed) => {
        let cells = shifted(randomCells(20, 20, seed), dx, dy);
        const plane = new Plane(kernel, rule).load(cells);
        for (let generation = 0; generation < 5; generation++) {
          plane.step(1);
          cells = stepByDefinition(cells, rule);
          expect(placed(plane.cells())).toEqual(placed(cells));
        }
      }),
      { numRuns: 40 },
    );
  });

  test("agrees with a board too large to touch, as tiles sleep, wake and are freed", () => {
    fc.assert(
      fc.property(fc.oneof(fc.constant(LIFE), rules), fc.nat(), (rule, seed) => {
        const generations = rule === LIFE ? 601 : 40;
        const cells = shifted(randomCells(40, 40, seed), 340, 340);
        const bounds = { width: 720, height: 720, edges: "dead" } as const;
        const [board, plane] = [bounds, undefined].map((within) => {
          const universe = universeOf({ rule, cells, bounds: within }, kernel);
          universe.step(generations);
          return placed(universe.cells());
        });
        expect(plane).toEqual(board);
      }),
      { numRuns: 16 },
    );
  });

  test("wakes a tile in time for a change that comes at the speed of light", () => {
    // A long line's flanks move outwards by a cell every generation.
    const lines = fc.constantFrom(["o".repeat(40)], Array<string>(40).fill("o"));
    const strides = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(lines, offsets, offsets, strides, (rows, dx, dy, steps) => {
        const cells = shifted(cellsOf(rows), 120 + dx, 120 + dy);
        const bounds = { width: 300, height: 300, edges: "dead" } as const;
        const [board, plane] = [bounds, undefined].map((it) =>
          universeOf({ rule: LIFE, cells, bounds: it }, kernel),
        );
        for (const generations of steps) {
          board.step(generations);
          plane.step(generations);
          expect(placed(plane.cells())).toEqual(placed(board.cells()));
        }
      }),
      { numRuns: 60 },
    );
  });

  test("costs what its live cells cost, however far apart they are", () => {
    const glider = cellsOf(GLIDER);
    const plane = new Plane(kernel, LIFE).load(
      Int32Array.of(...glider, ...shifted(glider, 9e8, -9e8)),
    );
    expect(plane.step(40_000)).toBeLessThan(40_000 * 2 * 4);
    expect(boxOf(plane.cells())).toMatchObject({ x: 10_000, y: 10_000 - 9e8, width: 9e8 + 3 });
  });

  test("does no work for a blinker, and keeps its phase", () => {
    const plane = new Plane(kernel, LIFE).load(shifted(cellsOf(["ooo"]), 5, 5));
    expect(plane.step(999_999_999)).toBeLessThan(10);
    expect(gridOf(plane.cells())).toEqual(["o", "o", "o"]);
  });
});

describe("soups", () => {
  test("the reference generator starts with its published values", () => {
    const next = lehmerFractions(1);
    const values = [969969, 940839860961, 8314623918062, 1225235686792, 1019772801028];
    expect(values.map(() => Math.round(next() * 9095665192937))).toEqual(values);
  });

  test.each([
    ["none", 8],
    ["mirror", 4],
    ["half-turn", 4],
    ["two-mirrors", 2],
    ["quarter-turn", 2],
    ["full", 1],
  ] as const)("with the symmetry %s have %i distinct images", (symmetry, images) => {
    for (const side of [15, 16]) {
      const rows = gridOf(randomCells(side, side, 1, symmetry));
      expect(new Set(symmetries(rows).map(String)).size).toBe(images);
      expect(String(mirrored(rows)) === String(rows)).toBe(/mirror|full/.test(symmetry));
    }
  });
});
