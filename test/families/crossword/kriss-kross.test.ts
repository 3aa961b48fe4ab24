import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { krissKross } from "../../../src/families/crossword/kinds.ts";
import { chanceLayouts } from "../../../src/families/crossword/make/freeform/annealing.ts";
import {
  layoutRows,
  type Placement,
  placementsOf,
} from "../../../src/families/crossword/make/freeform/layout.ts";
import { deduce, isFinished, started } from "../../../src/families/crossword/model/deduction.ts";
import { blanked, diagramOf } from "../../../src/families/crossword/model/slots.ts";
import { loadKernel } from "../../../src/io/kernel.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { transposed } from "../../../src/kit/symmetry.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { attempt, make } from "../../support/kind.ts";
import {
  bundled,
  expectVerified,
  holding,
  linesOf,
  listOf,
  runsOf,
  startersIn,
} from "./support.ts";

const kernel = loadKernel("crossword");
const FRUIT = linesOf("lists/fruit20.txt");
const ANIMALS = linesOf("lists/animals80.txt");
const general = await bundled("general");
const english = await bundled("english");
const QUICK = { words: "list.txt", effort: 1 };
const of = (words: string[]) => holding({ "list.txt": listOf(words) });

describe("a whole list", () => {
  test.each(["fruit20", "space40", "animals80"])("%s is laid out tightly and uniquely", (name) => {
    const words = linesOf(`lists/${name}.txt`);
    const record = make(krissKross, { ...QUICK, effort: 3 }, 1, of(words));
    const { rows } = record.solution;
    const letters = rows.join("").replaceAll("#", "").length;
    expectVerified(record);
    expect(runsOf(rows).sort()).toEqual(words.toSorted());
    expect(startersIn(record.puzzle.rows)).toBeLessThanOrEqual(words.length / 10);
    expect(record.measures.density).toBeCloseTo(letters / rows.join("").length, 2);
    expect(record.measures.density).toBeGreaterThan(0.42);
    const crossings = words.join("").length - letters;
    expect(record.measures.crossingsPerWord).toBeCloseTo((2 * crossings) / words.length, 2);
  });

  test.each(GRADES)("can be made %s, even where a word alone has its length", (grade) => {
    const record = make(krissKross, { ...QUICK, grade }, 2, of([...FRUIT, "FIG"]));
    expectVerified(record);
    expect(record.grade).toBe(grade);
  });

  test("keeps to the user's box", () => {
    const { rows } = make(krissKross, { ...QUICK, width: 24, height: 10 }, 1, of(FRUIT)).puzzle;
    expect(rows.length).toBeLessThanOrEqual(10);
    expect(rows[0].length).toBeLessThanOrEqual(24);
  });

  test("gives another puzzle for another seed, and the same for the same", () => {
    const [first, again, second] = [1, 1, 2].map((seed) =>
      make(krissKross, QUICK, seed, of(FRUIT.slice(0, 8))),
    );
    expect(again).toEqual(first);
    expect(krissKross.canonical(second.puzzle)).not.toBe(krissKross.canonical(first.puzzle));
    expect(first.solution.rows).toMatchInlineSnapshot(`
      [
        "ORANGE#",
        "####R#C",
        "##PEACH",
        "M###P#E",
        "APPLE#R",
        "N##E##R",
        "G##M##Y",
        "O##O###",
        "#BANANA",
      ]
    `);
  });

  test("of many short words joins up", () => {
    const short = general.entries.map(({ word }) => word).filter(({ length }) => length <= 4);
    for (const seed of ["1", "2", "3"]) {
      const random = seededRandom(seed);
      const words = random.shuffle([...short]).slice(0, 100);
      const box = { width: 42, height: 42 };
      const [board] = chanceLayouts(kernel, words, box, 0, random, stepBudget(20_000));
      expect(board).toBeDefined();
    }
  });

  test("may be in any script", () => {
    const words = ["ЛУНА", "ПЛАНЕТА", "КОМЕТА", "МАРС", "𐐀𐐁А"];
    expectVerified(make(krissKross, QUICK, 1, of(words)));
  });
});

describe("faults known from other generators", () => {
  test("every run of letters is a listed word", () => {
    const words = ["ATHENS", "MALTA", "OSLO", "ROME"];
    for (let seed = 0; seed < 5; seed++) {
      expect(runsOf(make(krissKross, QUICK, seed, of(words)).solution.rows).sort()).toEqual(words);
    }
  });

  test.each([
    [["CAT", "TAR", "MOON", "NOUN"], {}, /^MOON, NOUN cannot be placed: no letter is shared/],
    [["MOON", "NOON", "SKY"], {}, /^SKY cannot be placed/],
    [["A", "CAT", "TAR"], {}, /^A cannot be placed: a word needs two letters/],
    [["A".repeat(31), "CAT"], {}, /^A{31} cannot be placed: a word may have at most 30/],
    [
      ["CATERPILLAR", "CAT"],
      { width: 9, height: 9 },
      /^CATERPILLAR cannot be placed in a box of 9 x 9/,
    ],
    [
      ANIMALS.filter(({ length }) => length > 3 && length <= 8).slice(0, 35),
      { width: 8, height: 8 },
      /^35 words of \d+ letters cannot fit a box of 8 x 8/,
    ],
    [["CAT", "TART", "TREAT"], { grade: "hard" }, /can only be easy/],
  ])("words that cannot make a puzzle are named: case %#", (words, params, reason) => {
    expect(attempt(krissKross, { ...QUICK, ...params }, 1, of(words))).toEqual({
      status: "impossible",
      reason: expect.stringMatching(reason),
    });
  });

  test("a word that only the search finds no room for is named", () => {
    // All three share only their A, where just two can cross.
    expect(attempt(krissKross, QUICK, 1, of(["BAD", "CAT", "MAP"]))).toMatchObject({
      status: "gave-up",
      detail: expect.stringMatching(/^(BAD|CAT|MAP) found no place to cross the other words/),
    });
    const cramped = { ...QUICK, width: 6, height: 6 };
    expect(attempt(krissKross, cramped, 1, of(FRUIT.slice(0, 7)))).toMatchObject({
      detail: expect.stringContaining("found no place in a box of 6 x 6. Raise width"),
    });
  });

  test("a feasible list has every word placed at the first attempt, for 100 seeds", () => {
    // Each word shares letters only with its neighbours here, so they can form nothing but a chain.
    const words = ["GNU", "JUMP", "PIXY", "SKY", "SOFT"];
    for (let seed = 0; seed < 100; seed++) {
      const made = attempt(krissKross, QUICK, seed, of(words));
      expect(made.status === "made" && runsOf(made.solution?.rows ?? []).sort()).toEqual(words);
    }
  });
});

