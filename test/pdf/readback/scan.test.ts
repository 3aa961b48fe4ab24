import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { toPng } from "../../../src/io/png.ts";
import type { Shape } from "../../../src/kit/drawing.ts";
import { PLAIN_INKS } from "../../../src/kit/ink.ts";
import { openPdf } from "../../../src/pdf/readback/pdf-marks.ts";
import { printedPage } from "../../../src/pdf/readback/scan.ts";
import { ROOT } from "../../support/cli.ts";
import { pdfOf } from "../../support/readback.ts";

const SIZE = { width: 100, height: 100 };

async function scan(shapes: Shape[], unit?: [number, number]) {
  const pdf = await openPdf(pdfOf([{ ...SIZE, shapes }]));
  const scanner = printedPage(await pdf.marksOn(1)).scan;
  await pdf.close();
  return scanner({ x: 30, y: 30, ...SIZE }, unit);
}

const text = (words: string, x: number, y: number, more = {}): Shape => ({
  type: "text",
  text: words,
  x,
  y,
  size: 10,
  ...more,
});

const ROLES = ["paper", "faint-rule", "muted", "line"] as const;

describe("the ink at a point", () => {
  const place = fc.integer({ min: 5, max: 95 });
  const points = fc
    .array(fc.tuple(place, place), { minLength: 3, maxLength: 5 })
    .map((list) => list.flat());
  const ink = fc.constantFrom(...ROLES);
  const stroke = fc.record({
    width: fc.integer({ min: 2, max: 8 }),
    ink,
    cap: fc.constant("round"),
  });
  const angle = fc.integer({ min: 1, max: 6 });
  const shape = fc.oneof(
    fc.record({ type: fc.constant("lines"), lines: fc.array(points, { maxLength: 2 }), stroke }),
    fc.record({
      type: fc.constant("polygons"),
      polygons: fc.array(points, { maxLength: 3 }),
      fill: ink,
    }),
    fc.record({
      type: fc.constant("rect"),
      x: place,
      y: place,
      width: place,
      height: place,
      fill: ink,
    }),
    fc.record({
      type: fc.constant("circle"),
      x: place,
      y: place,
      radius: place,
      fill: ink,
      stroke,
    }),
    fc.record({
      type: fc.constant("arcs"),
      x: place,
      y: place,
      arcs: fc.tuple(fc.record({ radius: place, from: fc.constant(0.5), to: angle })),
      stroke,
    }),
  ) as fc.Arbitrary<Shape>;

  it("is what another renderer paints from the same drawing as SVG", async () => {
    const check = fc.asyncProperty(
      fc.array(shape, { minLength: 2, maxLength: 5 }),
      async (shapes) => {
        const seen = await scan(shapes);
        const { data } = PNG.sync.read(Buffer.from(await toPng({ ...SIZE, shapes }, { dpi: 144 })));
        const level = (x: number, y: number) => data[4 * (200 * y + x)];
        const wrong = [];
        for (let y = 2; y < 198; y += 3) {
          for (let x = 2; x < 198; x += 3) {
            // A pixel near an edge is a blend, and says nothing about its middle.
            const around = [-1, 0, 1].flatMap((dy) =>
              [-1, 0, 1].map((dx) => level(x + dx, y + dy)),
            );
            if (new Set(around).size > 1) continue;
            const point = [(x + 0.5) / 2, (y + 0.5) / 2] as const;
            const role = seen.roleAt(...point, ROLES);
            const gap = PLAIN_INKS[role] - (1 - level(x, y) / 255);
            if (Math.abs(gap) > 0.02 || !seen.shows(role, ...point)) wrong.push([x / 2, y / 2]);
          }
        }
        expect(wrong).toEqual([]);
      },
    );
    await fc.assert(check, { numRuns: 25 });
  });

  it("follows caps and dashes", async () => {
    const line = (y: number, style: object): Shape => ({
      type: "lines",
      lines: [[20, y, 80, y]],
      stroke: { width: 4, ...style },
    });
    const seen = await scan([
      line(10, {}),
      line(20, { cap: "butt" }),
      line(30, { cap: "butt", dash: [10, 5] }),
    ]);
    expect([11.5, 21.5].map((y) => seen.roleAt(18.5, y, ROLES))).toEqual(["line", "paper"]);
    expect([25, 32, 40].map((x) => seen.roleAt(x, 30, ROLES))).toEqual(["line", "paper", "line"]);
  });
});

describe("the text of a region", () => {
  it("comes back run by run, with ligatures, kerning and accents undone", async () => {
    const seen = await scan([
      text("12", 0, 20, { bold: true }),
      text("AVA’s office, Łódź", 16, 20),
    ]);
    expect(seen.texts.map((run) => run.text)).toEqual(["12", "AVA’s office, Łódź"]);
  });

  it("is placed in cells", async () => {
    const seen = await scan([text("Q", 50, 33.3, { align: "centre" })], [20, 20]);
    expect([seen.width, seen.textIn(2, 1, 1, 1), seen.textIn(1, 1, 1, 1)]).toEqual([5, "Q", ""]);
  });

  it("leaves out what is painted over or has no contrast", async () => {
    const seen = await scan([
      text("covered", 0, 10),
      { type: "rect", x: 0, y: 0, width: 100, height: 15, fill: "paper" },
      text("white on white", 0, 30, { ink: "paper" }),
      { type: "rect", x: 0, y: 40, width: 100, height: 40, fill: "block" },
      text("black on black", 0, 55),
      text("white on black", 0, 70, { ink: "paper" }),
    ]);
    expect(seen.texts.map((run) => run.text)).toEqual(["white on black"]);
  });
});

it("loading pdf.js leaves the built-ins as they were", () => {
  const script = `const before = [[].push, JSON.parse];
    await import("./dist/pdf/readback/index.js");
    console.log(before[0] === [].push && before[1] === JSON.parse);`;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      cwd: ROOT,
      encoding: "utf8",
    }),
  ).toBe("true\n");
});
