import fc from "fast-check";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { readCoverImage } from "../../src/book/cover/image.ts";
import { editionSchema } from "../../src/book/edition.ts";
import { checkFont } from "../../src/book/lettering.ts";
import { parseTrim } from "../../src/book/trim.ts";
import { bundledTypeface } from "../../src/io/fonts.ts";
import { UserError } from "../../src/kit/errors.ts";
import { polylines } from "../../src/pdf/polylines.ts";
import { mazes, pressOf, printed } from "../support/books.ts";
import { scratch } from "../support/cli.ts";

function png(width: number, height: number) {
  const image = new PNG({ width, height });
  image.data.fill(120);
  return PNG.sync.write(image, { filterType: 0 });
}

describe("a trim", () => {
  it.each([
    [612, 792, ["8.5x11", "8,5x11", "8.5 X 11 in", '8.5" × 11"', "letter", "US Letter"]],
    [432, 648, ["6x9", "6 x 9", "6 by 9 inches", "432x648pt"]],
    [595.276, 841.89, ["A4", "a4", "DIN A4", "210x297mm", "21 cm x 29,7 cm"]],
  ])("of %d x %d points can be typed in many ways", (width, height, forms) => {
    for (const typed of forms) {
      expect(parseTrim(typed), typed).toEqual({
        width: expect.closeTo(width),
        height: expect.closeTo(height),
      });
    }
  });

  it("is a positive size or nothing, whatever is typed", () => {
    const typed = fc.string({ unit: fc.constantFrom(..."019.,x× -cmina4") });
    fc.assert(
      fc.property(typed, (text) => Object.values(parseTrim(text) ?? {}).every((side) => side > 0)),
      { numRuns: 2000 },
    );
  });
});

describe("an edition", () => {
  it.each([
    [{ trim: "large" }, "such as 6x9"],
    [{ perPage: 3 }, "1, 2, 4 or 6"],
    [{ profile: "kpd" }, 'Did you mean "kdp"'],
    [{ name: "../up" }, "file name"],
    [{ name: "NUL" }, "Windows"],
    [{ paper: "cream" }, "is for kdp, ingram, lulu, not for home"],
    [{ perPupil: 2 }, "needs pupils"],
    [{ pupils: 501 }, "1 to 500"],
    [{ profile: "kdp", spine: "thick" }, "9mm"],
    [{ profile: "kdp", spine: 9 }, "9mm"],
    [{ profile: "kdp", cover: { colour: "gren" } }, 'Did you mean "green"'],
  ])("%o is refused by its schema", (edition, message) => {
    expect(editionSchema.safeParse(edition).error?.issues[0].message).toContain(message);
  });

  it.each([
    [[{}, {}], {}, /^editions\[1\]: editions\[0\] writes home\.pdf too/],
    [[{}, { profile: "screen", name: "Home-Answers" }], {}, /writes Home-Answers\.pdf too/],
    [[{ profile: "kdp", trim: "9x12" }], {}, /^editions\[0\]\.trim: KDP does not print 9x12/],
    [[{ profile: "lulu", trim: "6x8" }], {}, /Lulu does not print 6x8 in.*6x9/],
    [[{ trim: "148x210" }], {}, /148x210mm/],
    [[{ profile: "ingram" }], {}, /^editions\[0\]\.spine: .*cover template/],
    [[{}], { author: "王" }, /^author: .*U\+738B/],
    [
      [{ trim: "4x4", largePrint: true }],
      { subtitle: "word ".repeat(59) },
      /do not fit the title page/,
    ],
    [
      [{ profile: "kdp", trim: "4x6", cover: { blurb: "word ".repeat(290) } }],
      {},
      /blurb does not fit/,
    ],
    [
      [{ profile: "ingram", spine: 1, paper: "cream" }],
      {},
      /8\.5x11 in on cream .* to 6\.14x9\.25/,
    ],
    [[{ profile: "ingram", spine: 1, trim: "8.5x11.5" }], {}, /does not print .* to 8\.5x11 in/],
    [[{ font: "none.ttf" }], {}, /none\.ttf: there is no such file/],
    [[{ font: "web.woff2" }], {}, /WOFF2.*\.ttf/],
    [[{ font: "small.png" }], {}, /not a font/],
    [[{ profile: "kdp", cover: { image: "web.woff2" } }], {}, /neither a JPEG nor a PNG/],
    [[{ profile: "kdp", trim: "6x9", cover: { front: "small.png" } }], {}, /at least 1837 x 2775/],
    [[{ profile: "kdp", cover: { image: "huge.png" } }], {}, /limit of 50 million/],
  ])("is refused before any work: $2", async (editions, book, message) => {
    const huge = png(1, 1).fill(0x7f, 16, 24);
    const folder = scratch({ "web.woff2": "wOF2....", "small.png": png(8, 8), "huge.png": huge });
    await expect(pressOf(editions, book, folder)).rejects.toThrow(message);
  });

  it("gives the kinds the tightest page of all", async () => {
    const { page, wholePage } = await pressOf([
      { perPage: 4 },
      { profile: "screen", largePrint: true },
    ]);
    expect(page).toMatchObject({ leastType: 16, mayContinue: false });
    expect(page.width).toBeLessThan(wholePage.width / 2);
  });

  it("sets the whole book in a user's font", async () => {
    const files = { "mine.ttf": bundledTypeface().bold };
    const { bytes } = await printed({ readBack: true }, mazes(1), {
      book: { font: "mine.ttf" },
      files,
    });
    expect(bytes().includes("SourceSans3-Bold")).toBe(true);
    expect(bytes().includes("SourceSans3-Regular")).toBe(false);
  });

  it("flattens a transparent cover picture, into CMYK for Ingram", async () => {
    const edition = {
      profile: "ingram",
      trim: "4x6",
      spine: 0.1,
      readBack: false,
      cover: { image: "a.png" },
    };
    const { bytes, report } = await printed(edition, mazes(6), {
      files: { "a.png": png(1240, 1500) },
    });
    expect(report.problems).toEqual([]);
    expect(bytes("-cover").includes("/ColorSpace /DeviceCMYK")).toBe(true);
    expect(bytes("-cover").includes("/SMask")).toBe(false);
  });
});

