import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { deriveClue, MOST_CLUE_LENGTH } from "../../src/words/build/clues.ts";
import { readEnglish } from "../../src/words/build/english.ts";
import { givesAway } from "../../src/words/build/giveaway.ts";
import { inflectPhrase } from "../../src/words/build/grammar.ts";
import { inflect } from "../../src/words/build/inflect.ts";
import { loadNotices, loadWordList } from "../../src/words/lists/load.ts";
import { ROOT } from "../support/cli.ts";

const load = (source: string) => loadWordList(source, { folder: ROOT, language: "en" });
const { entries } = (await load("english")).list;
const byWord = new Map(entries.map((entry) => [entry.word.toLowerCase(), entry]));
const ownLists = () =>
  Promise.all(
    readdirSync(join(ROOT, "wordlists/clues")).map((file) => load(`wordlists/clues/${file}`)),
  );
const english = readEnglish();
const derived = (word: string) => deriveClue(word, english, () => true)?.text ?? "";

describe("the English list", () => {
  test("has about 60,000 distinct words, most with a short clue", () => {
    expect(byWord.size).toBe(entries.length);
    expect(entries.length).toBeGreaterThan(58_000);
    expect(entries.filter(({ clue }) => clue).length).toBeGreaterThan(40_000);
    const isSound = ({ word, score, clue = "" }: (typeof entries)[number]) =>
      /^[A-Z]{3,}$/.test(word) && score > 0 && score <= 100 && clue.length <= MOST_CLUE_LENGTH;
    expect(entries.filter((entry) => !isSound(entry))).toEqual([]);
  });

  test("has no clue that holds its answer or the answer's stem", () => {
    const telling = entries.filter(({ word, clue }) => {
      const lemmas = english.readings.get(word.toLowerCase())?.map(({ lemma }) => lemma) ?? [];
      return clue && givesAway(clue, [word.toLowerCase(), ...lemmas]);
    });
    expect(telling.map(({ word, clue }) => `${word} - ${clue}`)).toEqual([]);
  });

  test("uses every clue of our own, of which there are over 2,000", async () => {
    const lists = await ownLists();
    const own = lists.flatMap(({ list }) => list.entries);
    expect(lists.flatMap(({ notes }) => notes)).toEqual([]);
    expect(own.length).toBeGreaterThan(2000);
    expect(own.filter(({ word, clue }) => byWord.get(word.toLowerCase())?.clue !== clue)).toEqual(
      [],
    );
  });

  test("has only our own clues among the scores that hard puzzles seek out", async () => {
    const own = new Set(
      (await ownLists()).flatMap(({ list }) => list.entries.map(({ word }) => word)),
    );
    const sought = entries.filter(({ score, clue }) => clue && score >= 30 && score < 45);
    expect(sought.length).toBeGreaterThan(1500);
    expect(sought.filter(({ word }) => !own.has(word))).toEqual([]);
  });

  test("credits every holder of a copyright in SCOWL", async () => {
    const [notice, wordNet] = await loadNotices(["scowl", "wordnet"]);
    expect(wordNet).toContain("OF MERCHANTABILITY OR");
    for (const holder of ["Atkinson", "Princeton", "Beresford", "Titze", "Kuenning"])
      expect(notice).toContain(holder);
  });

  test("scores our own clues above derived ones, and common words above rare ones", () => {
    const scores = ["area", "government", "parquetry"].map((word) => byWord.get(word)?.score ?? 0);
    expect(scores[0]).toBeGreaterThan(scores[1]);
    expect(scores[1]).toBeGreaterThan(scores[2]);
  });
});

