import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { layoutSchema } from "../../src/book/layout.ts";
import { proved } from "../../src/book/manuscript.ts";
import { phrasebooksOf } from "../../src/book/text/replacements.ts";
import { TEXT as LIFE_TEXT } from "../../src/families/life/text/index.ts";
import { parseConfig, readConfig } from "../../src/job/config.ts";
import { LANGUAGES, type Locale } from "../../src/kit/language.ts";
import { formsOf, phraseOf, placeholdersIn, untranslated } from "../../src/kit/phrasebook.ts";
import { checkSections, prepareEditions, printBook } from "../../src/pdf/print-book.ts";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { mazes } from "../support/books.ts";
import { catalogue, KINDS, kindNamed } from "../support/catalogue.ts";
import { puzzlepress, scratch } from "../support/cli.ts";
import { textsOf } from "./pages.ts";

const BOOKS = phrasebooksOf(KINDS);

function wordsIn(locale: Locale) {
  return BOOKS.flatMap((book) =>
    Object.keys(book.files.en).map((key) => ({
      key: `${book.name}.${key}`,
      text: formsOf(phraseOf(book, key, locale)).join(" "),
    })),
  );
}

function configOf(yaml: string) {
  return readConfig(join(scratch({ "book.yaml": yaml }), "book.yaml"), catalogue);
}

/** The lessons' examples are puzzles too. */
function exampleOf(name: string): PuzzleRecord {
  const passages = kindNamed(name).page.lesson([], { language: "en" });
  const [{ puzzle, solution }] = passages.filter((passage) => passage.type === "example");
  return { kind: name, puzzle, solution, grade: "easy" };
}

async function bookOf(yaml: string, records: PuzzleRecord[]) {
  const editions = "editions: [{ profile: screen, readBack: true, hints: true }]";
  const config = await configOf(`${yaml}\n${editions}`);
  const out = scratch();
  const press = await prepareEditions(config.book, config.editions, config);
  const report = await printBook(catalogue, press, records, { out });
  expect(report.editions[0]).toMatchObject({
    problems: [],
    readBack: [{ verified: records.length }],
  });
  const layout = JSON.parse(readFileSync(join(out, "screen.layout.json"), "utf8"));
  const text = (await textsOf(readFileSync(join(out, "screen.pdf")))).join(" ");
  return { text: text.replace(/\s+/g, " "), layout: layoutSchema.parse(layout) };
}

describe("the built-in text", () => {
  test.each(LANGUAGES)("is complete in %s, with the placeholders of English", (language) => {
    expect(BOOKS.flatMap((book) => untranslated(book, language))).toEqual([]);
    const placeholders = (locale: Locale) =>
      wordsIn(locale).map(({ key, text }) => [key, new Set(placeholdersIn(text))]);
    for (const address of ["Sie", "du"] as const) {
      expect(placeholders({ language, address })).toEqual(placeholders({ language: "en" }));
    }
  });

  test("has American spelling in en, and British in en-GB", () => {
    const matching = (locale: Locale, pattern: RegExp) =>
      wordsIn(locale).filter(({ text }) => pattern.test(text));
    expect(matching({ language: "en" }, /(neighb|col|fav)our|centre|grey|catalogue/i)).toEqual([]);
    expect(matching({ language: "en-GB" }, /(neighb|col|fav)or|center|gray/i)).toEqual([]);
  });

  test("never mixes du and Sie", () => {
    // "Sie" also means "she" and "they", but then opens a sentence about a thing.
    const formal = /[a-zä] Sie\b|\bSie (müssen|dürfen|sehen|können)|\bIhre?\b(?! Nachbarn)/;
    const informal = wordsIn({ language: "de", address: "du" });
    expect(informal.filter(({ text }) => formal.test(text))).toEqual([]);
    const usual = wordsIn({ language: "de" });
    expect(usual.filter(({ text }) => /\b(du|dein\w*|dir|dich)\b/i.test(text))).toEqual([]);
    expect(usual.filter(({ text }) => formal.test(text)).length).toBeGreaterThan(20);
  });

  test.each(LANGUAGES)("has sound examples in %s, of the words that it names", (language) => {
    const [{ solution }] = proved(
      kindNamed("crossword"),
      kindNamed("crossword").page.lesson([], { language }),
    ).filter((passage) => passage.type === "example");
    const walk = wordsIn({ language }).find(({ key }) => /d\.crossword.*walk-through/.test(key));
    const { rows } = solution as { rows: string[] };
    const down = [0, 2, 4].map((x) => rows.map((row) => row[x]).join(""));
    expect(new Set(walk?.text.match(/[A-Z]{5}/g))).toEqual(
      new Set([rows[0], rows[2], rows[4], ...down]),
    );
  });
});

