import { readFileSync } from "node:fs";
import { encode } from "jpeg-js";
import { describe, expect, test } from "vitest";
import { loadMaskWithNotes } from "../../src/art/masks/load.ts";
import { readMask } from "../../src/art/masks/read.ts";
import { fitMask, piecesOf } from "../../src/art/silhouette.ts";

const folder = "test/fixtures/masks";
const ELL = ["#.", "#.", "##"];

const svg = (content: string) => `<svg viewBox="0 0 40 50">${content}</svg>`;
const ell = (fill: string) => `<path d="M10 10h10v20h10v10H10z" fill="${fill}"/>`;
const shapeOf = async (file: string | Buffer, width = 2, height = 3, isInverted = false) =>
  fitMask((await readMask(Buffer.from(file), isInverted)).mask, { width, height });

/** The L in black on white, with the orientation that a camera would note. */
function jpeg(orientation: number) {
  const rows = fitMask(
    { rows: ["....", ".#..", ".#..", ".##.", "...."] },
    { width: 40, height: 50 },
  );
  const data = [...rows.join("")].flatMap((mark) => new Array(4).fill(mark === "#" ? 0 : 255));
  const plain = encode({ width: 40, height: 50, data: Buffer.from(data) }, 60).data;
  const exif = `ffe100224578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`;
  return Buffer.concat([plain.subarray(0, 2), Buffer.from(exif, "hex"), plain.subarray(2)]);
}

describe("pictures", () => {
  test("a triangle on a white card in a clear border is the triangle", async () => {
    const rows = await shapeOf(readFileSync(`${folder}/clear-border.png`), 9, 9);
    const widths = rows.map((row) => row.replaceAll(".", "").length);
    expect(widths).toEqual(widths.toSorted());
    expect([widths[1] <= 3, widths[8]]).toEqual([true, 9]);
  });

  test.each([
    [1, ELL],
    [2, [".#", ".#", "##"]],
    [3, ["##", ".#", ".#"]],
    [6, ["###", "#.."]],
    [8, ["..#", "###"]],
  ])("a JPEG with the orientation %i is stood upright", async (orientation, rows) => {
    expect(await shapeOf(jpeg(orientation), rows[0].length, rows.length)).toEqual(rows);
  });

  test.each([
    ["black", svg(ell("#000"))],
    ["white on nothing", svg(ell("#fff"))],
    ["on white", svg(`<rect width="40" height="50" fill="#fff"/>${ell("gold")}`)],
    [
      "on a rounded card",
      svg(`<rect x="4" y="4" width="32" height="42" rx="3" fill="#fff"/>${ell("red")}`),
    ],
    ["after a comment", `\ufeff<?xml version="1.0"?>\n<!-- An L -->\n${svg(ell("#000"))}`],
  ])("an SVG, %s", async (_, file) => {
    expect(await shapeOf(file)).toEqual(ELL);
  });

  test.each([
    [svg("<path"), "cannot be drawn"],
    [svg(""), "all one colour"],
  ])("%s is refused", async (file, reason) => {
    await expect(shapeOf(file)).rejects.toThrow(reason);
  });
});

describe("inverting", () => {
  test("a full rectangle gets a note, and the way that it names gives the other part", async () => {
    const { notes } = await loadMaskWithNotes("x-is-off-mask.txt", { folder });
    expect(notes).toEqual([expect.stringContaining("the shape is a full rectangle")]);
    expect(await loadMaskWithNotes(notes[0].split('"')[1], { folder })).toEqual({
      mask: { rows: ["########", "##....##", "##....##", "##....##", "########"] },
      notes: [],
    });
  });

  test("a light shape on a dark ground gets a note", async () => {
    const file = svg(`<rect width="40" height="50"/>${ell("#fff")}`);
    expect((await readMask(Buffer.from(file))).doubt).toContain("dark background");
    expect(await shapeOf(file, 2, 3, true)).toEqual(ELL);
  });

  test("a frame of X leaves what it holds", async () => {
    expect(await shapeOf("XXXX\nX.XX\nX.XX\nX..X\nXXXX", 2, 3, true)).toEqual(ELL);
  });

  test("a shape with no margin is given one, so that its outside is one piece", async () => {
    const { mask } = await loadMaskWithNotes("invert:heart", { folder });
    expect(piecesOf(mask)).toHaveLength(1);
    expect(fitMask(mask, { width: 3, height: 3 })[1][1]).toBe(".");
  });
});
