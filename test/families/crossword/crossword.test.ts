import { describe, expect, test } from "vitest";
import { crossword } from "../../../src/families/crossword/kinds.ts";
import { givesAway } from "../../../src/families/crossword/make/clued/answers.ts";
import { designPattern } from "../../../src/families/crossword/make/patterns/design.ts";
import { cluedPuzzle } from "../../../src/families/crossword/model/numbering.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { transposed } from "../../../src/kit/symmetry.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { kinAmong } from "../../../src/words/kinship.ts";
import { blockTest } from "../../../src/words/vocabulary.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { attempt, make } from "../../support/kind.ts";
import { bundled, cluedList, expectVerified, holding, linesOf, listOf, runsOf } from "./support.ts";

const FRUIT = linesOf("lists/fruit20.txt");
const english = await bundled("english");
const plain = listOf(
  english.entries
    .filter(({ clue, enumeration }) => clue && !enumeration)
    .map(({ word, score }, at) => ({ word, score, clue: `No. ${at}` })),
);
const lists = holding({
  "plain.txt": plain,
  english,
  wordnet: await bundled("wordnet"),
  british: await bundled("british"),
  animals: await bundled("animals"),
  general: await bundled("general"),
  "fruit.txt": cluedList(FRUIT),
  "few.txt": cluedList(FRUIT.slice(0, 7)),
  "bare.txt": listOf([...cluedList(["APPLE", "PEAR"]).entries, "PLUMQUAT"]),
  "theme.txt": listOf([
    { word: "SNOWANGEL", score: 50, clue: "Winter figure", enumeration: "4,5" },
    "SLED",
  ]),
});
const cluesOf = ({
  puzzle,
}: {
  puzzle: { across: readonly { clue: string }[]; down: readonly { clue: string }[] };
}) => [...puzzle.across, ...puzzle.down].map(({ clue }) => clue);

test("cells are numbered in reading order, and each clue goes with its answer", () => {
  const puzzle = cluedPuzzle(["#AB", "CDE", "FG#"], "freeform", (word) => ({ clue: word }));
  const listed = (clues: typeof puzzle.across) =>
    clues.map(({ number, clue }) => `${number} ${clue}`);
  expect(listed(puzzle.across)).toEqual(["1 AB", "3 CDE", "4 FG"]);
  expect(listed(puzzle.down)).toEqual(["1 ADG", "2 BE", "3 CF"]);
});

