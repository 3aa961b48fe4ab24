import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { designOf } from "../../src/book/design.ts";
import { findBlend } from "../../src/book/designs/inks.ts";
import { designSchema } from "../../src/book/designs/keys.ts";
import { LOOKS, loadLook } from "../../src/book/designs/load.ts";
import { restyled } from "../../src/book/designs/restyle.ts";
import { fontRuns } from "../../src/book/faces.ts";
import { shaperOf } from "../../src/book/shaping.ts";
import { bundledTypeface } from "../../src/io/fonts.ts";
import { byKey, validate } from "../../src/io/validate.ts";
import type { Drawing } from "../../src/kit/drawing.ts";
import { pressOf } from "../support/books.ts";
import { scratch } from "../support/cli.ts";

const lookOf = async (design: unknown, folder = ".") =>
  loadLook(validate(designSchema, design, byKey), folder);
const familyOf = (file: Buffer) => shaperOf(file).font.familyName;

describe("a design", () => {
  it("starts from a file that starts from another, whose paths are its own", async () => {
    const folder = scratch({
      "house.yaml": "from: Classic\nframe: double\nfonts: { display: mine.ttf }\n",
      "series.yaml": "from: house.yaml\nmargins: { top: 25.4mm }\ncolours: { wall: '#03A' }\n",
    });
    expect(await lookOf({ from: "series.yaml", weights: { route: 2 } }, folder)).toMatchObject({
      name: "classic",
      frame: "double",
      folio: "centred",
      fonts: { text: "literata", display: { regular: join(folder, "mine.ttf") } },
      margins: { top: expect.closeTo(72) },
      weights: { wall: 0.7, route: 2 },
      colours: { wall: "#0033aa" },
    });
  });

  it.each([
    ["from: clasic", /a\.yaml:1: from: "clasic" is not known. Did you mean "classic"/],
    ["from: kids\nframes: line", /a\.yaml:2: frames: .*Did you mean "frame"/],
    ["colours:\n  wall: #abcdef", /a\.yaml:2: .*"#abcdef" as a comment.*in quotes/],
    ["inks: { goal: 0.15 }", /goal is as dark as start/],
    ["colours: { wall: '#fff' }", /colours: wall is as dark as paper/],
    ["inks: { tint: 0.05 }", /too pale for a press/],
    ["from: a.yaml", /or one from itself/],
    ["- kids", /not a design/],
    ["", /not a design/],
  ])("refuses a file that says %j", async (text, message) => {
    await expect(lookOf("a.yaml", scratch({ "a.yaml": text }))).rejects.toThrow(message);
  });

  it("that is bundled keeps its marks apart, in black and in colour", () => {
    const blends = Object.values(LOOKS).flatMap((it) => [
      findBlend(it, false),
      findBlend(it, true),
    ]);
    expect(blends.filter(Boolean)).toEqual([]);
  });

  it("leaves the page that puzzles are planned for as it is", async () => {
    const pageIn = async (design: string) => {
      const { measure, ...page } = (await pressOf([{ profile: "screen" }], { design })).page;
      return { ...page, word: measure("Puzzle", { size: 10 }) };
    };
    for (const name of ["classic", "modern", "kids"]) {
      expect(await pageIn(name)).toEqual(await pageIn("plain"));
    }
  });

  it("holds its margins and its lines to the printer's least", async () => {
    const design = { margins: { inside: 0.1, top: 1 }, weights: { wall: 0.5 } };
    const [spec] = (await pressOf([{ profile: "kdp", cover: false }], { design })).editions;
    const book = designOf(spec, 200);
    expect(book.margins.top).toBe(72);
    expect(book.margins.inside).toBeGreaterThanOrEqual(36);
    const shapes = [1, 4].map((width) => ({
      type: "lines",
      lines: [],
      stroke: { width, ink: "wall" },
    }));
    expect(restyled({ width: 1, height: 1, shapes } as Drawing, book).shapes).toMatchObject([
      { stroke: { width: 0.75 } },
      { stroke: { width: 2 } },
    ]);
  });
});

describe("fonts", () => {
  it("fall back to Source Sans 3 for the letters that they lack", () => {
    const runs = fontRuns("Go Москва", {}, bundledTypeface("fredoka"));
    expect(runs.map(({ text, file }) => [text, familyOf(file)])).toEqual([
      ["Go ", "Fredoka"],
      ["Москва", "Source Sans 3"],
    ]);
  });

  it.each(["plain", "classic"])("are made for low vision in large print, in %s", async (design) => {
    const [{ lettering }] = (await pressOf([{ largePrint: true }], { design })).editions;
    for (const file of Object.values(lettering.typeface)) {
      expect(familyOf(file)).toMatch(/^Atkinson Hyperlegible Next/);
    }
  });
});
