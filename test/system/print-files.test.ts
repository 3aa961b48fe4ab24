// Users' fonts and pictures, as other programs make them. The fonts come with Ghostscript.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { mazes, printed } from "../support/books.ts";
import { KINDS } from "../support/catalogue.ts";
import { puzzlepress, scratch } from "../support/cli.ts";

const OTF = "/usr/share/fonts/opentype/urw-base35";
const TTF = join(process.cwd(), "node_modules/pdfjs-dist/standard_fonts");

function judge(program: string, ...args: string[]) {
  return execFileSync(program, args, { encoding: "utf8" });
}

describe("a user's font", () => {
  it("is embedded, and every kind is read back in it", () => {
    const cwd = scratch();
    const sections = KINDS.flatMap(({ name, generator }) =>
      generator ? { kind: name, count: 1 } : [],
    );
    const otf = { regular: `${OTF}/URWBookman-Light.otf`, bold: `${OTF}/URWBookman-Demi.otf` };
    const editions = [
      { profile: "screen", name: "otf", font: otf },
      { profile: "screen", name: "ttf", font: join(TTF, "LiberationSans-Regular.ttf") },
    ].map((edition) => ({ ...edition, readBack: false }));
    writeFileSync(join(cwd, "book.json"), JSON.stringify({ seed: "fonts", sections, editions }));
    const made = puzzlepress(["run", "book.json", "--out", "out"], { cwd });
    expect(made.status, made.stderr).toBe(0);
    for (const [name, font] of [
      ["otf", /URWBookman-Demi +CID Type 0C .* yes yes yes/],
      ["ttf", /LiberationSans +CID TrueType .* yes yes yes/],
    ] as const) {
      const file = join(cwd, "out", `${name}.pdf`);
      expect(judge("pdffonts", file)).toMatch(font);
      const { status, stderr } = puzzlepress(["verify", file]);
      expect([status, stderr.trim()]).toEqual([0, `${sections.length} verified.`]);
    }
  });
});

describe("a JPEG on the cover", () => {
  /** Red all over, and large enough for the front of a 5x8 book. */
  const redPicture = (device: string) =>
    execFileSync("gs", [
      ...["-q", `-sDEVICE=${device}`, "-g1600x2500", "-o", "-"],
      ...["-c", "0 1 1 0 setcmykcolor clippath fill showpage"],
    ]);
  const print = (house: object, cover: object, device: string) =>
    printed({ ...house, trim: "5x8", readBack: false, cover }, mazes(8), {
      files: { "art.jpg": redPicture(device) },
    });
  const INGRAM = { profile: "ingram", spine: "0.1" };

  it.each([
    [{ profile: "kdp" }, { image: "art.jpg" }, "jpeg", "rgb"],
    [INGRAM, { front: "art.jpg" }, "jpegcmyk", "cmyk"],
  ])("at %o, as %o, keeps its pixels and its colour", async (house, cover, device, space) => {
    const file = (await print(house, cover, device)).path("-cover");
    expect(judge("pdfimages", "-list", file)).toMatch(
      new RegExp(`image +1600 +2500 +${space} .* jpeg .* [3-9]\\d\\d +[3-9]\\d\\d `),
    );
    const onFront = "-r 10 -x 80 -y 50 -W 1 -H 1".split(" ");
    const [red, green, blue] = execFileSync("pdftoppm", [...onFront, file]).subarray(-3);
    expect(red).toBeGreaterThan(200);
    expect(Math.max(green, blue)).toBeLessThan(60);
  });

  it("is refused in RGB where PDF/X allows none", async () => {
    await expect(print(INGRAM, { image: "art.jpg" }, "jpeg")).rejects.toThrow(/CMYK JPEG/);
  });
});
