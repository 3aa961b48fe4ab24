import { describe, expect, test } from "vitest";
import { wordSearchChecker } from "../../../src/families/word-search/check/index.ts";
import { wordSearch } from "../../../src/families/word-search/kinds.ts";
import { suppliesOf } from "../../../src/job/supplies.ts";
import { checkersOf } from "../../../src/proof/checker.ts";
import { checkRecord } from "../../../src/proof/index.ts";
import { FRAMES, frame } from "../../../src/testing/frames.ts";
import { generate, make, settingsOf } from "../../../src/testing/make.ts";
import { printingOf } from "../../../src/testing/printing.ts";
import { loadWordList } from "../../../src/words/lists/load.ts";

const checkers = checkersOf([wordSearchChecker]);
const { list: animals } = await loadWordList("animals", { folder: ".", language: "en" });
const supplies = { ...suppliesOf([]), words: () => animals };

function made(params, index = 0, page = frame()) {
  const record = make(wordSearch, params, index, { supplies, index, page });
  expect(checkRecord(checkers, record)).toMatchObject({ status: "verified" });
  return record;
}
const many = (params, count, page?) =>
  Array.from({ length: count }, (_, at) => made(params, at, page));
const planned = (params) => settingsOf(wordSearch.generator, params, { supplies });

/** Every row, column and diagonal, both ways, with a space between. */
function linesOf(rows: readonly string[]) {
  const lines = {};
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row].entries()) {
      for (const key of [`row ${y}`, `column ${x}`, `down ${x - y}`, `up ${x + y}`])
        lines[key] = (lines[key] ?? "") + letter;
    }
  }
  const text = Object.values(lines).join(" ");
  return `${text} ${[...text].reverse().join("")}`;
}

/** The rows, with a space for each letter of a word. */
function sparesOf({ puzzle, solution }) {
  const rows = puzzle.rows.map((row) => [...row]);
  for (const { word, from, to } of solution.placements) {
    const [dx, dy] = [0, 1].map((axis) => Math.sign(to[axis] - from[axis]));
    for (let at = 0; at < word.length; at++) rows[from[1] + at * dy][from[0] + at * dx] = " ";
  }
  return rows.map((row) => row.join("")).join(" ");
}

describe("words", () => {
  test("a whole list is placed, with palindromes, words within words and a word's reverse", () => {
    const words = ["LEVEL", "NOON", "CAT", "CATS", "SCATTER", "AT", "STAR", "RATS", "TAR"];
    for (const grade of ["easy", "medium", "hard"]) {
      for (const { puzzle } of many({ words, grade }, 4))
        expect(puzzle.words).toEqual(words.toSorted());
    }
  });

  test("a list with more letters than nine in ten cells is still placed", () => {
    const words = animals.entries.slice(0, 24).map(({ word }) => word);
    expect(words.join("").length).toBeGreaterThan(0.9 * 144);
    expect(made({ words, width: 12, height: 12, directions: "all" }).puzzle.words).toHaveLength(24);
  });

  test("short words that rhyme do not spell each other, at any grade", () => {
    const words = ["CAT", "BAT", "HAT", "MAT", "RAT", "SAT", "PAT", "FAT"];
    for (const grade of ["easy", "medium", "hard"])
      expect(made({ words, grade }).grade).toBe(grade);
  });

  test("no attempt at a usual grid fails", () => {
    for (let index = 0; index < 25; index++) {
      const settings = settingsOf(
        wordSearch.generator,
        { grade: "hard", width: 15 },
        { supplies, index },
      );
      expect(generate(wordSearch.generator, settings, `${index}`, supplies).status).toBe("made");
    }
  });

  test("the first puzzles of a section share no word", () => {
    const words = many({ use: 10 }, 3).flatMap(({ puzzle }) => puzzle.words);
    expect(new Set(words).size).toBe(30);
  });

  test("spare letters come from the list, and as often as it has them", () => {
    const words = ["BANANA", "CABANA", "BANDANA", "CANADA", "MADAM"];
    const spares = many({ words, width: 15, height: 15 }, 4)
      .map(sparesOf)
      .join("")
      .replaceAll(" ", "");
    expect(spares).toMatch(/^[ABCDMN]+$/);
    expect(spares.replace(/[^A]/g, "").length / spares.length).toBeCloseTo(14 / 30, 1);
  });

  test.each([
    ["en", ["STAIRS", "EXIT", "TASTE", "SIX"], /ASS|TIT|SEX/],
    ["de", ["HAUS", "UHR", "REH", "RASEN"], /SAU|HURE/],
    ["fr", ["CLOU", "NOIX", "LUNE", "COL"], /CUL|CON/],
    ["es", ["PATO", "LUCES", "TUNA", "PELO"], /PUTA|CULO|PENE|ANO/],
  ])("nothing rude is spelt by chance in %s", (language, words, rude) => {
    for (const { puzzle } of many({ words, width: 14, height: 14 }, 6, frame({ language }))) {
      expect(linesOf(puzzle.rows)).not.toMatch(rude);
    }
  });

  test("a listed word may hold a rude one, and a blocked word is nowhere", () => {
    const { puzzle } = made({ words: ["GRASS", "ROSE", "SEA"], block: ["sea", "ear"], width: 15 });
    expect(puzzle.words).toEqual(["GRASS", "ROSE"]);
    expect(linesOf(puzzle.rows).match(/ASS|SEA|EAR/g)).toEqual(["ASS"]);
  });
});

