// Faults of our own drawing: each is put into a good drawing, which is printed and read back.

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Drawing, Region, Shape, Text } from "../../../src/kit/drawing.ts";
import { frame } from "../../../src/testing/frames.ts";
import { printAndReadBack, printingOf } from "../../../src/testing/printing.ts";
import { kindNamed } from "../../support/catalogue.ts";
import { fixture, jsonLines } from "../../support/cli.ts";

const RECORDS = jsonLines(readFileSync(fixture("released/0.1.jsonl"), "utf8"));

type Spoil = (drawing: Drawing) => readonly Shape[];

/** The verdict on a puzzle whose drawing is spoilt. The unspoilt one must pass. */
async function verdictOn(name: string, spoil: Spoil) {
  const kind = kindNamed(name);
  const record = RECORDS.find((it) => it.kind === name);
  const good = { ...printingOf(kind, record, frame()), answer: [] };
  const puzzle = good.puzzle.map((drawing) => ({ ...drawing, shapes: spoil(drawing) }));
  const [before, after] = await printAndReadBack(kind, [good, { ...good, puzzle }], {
    isProved: true,
  });
  expect(before.status).toBe("verified");
  return after;
}

function refutation(detail: string | RegExp) {
  return { status: "refuted", detail: expect.stringMatching(detail) };
}

const inTexts =
  (change: (text: Text) => Partial<Text>): Spoil =>
  ({ shapes }) =>
    shapes.map((shape) => (shape.type === "text" ? { ...shape, ...change(shape) } : shape));

const swapping = (one: string, other: string) =>
  inTexts(({ text }) => ({ text: { [one]: other, [other]: one }[text] ?? text }));

const adding =
  (name: string, shapeAt: (region: Region, drawing: Drawing) => Shape): Spoil =>
  (drawing) => [
    ...drawing.shapes,
    shapeAt(
      drawing.regions.findLast((it) => it.name === name),
      drawing,
    ),
  ];

const line = (...points: number[]): Shape => ({
  type: "lines",
  lines: [points],
  stroke: { width: 1 },
});

/** Replaces the first inner wall of a maze, given its line and the size of a cell. */
const inWall =
  (change: (wall: readonly number[], cell: number) => (readonly number[])[]): Spoil =>
  ({ shapes, regions }) => {
    const walls = shapes.find((it) => it.type === "lines" && it.stroke.ink === "wall");
    const [wall, ...rest] = walls.lines;
    const lines = [...change(wall, regions[0].unit[0]), ...rest];
    return shapes.map((it) => (it === walls ? { ...walls, lines } : it));
  };

describe("what a solver relies on", () => {
  it("has the right target for Buckets", async () => {
    const spoil = inTexts(({ text }) => ({ text: text.replace("exactly 30", "exactly 31") }));
    expect(await verdictOn("tetris-partition", spoil)).toMatchObject(refutation(/exactly 31/));
  });

  it.each([
    ["crossword", "Across", "Down"],
    ["life-reverse", "Before", "After"],
  ])("of a %s does not have %s and %s swapped", async (kind, one, other) => {
    expect(await verdictOn(kind, swapping(one, other))).toMatchObject(refutation(`"${other}"`));
  });

  it.each([
    ["Beacon", "Bacon", "name"],
    ["Oscillator", "Spaceship", "type"],
    ["6 cells", "8 cells", "size"],
  ])("of a pattern says %s, and not %s", async (right, wrong, fact) => {
    const spoil = inTexts(({ text }) => ({ text: text.replace(right, wrong) }));
    expect(await verdictOn("life-pattern", spoil)).toMatchObject(refutation(`its ${fact} is not`));
  });

  it("has its arrows at its gates", async () => {
    const aside = (points: readonly number[]) => points.map((it, at) => it + (at % 2 ? 0 : 6));
    const spoil: Spoil = ({ shapes }) =>
      shapes.map((it) => (it.fill === "mark" ? { ...it, polygons: it.polygons.map(aside) } : it));
    expect(await verdictOn("maze", spoil)).toMatchObject(
      refutation(/a sign \(mark\) out of place/),
    );
  });

  it("has no border that is far too heavy", async () => {
    const spoil: Spoil = ({ shapes }) =>
      shapes.map((it) => (it.type === "rect" && it.stroke ? { ...it, stroke: { width: 6 } } : it));
    expect(await verdictOn("life-still", spoil)).toMatchObject(refutation(/of another weight/));
  });

  it("has each height under its strip", async () => {
    const spoil = inTexts(({ text, x }) => (text === "16" ? { x: x + 2 } : {}));
    expect(await verdictOn("tetris-partition", spoil)).toMatchObject(refutation(/out of place/));
  });

  it("has no extra word in its list", async () => {
    const spoil = adding("word", ({ x, y, height }) => ({
      type: "text",
      text: "EXTRA",
      x,
      y: y + 1.4 * height,
      size: 10.5,
    }));
    expect(await verdictOn("kriss-kross", spoil)).toMatchObject(
      refutation(/"EXTRA" that is no part of it/),
    );
  });
});

describe("the walls of a maze", () => {
  it("have no gap, even one that misses their middle", async () => {
    const spoil = inWall(([x, y, toX, toY, ...rest], cell) => {
      const at = (cells: number) => [
        x + cells * cell * Math.sign(toX - x),
        y + cells * cell * Math.sign(toY - y),
      ];
      return [
        [x, y, ...at(0.1)],
        [...at(0.35), toX, toY, ...rest],
      ];
    });
    expect(await verdictOn("maze", spoil)).toMatchObject(
      refutation(/has a gap in a line \(wall\), \d+ mm from the left/),
    );
  });

  it("keep to the grid", async () => {
    const spoil = inWall((wall, cell) => [wall, wall.slice(0, 4).map((it) => it + 0.25 * cell)]);
    expect(await verdictOn("maze", spoil)).toMatchObject(refutation(/has a stray line/));
  });
});

describe("a stroke that belongs to nothing", () => {
  it.each(RECORDS.map(({ kind }) => kind))("fails a %s, with its place", async (kind) => {
    const spoil: Spoil = ({ shapes }) => [...shapes, line(-4, -4, 2, -3)];
    // The drawing begins 30 points into its page.
    expect(await verdictOn(kind, spoil)).toMatchObject(
      refutation(/has a stray line, 10 mm from the left of the page and 9 mm from the top/),
    );
  });

  it.each([
    ["kriss-kross", "word"],
    ["crossword", "down"],
  ])("fails a %s where it runs through the text of a %s", async (kind, region) => {
    const spoil = adding(region, ({ x, y, width }) => line(x, y + 6, x + width, y + 6));
    expect(await verdictOn(kind, spoil)).toMatchObject(refutation(/with a line through it/));
  });
});

describe("ink that nobody can read", () => {
  it.each([
    ["text of 1 pt", { size: 1 }],
    ["text that is too pale", { ink: "pale-floor" }],
  ] as const)("fails a puzzle: %s", async (_, change) => {
    const spoil = inTexts(({ text }) => (text === "PANDA" ? change : {}));
    expect(await verdictOn("kriss-kross", spoil)).toMatchObject({ rule: "puzzle-differs" });
  });

  it("fails a puzzle: walls that are too pale, or too thin", async () => {
    for (const change of [{ ink: "pale-floor" }, { width: 0.1 }]) {
      const spoil: Spoil = ({ shapes }) =>
        shapes.map((it) =>
          it.type === "lines" ? { ...it, stroke: { ...it.stroke, ...change } } : it,
        );
      expect((await verdictOn("maze", spoil)).status).toBe("refuted");
    }
  });
});