describe("a library", () => {
  test("is dealt out so that no word comes twice before all have come", () => {
    const words = Array.from({ length: 8 }, (_, index) =>
      make(krissKross, { ...QUICK, use: 10 }, index, { ...of(ANIMALS), index }),
    ).flatMap((record) => record.puzzle.words);
    expect(words.sort()).toEqual(ANIMALS.toSorted());
  });

  test("exchanges a dealt word that finds no place", () => {
    // The first three can never be laid out together, though some slots are dealt them.
    const lists = of(["BAD", "CAT", "MAP", "DUMB"]);
    for (let index = 0; index < 12; index++) {
      expect(
        make(krissKross, { ...QUICK, use: 3 }, index, { ...lists, index }).puzzle.words,
      ).toContain("DUMB");
    }
  });

  test("gives no blocked word", () => {
    const params = { ...QUICK, use: "all", block: "pear, Apples,apple" };
    const { words } = make(krissKross, params, 1, of(FRUIT.slice(0, 10))).puzzle;
    expect(FRUIT.slice(0, 10).filter((word) => !words.includes(word))).toEqual(["APPLE", "PEAR"]);
  });

  test.each([
    [{ use: 21 }, FRUIT, "use: list.txt has 20 usable words, fewer than 21"],
    [{}, ["CAT"], "words: list.txt has 1 usable word, and a grid needs two"],
    [{ use: "all" }, Array.from({ length: 251 }, (_, at) => `W${at}`), "at most 250"],
    [{ width: 101 }, FRUIT, "from 2 to 100"],
    [{ style: "american" }, FRUIT, "the american style needs 1000"],
  ])("refuses %j", (params, words, message) => {
    expect(() => attempt(krissKross, { ...QUICK, ...params }, 1, of(words))).toThrow(message);
  });
});

test.each(GRADES)("a dense fill-in can be made %s", (grade) => {
  const record = make(krissKross, { style: "american", width: 7, grade }, 1, holding({ english }));
  expectVerified(record);
  expect(record).toMatchObject({ grade, credits: expect.arrayContaining([expect.any(String)]) });
  expect(record.measures.density).toBeGreaterThan(0.7);
});

describe("deduction", () => {
  const tiersOf = (rows: string[], words: string[]) =>
    deduce(started(diagramOf(rows), words), 3).steps.map((step) => step.tier);

  test("looks ahead only when no slot has a single word", () => {
    expect(tiersOf(["T...", "###.", "###.", "#..."], ["TEAM", "MOON", "SUN"])).toEqual([1, 1, 1]);
    // Both words begin with the given T, but only TOT ends in a letter that begins the other.
    expect(tiersOf(["T..", "##.", "##."], ["TOT", "TOP"])).toEqual([2, 1]);
    expect(tiersOf(["...", "##.", "##."], ["CAT", "TOP"])).toEqual([3, 1]);
  });

  test("finishes only puzzles that the checker finds unique", () => {
    const seen = new Set<boolean>();
    const word = fc.string({ unit: fc.constantFrom(..."ABC"), minLength: 3, maxLength: 4 });
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 3, maxLength: 7 }), fc.nat(), (pool, seed) => {
        const random = seededRandom(String(seed));
        const layout: Placement[] = [];
        for (const next of pool)
          layout.push(...random.shuffle(placementsOf(kernel, next, layout)).slice(0, 1));
        const words = layout.map((placement) => placement.word);
        expect(runsOf(layoutRows(layout)).sort()).toEqual(words.toSorted());
        const rows = blanked(layoutRows(layout));
        const isSolved = isFinished(deduce(started(diagramOf(rows), words), 3));
        const { status } = checkRecord({ kind: "kriss-kross", puzzle: { rows, words } });
        if (isSolved) expect(status).toBe("verified");
        seen.add(isSolved);
      }),
      { numRuns: 200 },
    );
    expect(seen.size).toBe(2);
  });
});

test("a puzzle is the same when transposed, padded, reordered or given other starters", () => {
  const puzzle = { rows: ["....", "#.##", "#.##"], words: ["ANT", "CART"] };
  const twin = { rows: transposed(["#C...", "##.##", "##.##", "#####"]), words: ["CART", "ANT"] };
  expect(krissKross.canonical(twin)).toBe(krissKross.canonical(puzzle));
  const other = { ...puzzle, words: ["ANT", "PART"] };
  expect(krissKross.canonical(other)).not.toBe(krissKross.canonical(puzzle));
});
