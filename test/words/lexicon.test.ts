import { describe, expect, test } from "vitest";
import type { Language } from "../../src/kit/language.ts";
import { parseClues, readClueFolder } from "../../src/words/build/clue-files.ts";
import { cluedLines } from "../../src/words/build/english.ts";
import { givesAway } from "../../src/words/build/giveaway.ts";
import { readSpellings } from "../../src/words/build/regions.ts";
import { englishScreen, germanScreen } from "../../src/words/build/screen.ts";
import { wordKey } from "../../src/words/letters.ts";
import { loadNotices } from "../../src/words/lists/lexicon-file.ts";
import { loadWordList } from "../../src/words/lists/load.ts";
import { ROOT } from "../support/cli.ts";

const load = async (source: string, language: Language = "en") =>
  (await loadWordList(source, { folder: ROOT, language })).list;
const { entries, credits } = await load("english");
const byWord = new Map(entries.map((entry) => [entry.word.toLowerCase(), entry]));
const regions = readSpellings();
const screen = englishScreen();

describe("the English list", () => {
  test("has about 60,000 distinct words, and its clues are short", () => {
    expect(byWord.size).toBe(entries.length);
    expect(entries.length).toBeGreaterThan(58_000);
    const isSound = ({ word, score, clue = "", clues = [[clue]] }: (typeof entries)[number]) =>
      /^[A-Z]{3,}$/.test(word) && score > 0 && clues.flat().every((it) => it.length <= 80);
    expect(entries.filter((entry) => !isSound(entry))).toEqual([]);
  });

  test("has no clues but our own, and so owes WordNet no notice", () => {
    const own = new Set(readClueFolder("clues").map(({ answer }) => wordKey(answer, "en")));
    const clued = entries.filter(({ clue }) => clue);
    expect(clued.filter(({ word }) => !own.has(word))).toEqual([]);
    expect(clued.length).toBeGreaterThan(0.9 * own.size);
    expect(credits).toEqual(["scowl"]);
  });

  test("credits every holder of a copyright in SCOWL", async () => {
    const [notice, wordNet] = await loadNotices(["scowl", "wordnet"]);
    expect(wordNet).toContain("OF MERCHANTABILITY OR");
    for (const holder of ["Atkinson", "Princeton", "Beresford", "Titze", "Kuenning"])
      expect(notice).toContain(holder);
  });

  test("scores common words above rare ones", () => {
    expect(byWord.get("area")?.score).toBeGreaterThan(byWord.get("parquetry")?.score ?? 100);
  });

  test("is spelt as the book's language has it", async () => {
    const has = ({ entries: all }: { entries: typeof entries }) =>
      ["COLOR", "COLOUR", "CENTER", "CENTRE"].filter((it) => all.some(({ word }) => word === it));
    expect(has({ entries })).toEqual(["COLOR", "CENTER"]);
    expect(has(await load("english", "en-GB"))).toEqual(["COLOUR", "CENTRE"]);
  });
});

describe("a file of clues", () => {
  const TEXT = `# A comment
    oar - Rower's blade / Paddle's kin | | Row maker?
    hue - Color / Pearl Harbor gray | Crayola choice {us}
    faucet [us] - Sink fixture
    tap - Faucet / Light knock
    lorry [gb] - Artic, say
    ice cream - Cone filler
    ere [fill] - Before, to a bard
    rifle - Sniper's weapon | Ransack
    sunset - When the sun goes down`;
  const linesFor = (region: "us" | "gb") =>
    cluedLines(parseClues(TEXT, "f.txt"), regions[region], screen);
  const levelsFor = (region: "us" | "gb") =>
    Object.fromEntries(linesFor(region).map(({ answer, levels }) => [answer, levels]));

  test("gives levels, less what is unfit or tells its answer", () => {
    expect(levelsFor("us")).toEqual({
      oar: [["Rower's blade", "Paddle's kin"], [], ["Row maker?"]],
      hue: [["Color", "Pearl Harbor gray"], ["Crayola choice"]],
      faucet: [["Sink fixture"]],
      tap: [["Faucet", "Light knock"]],
      "ice cream": [["Cone filler"]],
      ere: [["Before, to a bard"]],
      rifle: [["Ransack"]],
    });
  });

  test("gives British books their own answers, clues and spelling", () => {
    const { hue, faucet, lorry, tap } = levelsFor("gb");
    expect([faucet, lorry, tap]).toEqual([undefined, [["Artic, say"]], [["Light knock"]]]);
    expect(hue).toEqual([["Colour", "Pearl Harbor grey"]]);
  });

  test("scores filler lowest", () => {
    expect(linesFor("us").sort((a, b) => a.score - b.score)[0].answer).toBe("ere");
  });

  test.each(["oar: Blade", "oar [uk] - Blade", "oar - A | B | C | D"])("may not say %s", (line) => {
    expect(() => parseClues(`\n${line}`, "f.txt")).toThrow('f.txt:2: write "answer [tags] - ');
  });
});

describe("family safety", () => {
  test("obscenities, slurs, drugs and gore are left out, with their inflections", () => {
    const words = `arse asses bitchier coolies cretins farted gypped gypping jewed negroes nipples
      orgasms puking raped rapists retards sexier shitted sodding squaws tits wetbacks whoring bawdier
      beheaded disembowels lustfully mutilation opiates overdosed queerest raunchiness sissier
      womanizing welshes welshed lynchings savages napalm napalmed sniper snipers hillbillies`;
    expect(words.split(/\s+/).filter((word) => byWord.has(word))).toEqual([]);
  });

  test("no clue uses a word that is unfit to be an answer", () => {
    const clues = entries.flatMap(({ clue = "", clues = [[clue]] }) => clues.flat());
    const isLeftOut = (word: string) =>
      word.length > 2 && regions.us.vocabulary.has(word) && !byWord.has(word) && !screen(word);
    expect(
      [
        ...new Set(
          clues
            .join(" ")
            .toLowerCase()
            .split(/\P{L}+/u),
        ),
      ].filter(isLeftOut),
    ).toEqual([]);
  });

  test("innocent words that look like them stay", () => {
    const innocent = `analysis assess butter class cockpit cocktail congenital cumin grape heroine hoes
      kumquat mate niggle pansy peacock raccoon sclerotic sextant shrimp smorgasbord spice therapist title`;
    expect(innocent.split(/\s+/).filter((word) => !byWord.has(word))).toEqual([]);
  });

  test("so do the phrases that hold a screened word and mean no harm", () => {
    expect(["Tit for tat", "Moby-Dick's hunter", "A tit"].map(screen)).toEqual([true, true, false]);
  });

  test("German is screened too", () => {
    const words = ["Zigeunerin", "Leichen", "Morde", "Barsch", "Marsch", "Möhre", "gleichen"];
    expect(words.filter(germanScreen())).toEqual(words.slice(3));
  });
});

test.each([
  ["One who bakes", "baker", true],
  ["Not happy", "unhappily", true],
  ["When the sun goes down", "sunset", true],
  ["Making new", "remaking", true],
  ["Begin", "start", false],
  ["Rock and gravel", "sand", false],
])("%s gives away %s: %s", (clue, answer, expected) => {
  expect(givesAway(clue, [answer])).toBe(expected);
});
