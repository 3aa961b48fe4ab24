import { describe, expect, test } from "vitest";
import { crossword } from "../../../src/families/crossword/kinds.ts";
import { cluedPuzzle } from "../../../src/families/crossword/model/numbering.ts";
import { generateRecords } from "../../../src/index.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { answerSpotter, chooseClues, clueKey } from "../../../src/words/clue-choice.ts";
import { relativesAmong } from "../../../src/words/roots.ts";
import { frame } from "../../support/frames.ts";
import { bundled, expectVerified, holding, listOf, runsOf } from "./support.ts";

const { generator } = crossword;
const cluesOf = ({ puzzle }) => [...puzzle.across, ...puzzle.down].map(({ clue }) => clue);
const twice = (items: readonly string[]) => items.filter((it, at) => items.indexOf(it) < at);
const countsOf = (book, series = []) => {
  const { counts, warnings } = crossword.review({ language: "en", book, series });
  return { ...Object.fromEntries(counts.map(({ key, value }) => [key, value])), warnings };
};
const recordOf = (rows: string[], style: string, clues: Record<string, string> = {}) => ({
  kind: "crossword",
  puzzle: cluedPuzzle(rows, style, (word) => ({ clue: clues[word] ?? `No. ${clueKey(word)}` })),
  solution: { rows },
});

test("a book repeats no clue and no long answer, across its sections", async () => {
  const section = { kind: "crossword", style: "british", width: 11, count: 4 };
  const sections = ["easy", "hard"].map((grade) => ({ ...section, grade }));
  const book = [];
  for await (const record of generateRecords({ sections, seed: "1" })) book.push(record);
  const answers = book.map(({ solution }) => runsOf(solution.rows));
  expect(twice(book.flatMap(cluesOf))).toEqual([]);
  expect(twice(answers.flat().filter((word) => word.length > 6))).toEqual([]);
  expect(twice(book.map(({ puzzle }) => puzzle.rows.join()))).toEqual([]);
  expect(answers.flat().filter((word) => /[^S]S$/.test(word)).length).toBeLessThan(20);
  for (const [at, record] of book.entries()) {
    const phrases = [...record.puzzle.across, ...record.puzzle.down].filter(({ enumeration }) =>
      /\D/.test(enumeration),
    );
    expect(phrases.length).toBeGreaterThan(1);
    const words = cluesOf(record)
      .join(" ")
      .toUpperCase()
      .split(/\P{L}+/u);
    expect(answers[at].filter((it) => it.length > 3 && words.includes(it))).toEqual([]);
  }
});

describe("a grid made with the book in view", async () => {
  const english = await bundled("english");
  // With one clue each, every answer is used up at once.
  const once = listOf(english.entries.filter(({ clue }) => clue).map(({ clues, ...it }) => it));
  const { supplies } = holding({ "once.txt": once });
  const slot = { index: 0, sectionSeed: "", page: frame(), supplies };
  const settings = generator.plan({ words: "once.txt", style: "american", width: 7 }, slot);
  const made = (seed: string, earlier?: object) => {
    const budget = stepBudget(generator.steps(settings));
    const attempt = generator.generate(settings, seededRandom(seed), budget, supplies, earlier);
    return { kind: "crossword", ...attempt };
  };
  const draft = made("1");
  const answers = runsOf(draft.solution.rows);

  test("keeps a draft that suits the book", () => {
    expect(made("2", { book: [], series: [], draft }).solution).toEqual(draft.solution);
  });

  test("mends a draft, one of whose answers the book has had since", () => {
    const clue = once.entries.find(({ word }) => word === answers[0]).clue;
    const other = recordOf([answers[0]], "freeform", { [answers[0]]: clue });
    const mended = made("2", { book: [generator.recall.traceOf(other)], series: [], draft });
    expectVerified({ kind: "crossword", puzzle: mended.puzzle, solution: mended.solution });
    expect(runsOf(mended.solution.rows)).not.toContain(answers[0]);
    expect(mended.puzzle.rows).toEqual(draft.puzzle.rows);
  });

  test("repeats itself sooner than fail, where the list is used up", () => {
    const all = once.entries.filter(({ word }) => word.length < 8);
    const spent = `AB ${all.map(({ clue }) => clueKey(clue).toString(36)).join(" ")}`;
    expect(made("2", { book: [spent], series: [] }).status).toBe("made");
  });
});

