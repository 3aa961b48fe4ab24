import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import type { Crossword } from "../../../src/families/crossword/formats/clued-grid.ts";
import { CROSSWORD_FORMATS } from "../../../src/families/crossword/formats/index.ts";
import {
  AT,
  checksum,
  checksumsOf,
  twoBytes,
} from "../../../src/families/crossword/formats/puz-layout.ts";
import {
  crosswordPuzzleSchema,
  crosswordSolutionSchema,
} from "../../../src/families/crossword/schema.ts";
import { fixture } from "../../support/cli.ts";
import { damaged, unlessRefused } from "../../words/damage.ts";

const { puz, ipuz, xd } = CROSSWORD_FORMATS;
const sample = (name: string) => readFileSync(fixture(`puz/${name}`));
const FANCY = "Mäusejäger — “groß”";

function crossword(clue: string, more: Partial<Crossword["puzzle"]> = {}): Crossword {
  return {
    kind: "crossword",
    puzzle: {
      rows: ["...", ".#.", "..."],
      across: [
        { number: 1, clue },
        { number: 3, clue: "Soaked" },
      ],
      down: [
        { number: 1, clue: "Dairy animal" },
        { number: 2, clue: "Small child" },
      ],
      ...more,
    },
    solution: { rows: ["CAT", "O#O", "WET"] },
  };
}
const ABOUT = { title: "T", author: "A" };

const XD = `Title: T
Author: A


CAT
O#O
WET


A1. ${FANCY} ~ CAT
A3. Soaked ~ WET

D1. Dairy animal ~ COW
D2. Small child ~ TOT
`;

describe(".puz", () => {
  const SAMPLES = [
    ["latin1-v1.3.puz", "Mäusejäger, groß"],
    ["utf8-v2.0.puz", FANCY],
  ];

  test.each(SAMPLES)("%s is read, and verified", (name, clue) => {
    expect(puz.read(sample(name))).toEqual({ record: crossword(clue, ABOUT), notes: [] });
    expect(checkRecord(puz.read(sample(name)).record).status).toBe("verified");
  });

  test.each(SAMPLES)("%s is written byte for byte", (name, clue) => {
    expect(puz.write(crossword(clue, ABOUT))).toEqual(sample(name));
  });

  test("a change to any byte under a checksum is noticed", () => {
    expect(() => puz.read(sample("wrong-checksum.puz"))).toThrow(/checksum is wrong/);
    const good = sample("utf8-v2.0.puz");
    for (const at of good.keys()) {
      const isCovered = (at < AT.version || at >= AT.width) && at < good.length - 1;
      if (!isCovered) continue;
      expect(() => puz.read(good.with(at, good[at] ^ 0x08)), `byte ${at}`).toThrow(/\.puz|grid/);
    }
  });

  test("bytes before and after the puzzle are passed over", () => {
    const padded = Buffer.concat([
      Buffer.from("\r\n\r\n"),
      sample("utf8-v2.0.puz"),
      Buffer.from("\r\n"),
    ]);
    expect(puz.read(padded).record).toEqual(crossword(FANCY, ABOUT));
  });

  /** The Latin-1 sample, changed and given checksums to match. */
  function edited(change: (file: Buffer) => unknown) {
    const file = sample("latin1-v1.3.puz");
    change(file);
    const strings = file
      .toString("latin1", AT.grids + 18)
      .split("\0")
      .map((text) => Buffer.from(text, "latin1"));
    const parts = {
      header: file.subarray(0, AT.grids),
      answers: file.subarray(AT.grids, AT.grids + 9),
      filled: file.subarray(AT.grids + 9, AT.grids + 18),
      about: strings.slice(0, 3),
      clues: strings.slice(3, 7),
      notepad: Buffer.of(),
    };
    for (const { at, bytes } of checksumsOf(parts)) bytes.copy(file, at);
    return file;
  }

  function withExtra(name: string, data: number[], sum = checksum(Buffer.from(data))) {
    const extra = [Buffer.from(name), twoBytes(data.length), twoBytes(sum), Buffer.of(...data, 0)];
    return Buffer.concat([sample("latin1-v1.3.puz"), ...extra]);
  }

  test.each([
    ["locked puzzles are not supported", edited((file) => file.writeUInt16LE(4, AT.state))],
    ["diagramless puzzles are not", edited((file) => file.writeUInt16LE(0x401, AT.type))],
    ["its table has no rebus 1", withExtra("GRBS", [2, 0, 0, 0, 0, 0, 0, 0, 0])],
    ["its GEXT checksum is wrong", withExtra("GEXT", Array(9).fill(0), 1)],
    ["6 entries, but it has 4 clues", edited((file) => file.write("X", AT.grids + 4))],
    ["it ends too soon", edited((file) => file.writeUInt16LE(0xffff, AT.clueCount))],
    ["it ends too soon", edited((file) => file.writeUInt16LE(0xffff, AT.width))],
  ])("refuses a file: %s", (message, file) => {
    expect(() => puz.read(file)).toThrow(message);
  });

  test("circles are kept, and a solver's letters are not taken for givens", () => {
    expect(
      puz.read(withExtra("GEXT", [0x80, 0, 0, 0, 0, 0, 0, 0, 0])).record.puzzle.circled,
    ).toEqual([[0, 0]]);
    expect(puz.read(edited((file) => file.write("CA", AT.grids + 9))).record.puzzle.rows[0]).toBe(
      "...",
    );
  });

  test("a file that holds no solution gives a record without one", () => {
    expect(
      puz.read(edited((file) => file.writeUInt16LE(2, AT.state))).record.solution,
    ).toBeUndefined();
  });

  test("a letter that does not fit in a byte is refused, not garbled", () => {
    const greek = { ...crossword("Pet"), solution: { rows: ["ΓAT", "O#O", "WET"] } };
    expect(() => puz.write(greek)).toThrow(/cannot hold "Γ".*ipuz/);
  });
});