describe("text", () => {
  test.each([
    ["book.grade.esay: Soft", 'Did you mean "book.grade.easy"?'],
    ["grade.easy: Soft", 'Did you mean "book.grade.easy"?'],
    ['book.reference.page: "page {number}"', "{number} has no value here. Use {page}."],
    ['book.grade.easy: "{level}"', "{level} has no value here. Remove it."],
    ["book.grade.easy: { one: a, other: b }", "counts nothing"],
    ["book: { grade: { easy: Soft } }", "after a whole key"],
    ['life.edges.dead: ""', "a puzzle needs this phrase"],
    ["life.label.generation: Next", "needs the value {number}"],
    [`book.untitled: ${"x".repeat(5001)}`, "at most 5000 characters"],
  ])("is refused with its line (%#)", async (line, reason) => {
    const refusal = configOf(`title: T\ntext:\n  book.grade.hard: Tough\n  ${line}\n`);
    await expect(refusal).rejects.toThrow(reason);
    await expect(refusal).rejects.toThrow("book.yaml:4: text");
  });

  test("is held against the font, and against the examples, before any work", async () => {
    const { book, editions } = await configOf('text: { book.grade.easy: "易" }');
    await expect(prepareEditions(book, editions, { folder: "." })).rejects.toThrow(
      /book.grade.easy.*U\+6613/,
    );
    const broken = await configOf('text: { crossword.crossword.example.grid: "AB C" }');
    const press = await prepareEditions(broken.book, editions, broken);
    const section = { key: "sections[0]", kind: kindNamed("crossword"), settings: [] };
    expect(() => checkSections(press, [section])).toThrow("text: An example of crossword");
  });

  test("with nothing after a key survives being stored as JSON", async () => {
    const config = await configOf("text:\n  maze.lesson.advice:\n");
    const { book } = parseConfig(JSON.parse(JSON.stringify(config.value)), config, catalogue);
    expect(book.replacements).toEqual({ "maze.lesson.advice": "" });
  });

  test("reaches rules, grades and puzzles, and the book still reads back", async () => {
    const yaml = `text:
  book.grade.easy: Gentle
  book.count.puzzles: { one: one riddle, other: "{count} riddles" }
  maze.lesson.aim: Find the mouse's "cheese".
  maze.lesson.advice: ""
  life.edges.dead: Nothing's alive out there.
  life.label.generation: Day {number}`;
    const { text, layout } = await bookOf(yaml, [
      ...mazes(1),
      exampleOf("life-reverse"),
      exampleOf("life-forward"),
    ]);
    for (const ours of ["Easy", "Draw a line", "trap", "always dead", "Generation"]) {
      expect(text).not.toContain(ours);
    }
    for (const own of ["Gentle", "3 riddles", "mouse’s “cheese”.", "Nothing’s alive", "Day 1"]) {
      expect(text).toContain(own);
    }
    expect(layout.text?.["life.label.generation"]).toBe("Day {number}");
  });

  test("is the only wording that a reader takes, once it is replaced", () => {
    const ours = "Cells outside the grid are always dead.";
    expect(LIFE_TEXT.read("edges.dead", ours)).toEqual({});
    expect(LIFE_TEXT.read("edges.dead", ours, { "life.edges.dead": "Dead." })).toBeUndefined();
  });

  test("may leave out everything that is no part of a puzzle", async () => {
    const keys = BOOKS.flatMap(({ name, files, essential }) =>
      Object.keys(files.en).flatMap((key) => (essential.includes(key) ? [] : `${name}.${key}: ""`)),
    );
    const records = ["maze", "kriss-kross", "life-forward", "tetris-clear"].map(exampleOf);
    const { text } = await bookOf(`text: { ${keys.join(", ")} }`, records);
    expect(text).not.toMatch(/undefined|\byou\b|Answer|Puzzle/i);
  });

  test("is listed in a form that a config takes whole", async () => {
    const { stdout } = puzzlepress(["text", "--language", "de", "--address", "du"]);
    const { replacements = {} } = (await configOf(stdout)).book;
    expect(Object.keys(replacements)).toEqual(wordsIn({ language: "en" }).map(({ key }) => key));
    expect(replacements["life.lesson.task.heading"]).toBe("Deine Aufgabe");
  });
});

test("address is refused outside German", async () => {
  await expect(configOf("language: fr\naddress: du")).rejects.toThrow(":2: address: it is for");
});

test("the owner's titles, clues and words are typographic on the page, and read back", async () => {
  const crossword = structuredClone(exampleOf("crossword"));
  const puzzle = crossword.puzzle as { title?: string; across: { clue: string }[] };
  puzzle.title = 'L\'hiver: "un" jeu';
  puzzle.across[0].clue = "Qu'est-ce qu'un \"pain\"?";
  const fillIn = exampleOf("kriss-kross");
  const spelt = { ...fillIn, puzzle: { ...(fillIn.puzzle as object), spellings: { ELM: "É'LM" } } };
  const { text } = await bookOf("language: fr\ntitle: L'été!", [
    { ...crossword, section: "C'est parti", title: "L'eau", caption: "D'abord" },
    spelt,
  ]);
  for (const set of [
    "L’été !",
    "C’est parti",
    "L’eau",
    "D’abord",
    "L’hiver : « un » jeu",
    "Qu’est-ce qu’un « pain » ?",
    "É’LM",
  ]) {
    expect(text).toContain(set);
  }
  expect(puzzle.across[0].clue).toContain('"pain"?');
});

test("show hides the page about the book and the credit, but not the introduction", async () => {
  const hidden = "show: { about: false, credit: false }\nintroduction: Welcome.";
  const [usual, bare] = [await bookOf("", mazes(1)), await bookOf(hidden, mazes(1))];
  for (const ours of ["About this book", "Puzzlepress", "checked by a program"]) {
    expect([usual.text.includes(ours), bare.text.includes(ours)]).toEqual([true, false]);
  }
  expect(bare.text).toContain("Welcome.");
});