describe("dense styles", () => {
  test("the default is an American grid like a newspaper's, with no clue or word twice", () => {
    const record = make(crossword, {}, 1, lists);
    const words = runsOf(record.solution.rows);
    expectVerified(record);
    expect(record.puzzle.style).toBe("american");
    expect(record.solution.rows).toHaveLength(15);
    expect(words.length).toBeLessThanOrEqual(78);
    expect(record.puzzle.rows.join("").replaceAll(".", "").length).toBeLessThanOrEqual(42);
    expect(words.filter((word) => words.includes(`${word}S`))).toEqual([]);
    expect(new Set(cluesOf(record)).size).toBe(words.length);
    expect(record.credits).toEqual(english.credits);
  });

  test.each([
    ["american", 5, 5],
    ["american", 8, 6],
    ["american", 21, 21],
    ["british", 5, 5],
    ["british", 9, 13],
    ["british", 21, 21],
  ])("%s %i x %i keeps its rules", (style, width, height) => {
    const record = make(crossword, { style, width, height }, 1, lists);
    expectVerified(record);
    expect([record.puzzle.rows[0].length, record.puzzle.rows.length]).toEqual([width, height]);
  });

  test.each(GRADES)("%s takes most of its clues from that level of the list", (grade) => {
    const level = GRADES.indexOf(grade);
    const ofLevel = new Set(english.entries.flatMap(({ clue, clues = [[clue]] }) => clues[level]));
    const record = make(crossword, { width: 9, grade }, 1, lists);
    const clues = cluesOf(record);
    expect(clues.filter((clue) => ofLevel.has(clue)).length).toBeGreaterThan(0.45 * clues.length);
    expect(record.grade).toBe(grade);
    expect(crossword.rate?.(record.puzzle, record.solution, stepBudget(1))).toEqual({
      grade,
      score: record.measures.score,
    });
  });

  test.each(GRADES)("without levels, %s is the share of long or uncommon answers", (grade) => {
    const record = make(
      crossword,
      { style: "british", words: "plain.txt", width: 7, grade },
      1,
      lists,
    );
    const words = runsOf(record.solution.rows);
    const isDemanding = (word: string) =>
      word.length >= 8 || plain.entries.some((it) => it.word === word && it.score < 45);
    const share = words.filter(isDemanding).length / words.length;
    expect(GRADES[Number(share > 0.15) + Number(share > 0.3)]).toBe(grade);
    expect(record.grade).toBe(grade);
  });

  test.each(["american", "british"])("%s holds its theme words, with their own clues", (style) => {
    const record = make(crossword, { style, width: 11, theme: "theme.txt" }, 1, lists);
    expectVerified(record);
    expect(runsOf(record.solution.rows)).toEqual(expect.arrayContaining(["SNOWANGEL", "SLED"]));
    expect([...record.puzzle.across, ...record.puzzle.down]).toContainEqual(
      expect.objectContaining({ clue: "Winter figure", enumeration: "4,5" }),
    );
  });

  test.each([
    [["WINTER", "SNOW", "SLEDGE", "ICICLE"], 11],
    [["THERMOMETER"], 11],
  ])("a small page's grid grows to hold %j", (theme, side) => {
    const page = { ...FRAMES.pocket, language: "en" as const };
    const { rows } = make(crossword, { theme }, 1, { ...lists, page }).solution;
    expect(rows).toHaveLength(side);
    expect(runsOf(rows)).toEqual(expect.arrayContaining(theme));
  });

  test("only a theme word with no clue of ours gets one from WordNet, which is then credited", () => {
    const own = new Set(english.entries.flatMap(({ word, clue }) => (clue ? word : [])));
    const { entries } = lists.supplies.words("wordnet");
    const unclued = entries.find(({ word }) => word.length === 7 && !own.has(word));
    const creditsFor = (word?: string) =>
      make(crossword, { style: "british", width: 7, theme: [word] }, 1, lists).credits;
    expect(creditsFor("snow")).toEqual(["scowl"]);
    expect(creditsFor(unclued?.word)).toEqual(["scowl", "wordnet"]);
  });

  test("a blocked word is in no answer and no clue", () => {
    const before = make(crossword, { width: 7 }, 1, lists);
    const block = [...runsOf(before.solution.rows), "the", "of"];
    const after = make(crossword, { width: 7, block }, 1, lists);
    expect(runsOf(after.solution.rows).filter((word) => block.includes(word))).toEqual([]);
    expect(cluesOf(after).join(" ")).not.toMatch(/\b(the|of)\b/i);
  });

  test("British patterns seldom repeat", () => {
    const brief = { width: 13, height: 13, lengths: [], wordsOf: () => 3000, bias: () => 0 };
    const patterns = [..."123456"].map((seed) =>
      designPattern({ ...brief, style: "british" }, seededRandom(seed)).join(),
    );
    expect(new Set(patterns).size).toBeGreaterThanOrEqual(5);
  });

  test("the stream of patterns is pinned", () => {
    const brief = { width: 9, height: 9, lengths: [], wordsOf: () => 3000, bias: () => 0 };
    const patterns = (["american", "british"] as const).map((style) =>
      designPattern({ ...brief, style }, seededRandom("1")).join(" "),
    );
    expect(patterns).toMatchInlineSnapshot(`
      [
        "...#..... ...#..... ......... .....#... ###...### ...#..... ......... .....#... .....#...",
        "......... .#.#.#.#. .....#... .#.#.###. ......... .###.#.#. ...#..... .#.#.#.#. .........",
      ]
    `);
  });
});