test.each([
  ["SEE", "SEEN"],
  ["ATE", "EAT"],
  ["OWN", "OWNERS"],
  ["ARE", "WAS"],
  ["GOES", "WENT"],
  ["MEN", "MAN"],
  ["ICY", "ICED"],
  ["HAPPY", "HAPPINESS"],
  ["REDO", "DONE"],
  ["SUN", "SUNSET"],
])("%s and %s may not share a grid", (one, other) => {
  const relativesOf = relativesAmong(listOf([one, other, "SET", "TOPIARY"]).entries, "en");
  expect(relativesOf(one)).toContain(other);
  expect(relativesOf(other)).toContain(one);
  expect(relativesOf(one)).not.toContain("TOPIARY");
});

describe("choosing clues", () => {
  const oar = {
    word: "OAR",
    score: 50,
    clues: [["Blade", "Boat pole"], ["Galley need"], ["Row maker?"]],
  };
  const keyed = (clues: string[]) => new Map(clues.map((it, at) => [clueKey(it), at + 1]));
  const chosen = (level, book = [], series = [], others = []) => {
    const entries = [oar, ...others.map((word) => ({ word, score: 50, clue: word }))];
    const spent = { book: keyed(book), series: keyed(series) };
    return chooseClues(entries, { language: "en", level, spent })[0].text;
  };

  test("takes the level asked for, unless the book or the series has had that clue", () => {
    expect([1, 2, 3].map((level) => chosen(level))).toEqual(["Blade", "Galley need", "Row maker?"]);
    expect(chosen(1, ["blade!"])).toBe("Boat pole");
    expect(chosen(3, [], ["Row maker?"])).toBe("Galley need");
  });

  test("passes over a clue that holds another answer", () => {
    expect(chosen(1, [], [], ["BLADES", "BOAT"])).toBe("Galley need");
    expect(answerSpotter(["ICECREAM", "THE"], "en")("The ice cream van", "")).toBe("ICECREAM");
  });

  test("repeats the oldest, once all are spent", () => {
    expect(chosen(1, ["Boat pole", "Galley need", "Row maker?", "Blade"])).toBe("Boat pole");
  });

  test("finishing trades a spent clue for a fresh one of its level", () => {
    const entries = [{ ...oar, clue: "Blade" }];
    const { supplies } = holding({ "oar.txt": listOf(entries) });
    const record = recordOf(["OAR"], "freeform", { OAR: "Blade" });
    record.puzzle.across[0].level = 1;
    const planOf = () => ({ settings: { words: "oar.txt", language: "en" }, supplies });
    const memory = { language: "en", book: [], series: [], planOf };
    const puzzles = crossword.finish([record, record, record], memory);
    expect(puzzles.map(({ across }) => across[0].clue)).toEqual(["Blade", "Boat pole", "Blade"]);
  });
});

test("the review counts each fault, and says where repeats begin", () => {
  const rows = ["SEEN###", "E#A####", "E#TOAST"];
  const clues = { SEEN: "Spotted", SEE: "Look", EAT: "Look, no hands", TOAST: "Eat it buttered" };
  const flawed = recordOf(rows, "british", clues);
  const sound = recordOf(["CATS", "O###", "W###"], "british");
  expect(countsOf([sound])).toMatchObject({ repeatedClues: 0, withTwoForms: 0, warnings: [] });
  expect(countsOf([sound, flawed, flawed], [sound])).toMatchObject({
    repeatedClues: 4,
    cluesOfSeries: 2,
    mostUses: 2,
    cluesWithAnswer: 2,
    withTwoForms: 2,
    britishPlurals: 1,
    patterns: 2,
    warnings: [expect.stringContaining("From crossword 3 of 3 on")],
  });
});

test("anyone's crossword is rated by its long answers and its puns, but not its questions", () => {
  const gradeWith = (clue: string) => {
    const { puzzle, solution } = recordOf(["CAT", "O##", "W##"], "freeform", { CAT: clue });
    return crossword.rate(puzzle, solution, stepBudget(1)).grade;
  };
  expect(["Pet", "Who purrs?", "Lap top?"].map(gradeWith)).toEqual(["easy", "easy", "hard"]);
});
