import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadCatalogue } from "../../../src/built-in.ts";
import { repairRecord } from "../../../src/certify/mend.ts";
import { formats } from "../../../src/families/word-search/formats/index.ts";
import { SURENESS } from "../../../src/kit/formats.ts";
import { place } from "./broken.ts";

const [importer] = formats.importers;
const handedIn = (text, more = {}) => ({ bytes: new Uint8Array(), text: () => text, ...more });
const recordIn = (text, more?) => [...importer.read(handedIn(text, more)).puzzles][0].record;

const ROWS = ["REDFOXQ", "OLMBTNH", "WZPEKDJ", "LUMAVRC", "TGHRNPS"];
const typed = (between) => ROWS.map((row) => [...row].join(between)).join("\n");
const PUZZLE = { rows: ROWS, words: ["REDFOX", "OWL", "BEAR"], spellings: { REDFOX: "RED FOX" } };

describe("a typed word search", () => {
  test.each([
    `${typed(" ")}\n\nRed fox\nOwl\nBear\n`,
    `${typed("")}\nred fox\nowl\nbear`,
    ROWS.map((row, y) =>
      [y + 1, ...row, "", ["Words", "Red\u00a0fox", "Owl", "Bear"][y]].join(),
    ).join("\n"),
    `${typed(",")}\n,,,,,,\nRed fox,Owl,Bear,,,,\n`,
    `${typed("\t").toLowerCase()}\n\nWords: red fox, owl, bear`,
    `${typed(" ").replaceAll("\n", "\n\n")}\n\nWord list\n1. Red fox  2. Owl\n3. Bear`,
    `- Red fox\n- Owl\n- Bear\n\n| ${typed(" | ").replaceAll("\n", " |\n|---|---|\n| ")} |`,
  ])("is read from %j", (text) => {
    expect(importer.recognise(handedIn(text))).toBe(SURENESS.complete);
    expect(recordIn(text).puzzle).toEqual(PUZZLE);
  });

  test("may have a title, its words on one line, or its words in another file", () => {
    expect(recordIn(`In the Woods\n\n${typed(" ")}\n\nFOX OWL BEAR WOLF`)).toMatchObject({
      title: "In the Woods",
      puzzle: { words: ["FOX", "OWL", "BEAR", "WOLF"] },
    });
    expect(recordIn(typed(" "), { words: "Red fox\nOwl\nBear" }).puzzle).toEqual(PUZZLE);
  });

  test("spells accented letters as its grid does", () => {
    const { words } = recordIn("L O E W E\nB Ä R X X\nC A F E X\n\nLöwe, Bär, Café").puzzle;
    expect(words).toEqual(["LOEWE", "BÄR", "CAFE"]);
  });

  test.each([" ", ""])("names a row that lacks a letter, with %j between", (between) => {
    const text = `${typed(between).replace("J", "")}\n\nOwl, Bear`;
    expect(() => recordIn(text)).toThrow(/line 3: this row has 6 cells, and most have 7/);
  });

  test("is not seen in a word list, or in a kriss-kross answer", () => {
    for (const text of ["HORSE\nSHEEP\nMOUSE\nCAT\nDOG", "CAT#\nO#O#\nWASP\n\nCAT, COW, WASP"]) {
      expect(importer.recognise(handedIn(text))).toBeUndefined();
    }
  });

  test("is still read when it holds millions of copies of its words", () => {
    const words = Array.from({ length: 40 }, (_, at) => "A".repeat(at + 2));
    const text = `${`${"A".repeat(250)}\n`.repeat(250)}\n${words.join()}`;
    expect(recordIn(text).puzzle.words).toEqual(words);
  });

  test("is written so that it reads the same", () => {
    const record = { kind: "word-search", title: "Woods", puzzle: PUZZLE };
    expect(recordIn(formats.exporters[0].write(record))).toEqual(record);
  });
});

describe("repair", async () => {
  const catalogue = await loadCatalogue();
  const repaired = (puzzle, solution?) =>
    repairRecord(catalogue, { kind: "word-search", puzzle, solution });

  test("changes one letter of a second copy, and keeps the answer's own", async () => {
    const solution = { placements: [place("CAT", [0, 2], [2, 2])] };
    const { record, changes } = await repaired(
      { rows: ["CAT", "XYZ", "CAT"], words: ["CAT"] },
      solution,
    );
    expect(changes).toEqual([expect.stringMatching(/^. to . at \[., 0\]$/)]);
    expect(record.solution).toEqual(solution);
  });

  test("mends a misprinted word, a repeated one and a missing direction", async () => {
    const words = ["REDFOX", "OWL", "BOAR", "OWL"];
    const { changes } = await repaired({
      rows: ["REDFOX", "LWOXXX", "XBEARX"],
      words,
      directions: ["E"],
    });
    expect(changes).toEqual(["OWL listed once", "direction W added", "E to O at [2, 2]"]);
  });

  test("says when a word has no room", async () => {
    const { status, detail } = await repaired({ rows: ["CAT", "DOG"], words: ["CAT", "HORSE"] });
    expect([status, detail]).toEqual([
      "refuted",
      expect.stringContaining("no room to write HORSE"),
    ]);
  });

  test("makes any roomy grid unique", async () => {
    const rows = fc.array(fc.stringMatching(/^[ABCDE]{7}$/), { minLength: 7, maxLength: 7 });
    const words = fc.uniqueArray(fc.stringMatching(/^[ABCDE]{3,4}$/), {
      minLength: 1,
      maxLength: 2,
    });
    const isMended = async (rows, words) => {
      expect(await repaired({ rows, words })).toMatchObject({ status: "repaired" });
    };
    await fc.assert(fc.asyncProperty(rows, words, isMended), { seed: 1, numRuns: 60 });
  });
});
