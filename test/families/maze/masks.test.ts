import { crc32, deflateSync } from "node:zlib";
import fc from "fast-check";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { loadMask } from "../../../src/art/masks/load.ts";
import { readMask } from "../../../src/art/masks/read.ts";
import { typedShape } from "../../../src/art/masks/text.ts";
import { cropped, fitMask, piecesOf } from "../../../src/art/silhouette.ts";
import { maze } from "../../../src/families/maze/kinds.ts";
import { ALGORITHMS } from "../../../src/families/maze/make/carve/carve.ts";
import { UserError } from "../../../src/kit/errors.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { scratch } from "../../support/cli.ts";
import { FRAMES } from "../../support/frames.ts";
import { attempt, drawn } from "../../support/kind.ts";
import { GRIDS, makeMaze, rowsOf, SHAPES, supplies, verdictOf } from "./support.ts";

const ELL = ["#..", "#..", "###"];

function load(content: string | Uint8Array) {
  return loadMask("my shape.dat", { folder: scratch({ "my shape.dat": content }) });
}

function png(rows: readonly string[], ink: number[], paper: number[]) {
  const picture = new PNG({ width: rows[0].length, height: rows.length });
  const marks = rows.join("");
  for (let at = 0; at < marks.length; at++)
    picture.data.set(marks[at] === "#" ? ink : paper, 4 * at);
  return PNG.sync.write(picture, { filterType: 0 });
}

/** An interlaced PNG that declares any size and holds any data. */
function forgedPng(width: number, height: number, data: Buffer) {
  const chunk = (name: string, content: Buffer) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), content, Buffer.alloc(4)]);
    whole.writeUInt32BE(content.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 1]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(data)),
    chunk("IEND", Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks]);
}

async function expectResultOrUserError(file: Buffer) {
  try {
    expect((await readMask(file)).mask.rows.join("")).toMatch(/^[#.]*#[#.]*$/);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

describe("text masks", () => {
  test.each([
    ["dots", "#..\n#..\n###\n"],
    ["spaces, ragged, with margins", "\n\n  X\n  X  \n  XXX\n\n"],
    ["a byte-order mark and CRLF", "\ufeff#..\r\n#..\r\n###"],
    ["UTF-16", Buffer.from("\ufeff█\n█\n███", "utf16le")],
    ["ones and zeros", "100\n100\n111"],
    ["an indent of tabs", "\t#\n\t#\n\t###"],
    ["no-break spaces", "#\u00a0\u00a0\n#\n###"],
  ])("%s", async (_, content) => {
    expect(await load(content)).toEqual({ rows: ELL });
  });

  test.each([
    ["", /holds no shape/],
    ["My shape\n###", /:1: this looks like words/],
    ["###\n#\t#", /:2: a tab/],
    ["#".repeat(1001), /at most 1,000 characters/],
    ["#\n".repeat(1001), /at most 1,000 characters/],
    [Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0]), /JPEG is damaged/],
    ["GIF89a", /Save this picture as PNG/],
    [Buffer.alloc(33 << 20), /limit of 32 MB/],
  ])("refusal %#", async (content, reason) => {
    await expect(load(content)).rejects.toThrow(reason);
  });

  test("any text gives a mask or a message", async () => {
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom(..."#. \n\t"), fc.string({ unit: "binary", maxLength: 1 })),
    });
    await fc.assert(fc.asyncProperty(text, (typed) => expectResultOrUserError(Buffer.from(typed))));
  });
});

