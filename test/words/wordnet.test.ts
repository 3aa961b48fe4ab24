import { describe, expect, test } from "vitest";
import { inflect } from "../../src/words/build/inflect.ts";
import { deriveClue } from "../../src/words/build/wordnet/clues.ts";
import { inflectPhrase, readEnglish } from "../../src/words/build/wordnet/grammar.ts";
import { loadWordList } from "../../src/words/lists/load.ts";
import { ROOT } from "../support/cli.ts";

const english = readEnglish();
const derived = (word: string) => deriveClue(word, english, () => true)?.text ?? "";

test("no derived clue is grim, insulting or a sneer at women by way of an old definition", async () => {
  const { entries } = (await loadWordList("wordnet", { folder: ROOT, language: "en" })).list;
  const unfit = /\b(?:gay|uncivilized|handicapped|entrails|slaughter)/i;
  expect(entries.length).toBeGreaterThan(35_000);
  expect(entries.filter(({ clue = "" }) => unfit.test(clue))).toEqual([]);
  const sneers = entries.filter(({ word }) => /^(?:HAG|VIXEN|SHREWS|CHEESECAKE)$/.test(word));
  expect(sneers.map(({ clue }) => clue).join()).not.toMatch(/wom[ae]n/i);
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
});
