import { expect, test } from "vitest";
import { loadCatalogue } from "../../src/built-in.ts";
import { openConfig } from "../../src/job/config.ts";

const catalogue = await loadCatalogue();
const loadedFor = async (config) => [
  ...(await openConfig(config, catalogue)).catalogue.kinds.keys(),
];
const asking = (kind: string) => ({ sections: [{ kind, count: 1 }] });

test("a config loads the families of its sections and no others", async () => {
  expect(await loadedFor(asking("sudoku"))).toEqual(["sudoku"]);
  expect(await loadedFor({})).toEqual([]);
});

test("a kind that is typed loosely is still found", async () => {
  expect(await loadedFor(asking("Word Search"))).toContain("word-search");
});

test("a kind that cannot be generated is refused with all that can", async () => {
  await expect(loadedFor(asking("tetris-play"))).rejects.toThrow(/Choose from: .*maze.*sudoku/);
});