describe("PNG masks", () => {
  const padded = [".....", ...ELL.map((row) => `.${row}.`), "....."];

  test.each([
    ["black on white", [0, 0, 0, 255], [255, 255, 255, 255]],
    ["yellow on cream", [255, 220, 0, 255], [250, 245, 230, 255]],
    ["black on transparent black", [0, 0, 0, 255], [0, 0, 0, 0]],
    ["white on transparent", [255, 255, 255, 255], [255, 255, 255, 0]],
  ])("%s", async (_, ink, paper) => {
    expect(await load(png(padded, ink, paper))).toEqual({ rows: ELL });
  });

  test("a large picture is scaled down, and its specks are ignored", async () => {
    const rows = fitMask({ rows: padded }, { width: 700, height: 700 }).with(
      3,
      "##".padEnd(700, "."),
    );
    const { mask } = await readMask(png(rows, [0, 0, 0, 255], [255, 255, 255, 255]));
    expect([mask.rows.length, fitMask(mask, { width: 3, height: 3 })]).toEqual([210, ELL]);
  });

  test.each([
    [forgedPng(2e9, 2e9, Buffer.alloc(9)), /limit is 25 million/],
    [forgedPng(2, 2, Buffer.alloc(1 << 24)), /damaged/],
    [png(ELL, [9, 9, 9, 255], [9, 9, 9, 255]), /all one colour/],
  ])("refusal %#", async (bytes, reason) => {
    await expect(readMask(bytes)).rejects.toThrow(reason);
  });

  test("a file that is cut short or has a byte changed gives a mask or a message", async () => {
    const bytes = png(padded, [0, 0, 0, 255], [0, 0, 0, 0]);
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
        await expectResultOrUserError(bytes.subarray(0, at));
        await expectResultOrUserError(Buffer.from(bytes).fill(byte, at, at + 1));
      }),
    );
  });
});

describe("a mask in a maze", () => {
  const shapeOf = (params: object) =>
    rowsOf(makeMaze(params).puzzle).map((row) => row.replace(/[^.]/g, "#"));

  test("is taken cell for cell, or scaled to the size that is asked for", () => {
    expect(shapeOf({ mask: ELL.join("/") })).toEqual(ELL);
    expect(shapeOf({ mask: "#./##", width: 4, height: 9 })).toEqual([
      "##..",
      "##..",
      "####",
      "####",
    ]);
  });

  test("of any shape, on any grid and at any grade, gives a proved maze or a plain refusal", () => {
    const rows = fc.array(fc.stringMatching(/^[#.]{6}$/), { minLength: 1, maxLength: 6 });
    const asked = fc.record(
      {
        grid: fc.constantFrom(...GRIDS),
        algorithm: fc.constantFrom(...ALGORITHMS),
        grade: fc.constantFrom(...GRADES),
        width: fc.integer({ min: 1, max: 18 }),
      },
      { requiredKeys: ["grid", "width"] },
    );
    let proved = 0;
    fc.assert(
      fc.property(rows, asked, (typed, params) => {
        const piece = new Set(piecesOf({ rows: typed })[0]?.map(String) ?? ["0,0"]);
        const shape =
          cropped(
            typedShape(
              typed
                .map((row, y) => row.replace(/./g, (_, x) => (piece.has(`${x},${y}`) ? "#" : ".")))
                .join("\n"),
            ),
          )?.rows ?? [];
        try {
          const made = attempt(maze, { ...params, mask: shape.join("/") }, 1, { supplies });
          if (made.status !== "made") return;
          expect(verdictOf({ kind: "maze", ...made })).toBe("verified");
          proved++;
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
      }),
      { numRuns: 300 },
    );
    expect(proved).toBeGreaterThan(120);
  });

  test("in several pieces, is refused with their number and a place to look", () => {
    expect(() => makeMaze({ mask: "###./###./...#" })).toThrow(
      /in 2 separate pieces.*88% across and 83% down/,
    );
  });

  test("that would break at its size is refused", () => {
    const dumbbell = Array.from(
      { length: 90 },
      (_, y) => "#".repeat(90) + (y ? "." : "#").repeat(90) + "#".repeat(90),
    );
    expect(() => makeMaze({ mask: dumbbell.join("/"), width: 12 })).toThrow(/falls apart/);
  });
});

describe("bundled shapes", () => {
  test.each(SHAPES)(
    "%s is one piece, and makes a maze on every grid that fits a small page",
    (mask) => {
      expect(piecesOf(supplies.mask(mask))).toHaveLength(1);
      for (const grid of GRIDS) {
        const record = makeMaze({ grid, mask, grade: "medium" }, 1, FRAMES.pocket);
        expect(verdictOf(record)).toBe("verified");
        drawn(maze.page.draw(record.puzzle, FRAMES.pocket));
      }
    },
  );

  test("a misspelt name gets a suggestion", async () => {
    await expect(loadMask("hart", { folder: "." })).rejects.toThrow('Did you mean "heart"?');
  });
});
