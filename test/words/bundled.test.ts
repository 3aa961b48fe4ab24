import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { givesAway } from "../../src/words/build/giveaway.ts";
import { wordKey } from "../../src/words/letters.ts";
import { bundledThemes } from "../../src/words/lists/bundled-themes.ts";
import { loadNotices } from "../../src/words/lists/lexicon-file.ts";
import { loadWordList, MOST_LIST_BYTES } from "../../src/words/lists/load.ts";
import { loadThemes } from "../../src/words/themes/load.ts";
import { ROOT, scratch } from "../support/cli.ts";

const filesIn = (folder: string) => readdirSync(join(ROOT, "wordlists", folder));
const THEMES = filesIn("en").map((file) => basename(file, ".txt"));

describe.each([
  ["en", 600],
  ["de", 600],
  ["fr", 340],
  ["es", 340],
] as const)("the themes in %s", (language, least) => {
  test(`are at least eight, with ${least} words between them`, async () => {
    expect(filesIn(language)).toEqual(filesIn("en"));
    expect(THEMES.length).toBeGreaterThanOrEqual(8);
    const { list } = await loadWordList("general", { folder: ROOT, language });
    expect(list.entries.length).toBeGreaterThanOrEqual(least);
  });

  test("read cleanly, and each clue is its own and keeps its answer back", async () => {
    const { themes, notes } = await loadThemes("all", { folder: ROOT, language });
    expect(notes.filter((note) => !note.includes(" in the grid: "))).toEqual([]);
    const faulty = themes.flatMap(({ list: { entries } }) =>
      entries.filter(({ word, clue }) => {
        const words = clue?.split(/[ -]/).map((part) => wordKey(part, language));
        const isShared = entries.some((other) => other.word !== word && other.clue === clue);
        return !words || isShared || givesAway(words.join(" "), [word.toLowerCase()]);
      }),
    );
    expect(faulty).toEqual([]);
  });
});

describe("the themes of English and German", () => {
  const load = (from: string, language = "en") => loadThemes(from, { folder: ROOT, language });

  test.each(["en", "en-GB", "de"])("are 100 in %s, of 25 words or more", async (language) => {
    const { themes } = await load("all", language);
    expect(new Set(themes.map(({ title }) => title)).size).toBeGreaterThanOrEqual(100);
    expect(themes.filter(({ list }) => list.entries.length < 25)).toEqual([]);
  });

  test("go by the same names, under titles in the book's language", async () => {
    const names = (language) => bundledThemes(language).map(({ name }) => name);
    expect(names("de")).toEqual(names("en"));
    const { themes } = await load("Easter, winter sports", "de");
    expect(themes.map(({ title }) => title)).toEqual(["Ostern", "Wintersport"]);
  });

  test("come by group, and `all` takes from each group in turn", async () => {
    const titles = async (from) => (await load(from)).themes.map(({ title }) => title);
    expect(await titles("seasons")).toEqual(expect.arrayContaining(["Spring", "Winter"]));
    expect(await titles("seasons")).not.toContain("Christmas");
    expect((await titles("all")).slice(0, 10)).toEqual(
      expect.arrayContaining(["Animals", "Christmas", "Spring"]),
    );
  });

  test("are refused in French, with the reason", async () => {
    await expect(load("easter", "fr")).rejects.toThrow("in English and German only");
  });
});

test.each(["en", "de", "fr", "es"])(
  "the picture list in %s names what each shows",
  async (language) => {
    const { list } = await loadWordList("pictures", { folder: ROOT, language });
    expect(list.entries.length).toBeGreaterThan(80);
    expect(list.credits).toEqual(["fluent-emoji"]);
    const cat = { en: "CAT", de: "KATZE", fr: "CHAT", es: "GATO" }[language];
    expect(list.entries.find(({ word }) => word === cat).clue).toBe("[picture: cat]");
  },
);

describe("finding a list", () => {
  const load = (source: string, files = {}) =>
    loadWordList(source, { folder: scratch(files), language: "en" });

  test("a file comes before the bundled list of its name, but a folder does not", async () => {
    expect((await load("animals", { animals: "yeti\nnessie" })).list.entries).toHaveLength(2);
    expect((await load("Animals", { "Animals/x": "" })).list.entries.length).toBeGreaterThan(50);
  });

  test("notes name the file and the line", async () => {
    expect((await load("my wörds.txt", { "my wörds.txt": "cat\nCat" })).notes).toEqual([
      'my wörds.txt:2: merged "Cat" with CAT of line 1.',
    ]);
  });

  test.each([
    ["animlas", {}, 'Did you mean "animals"?'],
    ["zygotes", {}, "Choose from: animals, food"],
    ["list.txt", { "list.txt": "puss - [picture: cta]" }, "PUSS, [picture: cta], names no picture"],
    ["list.csv", {}, "list.csv: there is no such file"],
    ["list.csv", { "list.csv": "" }, "list.csv: it holds no words."],
    ["list.csv", { "list.csv": "Word,Clue" }, "it holds no words."],
    ["list.csv", { "list.csv": "R2D2" }, 'no words (line 1: skipped "R2D2"'],
  ])("%s is refused (%#)", async (source, files, message) => {
    await expect(load(source, files)).rejects.toThrow(message);
  });

  test("a file over the limit is refused", async () => {
    const files = { "big.txt": Buffer.alloc(MOST_LIST_BYTES + 1) };
    await expect(load("big.txt", files)).rejects.toThrow("larger than the limit of 64 MB");
  });

  test("the English list credits its sources, whose notices can be printed", async () => {
    const { credits } = (await load("english")).list;
    const notices = await loadNotices([...credits, "wordnet", "../unknown"]);
    expect(notices).toEqual([
      expect.stringMatching(
        /Copyright .* Kevin Atkinson\. Parts: .*Princeton.*Beresford.*Titze.*Kuenning/,
      ),
      expect.stringMatching(
        /WordNet\. WordNet 3\.1 Copyright 2011 by Princeton University.*"AS IS".*preserve same\.$/,
      ),
    ]);
    expect(await loadNotices([])).toEqual([]);
  });
});
