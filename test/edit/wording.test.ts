import { expect, test } from "vitest";
import { entryNamed, quoted, sentence } from "../../src/edit/wording.ts";

test("a message of the terminal is reworded for the page, and a file keeps its name", () => {
  expect(sentence("must be `a` or `b`")).toBe("It must be “a” or “b”.");
  expect(sentence("words.csv is gone.")).toBe("words.csv is gone.");
  expect(quoted("my words.csv:2: set `letters: keep`.")).toBe(
    "my words.csv:2: set “letters: keep”.",
  );
});

test("a clue is named by its place alone", () => {
  expect(["title", "14A", "R2C5A"].map(entryNamed)).toEqual(["the title", "14A", "R2C5A"]);
});
