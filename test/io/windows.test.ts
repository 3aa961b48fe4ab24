import { join } from "node:path";
import { expect, test } from "vitest";
import { fileError } from "../../src/io/files.ts";
import { expandWildcards } from "../../src/io/wildcards.ts";
import { scratch } from "../support/cli.ts";

test.each([
  ["EPERM", "rename", /^home.pdf: .*open in another program/],
  ["EBUSY", "unlink", /^home.pdf: .*open in another program/],
  ["EPERM", "open", /^home.pdf: permission is denied/],
])("%s from %s is put in words", (code, syscall, message) => {
  const error = fileError(Object.assign(new Error(), { code, syscall }), "home.pdf");
  expect((error as Error).message).toMatch(message);
});

test.each([
  ["*.puz", ["a.puz", "b (1).puz", "c[1].puz"]],
  ["?.puz", ["a.puz"]],
  ["c[1].*", ["c[1].puz"]],
  ["n*/*.jsonl", ["n1/p.jsonl", "n2/p.jsonl"]],
  ["*.none", ["*.none"]],
  ["what?.txt", ["what?.txt"]],
])("the wildcards in %s are expanded as a shell would", (pattern, expected) => {
  const names = [
    "a.puz",
    "b (1).puz",
    "c[1].puz",
    ".hidden.puz",
    "apuz",
    "n1/p.jsonl",
    "n2/p.jsonl",
    "what?.txt",
    "whats.txt",
  ];
  const folder = scratch(Object.fromEntries(names.map((name) => [name, ""])));
  expect(expandWildcards([join(folder, pattern)])).toEqual(
    expected.map((name) => join(folder, name)),
  );
});
