// Holds the bundled German against Debian's wngerman, which is a list of word forms. It has few
// compounds and names, and lacks some everyday words, so those answers are listed in a fixture.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readClueFolder } from "../../src/words/build/clue-files.ts";
import { fixture } from "../support/cli.ts";

const LINKS = ["", "s", "n", "en", "e"];
/** With shorter parts, too many slips would pass for compounds. */
const SHORTEST_PART = 4;

const wordsIn = (file: string) => readFileSync(file, "utf8").replace(/^#.*/gm, "").match(/\S+/g);
const dictionary = new Set(wordsIn("/usr/share/dict/ngerman").map((word) => word.toLowerCase()));
const accepted = new Set(wordsIn(fixture("german-beyond-wngerman.txt")));
const entries = ["clues-de", "de", "themes/de"].flatMap(readClueFolder);

function isKnown(word: string): boolean {
  if (dictionary.has(word)) return true;
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const head = word.slice(0, cut);
    const isHead = LINKS.some(
      (link) => head.endsWith(link) && dictionary.has(head.slice(0, cut - link.length)),
    );
    if (isHead && isKnown(word.slice(cut))) return true;
  }
  return false;
}

const isSpelt = (word: string) => isKnown(word.toLowerCase());

test("a slip is caught, and a compound is not taken for one", () => {
  const words = ["Rythmus", "Strasse", "Hühnerstall", "Zeitungsbezug"];
  expect(words.slice(0, 2).filter(isSpelt)).toEqual([]);
  expect(words.slice(2).filter(isSpelt)).toEqual(words.slice(2));
});

test("over 10,000 answers are in wngerman as they stand", () => {
  const answers = new Set(entries.map(({ answer }) => answer.toLowerCase()));
  expect([...answers].filter((word) => dictionary.has(word)).length).toBeGreaterThan(10_000);
});

test("every other answer is a compound of its words, or is listed", () => {
  const words = new Set(entries.flatMap(({ answer }) => answer.split(/[ -]/)));
  expect([...words].filter((word) => !isSpelt(word) && !accepted.has(word))).toEqual([]);
});

test("it knows nine in ten of the words in the clues, shortened ones aside", () => {
  const clues = entries.flatMap(({ levels }) => levels.flat().map(({ text }) => text));
  const words = clues.flatMap((clue) => clue.match(/\p{L}+(?![\p{L}.-])/gu) ?? []);
  const known = words.filter((word) => isSpelt(word) || accepted.has(word));
  expect(known.length / words.length).toBeGreaterThan(0.9);
});