describe("a damaged file", () => {
  /** Cut short, or with a few of its first bytes changed. */
  const damaged = (file: Buffer, head: number) =>
    fc.oneof(
      fc.nat(file.length).map((length) => file.subarray(0, length)),
      fc.array(fc.tuple(fc.nat(head - 1), fc.nat(255)), { maxLength: 4 }).map((changes) => {
        const copy = Buffer.from(file);
        for (const [at, byte] of changes) copy[at] = byte;
        return copy;
      }),
    );
  const JPEG = Buffer.from(
    "ffd8ffc00011080008000803011100021100031100ffda000c03010002000300003f0000ffd9",
    "hex",
  );

  it.each<[string, fc.Arbitrary<Buffer>, (file: Buffer) => unknown, number]>([
    ["font", damaged(bundledTypeface().regular, 400), checkFont, 25],
    ["PNG", damaged(png(8, 8), 60), (file) => readCoverImage(file, true), 200],
    ["JPEG", damaged(JPEG, JPEG.length), (file) => readCoverImage(file, false), 200],
  ])("that was a %s is read or refused", async (_, files, read, numRuns) => {
    const isSafe = async (file: Buffer) => {
      try {
        return Boolean(await read(file));
      } catch (error) {
        return error instanceof UserError;
      }
    };
    await fc.assert(fc.asyncProperty(files, isSafe), { numRuns });
  });
});

it("writes each coordinate of a path to the nearest hundredth", () => {
  const coordinates = fc.array(fc.double({ min: -1e6, max: 1e6, noNaN: true }), {
    minLength: 4,
    maxLength: 4,
  });
  fc.assert(
    fc.property(coordinates, (points) => {
      const [a, b, c, d] = points.map((value) => Math.round(value * 100) / 100);
      expect(polylines([points], true)).toBe(`${a} ${b} m\n${c} ${d} l\nh\n`);
    }),
  );
});
