import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { contrast, schemeOf } from "../../src/book/cover/colours.ts";
import { composeGuide } from "../../src/book/cover/guide.ts";
import { eanOf } from "../../src/book/cover/isbn.ts";
import type { Layer } from "../../src/book/cover/scene.ts";
import { DESIGN_NAMES } from "../../src/book/designs/look.ts";
import { editionSchema } from "../../src/book/edition.ts";
import { parseYaml } from "../../src/io/yaml.ts";
import { coverPdf } from "../../src/pdf/cover/cover.ts";
import { inksOf } from "../../src/pdf/cover/separation.ts";
import { preflightCover } from "../../src/pdf/preflight/preflight.ts";
import { mazes, pressOf, printed } from "../support/books.ts";
import { composed, shapesIn, textsIn } from "../support/covers.ts";
import { textsOf } from "./pages.ts";

const BOOK = { title: "Mazes", subtitle: "For trains", author: "An Author", volume: 7 };
const parse = (keys: object) => editionSchema.safeParse({ profile: "kdp", ...keys });

describe("an ISBN", () => {
  it.each([
    ["978-0-306-40615-7", "9780306406157"],
    ["ISBN-13: 978–3–16–148410–0", "9783161484100"],
    [9780306406157, "9780306406157"],
    ["isbn 0 306 40615 2", "9780306406157"],
    ["ISBN-10 0-8044-2957-x", "9780804429573"],
    ["979-10-90636-07-1", "9791090636071"],
  ])("typed as %s has the barcode %s", (isbn, ean) => {
    expect(eanOf(parse({ isbn }).data?.isbn ?? "")).toBe(ean);
  });

  it.each([
    ["978-0-306-40615-8", "wrong check digit"],
    ["0-306-40651-2", "wrong check digit"],
    ["978-0-306-40615", "13 digits"],
    ["4006381333931", "978 or 979"],
  ])("%s is refused", (isbn, message) => {
    expect(parse({ isbn }).error?.issues[0].message).toContain(message);
  });
});

describe("a cover's colour", () => {
  it.each([
    ["#7A1F5C", "#7a1f5c"],
    ["7a1f5c", "#7a1f5c"],
    ["#fa0", "#ffaa00"],
    ["Teal", "teal"],
  ])("may be typed as %s", (colour, read) => {
    expect(parse({ cover: { colour } }).data?.cover).toEqual({ colour: read });
  });

  it("is not lost as a comment of YAML", () => {
    expect(() => parseYaml("colour: #fa1f5c\n")).toThrow(/in quotes/);
  });

  it("leaves type legible and stays under Ingram's limit of ink, whatever it is", () => {
    const hex = fc.nat(0xffffff).map((code) => `#${code.toString(16).padStart(6, "0")}`);
    const usual = { colour: "#0b3d73", accent: "#ffcd38" };
    const holds = (colour: string): void => {
      const { ground, type, accent, onAccent, deep } = schemeOf({ colour }, usual);
      expect(Math.min(contrast(ground, type), contrast(accent, onAccent))).toBeGreaterThan(4.49);
      for (const each of [ground, deep]) {
        expect(inksOf(each).reduce((sum, ink) => sum + ink)).toBeLessThan(2.38);
      }
    };
    const examples: [string][] = [["#000000"], ["#ffffff"], ["#777777"], ["#000020"]];
    fc.assert(fc.property(hex, holds), { seed: 1, numRuns: 40, examples });
  });
});

