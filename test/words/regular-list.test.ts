import { expect, test } from "vitest";
import { regularList } from "../../src/words/lists/regular-list.ts";
import { readWordList } from "../../src/words/lists/word-list.ts";

const BARE = Array.from({ length: 1000 }, (_, at) =>
  `x${at}`.replace(/\d/g, (digit) => "abcdeFGHIJ"[Number(digit)]),
);
const SCORED = BARE.map((word, at) => `${word};${at % 101}`);
const SORTED = BARE.map((word) => word.toUpperCase()).sort();
const read = (text: string) => readWordList(Buffer.from(text), "en");

test.each([
  ["bare words", BARE, true],
  ["scores", SCORED, true],
  ["a header", ["Word", ...BARE], false],
  ["a last line like a total", [...SCORED, "TOTAL;90"], true],
  ["a header over scores", ["WORD;SCORE", ...SCORED], false],
  ["a word twice", BARE.with(500, "XA"), false],
  ["words in order", SORTED, true],
  ["words in order, and one twice", SORTED.with(500, SORTED[499]), false],
  ["Windows line ends", SCORED.map((line) => `${line}\r`), true],
  ["blank lines at the end", [...BARE, "", ""], true],
  ["a score left out", SCORED.with(500, "OX;"), false],
  ["a word of one letter", BARE.with(500, "O"), false],
  ["a word of 65 letters", BARE.with(500, "O".repeat(65)), false],
  ["a sign beside the letters of ASCII", BARE.with(500, "OX["), false],
  ["an accent", BARE.with(500, "CAFÉ"), false],
  ["a blank line", BARE.with(500, ""), false],
  ["one score", BARE.with(500, "OX;50"), false],
  ["a first word unlike the rest", ["Animals", ...SORTED], false],
  ["a phrase", BARE.with(500, "ice cream"), false],
  ["a score out of range", SCORED.with(500, "OX;101"), false],
])("a long list with %s reads as it does without the short cut", async (_, lines, isRegular) => {
  const text = `${lines.join("\n")}\n`;
  expect(regularList(Buffer.from(text)) !== undefined).toBe(isRegular);
  // A comment makes the text irregular, and changes nothing else.
  expect(await read(text)).toEqual(await read(`${text}// end\n`));
});
