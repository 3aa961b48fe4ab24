// Input just past a limit in docs/limits.md is refused. Other limits are tested beside their code.

import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { encode } from "jpeg-js";
import { PDFDocument } from "pdf-lib";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { checkProofFiles } from "../../src/certify/proof-files.ts";
import { readBook } from "../../src/edit/book.ts";
import { addStep, readSteps, writeSteps } from "../../src/edit/steps.ts";
import { withNextProposal } from "../../src/families/crossword/commands/compose-grid.ts";
import { checkRecord, exportRecord, runJob, verifyFiles, writeSheet } from "../../src/index.ts";
import { MEGABYTE } from "../../src/io/files.ts";
import { UserError } from "../../src/kit/errors.ts";
import { enclosedLines } from "../../src/pdf/enclosure.ts";
import { readEdits } from "../../src/run/edits/sheet-file.ts";
import { readManifest, writeManifest } from "../../src/run/manifest.ts";
import { identify } from "../families/life/support.ts";
import { catalogue } from "../support/catalogue.ts";
import { puzzlepress, scratch } from "../support/cli.ts";
import { partsOf } from "../words/workbook.ts";

const letters = (count: number) => "a".repeat(count);
const times = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);
const numbered = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join("\n");

/** A number stands for a file of that many megabytes, which takes no room on the disk. */
type Files = Record<string, string | Uint8Array | number>;

function folderOf(files: Files): string {
  const entries = Object.entries(files);
  const contents = entries.map(([name, it]) => [name, typeof it === "number" ? "" : it]);
  const folder = scratch(Object.fromEntries(contents));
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
  [/^year: .*1900 to 2,999/, { year: 3000 }],
  [/^volume: .*1 to 9,999/, { volume: 10_000 }],
  [/title: .*200/, section("maze", { title: letters(201) })],
  [/pupils.*60/, edition({ pupils: [letters(61)] })],
  [/up to 2 inches/, { design: { margins: { top: 2.1 } } }],
  [/trim: .*4 to 24/, edition({ trim: "3.9x6" })],
  [/trim: .*4 to 24/, edition({ trim: "6x24.1" })],
  [/name: .*60/, edition({ name: letters(61) })],
  [/perPupil: .*100/, edition({ pupils: 2, perPupil: 101 })],
  [/blurb: .*1,?500/, cover({ blurb: letters(1501) })],
  [/headline: .*200/, cover({ headline: letters(201) })],
  [/spineText: .*200/, cover({ spineText: letters(201) })],
  [/tagline: .*120/, cover({ tagline: letters(121) })],
  [/contents.*120/, cover({ contents: [letters(121)] })],
  [/badges.*40/, cover({ badges: [letters(41)] })],
  [/volume: .*30/, cover({ volume: letters(31) })],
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
  [/limit of 100 MB/, { pages: { back: "a.md" } }, { "a.md": "![](a.png)", "a.png": 101 }],
])("a book is refused with %s", async (message, keys, files) => {
  expect(await refusal(keys, files)).toMatch(message);
});

const manyThemes = `Theme,Word\n${numbered(5001, (at) => `T${at},cat`)}`;
const longTheme = `Theme,Word\n${letters(201)},cat`;
const svg = `<svg xmlns="http://www.w3.org/2000/svg">${" ".repeat(4 * MEGABYTE)}</svg>`;
const fewWords = { "a.txt": "cat\ndog" };
const hebrewWord = (at: number) =>
  Array.from(at.toString(13).padStart(3, "0"), (it) => "אבגדהוזחטילסע"[Number.parseInt(it, 13)]);
const hebrewWords = { "a.txt": numbered(2000, (at) => `${hebrewWord(at).join("")} - Clue ${at}`) };

/** A JPEG that says that it has 5,001 x 5,000 pixels. */
function hugeJpeg() {
  const { data } = encode({ width: 1, height: 1, data: Buffer.alloc(4) });
  const frame = data.indexOf("ffc0", "hex");
  data.writeUInt16BE(5001, frame + 5);
  data.writeUInt16BE(5000, frame + 7);
  return data;
}