describe("a cover", () => {
  const GERMAN = {
    ...BOOK,
    language: "de",
    title: "Das große Kreuzworträtselbuch für Seniorinnen und Senioren",
    subtitle: "Abwechslungsreiche Rätsel für gemütliche Nachmittage",
  };
  const CASES = [
    [GERMAN, { trim: "5x8", largePrint: true }, 24],
    [{ title: "Mazes" }, { profile: "ingram", spine: "1.8", cover: { colour: "#fdf0f4" } }, 800],
    [
      { ...BOOK, title: "A very long and winding title ".repeat(6), publisher: "A Press" },
      { profile: "lulu", trim: "8.5x11", isbn: "0306406152", cover: { samples: [1, 2, 3] } },
      150,
    ],
  ] as const;

  it.each(DESIGN_NAMES)("passes each house's preflight in the design %s", async (design) => {
    for (const [book, edition, pages] of CASES) {
      const cover = await composed({ ...book, design }, edition, mazes(3), { pages });
      const pdf = coverPdf(cover, cover.spec, book.title);
      const checks = preflightCover(pdf, cover.spec, cover.house, cover.spine.width);
      expect(checks.filter(({ passed }) => !passed)).toEqual([]);
      const sizes = shapesIn(cover.layers.slice(0, -1)).flatMap((shape) =>
        shape.type === "text" ? shape.size : [],
      );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual("largePrint" in edition ? 16 : 7);
      const said = textsIn(cover.frontLayers).map((text) => text.trim());
      expect(said.join(" ")).toContain(book.title.trim());
    }
  });

  it.each(DESIGN_NAMES)("says only what its owner wants in the design %s", async (design) => {
    const words = async (cover: object) =>
      textsIn((await composed({ ...BOOK, design }, { cover })).layers).map((text) => text.trim());
    expect(await words({ text: false })).toEqual([]);
    expect(await words({ text: false, badges: "New", blurb: "Buy" })).toEqual(["New", "Buy"]);
    const changed = (await words({ title: "Paths", author: false, contents: false })).join(" ");
    expect(changed).toMatch(/Paths.*For trains|For trains.*Paths/);
    expect(changed).not.toMatch(/Mazes|Author/);
  });

  it("has its volume on the front, and on a spine that is thick enough", async () => {
    const [thin, thick] = await Promise.all(
      [40, 300].map((pages) => composed(BOOK, {}, mazes(3), { pages })),
    );
    expect(textsIn(thick.frontLayers)).toContain("Volume 7");
    expect(textsIn(thick.layers.slice(-1))).toEqual(["Mazes · An Author", "7"]);
    expect(textsIn(thin.layers.slice(-1))).toEqual([]);
    expect([thin.notes, thick.notes]).toEqual([[expect.stringContaining("too thin")], []]);
  });

  it("says nothing of a thin spine for which no words were asked", async () => {
    expect((await composed({ author: "An Author" }, {}, mazes(3), { pages: 40 })).notes).toEqual(
      [],
    );
  });

  it("letters a thin spine in large print too", async () => {
    const cover = await composed(BOOK, { largePrint: true }, mazes(3), { pages: 128 });
    expect(textsIn(cover.layers.slice(-1))).toEqual(["Mazes · An Author", "7"]);
    const pdf = coverPdf(cover, cover.spec, BOOK.title);
    const checks = preflightCover(pdf, cover.spec, cover.house, cover.spine.width);
    expect(checks.filter(({ passed }) => !passed)).toEqual([]);
  });

  it("notes a missing author, and a missing barcode where the house adds none", async () => {
    expect((await composed({}, { profile: "lulu" })).notes.join()).toMatch(/no author.*no barcode/);
    expect((await composed({}, { cover: { author: false } })).notes).toEqual([]);
  });

  it("shows every wall of a sample, however large its maze", async () => {
    const records = mazes(1, { width: 40, height: 60 });
    const { frontLayers } = await composed(BOOK, { trim: "8.5x11" }, records);
    const walls = shapesIn(frontLayers).filter(
      (shape) => shape.type === "lines" && shape.stroke.ink === "wall",
    );
    const points = walls.flatMap((shape) => (shape.type === "lines" ? shape.lines.flat() : []));
    const linesAlong = (axis: number) =>
      new Set(points.filter((_, at) => at % 2 === axis).map(Math.round)).size;
    expect([linesAlong(0), linesAlong(1)]).toEqual([41, 61]);
    const isClipped = (layer: Layer): boolean =>
      layer.type === "group" &&
      (layer.clip ? shapesIn(layer.layers).includes(walls[0]) : layer.layers.some(isClipped));
    expect(frontLayers.some(isClipped)).toBe(false);
  });

  it.each([
    [{ pictures: "elefant" }, /cover\.pictures: .*Did you mean "elephant"/],
    [{ barcode: true }, /cover\.barcode: needs .*isbn/],
    [{ image: "a.png", wrap: "a.png" }, /both `image` and `wrap`/],
    [{ badges: "Donaudampfschifffahrtsgesellschaft" }, /too long for a badge/],
    [{ tagline: "王" }, /cover\.tagline: .*U\+738B/],
  ])("with %o is refused before any work", async (cover, message) => {
    const edition = { profile: "kdp", trim: "5x8", largePrint: true, cover };
    await expect(pressOf([edition])).rejects.toThrow(message);
  });

  it("comes with its front as a PNG, and its pictures' notice inside the book", async () => {
    const cover = { colour: "#7a1f5c", pictures: "owl" };
    const edition = { profile: "kdp", trim: "5x8", readBack: false, cover };
    const { out, bytes } = await printed(edition, mazes(8));
    const { width, height, data } = PNG.sync.read(readFileSync(join(out, "kdp-cover.png")));
    expect([width, height, data.toString("hex", 0, 3)]).toEqual([1000, 1600, "7a1f5c"]);
    expect((await textsOf(bytes())).join(" ")).toContain("Microsoft Corporation");
  });

  it("has a guide with KDP's published measurements", async () => {
    const { spec } = await composed(BOOK, {});
    const said = textsIn(composeGuide(spec, 200).layers).join("\n");
    expect(said).toMatch(/Whole sheet: 12\.7 x 9\.25 in.*3810 x 2775 pixels.*Spine: 0\.45 in/s);
  });
});
