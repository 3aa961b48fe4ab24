import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writePlaintext } from "../../../src/families/life/formats/plaintext.ts";
import { surenessOf } from "../../../src/families/life/formats/read.ts";
import { patternOfRecord } from "../../../src/families/life/formats/record.ts";
import { writeRle } from "../../../src/families/life/formats/rle.ts";
import { formatRule } from "../../../src/families/life/formats/rule.ts";
import { boxOf, cellsOf, gridOf, LIFE } from "../../../src/families/life/model/pattern.ts";
import { UserError } from "../../../src/kit/errors.ts";
import { fixture } from "../../support/cli.ts";
import { GLIDER, read, rowsIn } from "./support.ts";

const CASES: { input: string; rule?: string; cells?: string; error?: string }[] = JSON.parse(
  readFileSync(fixture("life-files.json"), "utf8"),
);

const GLIDERS = {
  rle: "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
  plaintext: "!Name: Glider\n.O.\n..O\nOOO\n",
  "Life 1.05": "#Life 1.05\n#D Glider\n#N\n#P -1 -1\n.*\n..*\n***\n",
  "Life 1.06": "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
  macrocell: "[M2] (x)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n",
  apgcode: "xq4_456\n",
};

const withRule = (rule: string) => `x = 3, y = 3, rule = ${rule}\nbo$2bo$3o!`;
const tower = (levels: number, quarters: (below: number) => string) =>
  `[M2]\n*$\n${Array.from({ length: levels }, (_, at) => `${at + 4} ${quarters(at + 1)}`).join("\n")}`;

test.each(CASES)("reads $input", ({ input, rule, cells, error }) => {
  if (error) return expect(() => read(input)).toThrow(error);
  const pattern = read(input);
  expect(formatRule(pattern)).toBe(rule);
  expect(writeRle({ rule: LIFE, cells: pattern.cells }).split("\n")[1]).toBe(cells);
});