describe("grades", () => {
  test("rise in directions, crossings, near misses and score, at one size", () => {
    const [easy, medium, hard] = ["easy", "medium", "hard"].map((grade) =>
      many({ grade, width: 15, height: 15, use: 18 }, 5),
    );
    const ways = (records) =>
      new Set(
        records.flatMap(({ solution }) =>
          solution.placements.map(
            ({ from, to }) => `${Math.sign(to[0] - from[0])} ${Math.sign(to[1] - from[1])}`,
          ),
        ),
      );
    expect([easy, medium, hard].map((records) => ways(records).size)).toEqual([2, 4, 8]);
    for (const key of ["crossings", "nearMisses", "score"]) {
      const [low, middle, high] = [easy, medium, hard].map((records) =>
        records.reduce((sum, { measures }) => sum + measures[key], 0),
      );
      expect(middle, key).toBeGreaterThan(1.3 * low);
      expect(high, key).toBeGreaterThan(1.3 * middle);
    }
  });

  test.each(["easy", "hard"])("%s can be had with no word backwards", (grade) => {
    expect(made({ grade, directions: "Forwards" })).toMatchObject({
      grade,
      puzzle: { directions: ["E", "SE", "S", "NE"] },
    });
  });

  test("points are counted as the manual says", () => {
    // CATS runs E and COWS runs S: 1. They share a letter: 0.5 each. CAT is a near miss: 1.
    const puzzle = { rows: ["CATS", "OXXX", "WCAT", "SXXX"], words: ["CATS", "COWS"] };
    const { solution } = checkRecord(checkers, { kind: "word-search", puzzle });
    expect(wordSearch.rate(puzzle, solution)).toMatchObject({
      grade: "easy",
      points: 1.5,
      score: 3,
    });
  });
});

describe("a secret", () => {
  test("is spelt by the first spare letters, and cannot be read off a row", () => {
    for (const record of many({ secret: "Winter is coming!" }, 5)) {
      expect(record.puzzle.secret).toEqual([6, 2, 6]);
      expect(sparesOf(record).replaceAll(" ", "")).toMatch(/^WINTERISCOMING/);
      expect(record.puzzle.rows.join(" ")).not.toMatch(/WINTER|COMING/);
    }
  });

  test("can be a word of the list that the puzzle leaves out", () => {
    const record = made({ secret: true });
    const word = sparesOf(record).replaceAll(" ", "").slice(0, record.puzzle.secret[0]);
    expect(animals.entries.map((entry) => entry.word)).toContain(word);
    expect(record.puzzle.words).not.toContain(word);
  });
});

test("a mask gives the grid its shape, and a bundled one is credited", () => {
  const { puzzle, credits } = made({ mask: "heart" });
  expect(puzzle.rows[0]).toMatch(/^#+[A-Z]+#+[A-Z]+#+$/);
  expect(puzzle.rows.at(-1)).toMatch(/^#{5,}[A-Z]+#{5,}$/);
  expect(credits).toContain("fluent-emoji");
});

test("a thin hole in a shape is marked, but not a wide one or a notch", () => {
  const { drawings } = wordSearch.page.draw(
    { rows: ["CATXY#", "O#XYZX", "WXY##X", "XYZ##X", "XYZXYZ"], words: ["CAT"] },
    FRAMES.a4,
  );
  expect(drawings[0].shapes.filter(({ type }) => type === "circle")).toHaveLength(1);
});

test("a list that is too long for one page goes on the facing one", () => {
  const { puzzle } = made({ use: 60 }, 0, FRAMES.largePrint);
  expect(wordSearch.page.draw(puzzle, FRAMES.largePrint).drawings).toHaveLength(2);
});

test("a Hebrew puzzle runs from the right", () => {
  const record = made({ words: ["שלום", "חתול", "כלב", "ספר"], grade: "easy", secret: "יפה מאד" });
  const printing = printingOf(wordSearch, record, FRAMES.a4);
  const [first, second] = printing.puzzle[0].shapes.filter(({ type }) => type === "text");
  expect(first.x).toBeGreaterThan(second.x);
});

test.each([
  [
    { words: ["HIPPOPOTAMUS"], width: 8, height: 8 },
    /HIPPOPOTAMUS cannot be placed in a grid of 8 x 8/,
  ],
  [{ words: ["STAR", "RATS"], directions: "across, down" }, /STAR is RATS backwards.*direction W/],
  [{ words: ["A", "CAT"] }, /A cannot be placed/],
  [{ words: ["C++"] }, /"C\+\+" must be letters/],
  [{ directions: "diagnal" }, /Did you mean "diagonal"/],
  [{ directions: "backwards", grade: "easy" }, /no puzzle is easy/],
  [{ use: 60, width: 9, height: 9 }, /60 words cannot fit/],
  [{ use: 200 }, /fewer than 200/],
  [{ secret: "Room 101" }, /Write any number out/],
  [{ words: ["HORSE"], secret: true }, /or write a message/],
])("%j is refused at once", (params, message) => {
  expect(() => planned(params)).toThrow(message);
});

test("a list that spells itself everywhere gives up, and says why", () => {
  const attempt = generate(wordSearch.generator, planned({ words: ["AAA"] }), "seed", supplies);
  expect(attempt).toMatchObject({ status: "gave-up", reason: "unwanted words" });
});
