import { expect, test } from "vitest";
import { additionTo } from "../../src/words/lists/addition.ts";
import { workbook } from "./workbook.ts";

const WORD = { text: "crème", clue: 'Rich, "French" topping' };
const utf16 = (text: string) => Buffer.from(text, "utf16le");
const latin1 = (text: string) => Buffer.from(text, "latin1");

test.each([
  ["an empty file", "", 'crème - Rich, "French" topping\n'],
  ["plain words", "cat\ndog\n", "crème\n"],
  ["no final line end", "cat\r\ndog", "\r\ncrème\r\n"],
  ["old Mac line ends", "cat\rdog\r", "crème\r"],
  ["words with commas", "cat, dog, emu\n", "crème\n"],
  ["scores", "CAT;60\nDOG;30\n", "CRÈME;50\n"],
  ["numbers", "8. cat: Pet that purrs\n9. emu: Big bird\n", '10. crème: Rich, "French" topping\n'],
  ["dashes", "* cat – Pet that purrs\n", '* crème – Rich, "French" topping\n'],
  ["CSV", "cat,Pet that purrs\nemu,Big bird\n", 'crème,"Rich, ""French"" topping"\n'],
  ["other columns", "Frage;Thema;Wort\nTier;x;Kuh\n", '"Rich, ""French"" topping";;crème\n'],
  ["Windows-1252", latin1("café\r\ntea\r\n"), latin1("crème\r\n")],
  ["UTF-16", utf16("\ufeffcat\r\ndog\r\n"), utf16("crème\r\n")],
  ["big-endian UTF-16", utf16("\ufeffcat\ndog").swap16(), utf16("\ncrème\n").swap16()],
])("a word is added in the form of %s", async (_, file, added) => {
  expect((await additionTo(Buffer.from(file), WORD, "en"))?.bytes).toEqual(Buffer.from(added));
});

test.each([
  ["a workbook", workbook({ A: [["cat"]] }), WORD],
  ["an encoding that lacks a letter", latin1("café\ntea\n"), { ...WORD, text: "Łódź" }],
  ["a list that would then read differently", Buffer.from("cat dog emu owl"), WORD],
  ["a list that has the word", Buffer.from("CREME\nTEA\n"), WORD],
])("nothing is added to %s", async (_, file, word) => {
  expect(await additionTo(file, word, "en")).toBeUndefined();
});
