import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDiagram } from "../../../src/families/crossword/formats/diagram.ts";
import { fillDiagram } from "../../../src/families/crossword/make/dense/fill.ts";
import { lexiconOf } from "../../../src/families/crossword/make/dense/lexicon.ts";
import { loadKernel } from "../../../src/io/kernel.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { UserError } from "../../../src/kit/errors.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import type { WordList } from "../../../src/kit/supplies.ts";
import { LEFT_OUT, packed, packedWords, withScores } from "../../../src/words/packed-list.ts";
import { fixture, puzzlepress, scratch } from "../../support/cli.ts";
import { bundled, linesOf, listOf, runsOf } from "./support.ts";

function fill(rows: string[], list: WordList, steps = 2_000_000, seed = "1") {
  const lexicon = lexiconOf(packed(list.entries), loadKernel("crossword"));
  return fillDiagram(rows, lexicon, seededRandom(seed), stepBudget(steps));
}

function isFillOf(rows: readonly string[], words: readonly string[]) {
  const runs = runsOf(rows);
  return runs.every((run) => words.includes(run)) && new Set(runs).size === runs.length;
}

/** Tries every letter in every cell. */
function hasFill(rows: string[], words: string[]): boolean {
  if (!rows.join("").includes(".")) return isFillOf(rows, words);
  if (runsOf(rows).some((run) => !run.includes(".") && !words.includes(run))) return false;
  return [..."ABC"].some((letter) =>
    hasFill(rows.join("/").replace(".", letter).split("/"), words),
  );
}

describe("the filler", () => {
  test("finds a fill exactly when brute force does", () => {
    const word = fc.string({ unit: fc.constantFrom(..."ABC"), minLength: 2, maxLength: 3 });
    const grid = fc.constantFrom(
      ["...", "...", "..."],
      ["..#", "...", "#.."],
      ["A..", ".#.", "..B"],
      ["..", ".."],
    );
    const seen = new Set<string>();
    fc.assert(
      fc.property(
        grid,
        fc.uniqueArray(word, { minLength: 6, maxLength: 24, size: "max" }),
        (rows, words) => {
          const filling = fill(
            [...rows],
            listOf(words.map((it, at) => ({ word: it, score: at * 4 }))),
          );
          expect(filling.status).toBe(hasFill([...rows], words) ? "filled" : "impossible");
          if (filling.status === "filled") {
            expect(isFillOf(filling.rows, words)).toBe(true);
            expect(filling.rows.join("")).toMatch(new RegExp(rows.join("")));
          }
          seen.add(filling.status);
        },
      ),
      { numRuns: 300 },
    );
    expect(seen.size).toBe(2);
  });

  test.each(["us15_78b", "uk15_a", "sq5"])("fills %s from the bundled list", async (name) => {
    const list = await bundled("english");
    const rows = linesOf(`grids/${name}.txt`);
    const filling = fill(rows, list);
    const filled = filling.status === "filled" ? filling.rows : [];
    expect(filled.map((row) => row.replace(/[A-Z]/g, "."))).toEqual(rows);
    expect(
      isFillOf(
        filled,
        list.entries.map((entry) => entry.word),
      ),
    ).toBe(true);
  });

  test("prefers words with higher scores", () => {
    const scored = (words: string[], score: number) => words.map((word) => ({ word, score }));
    const [one, other] = [
      ["CAT", "COW", "TOT", "WET"],
      ["BED", "BUS", "DIP", "SAP"],
    ];
    for (const [good, poor] of [
      [one, other],
      [other, one],
    ]) {
      for (const seed of "12345") {
        const filling = fill(
          ["...", ".#.", "..."],
          listOf([...scored(poor, 49), ...scored(good, 51)]),
          1000,
          seed,
        );
        expect(filling.status === "filled" && runsOf(filling.rows).sort()).toEqual(good);
      }
    }
  });

  test("keeps a whole given word that the list lacks, and does not repeat a given one", () => {
    expect(fill(["XYZ", ".##", ".##"], listOf(["XIS"]))).toEqual({
      status: "filled",
      rows: ["XYZ", "I##", "S##"],
    });
    expect(fill(["CAT", ".##", ".##"], listOf(["CAT"])).status).toBe("impossible");
  });

  test.each([
    [
      ["...", ".##"],
      ["OX", "MOON"],
      "the grid has 1 slot of 3 letters, and the list has no words of 3 letters.",
    ],
    [["...", "###", "..."], ["CAT"], "the list has only 1 word of 3 letters."],
    [
      ["Q..", ".##", ".##"],
      ["CAT", "COW"],
      "no word in the list fits Q.. at 1 across (row 1, column 1).",
    ],
    [["...", "##.", "##."], ["CAT", "COW"], "agrees with the words that could cross it."],
    [["..#."], ["OX"], "the cell in row 1, column 4 is in no word."],
    [["OX", "##", "OX"], ["OX"], "OX is in the grid twice."],
  ])("says why %j is impossible", (rows, words, reason) => {
    expect(fill(rows, listOf(words))).toMatchObject({
      status: "impossible",
      reason: expect.stringContaining(reason),
    });
  });

  test("takes letters of one to four bytes", () => {
    const list = listOf(["AÉ語", "A𐐀Ж", "語ЖÉ", "ЖAÉ"]);
    expect(fill([".É.", ".#.", "..."], list)).toEqual({
      status: "filled",
      rows: ["AÉ語", "𐐀#Ж", "ЖAÉ"],
    });
  });

  test("claims no proof once it has left out words with rare letters", () => {
    const letters = [..."АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"];
    const list = listOf([...letters.map((letter) => letter.repeat(3)), "ЁЖ"]);
    expect(fill([".."], list).status).toBe("gave-up");
  });
});

