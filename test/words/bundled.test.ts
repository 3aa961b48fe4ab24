import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { givesAway } from "../../src/words/build/giveaway.ts";
import { wordKey } from "../../src/words/letters.ts";
import { loadNotices, loadWordList, MOST_LIST_BYTES } from "../../src/words/lists/load.ts";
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

  test.each(THEMES)("%s reads cleanly, and each clue keeps its answer back", async (theme) => {
    const file = `wordlists/${language}/${theme}.txt`;
    const { list, notes } = await loadWordList(file, { folder: ROOT, language });
    expect(notes.filter((note) => !note.includes(" in the grid: "))).toEqual([]);
    expect(new Set(list.entries.map(({ clue }) => clue)).size).toBe(list.entries.length);
    const telling = list.entries.filter(({ word, clue }) => {
      const words = clue?.split(/[ -]/).map((part) => wordKey(part, language));
      return !words || givesAway(words.join(" "), [word.toLowerCase()]);
    });
    expect(telling).toEqual([]);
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