describe("family safety", () => {
  const UNSUITABLE =
    `arse asses bitchier coolies cretins farted gypped jewed negroes nipples orgasms
    puking raped rapists retards sexier shitted sodding squaws tits wetbacks whoring`.split(/\s+/);

  test("obscenities and slurs are left out, with their inflections", () => {
    expect(UNSUITABLE.filter((word) => byWord.has(word))).toEqual([]);
  });

  test("so are drugs, gore, and the comparatives and adverbs of blocked words", () => {
    const words = `bawdier beheaded disembowels lustfully mutilation opiates overdosed queerest
      raunchiness sissier womanizing`;
    expect(words.split(/\s+/).filter((word) => byWord.has(word))).toEqual([]);
  });

  test("no clue is grim or insulting by way of an old definition", () => {
    const unfit = /\b(?:gay|uncivilized|handicapped|entrails|slaughter)/i;
    expect(entries.filter(({ clue = "" }) => unfit.test(clue))).toEqual([]);
  });

  test("no clue uses a word that is unfit to be an answer", () => {
    const isLeftOut = (word: string) =>
      word.length > 2 && english.vocabulary.has(word) && !byWord.has(word);
    const words = new Set(entries.flatMap(({ clue }) => clue?.toLowerCase().split(/\W+/) ?? []));
    expect([...words].filter(isLeftOut)).toEqual([]);
  });

  test("no clue sneers at women", () => {
    const clues = ["hag", "vixen", "shrews", "cheesecake"].map((word) => byWord.get(word)?.clue);
    expect(clues.join()).not.toMatch(/wom[ae]n/i);
  });

  test("innocent words that look like them stay", () => {
    const innocent = `analysis assess butter class cockpit cocktail congenital cumin grape heroine hoes
      kumquat mate niggle pansy peacock raccoon sclerotic sextant shrimp smorgasbord spice therapist title`;
    expect(innocent.split(/\s+/).filter((word) => !byWord.has(word))).toEqual([]);
  });
});

describe("derived clues", () => {
  test.each([
    ["was", /state|washington/i],
    ["his", /greeting|hawaii/i],
    ["ate", /goddess/i],
    ["begin", /israel|statesman/i],
    ["turkey", /republic/i],
    ["gazed", /^looked at/i],
    ["scarce", /short time/i],
    ["spoken", /speech/i],
    ["opossum", /marsupials|long$/],
    ["reluctant", /^unwillingness/i],
    ["castanets", /bones/i],
    ["antedated", /^was/i],
    ["diddled", /of by/],
    ["lordliest", /augustest/i],
    ["halibut", /flesh/i],
    ["zincs", /elements/],
    ["epithets", /word or phrases/],
    ["hibiscus", /^plant$/i],
    ["impishly", /appealing$/],
  ])("%s does not get a clue like %s", (word, wrong) => {
    expect(derived(word)).not.toMatch(wrong);
  });

  test.each([
    ["hop", "past", "hopped"],
    ["hope", "gerund", "hoping"],
    ["visit", "past", "visited"],
    ["outrun", "past", "outran"],
    ["behave", "past", "behaved"],
    ["panic", "gerund", "panicking"],
    ["wolf", "plural", "wolves"],
    ["human", "plural", "humans"],
    ["happy", "most", "happiest"],
  ] as const)("%s as %s is %s", (lemma, form, word) => {
    expect(inflect(lemma, form, english.vocabulary)).toBe(word);
  });

  test.each([
    ["take by force", "past", "took by force"],
    ["take by force", "participle", "taken by force"],
    ["cut or break off", "gerund", "cutting or breaking off"],
    ["be in debt", "third", "is in debt"],
    ["put down", "past", undefined],
    ["give up or lose hope", "past", undefined],
    ["someone who sings", "plural", "people who sing"],
    ["small knife used for fruit", "plural", "small knives used for fruit"],
    ["bird that builds its nest", "plural", undefined],
    ["quality of being kind", "plural", undefined],
    ["happy", "more", "happier"],
  ] as const)("%s as %s is %s", (phrase, form, expected) => {
    expect(inflectPhrase(phrase, form, english)).toBe(expected);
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
});