test.each<[string, RegExp, object, Files?]>([
  ["word-search", /5,?000/, { themes: "a.csv" }, { "a.csv": manyThemes }],
  ["word-search", /over 200 characters/, { themes: "a.csv" }, { "a.csv": longTheme }],
  ["word-search", /3 to 60/, { width: 61 }],
  ["word-search", /1 to 250/, { use: 251 }],
  ["kriss-kross", /1,?000/, { style: "american", words: "a.txt" }, fewWords],
  ["kriss-kross", /\b200\b/, { style: "british", words: "a.txt" }, fewWords],
  ["word-search", /up to 300 characters|at most 300/, { secret: letters(301) }],
  ["word-search", /block.*100\b/, { block: [letters(101)] }],
  ["kriss-kross", /1 to 100/, { effort: 101 }],
  ["arrowword", /5 to 25/, { width: 26 }],
  ["arrowword", /needs 2,?000/, { words: "a.txt" }, { "a.txt": "cat - Pet" }],
  ["arrowword", /left to right/, { words: "a.txt" }, hebrewWords],
  ["sudoku", /4 to 16/, { size: 17 }],
  ["sudoku", /4, 6, 9, 12 or 16/, { size: 8 }],
  ["nonogram", /5 to 30/, { width: 31 }],
  ["maze", /200 x 200/, { walls: "thick", width: 201, height: 200 }],
  ["maze", /200 x 200/, { art: true, width: 201, height: 200 }],
  ["maze", /1,?000/, { mask: times(1001, "cat") }],
  ["maze", /1,?000/, { art: times(1001, "mouse") }],
  ["maze", /25 million/, { mask: "a.jpg" }, { "a.jpg": hugeJpeg() }],
  ["maze", /at most 4 MB/, { mask: "a.svg" }, { "a.svg": svg }],
  ["tetris-partition", /3 to 2,000/, { target: 2001 }],
  ["life-still", /5 to 15/, { width: 16 }],
  ["life-forward", /1 to 8/, { generations: 9 }],
  ["life-pattern", /1 to 60/, { period: 61 }],
  ["life-pattern", /3 to 1,000/, { maxCells: 1001 }],
])("a section of %s is refused with %s", async (kind, message, params, files) => {
  expect(await refusal(section(kind, params), files)).toMatch(message);
});

test.each([
  [{ workers: 257 }, "1 to 256"],
  [{ deadline: 7 * 24 * 3600 + 1 }, "1 to 604,800"],
  [{ keep: 100_001 }, "1 to 100,000"],
  [{ timeout: 24 * 3600 + 1 }, "1 to 86,400"],
  [{ queueTimeout: 24 * 3600 + 1 }, "2 to 86,400"],
  [{ memory: 31 }, "32 to 1,000,000"],
])("a job with %j is refused", async (options, message) => {
  expect(await refusal({}, {}, options)).toContain(message);
});

test("a config may hold 50,000 values", async () => {
  const folder = scratch({ "a.yaml": `a: &a [${"1,".repeat(500)}]\nb: [${"*a,".repeat(99)}]` });
  await expect(runJob(join(folder, "a.yaml"))).rejects.toThrow("more than 50000 values");
});

test("the editor opens a book of up to 20,000 puzzles, and undoes the last 200 changes", async () => {
  const out = join(scratch(), "out");
  await runJob(section("maze", { width: 3 }), { out, pdf: false, workers: 1 });
  await writeManifest(out, { ...readManifest(out), made: 20_001 });
  await expect(readBook(out, catalogue)).rejects.toThrow("at most 20,000 puzzles");

  const undo = Array.from({ length: 200 }, (_, at) => ({ id: `${at}`, label: "Old" }));
  await writeSteps(out, { undo, redo: [] });
  await addStep(out, "New", {}, "last");
  expect(readSteps(out).undo).toEqual([...undo.slice(1), { id: "last", label: "New" }]);
});

test("a report leaves out the pictures that would take it past 8 MB", async () => {
  const out = folderOf({});
  const mazes = (count: number, width: number) => ({ kind: "maze", count, width, height: width });
  await runJob({ editions: [], sections: [mazes(119, 5), mazes(1, 90)] }, { out, workers: 1 });
  // Each of 120 puzzles has its share of the room, for itself and its answer.
  expect(readFileSync(join(out, "report.html"), "utf8").match(/<svg/g)).toHaveLength(2 * 119);
});

test("a sheet of edits may have 1,000,000 rows", async () => {
  // With its title and caption, each of these has 1,000 texts.
  const across = times(998, { number: 1, clue: "A" });
  const puzzle = { rows: ["..", "##"], across, down: [] };
  const line = JSON.stringify({
    id: "a",
    kind: "crossword",
    puzzle,
    solution: { rows: ["AB", "##"] },
  });
  const folder = folderOf({ "puzzles.jsonl": numbered(1001, () => line) });
  await expect(writeSheet(folder)).rejects.toThrow("more than 1,000,000 texts");
});

test("a sheet of edits may take 128 MB", async () => {
  await expect(readEdits(folderOf({ "edits.csv": 129 }))).rejects.toThrow("limit of 128 MB");
});

test.each([
  ["verify a --count --cap 1000000001", "1,000,000,000"],
  ["tetris solve a --queue I --steps 15000001", "15,000,000"],
  ["export a --to png --dpi 1201", "1,200"],
  ["maze solve a --seconds 121", "120"],
  ["life run a --generations 1000000001", "1,000,000,000"],
  ["life identify a --generations 10000001", "10,000,000"],
  ["life census --soups 10000001", "10,000,000"],
])("%s is refused", (line, most) => {
  const { status, stderr } = puzzlepress(line.split(" "));
  expect([status, stderr]).toEqual([2, expect.stringContaining(`to ${most}`)]);
});

