import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, it } from "vitest";
import { coverPdf } from "../../src/pdf/cover/cover.ts";
import { listingPng } from "../../src/pdf/cover/listing.ts";
import { mazes } from "../support/books.ts";
import { scratch } from "../support/cli.ts";
import { composed } from "../support/covers.ts";

type Cover = Awaited<ReturnType<typeof composed>>;

/** The path of a PNG that Poppler makes of the cover. */
function rendered(cover: Cover, ...flags: string[]): string {
  const base = join(scratch(), "cover");
  writeFileSync(`${base}.pdf`, coverPdf(cover, cover.spec, "Title"));
  execFileSync("pdftoppm", [...flags, "-png", "-singlefile", `${base}.pdf`, base]);
  return `${base}.png`;
}

it.each([
  ["classic", { profile: "ingram", spine: "0.4", isbn: "978-3-16-148410-0" }, "9783161484100"],
  ["kids", { profile: "lulu", isbn: "0-8044-2957-X" }, "9780804429573"],
  ["modern", { isbn: "979-10-90636-07-1", cover: { barcode: true } }, "9791090636071"],
  ["plain", { isbn: "978-3-16-148410-0" }, undefined],
])("zbarimg scans a %s cover of %o as %s", async (design, edition, ean) => {
  const picture = rendered(
    await composed({ design }, edition),
    ..."-r 200 -y 1400 -W 1300".split(" "),
  );
  const { stdout, status } = spawnSync("zbarimg", ["-q", "--nodbus", picture], {
    encoding: "utf8",
  });
  expect([status, stdout.trim()]).toEqual(ean ? [0, `EAN-13:${ean}`] : [4, ""]);
});

it("prints a picture across back and front, and shows the front's half in the PNG", async () => {
  const redThenBlue =
    "1 0 0 setrgbcolor 0 0 1350 1900 rectfill 0 0 1 setrgbcolor 1350 0 1350 1900 rectfill";
  const art = execFileSync("gs", [
    "-q",
    "-sDEVICE=jpeg",
    "-r72",
    "-g2700x1900",
    "-o",
    "-",
    "-c",
    `${redThenBlue} showpage`,
  ]);
  const edition = { trim: "4x6", cover: { wrap: "art.jpg", text: false } };
  const cover = await composed({}, edition, mazes(1), { folder: scratch({ "art.jpg": art }) });
  const hueAt = (file: Uint8Array, across: number): number[] => {
    const { width, height, data } = PNG.sync.read(Buffer.from(file));
    const at = 4 * (width * (height >> 1) + Math.floor(across * width));
    return [...data.subarray(at, at + 3)].map((part) => Math.round(part / 255));
  };
  const sheet = readFileSync(rendered(cover, "-r", "20"));
  expect([hueAt(sheet, 0), hueAt(sheet, 0.99)].join(" ")).toBe("1,0,0 0,0,1");
  expect(hueAt(await listingPng(cover), 0.01)).toEqual([0, 0, 1]);
});

it.each(["#7a1f5c", "#0b3d73", "#f6dfe4", "#12693f"])(
  "Poppler shows the inks of %s as that colour",
  async (colour) => {
    const { data } = PNG.sync.read(
      readFileSync(
        rendered(
          await composed({}, { cover: { colour } }),
          ..."-r 20 -x 245 -y 2 -W 1 -H 1".split(" "),
        ),
      ),
    );
    const errors = [...Buffer.from(colour.slice(1), "hex")].map((part, at) =>
      Math.abs(part - data[at]),
    );
    expect(Math.max(...errors)).toBeLessThan(16);
  },
);
