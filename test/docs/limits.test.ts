// Input just past a limit in docs/limits.md is refused. Other limits are tested beside their code.

import { truncateSync } from "node:fs";
import { join } from "node:path";
import { PDFDocument } from "pdf-lib";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { checkRecord, runJob, verifyFiles } from "../../src/index.ts";
import { MEGABYTE } from "../../src/io/files.ts";
import { UserError } from "../../src/kit/errors.ts";
import { readEdits } from "../../src/run/edits/sheet-file.ts";
import { puzzlepress, scratch } from "../support/cli.ts";

const letters = (count: number) => "a".repeat(count);
const times = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);
const numbered = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join("\n");

/** A number stands for a file of that many megabytes, which takes no room on the disk. */
type Files = Record<string, string | number>;

function folderOf(files: Files): string {
  const entries = Object.entries(files);
  const folder = scratch(Object.fromEntries(entries.map(([name, text]) => [name, String(text)])));
  for (const [name, size] of entries) {
    if (typeof size === "number") truncateSync(join(folder, name), size * MEGABYTE);
  }
  return folder;
}

async function refusal(keys: object, files: Files = {}, options: object = {}): Promise<string> {
  const folder = folderOf(files);
  const config = { sections: [{ kind: "maze", count: 1 }], ...keys };
  const out = join(folder, "out");
  const error = await runJob(config, { folder, out, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  return error.message;
}

const edition = (keys: object) => ({ editions: [keys] });
const cover = (keys: object) => edition({ profile: "kdp", cover: keys });
const section = (kind: string, params: object) => ({ sections: [{ kind, count: 1, ...params }] });

test.each<[RegExp, object, Files?]>([
  [/^seed: .*200/, { seed: letters(201) }],
  [/^series: .*100/, { series: letters(101) }],
  [/^plugins: .*50/, { plugins: times(51, "./a.js") }],
  [/^title: .*200/, { title: letters(201) }],
  [/^author: .*200/, { author: letters(201) }],
  [/^publisher: .*200/, { publisher: letters(201) }],
  [/^subtitle: .*300/, { subtitle: letters(301) }],
  [/^introduction: .*50,?000/, { introduction: letters(50_001) }],
  [/^copyright: .*5,?000/, { copyright: letters(5001) }],
  [/trim: .*4 to 24/, edition({ trim: "3.9x6" })],
  [/trim: .*4 to 24/, edition({ trim: "6x24.1" })],
  [/name: .*60/, edition({ name: letters(61) })],
  [/perPupil: .*100/, edition({ pupils: 2, perPupil: 101 })],
  [/blurb: .*1,?500/, cover({ blurb: letters(1501) })],
  [/badges: .*at most 3/, cover({ badges: times(4, "New") })],
  [/samples: .*at most 3/, cover({ samples: [1, 2, 3, 4] })],
  [/pictures: .*at most 4/, cover({ pictures: times(5, "cat") })],
  [/contents: .*at most 30/, cover({ contents: times(31, "Mazes") })],
  [/limit of 100 MB/, cover({ image: "a.png" }), { "a.png": 101 }],
  [/limit of 50 MB/, { font: "a.ttf" }, { "a.ttf": 51 }],
  [/a\.yaml: .*limit of (256 KB|0\.25 MB)/, { design: "a.yaml" }, { "a.yaml": 1 }],
  [/more than 8 designs/, { design: "a.yaml" }, { "a.yaml": "from: a.yaml" }],
  [/pages\.back: .*50 files/, { pages: { back: times(51, "a.md") } }],
  [/30 pictures/, { pages: { back: "a.md" } }, { "a.md": "![](a.png)\n\n".repeat(31) }],
])("a book is refused with %s", async (message, keys, files) => {
  expect(await refusal(keys, files)).toMatch(message);
});

const manyThemes = `Theme,Word\n${numbered(5001, (at) => `T${at},cat`)}`;
const longTheme = `Theme,Word\n${letters(201)},cat`;
const svg = `<svg xmlns="http://www.w3.org/2000/svg">${" ".repeat(4 * MEGABYTE)}</svg>`;
const fewWords = { "a.txt": "cat\ndog" };

test.each<[string, RegExp, object, Files?]>([
  ["word-search", /5,?000/, { themes: "a.csv" }, { "a.csv": manyThemes }],
  ["word-search", /over 200 characters/, { themes: "a.csv" }, { "a.csv": longTheme }],
  ["word-search", /3 to 60/, { width: 61 }],
  ["word-search", /1 to 250/, { use: 251 }],
  ["kriss-kross", /1,?000/, { style: "american", words: "a.txt" }, fewWords],
  ["kriss-kross", /\b200\b/, { style: "british", words: "a.txt" }, fewWords],
  ["arrowword", /5 to 25/, { width: 26 }],
  ["nonogram", /5 to 30/, { width: 31 }],
  ["maze", /200 x 200/, { walls: "thick", width: 201, height: 200 }],
  ["maze", /at most 4 MB/, { mask: "a.svg" }, { "a.svg": svg }],
  ["tetris-partition", /3 to 2,000/, { target: 2001 }],
  ["life-still", /5 to 15/, { width: 16 }],
  ["life-forward", /1 to 8/, { generations: 9 }],
  ["life-pattern", /1 to 60/, { period: 61 }],
])("a section of %s is refused with %s", async (kind, message, params, files) => {
  expect(await refusal(section(kind, params), files)).toMatch(message);
});

test.each([
  [{ workers: 257 }, "1 to 256"],
  [{ deadline: 7 * 24 * 3600 + 1 }, "1 to 604,800"],
  [{ keep: 100_001 }, "1 to 100,000"],
])("a job with %j is refused", async (options, message) => {
  expect(await refusal({}, {}, options)).toContain(message);
});

test("a sheet of edits may take 128 MB", async () => {
  await expect(readEdits(folderOf({ "edits.csv": 129 }))).rejects.toThrow("limit of 128 MB");
});

test.each([
  ["verify a --count --cap 1000000001", "1,000,000,000"],
  ["tetris solve a --queue I --steps 15000001", "15,000,000"],
  ["life run a --generations 1000000001", "1,000,000,000"],
  ["life identify a --generations 10000001", "10,000,000"],
  ["life census --soups 10000001", "10,000,000"],
])("%s is refused", (line, most) => {
  const { status, stderr } = puzzlepress(line.split(" "));
  expect([status, stderr]).toEqual([2, expect.stringContaining(`to ${most}`)]);
});

test("a rebus cell may hold 40 letters", () => {
  const verdictWith = (text: string) =>
    checkRecord({
      kind: "crossword",
      puzzle: { rows: [".."], across: [{ number: 1, clue: "Scream" }], down: [], hasRebus: true },
      solution: { rows: ["AH"], rebus: [{ at: [0, 0], text }] },
    });
  expect(verdictWith("A".repeat(40)).status).toBe("verified");
  expect(verdictWith("A".repeat(41))).toMatchObject({ rule: "malformed" });
});

async function outcomeOf(kind: string, text: string | Uint8Array) {
  const file = join(scratch({ "a.txt": text }), "a.txt");
  for await (const outcome of verifyFiles([file], { kind })) {
    if (outcome.type !== "note") return outcome;
  }
}

test("a typed word search may take 100,000 characters", async () => {
  const typed = (lines: number) => `CAT\nXOX\nXXW\n\n${"cat, cow\n".repeat(lines)}`;
  expect(await outcomeOf("word-search", typed(1))).toHaveProperty("verdict");
  expect((await outcomeOf("word-search", typed(12_000))).message).toContain("100,000");
});

test("someone's maze may take 16 MB as SVG, 25 million pixels, or 2,000 pages", async () => {
  const png = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  png.writeUInt32BE(25_000_001, 16);
  const pdf = await PDFDocument.create();
  for (let page = 0; page <= 2000; page++) pdf.addPage();
  const files = {
    "16 MB": `<svg>${" ".repeat(16 * MEGABYTE)}</svg>`,
    "25 million": png,
    "2,000 pages": await pdf.save({ useObjectStreams: false }),
  };
  for (const [limit, file] of Object.entries(files)) {
    expect((await outcomeOf("maze", file)).message).toContain(limit);
  }
});

test("a filled kriss-kross is recognised up to 100 cells a side", async () => {
  const typed = (width: number) => `${"A".repeat(width)}\nB${"#".repeat(width - 1)}`;
  expect(await outcomeOf("kriss-kross", typed(100))).toHaveProperty("verdict");
  expect((await outcomeOf("kriss-kross", typed(101))).message).toContain("holds no kriss-kross");
});

test.each([
  ["sudoku", { rows: times(17, ".".repeat(17)) }],
  ["nonogram", { rowClues: times(251, []), columnClues: [[]] }],
  ["word-search", { rows: times(501, "A".repeat(500)), words: ["OX"] }],
  ["word-search", { rows: ["OX"], words: numbered(5001, (at) => `W${at}`).split("\n") }],
  ["arrowword", { rows: times(501, ".".repeat(500)), clues: [] }],
])("a %s past its checker's limit is undecided", (kind, puzzle) => {
  expect(checkRecord({ kind, puzzle })).toMatchObject({ status: "undecided", rule: "too-large" });
});
