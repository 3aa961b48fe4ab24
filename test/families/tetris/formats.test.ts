import fc from "fast-check";
import { decoder } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { readField } from "../../../src/families/tetris/formats/field.ts";
import { readFumen, writeFumen } from "../../../src/families/tetris/formats/fumen.ts";
import { formats } from "../../../src/families/tetris/formats/index.ts";
import { isNumberList, readNumbers } from "../../../src/families/tetris/formats/numbers.ts";
import { readQueues } from "../../../src/families/tetris/formats/queue.ts";
import { fumenOf } from "../../../src/families/tetris/formats/record-fumen.ts";
import { clearKind } from "../../../src/families/tetris/kinds.ts";
import { reductionRecord } from "../../../src/families/tetris/make/partition/decide.ts";
import { UserError } from "../../../src/kit/errors.ts";
import { SURENESS } from "../../../src/kit/formats.ts";
import { make } from "../../support/kind.ts";

/** The four-row well from the library's own manual. */
const WELL = "v115@9gI8AeI8AeI8AeI8KeAgH";

describe("numbers", () => {
  test.each([
    "3 4 5",
    "3,4,5",
    "3, 4, 5,",
    "3;4;5",
    "[3, 4, 5]",
    "3\t4\t5\n",
    "# mine\n3\n4\n\n5.0 // last",
    '"3","4","5"',
  ])("%j is read", (text) => {
    expect(isNumberList(text)).toBe(true);
    expect(readNumbers(text)).toEqual([3, 4, 5]);
  });

  test.each([
    ["3 -4 5", /-4 is negative/],
    ["3 4.5 5", /4.5 is a fraction/],
    ["3 4,5 5", /4,5 is a fraction/],
    ["3;4,5;5", /4,5 is a fraction/],
    ["1,250\n1,300\n1,450", /line 1: 1,250 is a fraction.*thousands/],
    ["1.000 2 3", /no mark between thousands/],
    ["3 4\nfive", /line 2: "five" is not a number/],
    ["9".repeat(400), /too large/],
    ["1 ".repeat(301), /limit of 300/],
    ["# nothing", /no numbers/],
  ])("a fault is named (%#)", (text, message) => {
    expect(() => readNumbers(text)).toThrow(message);
  });

  test.each(['{"kind": "maze"}', "#..#\n....", "x = 3, y = 3\nbo$2bo$3o!", ""])(
    "%j is no list",
    (text) => {
      expect(isNumberList(text)).toBe(false);
    },
  );
});

describe("queues", () => {
  test.each([
    ["tio", 1, "TIO"],
    ["T, I, O", 1, "TIO"],
    ["4 of 7", 840, "IOTL"],
    ["I, then 4 of 7", 840, "IIOTL"],
    ["2 of SZO, T", 6, "OST"],
    ["*p4", 840, "IOTL"],
    ["T,[SZ]!,*", 14, "TSZI"],
    ["[^I]p2", 30, "OT"],
  ])("%s stands for %i", (pattern, count, first) => {
    const queues = readQueues(pattern);
    expect([new Set(queues).size, queues.length, queues[0]]).toEqual([count, count, first]);
  });

  test.each([
    ["TIX", /"X" is not a piece/],
    ["8 of 7", /from 1 to 7 different/],
    ["0 of 7", /from 1 to 7 different/],
    ["7 of 7, 3 of 7", /more than 250,000 queues/],
    ["I".repeat(201), /limit of 200 pieces/],
    [", ,", /empty/],
  ])("a fault is named (%#)", (pattern, message) => {
    expect(() => readQueues(pattern)).toThrow(message);
  });
});

describe("fields", () => {
  test.each([
    "#..#\n##.#\n",
    "#..#/##.#",
    "\n X__X \n\nXX_X",
    "|T..I|\n|TT.I|",
    "1,0,0,1\n1,1,0,1",
    "// mine\n# . . #\n# # . #",
  ])("%j is read", (text) => expect(readField(text)).toEqual(["#..#", "##.#"]));

  test.each([
    ["#..#\n\n##.", /line 3: the field is ragged/],
    ["#..#\n#?.#", /line 2: "\?" is not a square/],
    [" \n", /empty/],
  ])("%j is refused", (text, message) => {
    expect(() => readField(text)).toThrow(message);
  });
});

