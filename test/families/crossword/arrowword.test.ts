import { describe, expect, test } from "vitest";
import { arrowword } from "../../../src/families/crossword/kinds.ts";
import { isSound } from "../../../src/families/crossword/make/arrowword/arrows.ts";
import { diagramOf } from "../../../src/families/crossword/model/slots.ts";
import { syllablesOf } from "../../../src/io/hyphenation.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { drawn } from "../../support/kind.ts";
import { figuresOf, repeatedClues, twoForms } from "./arrowword-figures.ts";
import { bundled, cluedList, expectVerified, holding, listOf } from "./support.ts";

const { generator } = arrowword;
const german = await bundled("german", "de");
const lists = {
  german,
  short: listOf(german.entries.filter(({ word }) => word.length < 7)),
  "few.txt": cluedList(["EINS", "ZWEI"]),
  "plain.txt": listOf(german.entries.map(({ word, score, clue }) => ({ word, score, clue }))),
  "party.txt": listOf([
    { word: "OMAERNA", score: 50, clue: "Jubilarin", enumeration: "3,4" },
    { word: "TORTE", score: 50, clue: "Es gibt sie um drei" },
  ]),
  "wordy.txt": listOf([{ word: "TORTE", score: 50, clue: "Es gibt sie um drei. ".repeat(4) }]),
};
const supplies = { ...holding(lists).supplies, syllablesOf };
const A4 = frame({ language: "de" });
const SMALL = { width: 6, height: 7, words: "short" };

const planned = (params: object, page = A4) =>
  generator.plan(generator.params.parse(params), { index: 0, sectionSeed: "", page, supplies });

function made(params: object, before = [], { page = A4, draft = undefined, seed = "1" } = {}) {
  const settings = planned(params, page);
  const earlier = { book: before.map(generator.recall.traceOf), series: [], draft };
  const budget = stepBudget(generator.steps(settings));
  const { status, ...rest } = generator.generate(
    settings,
    seededRandom(seed),
    budget,
    supplies,
    earlier,
  );
  expect(status).toBe("made");
  const record = { kind: "arrowword", ...rest };
  expectVerified(record);
  drawn(arrowword.page.draw(record.puzzle, page));
  return record;
}

const cluesOf = ({ puzzle }) => puzzle.clues.map(({ clue }) => clue);

test("a full page is as dense as a magazine's, with no word in two forms", () => {
  const record = made({});
  const { clueCells, empty, crossed, answers } = figuresOf(record);
  expect([record.puzzle.rows[0].length, record.puzzle.rows.length]).toEqual([12, 15]);
  expect(clueCells).toBeLessThanOrEqual(0.27);
  expect(empty).toBe(0);
  expect(crossed).toBeGreaterThanOrEqual(0.55);
  expect(twoForms(answers)).toEqual([]);
});

test.each([
  ["an empty clue cell", "#.#.# #.... ..... #.... ....#"],
  ["an entry with no clue cell", "#.... ..... ..... #.... ....."],
  ["two arrows from one cell into another", "#.#.# ..... ..... #.... #...."],
])("a pattern is refused for %s", (_, rows) => {
  expect(isSound(diagramOf("#.#.# ..... #.... ..... #....".split(" ")))).toBe(true);
  expect(isSound(diagramOf(rows.split(" ")))).toBe(false);
});

test("the grade picks the level of the clues", () => {
  const harder = new Set(german.entries.flatMap(({ clues = [] }) => clues.slice(1).flat()));
  const [easy, medium, hard] = ["easy", "medium", "hard"].map((grade) => {
    const clues = cluesOf(made({ ...SMALL, grade }));
    return clues.filter((clue) => harder.has(clue)).length / clues.length;
  });
  expect(easy).toBeLessThan(0.15);
  expect(medium).toBeGreaterThan(0.15);
  expect(hard).toBeGreaterThan(Math.max(0.4, medium));
});

describe("a book", () => {
  const first = made(SMALL);

  test("repeats no clue, even from the same seed or the same draft", () => {
    const second = made(SMALL, [first]);
    const third = made(SMALL, [first, second], { draft: first });
    expect(repeatedClues([first, second, third])).toEqual([]);
  });

  test("keeps a draft that repeats nothing", () => {
    expect(made(SMALL, [], { draft: first, seed: "2" }).solution).toEqual(first.solution);
  });

  test("that has spent its harder clues repeats them, and keeps its grade", () => {
    const clues = german.entries.flatMap(({ clues = [] }) => clues.slice(1).flat());
    const spent = { puzzle: { rows: ["#"], clues: clues.map((clue) => ({ clue })) } };
    expect(made({ ...SMALL, grade: "hard" }, [spent, spent, spent]).grade).toBe("hard");
  });

  test("trades the clues of a puzzle that was made blind, and counts those that are left", () => {
    const memory = { language: "de", book: [first], series: [] };
    const planOf = () => ({ settings: planned(SMALL), supplies });
    const [puzzle] = arrowword.finish([first], { ...memory, planOf });
    const book = [first, { ...first, puzzle }];
    const { length } = repeatedClues(book);
    expect(length).toBeLessThan(puzzle.clues.length);
    drawn(arrowword.page.draw(puzzle, A4));
    const { counts } = arrowword.review({ ...memory, book });
    expect(counts.find(({ key }) => key === "repeatedClues").value).toBe(length);
  });
});

test("every word of the owner's theme goes in with its clue, and a phrase with its lengths", () => {
  const record = made({ width: 8, height: 9, theme: "party.txt" });
  expect(arrowword.editable.textsOf(record.puzzle, record.solution)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ answer: "OMAERNA", text: "Jubilarin (3,4)" }),
      expect.objectContaining({ answer: "TORTE", text: "Es gibt sie um drei" }),
    ]),
  );
});

test("a solution word gets its rare letters", () => {
  expect(made({ ...SMALL, secret: "Jury" }).solution.secret).toBe("JURY");
});

test("large print gets a smaller grid, and says what its page holds", () => {
  const page = { ...FRAMES.largePrint, language: "de" };
  expect(made({ words: "short" }, [], { page }).puzzle.rows.map((row) => row.length)).toEqual(
    Array(8).fill(7),
  );
  expect(generator.misfit(planned({ width: 12 }, page), page)).toMatch(/16 pt type.* holds 7 x 8/);
});

test.each([
  [{ words: "few.txt" }, /has 2 words with clues.*theme/],
  [{ words: "plain.txt", grade: "hard" }, /too few but plain/],
  [{ use: 3 }, /Give a theme/],
  [{ theme: "wordy.txt" }, /cannot hold the clue of TORTE/],
  [{ theme: "party.txt", width: 6, height: 6 }, /OMAERNA cannot be placed/],
  [{ theme: "party.txt", use: 3 }, /only 2 theme words/],
])("refuses %j at once", (params, message) => {
  expect(() => planned(params)).toThrow(message);
});

test("asks for a list in a language that has none", () => {
  expect(() => generator.needs({}, "fr")).toThrow(/only English and German.*Name a file/);
});