describe.each(Object.entries(GLIDERS))("%s", (_, text) => {
  test.each([
    ["as it is", text],
    ["gzipped", gzipSync(text)],
    ["with a byte-order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["indented, with trailing spaces", `\n\n${text.replace(/^(.+)$/gm, "  $1 \t")}\n\n`],
  ])("is recognised and read %s", (_how, file) => {
    expect(surenessOf(Buffer.from(file))).toBeDefined();
    expect(rowsIn(file)).toEqual(GLIDER);
  });

  test("gives a pattern or a plain error, however it is damaged", () => {
    const inserts = fc.constantFrom("", "\n", "$", "!", "9999999999", "-", "#P ", ":T2", "y", "\0");
    const edits = fc.array(
      fc.tuple(fc.nat(text.length), fc.nat(3), fc.oneof(inserts, fc.string())),
    );
    fc.assert(
      fc.property(edits, fc.nat(200), fc.boolean(), (changes, kept, isZipped) => {
        const damaged = changes
          .slice(0, 3)
          .reduce(
            (file, [at, cut, added]) => file.slice(0, at) + added + file.slice(at + cut),
            text,
          );
        const bytes = (isZipped ? gzipSync(damaged) : Buffer.from(damaged)).subarray(0, kept);
        surenessOf(bytes);
        try {
          read(bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
        }
      }),
      { numRuns: 400 },
    );
  });
});

test.each([
  ["a count split over two lines", "x = 12, y = 1\n1\n2o!", ["oooooooooooo"]],

  ["RLE with a comment among its runs", "bo$2bo\n#C note\n$3o!", GLIDER],
  ["RLE with a position in #R", "#R -1 -1\nx = 3, y = 3\nbo$2bo$3o!", GLIDER],
  ["a cell named twice", "#Life 1.06\n0 0\n0 0\n1 0\n", ["oo"]],
  ["a pattern in a very deep tree", tower(200, (below) => `0 0 0 ${below}`), ["o"]],
  ["macrocell nodes of single cells", "[M2]\n1 1 0 0 1\n2 1 0 0 0", ["o.", ".o"]],
  [
    "an apgcode with runs of zeros",
    "xs4_1w1y01z1",
    ["o..o....o", ...Array(4).fill("........."), "o........"],
  ],
])("reads %s", (_, text, rows) => expect(rowsIn(text)).toEqual(rows));

test.each(['{"kind": "maze"}', "%PDF-1.4", "apple\npear", "#####\n#   #", "2027", ""])(
  "does not take %j for a pattern",
  (text) => expect(surenessOf(Buffer.from(text))).toBeUndefined(),
);

test.each([
  ["B03/S23", /"B03\/S23" is not supported: B0/],
  ["345/2/4", /a Generations rule/],
  ["B2/S34H", /a hexagonal rule/],
  ["B2-a/S12", /a non-totalistic rule/],
  ["R5,C0,M1,S34..58,B34..45,NM", /a Larger than Life rule/],
  ["LifeHistory", /"LifeHistory" is a rule with more than two states/],
  ["WireWorld", /"WireWorld" is not supported/],
  ["B3/S23:K8*,6", /a Klein bottle/],
  ["B3/S23:S30", /a sphere/],
  ["B3/S23:T8+1,6", /a shifted torus/],
  ["B3/S23:T0,6", /an endless strip or tube/],
  ["B3/S23:P9,2", /taller than its board/],
])("names the rule %s and does not run it as Life", (rule, message) => {
  expect(() => read(withRule(rule))).toThrow(message);
});

test.each([
  ["a run of billions", "9000000000o!", /line 1: a run is longer than the limit/],
  ["too many live cells", "900000000o!", /more live cells than the limit/],
  ["a cell too far off", "900000000b900000000bo!", /a billion cells from its origin/],
  ["a place too far off", "#Life 1.06\n0 0\n4294967296 0", /line 3: .* a billion cells/],
  ["a macrocell that multiplies", tower(60, (below) => `${below} `.repeat(4)), /more live cells/],
  [
    "a macrocell that spreads",
    `${tower(40, (below) => `${below} 0 0 0`)}\n44 41 41 0 0`,
    /a billion/,
  ],
  ["a macrocell too deep", tower(300, (below) => `${below} 0 0 0`), /limits of 1 to 256/],
  [
    "a macrocell of too many parts",
    `[M2]\n${`${"********$".repeat(8)}\n`.repeat(62_000)}`,
    /4 million parts/,
  ],
  ["a macrocell that names itself", "[M2]\n4 1 0 0 0", /not an earlier node/],
  [
    "a gzip bomb",
    Buffer.concat(Array(70).fill(gzipSync(Buffer.alloc(1 << 20, "b")))),
    /limit of 64 MB/,
  ],
  ["cut gzip data", gzipSync(GLIDERS.rle).subarray(0, 20), /damaged or cut short/],
  ["a cut run", "x = 3, y = 3\nbo$2", /cut short/],
  ["a third state", "x = 3, y = 1\n2AB!", /line 2: "B" .* two states/],
  ["an apgcode that miscounts", "xs5_33", /spells 4 cells/],
  ["unevenly indented rows", " O.\nOO", /line 2: the rows are unevenly indented/],
  [
    "another game of MCell",
    "#MCell 4.20\n#GAME Generations\n#L 3A",
    /"Generations" is not supported/,
  ],
  ["a state past the 24th", "x = 2, y = 1\npAo!", /two states/],
])("refuses %s", (_, file, message) => expect(() => read(file)).toThrow(message));

describe("on a board", () => {
  test("a pattern lies in the middle, or where its file says", () => {
    expect(boxOf(read(withRule("B3/S23:P8,6")).cells)).toMatchObject({ x: 3, y: 2 });
    const inCorner = `#CXRLE Pos=-4,-3\n${withRule("B3/S23:P8,6")}`;
    expect(boxOf(read(inCorner).cells)).toMatchObject({ x: 0, y: 0 });
    expect(() => read(inCorner.replace("-4", "-5"))).toThrow(/outside its board/);
  });

  test("a puzzle's answer keeps its edges", () => {
    const puzzle = { edges: "torus", next: GLIDER, givens: GLIDER } as const;
    const pattern = patternOfRecord({ kind: "life-reverse", puzzle, solution: { rows: GLIDER } });
    expect(pattern && writeRle(pattern)).toBe("x = 3, y = 3, rule = B3/S23:T3,3\nbo$2bo$3o!\n");
  });
});

test.each([writeRle, writePlaintext])("what %o writes is read back the same", (write) => {
  const grids = fc.array(fc.stringMatching(/^[o.]{90}$/), { minLength: 1, maxLength: 5 });
  const edges = fc.constantFrom(undefined, "dead" as const, "torus" as const);
  fc.assert(
    fc.property(grids, edges, fc.nat(511), (rows, edge, survival) => {
      const bounds = edge && { width: 93, height: 8, edges: edge };
      const pattern = { rule: { birth: 8, survival }, cells: cellsOf(rows), bounds };
      const text = write(pattern, "two\nlines");
      const again = read(text);
      const box = bounds && { x: 0, y: 0, ...bounds };
      expect([again.rule, again.bounds]).toEqual([pattern.rule, bounds]);
      expect(gridOf(again.cells, box)).toEqual(gridOf(pattern.cells, box));
      if (write === writeRle) expect(text).not.toMatch(/.{71}/);
    }),
    { numRuns: 40 },
  );
  expect(read(write({ rule: LIFE, cells: new Int32Array() })).cells).toHaveLength(0);
});

test("plaintext too large to write is refused", () => {
  expect(() => writePlaintext(read("o9000$9000bo!"))).toThrow(/Use RLE/);
});