describe("fumen", () => {
  test.each([WELL, `https://fumen.zui.jp/?${WELL}`, `${WELL.replace("@", "%40")}\n`])(
    "%j is read",
    (text) => {
      expect(readFumen(text)).toEqual(Array(4).fill("#########."));
    },
  );

  test("an empty field has one row", () => {
    expect(readFumen("v115@vhAAgH")).toEqual([".........."]);
  });

  test("a damaged or endless code is refused", () => {
    expect(() => readFumen(WELL.slice(0, 12))).toThrow(/cut short or damaged/);
    expect(() => readFumen(WELL.padEnd(20_001, "A"))).toThrow(/limit of 20,000/);
  });

  test("a field of 10 by 23 survives, and a taller or wider one is refused, not cut", () => {
    const written = (board) => writeFumen({ board, pieces: "I", placements: [] });
    const board = Array(23).fill("#.########");
    expect(readFumen(written(board))).toEqual(board);
    expect(() => written([...board, board[0]])).toThrow(/10 columns and 23 rows/);
    expect(() => written(["#.#########"])).toThrow(/10 columns and 23 rows/);
    expect(() => fumenOf(reductionRecord([1, 1, 2]))).toThrow(/10 columns and 23 rows/);
  });

  test("an exported play empties its board when the library plays it", () => {
    for (const seed of [1, 2, 3, 4]) {
      const record = make(clearKind, { grade: "hard" }, seed);
      const pages = decoder.decode(fumenOf(record));
      expect(pages.map(({ operation }) => operation.type).join("")).toBe(record.puzzle.pieces);
      const { field } = pages[0];
      for (const page of pages) {
        expect(page.field.str()).toBe(field.str());
        expect(field.canLock(page.operation)).toBe(true);
        field.fill(page.operation);
        field.clearLine();
      }
      expect(field.str({ garbage: false })).toBe("");
    }
  });
});

test.each([
  ["numbers", readNumbers, "3, 4, 5 # one\n[10 2 15]"],
  ["queue", readQueues, "I, 2 of 7, [SZ]p2"],
  ["field", readField, "#..#\n##.#/X__X"],
  ["fumen", readFumen, "v115@9gE8DeG8CeH8BeG8CeA8JeRCYDAJHkBAvhAzsBihxw?KeisB"],
])("a mangled %s gives a result or a UserError", (_name, read, sample) => {
  const edit = fc.tuple(
    fc.nat(sample.length),
    fc.nat(60),
    fc.oneof(fc.string({ maxLength: 3 }), fc.string({ unit: "binary" })),
  );
  fc.assert(
    fc.property(edit, ([at, cut, added]) => {
      try {
        expect(read(sample.slice(0, at) + added + sample.slice(at + cut)).length).toBeGreaterThan(
          0,
        );
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { numRuns: 300 },
  );
});

describe("the family's formats", () => {
  const [importer] = formats.importers;
  const fileOf = (text) => ({ bytes: new Uint8Array(), text: () => text });

  test("a list of numbers is likely its own, and other files are not", () => {
    const sureness = ["3 4 5 3 4 3", "some words", undefined].map((text) =>
      importer.recognise(fileOf(text)),
    );
    expect(sureness).toEqual([SURENESS.likely, undefined, undefined]);
    const [{ record }] = importer.read(fileOf("3 4 5 3 4 3")).puzzles;
    expect(record.puzzle.numbers).toEqual([3, 4, 5, 3, 4, 3]);
  });

  test("a file with only a stray line of numbers is passed on", () => {
    expect(importer.read(fileOf("some words\n2027\n"))).toBeUndefined();
  });

  test("a fumen is written as one line", async () => {
    const record = make(clearKind);
    expect(await formats.exporters[0].write(record)).toBe(`${fumenOf(record)}\n`);
  });
});