describe("freeform", () => {
  test("is the style for a user's list, and holds all of it", () => {
    const record = make(crossword, { words: "fruit.txt", effort: 1 }, 1, lists);
    expectVerified(record);
    expect(runsOf(record.solution.rows).sort()).toEqual(FRUIT.toSorted());
  });

  test.each(GRADES)("is made from the German themes, %s", async (grade) => {
    const options = {
      ...holding({ general: await bundled("general", "de") }),
      page: frame({ language: "de" }),
    };
    const record = make(crossword, { style: "freeform", grade, effort: 1 }, 1, options);
    expectVerified(record);
    expect(record.grade).toBe(grade);
  });

  test("adds library words to the theme", () => {
    const params = { words: "animals", theme: "few.txt", use: 10, effort: 1 };
    const words = runsOf(make(crossword, params, 1, lists).solution.rows);
    expect(words).toHaveLength(10);
    expect(words).toEqual(expect.arrayContaining(FRUIT.slice(0, 7)));
  });

  test("never passes off a list as another grade", () => {
    expect(attempt(crossword, { words: "few.txt", grade: "hard" }, 1, lists)).toMatchObject({
      status: "impossible",
      reason: expect.stringContaining("easy, not hard"),
    });
  });
});

test.each([
  [{ words: "bare.txt" }, "words: bare.txt has no clue for PLUMQUAT"],
  [{ theme: "bare.txt" }, "theme: there is no clue for PLUMQUAT"],
  [{ theme: "few.txt", block: ["apple"] }, "theme: the block list rules out APPLE"],
  [{ theme: "theme.txt", width: 7 }, "theme: SNOWANGEL cannot be placed"],
  [{ theme: "fruit.txt", width: 9 }, "theme: 20 theme words are too many"],
  [{ theme: "few.txt", words: "animals", use: 5 }, "use: it is fewer than the 7 theme words"],
  [{ style: "american", use: 5 }, "use: in this style it counts theme words"],
  [{ style: "american", words: "fruit.txt" }, "words: fruit.txt has 20 words with clues"],
  [{ style: "american", width: 22 }, "width: must be from 5 to 21"],
  [{ style: "british", height: 12 }, "height: must be odd"],
  [{ block: Array.from({ length: 1001 }, () => "ox") }, "1000"],
])("refuses case %#", (params, message) => {
  expect(() => attempt(crossword, params, 1, lists)).toThrow(message);
});

test("a French book is never given English clues unasked", () => {
  const options = { ...lists, page: frame({ language: "fr" }) };
  expect(() => attempt(crossword, { style: "american" }, 1, options)).toThrow(
    "only English and German ones",
  );
});

test.each([
  ["BAKER", "One who bakes", true],
  ["RUNNING", "On a run", true],
  ["CITIES", "More than one city", true],
  ["CAT", "A cat's cousin", true],
  ["CAR", "It may be paid for by card", false],
])("%s is given away by '%s': %s", (word, clue, isGiven) => {
  expect(givesAway({ word, clue, score: 50 }, "en")).toBe(isGiven);
});

test("forms of one word are kin", () => {
  const kinOf = kinAmong(listOf(["STOP", "STOPS", "STOPPED", "TOP"]).entries);
  expect(kinOf("STOPS").toSorted()).toEqual(["STOP", "STOPPED"]);
  expect(kinOf("TOP")).toEqual([]);
});

test("a block holds for inflections and phrases, but not for parts of words", () => {
  const isBlocked = blockTest(listOf(["GUN", "REDWINE"]).entries, "en");
  const verdicts = [
    { word: "GUNS" },
    { word: "FIRE", clue: "Use a gun" },
    { word: "CLARET", clue: "French red wine" },
    { word: "BEGUN", clue: "Under way in Burgundy" },
  ].map((entry) => isBlocked({ ...entry, score: 50 }));
  expect(verdicts).toEqual([true, true, true, false]);
});

test("a crossword is the same when transposed or clued anew", () => {
  const canonical = (rows: readonly string[], clue: string) =>
    crossword.canonical(
      cluedPuzzle(rows, "freeform", () => ({ clue })),
      { rows },
    );
  const rows = ["CAT", "O##", "W##"];
  expect(canonical(transposed(rows), "One")).toBe(canonical(rows, "Another"));
  expect(canonical(["CAR", "O##", "W##"], "One")).not.toBe(canonical(rows, "One"));
});