describe("the diagram reader", () => {
  const CLEAN = ["#..A", "....", "É..#"];
  const read = (text: string | Buffer) => readDiagram(Buffer.from(text));

  test.each<[string, string | Buffer]>([
    ["lower case, CRLF and a byte-order mark", "\ufeff#..a\r\n....\r\né..#\r\n"],
    ["UTF-16", Buffer.from("\ufeff#..A\n....\nÉ..#", "utf16le")],
    ["Windows-1252", Buffer.from("#..A\n....\nÉ..#", "latin1")],
    ["a separate accent", "#..A\n....\nE\u0301..#"],
    ["spaces, indents and blank lines", "\n  # . . A \n\n  . . . .\t\n  É . . #\n\n"],
    ["comments", "// Monday\n# my first grid\n#..A\n....\nÉ..#"],
    ["an ellipsis from a word processor", "#..A\n….\nÉ..#"],
    ["other marks", "■__A\n_-?_\nÉ__*"],
    ["dots for blocks, as other programs write", ".--A\n----\nÉ--."],
    ["a spreadsheet with blank cells", "#,,,A\n,,,\nÉ,,,#\n"],
    ["a padded spreadsheet", ';;;;\n;"#";.;.;A\n;.;.;.;.\n;É;.;.;#\n'],
    ["tabs", "#\t\t\tA\n\t\t\t\nÉ\t\t\t#"],
    ["bars", "|#| | |A|\n| | | | |\n|É| | |#|"],
  ])("takes %s", (_, text) => {
    expect(read(text)).toEqual(CLEAN);
  });

  test.each([
    ["", "it holds no grid"],
    ["...\n..\n...", "line 2: this row has 2 cells, but line 1 has 3"],
    ["...\n.7.", 'line 2: cell 2 is "7"'],
    ["..€", 'cell 3 is "€"'],
    [".".repeat(101), "over the limit of 100"],
    ["..\n".repeat(101), "101 rows, over the limit of 100"],
  ])("refuses case %#", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("gives a rectangle or a UserError for any bytes", () => {
    const typed = fc.string({ unit: fc.constantFrom(...'#.aß ,;|\t\n"-/'), maxLength: 40 });
    fc.assert(
      fc.property(
        fc.oneof(
          fc.uint8Array(),
          typed.map((it) => Buffer.from(it)),
        ),
        (bytes) => {
          let rows: readonly string[];
          try {
            rows = readDiagram(bytes);
          } catch (error) {
            return error instanceof UserError;
          }
          return (
            rows.length > 0 &&
            rows.every(
              (row) => /^[#.\p{L}]+$/u.test(row) && [...row].length === [...rows[0]].length,
            )
          );
        },
      ),
      { numRuns: 3000 },
    );
  });
});

describe("crossword fill", () => {
  const run = (grid: string, ...flags: string[]) => {
    const cwd = scratch({ "grid.txt": grid, "words.txt": "cat;50\ncow;50\ntot;50\nwet;50\n" });
    return puzzlepress(["crossword", "fill", "grid.txt", "--words", "words.txt", ...flags], {
      cwd,
    });
  };

  test("prints the filled rows and nothing else", () => {
    expect(run(".à.\n.#.\n...\n")).toEqual({ status: 0, stdout: "CAT\nO#O\nWET\n", stderr: "" });
  });

  test("gives the same fill from a dictionary, whether or not it is read by the short cut", async () => {
    const short = (await bundled("english")).entries.filter(({ word }) => word.length === 4);
    const text = short.map(({ word, score }) => `${word};${score}\n`).join("");
    const cwd = scratch({
      "grid.txt": "....\n".repeat(4),
      "a.txt": text,
      "b.txt": `${text}// end`,
    });
    const [quick, general] = ["a.txt", "b.txt"].map((words) =>
      puzzlepress(["crossword", "fill", "grid.txt", "--words", words, "--seed", "1"], { cwd }),
    );
    expect(quick).toEqual({ ...general, status: 0 });
  });

  test("exits 1 with the reason where there is no fill", () => {
    expect(run("....\n")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("no words of 4 letters"),
    });
  });

  test("exits 2 for a grid that it cannot read", () => {
    expect(run("...\n..\n")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("grid.txt:2:"),
    });
    expect(run(".".repeat(2 ** 20 + 1)).stderr).toContain("limit of 1 MB");
  });

  test("exits 3 where the steps run out", () => {
    const result = puzzlepress([
      "crossword",
      "fill",
      fixture("grids/sq6.txt"),
      "--steps",
      "10",
      "--json",
    ]);
    expect(result.status).toBe(3);
    expect(JSON.parse(result.stdout)).toMatchObject({ status: "gave-up" });
  });
});

test("a word that is left out of a packed list is on no shelf, and counts for nothing", () => {
  const words = packedWords(listOf(["CAT", "QUIZ", "DOG", "EMU"]).entries);
  const list = withScores(words, [40, LEFT_OUT, LEFT_OUT, 60]);
  const { shelf, count, alphabet } = lexiconOf(list, loadKernel("crossword"));
  expect([0, 3, 4, 9].map((length) => count(length))).toEqual([0, 2, 0, 0]);
  expect(["EMU", "CAT", "DOG", "OWL"].map(shelf(3).indexOf)).toEqual([0, 1, undefined, undefined]);
  expect(alphabet.toSorted().join("")).toBe("ACEMTU");
});
