import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { crossword } from "../../../src/families/crossword/kinds.ts";
import { historyOf } from "../../../src/families/crossword/make/clued/history.ts";
import { cluedPuzzle } from "../../../src/families/crossword/model/numbering.ts";
import { generateRecords } from "../../../src/index.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { answerSpotter, chooseClues, clueKey } from "../../../src/words/clue-choice.ts";
import { relativesAmong } from "../../../src/words/roots.ts";
import { scratch } from "../../support/cli.ts";
import { frame } from "../../support/frames.ts";
import { expectReadBack } from "../../support/readback.ts";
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

test.each([
  ["de", { width: 9, grade: "medium" }, { style: "british" }, "german"],
  ["en", { words: "children", use: 8, effort: 1 }, { style: "freeform" }, "children"],
])("in %s, %j gives %j from the %s list", async (language, params, form, name) => {
  const sections = [{ kind: "crossword", count: 1, ...params }];
  const { value: record } = await generateRecords({ language, sections, seed: "1" }).next();
  const { entries } = await bundled(name, language);
  const listed = new Set(entries.flatMap(({ clue, clues = [[clue]] }) => clues.flat()));
  expect(record.puzzle).toMatchObject(form);
  expect(cluesOf(record).filter((clue) => !listed.has(clue))).toEqual([]);
});

test("a word of a bundled theme that comes again takes a clue of the lexicon", async () => {
  const pets = listOf([{ word: "CAT", score: 50, clue: "The theme's own" }]);
  const { supplies } = holding({ british: await bundled("british"), pets });
  const slot = { index: 0, sectionSeed: "", page: frame(), supplies };
  const settings = generator.plan({ style: "british", width: 7, theme: "pets" }, slot);
  const after = (book: string[]) =>
    generator.generate(settings, seededRandom("1"), stepBudget(1e6), supplies, {
      book,
      series: [],
    });
  const first = after([]);
  const second = after([generator.recall.traceOf(first)]);
  expect(cluesOf(first)).toContain("The theme's own");
  expect(runsOf(second.solution.rows)).toContain("CAT");
  expect(twice([first, second].flatMap(cluesOf))).toEqual([]);
});

test.each([
  [{ language: "de", letters: "keep" }, ["Straße", "Bär", "Rübe"], ["BÄR", "RÜBE", "STRAßE"]],
  [{ language: "es" }, ["niño", "España", "león"], ["ESPAÑA", "LEON", "NIÑO"]],
])("with %j, a kept letter has a cell and reads back", async (locale, typed, answers) => {
  const words = join(scratch(), "words.txt");
  writeFileSync(words, typed.map((word, at) => `${word} - Nr. ${at + 1}`).join("\n"));
  const sections = [{ kind: "crossword", count: 1, words, effort: 1, secret: typed[0] }];
  const { value: record } = await generateRecords({ ...locale, sections, seed: "1" }).next();
  expect(runsOf(record.solution.rows).sort()).toEqual(answers);
  await expectReadBack(record, frame(locale));
});

describe("a grid made with the book in view", async () => {
  const english = await bundled("english");
  // With one clue each, every answer is used up at once.
  const once = listOf(english.entries.filter(({ clue }) => clue).map(({ clues, ...it }) => it));
  const { supplies } = holding({ "once.txt": once });
  const slot = { index: 0, sectionSeed: "", page: frame(), supplies };
  const settings = generator.plan({ words: "once.txt", style: "american", width: 7 }, slot);
  const made = (seed: string, earlier?: object, asked = settings) => {
    const budget = stepBudget(generator.steps(asked));
    const attempt = generator.generate(asked, seededRandom(seed), budget, supplies, earlier);
    return { kind: "crossword", ...attempt };
  };
  const draft = made("1");
  const answers = runsOf(draft.solution.rows);

  const bookWith = (answer: string) => {
    const { clue } = once.entries.find(({ word }) => word === answer);
    return [generator.recall.traceOf(recordOf([answer], "freeform", { [answer]: clue }))];
  };

  test("keeps a draft that suits the book", () => {
    expect(made("2", { book: [], series: [], draft }).solution).toEqual(draft.solution);
  });

  test("mends a draft, one of whose answers the book has had since", () => {
    const mended = made("2", { book: bookWith(answers[0]), series: [], draft });
    expectVerified({ kind: "crossword", puzzle: mended.puzzle, solution: mended.solution });
    expect(runsOf(mended.solution.rows)).not.toContain(answers[0]);
    expect(mended.puzzle.rows).toEqual(draft.puzzle.rows);
  });

  test("spells its secret in a draft that is mended, and again once its clues are traded", () => {
    const secret = "SEAT";
    const asked = generator.plan({ words: "once.txt", style: "american", width: 7, secret }, slot);
    const first = made("1", { book: [], series: [], draft }, asked);
    const [[, row]] = first.puzzle.secret;
    const book = bookWith(runsOf([first.solution.rows[row]])[0]);
    const mended = made("2", { book, series: [], draft: first }, asked);
    expect(mended.solution.rows).not.toEqual(first.solution.rows);

    const other = listOf(
      once.entries.map((it) => ({ ...it, clues: [[it.clue, `Or ${it.clue}`]] })),
    );
    const planOf = () => ({ settings: asked, ...holding({ "once.txt": other }) });
    const [traded] = crossword.finish([mended], {
      language: "en",
      book: [mended],
      series: [],
      planOf,
    });
    expect(cluesOf({ puzzle: traded })).not.toEqual(cluesOf(mended));
    for (const puzzle of [mended.puzzle, traded]) {
      expect(puzzle.secret.map(([x, y]) => mended.solution.rows[y][x]).join("")).toBe(secret);
      expectVerified({ kind: "crossword", puzzle, solution: mended.solution });
    }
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

test("a book is exhausted once two of its latest puzzles repeat a clue", () => {
  const isExhausted = (book: string[]) => historyOf({ book, series: [] }, 0).isExhausted;
  expect(isExhausted(["AB 1", "CD 1", "EF 2"])).toBe(false);
  expect(isExhausted(["AB 1", "CD 1", "EF 2", "GH 2", "IJ 3"])).toBe(true);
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