test.each([
  ["tetris solve a --queue I", 2, "limit of 1 MB"],
  ["life run a", 65, "limit of 64 MB"],
])("%s is refused a file of %i MB", (line, size, limit) => {
  const { status, stderr } = puzzlepress(line.split(" "), { cwd: folderOf({ a: size }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(limit)]);
});

test.each([{ "a.cnf": 257 }, { "a.cnf": "p cnf 0 0", "a.drup": 257 }])(
  "a stored formula or proof may take 256 MB: %j",
  async (files) => {
    const checked = checkProofFiles(catalogue.checkers, undefined, join(folderOf(files), "a"), {});
    await expect(checked).rejects.toThrow("limit of 256 MB");
  },
);

test("the records inside a PDF may take 256 MB", () => {
  const pdfWith = (length: number) => {
    const pdf = Buffer.alloc(length, "{");
    pdf.write(" /PuzzlepressRecords >> stream\n");
    pdf.write("\n\n", length - 2);
    return pdf;
  };
  expect(enclosedLines(pdfWith(100))).toHaveLength(1);
  expect(() => enclosedLines(pdfWith(257 * MEGABYTE))).toThrow("256 MB");
});

test("a .puz file may hold 100 different rebus texts", async () => {
  const exported = (count: number) => {
    const rebus = Array.from({ length: count }, (_, x) => ({ at: [x, 0], text: `A${x}` }));
    const clues = { across: [{ number: 1, clue: "Scream" }], down: [] };
    const puzzle = { rows: [".".repeat(count)], ...clues, hasRebus: true };
    const solution = { rows: ["A".repeat(count)], rebus };
    return exportRecord({ kind: "crossword", puzzle, solution }, "puz");
  };
  await expect(exported(100)).resolves.toBeDefined();
  await expect(exported(101)).rejects.toThrow("cannot hold these rebus cells");
});

test("a list with over 32 different letters cannot be proved to have no fill", () => {
  const words = Array.from("BCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЛПФ", (letter) => `${letter}A`);
  const cwd = scratch({ grid: "..\n..\n", "a.txt": words.join("\n") });
  const { status, stderr } = puzzlepress("crossword fill grid --words a.txt".split(" "), { cwd });
  expect([status, stderr]).toEqual([3, expect.stringContaining("32 commonest letters")]);
});

test("a proposal of compose comes from the first 5,000 words", () => {
  const proposalAfter = (misfits: number) => {
    const pool = [...times(misfits, "TOOLONG"), "CAT"].map((word) => ({ word, score: 50 }));
    const box = { width: 3, height: 3 };
    return withNextProposal({ box, pool, placed: [], rejected: [] }).proposal?.entry.word;
  };
  expect([proposalAfter(4999), proposalAfter(5000)]).toEqual(["CAT", undefined]);
});

test("a pattern whose phases span over 4 million cells gets no apgcode", () => {
  const blocks = (apart: number) => identify(`2o$2o${apart}$${apart}b2o$${apart}b2o!`).apgcode;
  expect([blocks(20), blocks(2000)]).toEqual([expect.stringMatching(/^xs8_/), null]);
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

test("the outline in a maze's record may have 1,000 polygons of 10,000 points", () => {
  const ruleWith = (edge: number[][]) => {
    const puzzle = { rows: ["aa"], start: [0, 0], goal: [1, 0], outline: { edge } };
    return checkRecord({ kind: "maze", puzzle }).rule;
  };
  const edges = [[times(20_000, 0)], [times(20_002, 0)], times(1001, times(6, 0))];
  expect(edges.map(ruleWith)).toEqual([undefined, "malformed", "malformed"]);
});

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

test("a workbook may hold 20,000 files", async () => {
  const parts = Object.entries(partsOf({ sheet: [["CAT"]] }));
  const others = times(20_001 - parts.length, "").map((text, at) => [`${at}`, text]);
  const files = Object.fromEntries([...parts, ...others].map(([name, it]) => [name, strToU8(it)]));
  const book = { "a.xlsx": zipSync(files, { level: 0 }) };
  expect(await refusal(section("kriss-kross", { words: "a.xlsx" }), book)).toContain(
    "20,000 files",
  );
});

test("a kriss-kross in a workbook may take 1,000,000 bytes", async () => {
  const sheet = ["CAT", "O#O", "WET"].map((row) => [...row]);
  const paddedBy = (bytes: number) => {
    const parts = Object.entries({ ...partsOf({ sheet }), "other.txt": letters(bytes) });
    const files = Object.fromEntries(parts.map(([name, text]) => [name, strToU8(text)]));
    return zipSync(files, { level: 0 });
  };
  expect(await outcomeOf("kriss-kross", paddedBy(1))).toHaveProperty("verdict");
  expect((await outcomeOf("kriss-kross", paddedBy(1e6))).message).toContain("holds no kriss-kross");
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