describe(".ipuz", () => {
  const json = JSON.parse(sample("same.ipuz").toString());
  const changed = (change: object) => Buffer.from(JSON.stringify({ ...json, ...change }));
  const withCorner = (cell: unknown) =>
    changed({ puzzle: [[cell, 0, 2], ...json.puzzle.slice(1)] });

  test("the sample is read and written", () => {
    expect(ipuz.read(sample("same.ipuz")).record).toEqual(crossword(FANCY));
    expect(JSON.parse(ipuz.write(crossword(FANCY, { style: "freeform" })).toString())).toEqual(
      json,
    );
  });

  test("the longer ways of writing cells and clues mean the same", () => {
    const file = changed({
      block: "*",
      empty: "-",
      puzzle: [
        [{ cell: "1" }, "-", 2],
        [{}, "*", "-"],
        ["3", "-", "-"],
      ],
      solution: [
        [{ value: "c" }, "a", "t"],
        ["o", "*", "o"],
        ["w", "e", "t"],
      ],
      clues: {
        "Across:Waagerecht": [
          { number: "1", clue: "<i>Tom</i> &amp; c&#111;&#x2e;" },
          ["3", "Soaked"],
        ],
        Down: json.clues.Down,
      },
    });
    expect(ipuz.read(Buffer.from(`\ufeffipuz(${file})`)).record).toEqual(crossword("Tom & co."));
  });

  test.each([
    ["names a style that", withCorner({ cell: 1, style: "constructor" })],
    ["diagramless", changed({ kind: ["http://ipuz.org/crossword/diagramless#1"] })],
    ["other kinds of ipuz", changed({ kind: ["http://ipuz.org/sudoku#1"] })],
    ["should have the number 1", withCorner(7)],
    ["differ on the block in row 1, column 1", withCorner("#")],
    ["the limit is 255", changed({ dimensions: { width: 1e9, height: 1e9 } })],
    ["puzzle: it is not 4x3", changed({ dimensions: { width: 4, height: 3 } })],
    ["not a valid ipuz", Buffer.from(`{"puzzle":${"[".repeat(50_000)}${"]".repeat(50_000)}}`)],
  ])("refuses a file: %s", (message, file) => {
    expect(() => ipuz.read(file)).toThrow(message);
  });
});

describe(".xd", () => {
  test("is read and written", () => {
    expect(xd.read(Buffer.from(XD)).record).toEqual(crossword(FANCY, ABOUT));
    expect(xd.write(crossword(FANCY, ABOUT)).toString()).toBe(XD);
  });

  test.each([
    ["Windows line ends", Buffer.from(XD.replaceAll("\n", " \r\n"))],
    ["no-break spaces", Buffer.from(XD.replace("Dairy ", "Dairy\u00a0"))],
    ["UTF-16", Buffer.from(`\ufeff${XD}`, "utf16le")],
    [
      "single blank lines and an indent",
      Buffer.from(XD.replaceAll("\n\n\n", "\n\n").replace(/^/gm, "  ")),
    ],
    [
      "headings",
      Buffer.from(
        `## Metadata\n${XD.replace("CAT\n", "## Grid\nCAT\n").replace("A1", "## Clues\nA1")}`,
      ),
    ],
  ])("reads the same with %s", (_, file) => {
    expect(xd.recognises(file)).toBe(true);
    expect(xd.read(file).record).toEqual(crossword(FANCY, ABOUT));
  });

  test.each([
    ["line 11: the grid has WET", XD.replace("~ WET", "~ WIT")],
    ["line 6: this row has 2 cells", XD.replace("O#O", "O#")],
    ['Rebus: write each as "1=HEART"', `Rebus: ONE\n${XD}`],
    ["the limit is 255", `${"A".repeat(256)}\n\n\nA1. Scream ~ A`],
  ])("refuses a file: %s", (message, text) => {
    expect(() => xd.read(Buffer.from(text))).toThrow(message);
  });
});

describe.each(Object.entries(CROSSWORD_FORMATS))("%s", (name, format) => {
  const record = crossword('<b>1 & 2</b> ~ "x" (1999)', {
    rows: ["C..", ".#.", "..T"],
    down: [
      { number: 1, clue: FANCY, enumeration: "1,2" },
      { number: 2, clue: "Small child" },
    ],
    ...ABOUT,
    copyright: "© 2027",
  });

  test("keeps givens, enumerations, markup and dashes", () => {
    expect(format.read(format.write(record)).record).toEqual(record);
  });

  test("recognises its own files and no others", () => {
    for (const [other, { write }] of Object.entries(CROSSWORD_FORMATS)) {
      expect(format.recognises(write(record))).toBe(other === name);
    }
    expect(format.recognises(Buffer.from(JSON.stringify(record)))).toBe(false);
  });

  test("gives a well-formed record or a clear refusal for any damage", async () => {
    const property = fc.asyncProperty(damaged([format.write(record)]), async (bytes) => {
      format.recognises(bytes);
      const read = await unlessRefused(() => format.read(bytes).record);
      if (read) crosswordPuzzleSchema.parse(read.puzzle);
      if (read?.solution) crosswordSolutionSchema.parse(read.solution);
    });
    await fc.assert(property, { numRuns: 300 });
  });
});
