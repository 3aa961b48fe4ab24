import { expect, test } from "vitest";
import { formats } from "../../../src/families/crossword/formats/index.ts";
import { cluedPuzzle } from "../../../src/families/crossword/model/numbering.ts";
import { type HandedIn, SURENESS } from "../../../src/kit/formats.ts";

const { importers = [], exporters = [] } = formats;
const GRID = "....\n.##.\n....\n###.\n";
const WORDS = "STAR, ROSE, SUN, NEWS\n";

function typed(text: string, words?: string): HandedIn {
  return { bytes: Buffer.from(text), text: () => text, words };
}

function recognised(file: HandedIn) {
  return importers.flatMap((importer) => {
    const sureness = importer.recognise(file);
    return sureness === undefined ? [] : [{ sureness, read: async () => importer.read(file) }];
  });
}

test.each(exporters)("an exported $format declares itself, and reads back", async ({ write }) => {
  const rows = ["STAR", "U##O", "NEWS", "###E"];
  const { style: _, ...puzzle } = cluedPuzzle(rows, "freeform", () => ({ clue: "A clue" }));
  const record = { kind: "crossword", puzzle, solution: { rows } } as const;
  const found = recognised({ bytes: Buffer.from(await write(record)), text: () => undefined });
  expect(found).toMatchObject([{ sureness: SURENESS.declared }]);
  expect(await found[0].read()).toMatchObject({ puzzles: [{ record }] });
});

test.each([
  ["below it", typed(`${GRID}\n${WORDS}`)],
  ["in a file of their own", typed(GRID, WORDS)],
])("a grid with its words %s is complete", async (_, file) => {
  const [{ sureness, read }] = recognised(file);
  expect(sureness).toBe(SURENESS.complete);
  const puzzle = { rows: GRID.trim().split("\n"), words: ["STAR", "ROSE", "SUN", "NEWS"] };
  expect(await read()).toMatchObject({ puzzles: [{ record: { kind: "kriss-kross", puzzle } }] });
});

test.each([
  ["few words or none", SURENESS.possible, GRID],
  ["Make all rows the same length", SURENESS.complete, `${GRID}#.\n\n${WORDS}`],
  ["past the limit", SURENESS.complete, `${GRID}\n${WORDS.repeat(50_000)}`],
])("a faulty grid is recognised, and refused only when read: %s", async (message, due, text) => {
  const [{ sureness, read }] = recognised(typed(text));
  expect(sureness).toBe(due);
  await expect(read()).rejects.toThrow(message);
});

test("other text is not recognised", () => {
  expect(recognised(typed("4 5 6 5 5 5\n"))).toEqual([]);
});
