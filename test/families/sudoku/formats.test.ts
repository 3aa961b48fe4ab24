import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importFile } from "../../../src/certify/import.ts";
import { exporters } from "../../../src/families/sudoku/formats/write.ts";
import { UserError } from "../../../src/kit/errors.ts";
import { transposed } from "../../../src/kit/symmetry.ts";
import { catalogue } from "../../support/catalogue.ts";
import { jsonLines, puzzlepress, scratch } from "../../support/cli.ts";
import { LINE, made, ROWS, SOLVED } from "./support.ts";

/** Every family looks at the text, as in `verify`. */
async function read(text: string, kind?: string) {
  const imported = await importFile(catalogue, Buffer.from(text), { kind });
  return [...(imported?.puzzles ?? [])].map((it) =>
    it instanceof UserError ? it.message : it.record,
  );
}

const RECORD = { kind: "sudoku", puzzle: { rows: ROWS } };
const WITH_SOLUTION = { ...RECORD, solution: { rows: SOLVED.match(/.{9}/g) } };
const typed = (row: (cells: string[]) => string, rows = ROWS) =>
  rows.map((it) => row([...it])).join("\n");
const write = (format: string, puzzle) =>
  exporters.find((it) => it.format === format).write({ kind: "sudoku", puzzle }) as string;

describe("one puzzle is read from", () => {
  test.each(
    Object.entries({
      "a line": LINE,
      "a line with noughts, a name and a rating": `00a3f1c97b2e ${LINE.replaceAll(".", "0")}  1.2`,
      "a line with commas": [...LINE.replaceAll(".", "0")].join(","),
      ".sdk": `#Aa setter\n#D5 stars\n${ROWS.join("\r\n")}`,
      ".sdk with a player's progress": `[Puzzle]\n${ROWS.join("\n")}\n[State]\n${ROWS.join("\n")}`,
      "rows of noughts under a title": `Grid 01\n${ROWS.join("\n").replaceAll(".", "0")}`,
      "spaced rows with underscores": typed((cells) => cells.join(" ").replaceAll(".", "_")),
      "bands with empty lines between": typed((cells) => cells.join(" ")).replace(
        /(.*\n){3}/g,
        "$&\n",
      ),
      "a spreadsheet": typed((cells) => cells.join(";").replaceAll(".", "")),
      "a table with bars": typed(
        (cells) => `+${"---+".repeat(9)}\n| ${cells.join(" | ").replaceAll(".", " ")} |`,
      ),
      "box drawing": `┌───┬───┐\n${typed((cells) => `│${cells.join("").replace(/.../g, "$&│")}`)}\n└───┴───┘`,
      "nested lists": `[${typed((cells) => `[${cells.join(", ").replaceAll(".", "0")}],`).slice(0, -1)}]`,
    }),
  )("%s", async (_, text) => {
    expect(await read(`${text}\n`)).toEqual([RECORD]);
  });
});

test("a row of dashes is a row where dashes are the blanks", async () => {
  const rows = ROWS.with(3, ".........");
  expect(await read(rows.join("\n").replaceAll(".", "-"))).toEqual([
    { ...RECORD, puzzle: { rows } },
  ]);
});

test("a solution may stand beside its puzzle or below it", async () => {
  expect(await read(`quizzes,solutions\n${LINE},${SOLVED}\n`)).toEqual([WITH_SOLUTION]);
  expect(await read(`${LINE}\n${SOLVED}\n${LINE}\n`)).toEqual([WITH_SOLUTION, RECORD]);
});

describe("a grid of 16 is read in", () => {
  const { puzzle } = made({ size: 16, grade: "easy" });
  test.each([
    ["our symbols", (index) => "123456789ABCDEFG"[index], ".", ""],
    ["0 to F", (index) => index.toString(16), ".", ""],
    ["A to P", (index) => "ABCDEFGHIJKLMNOP"[index], "-", ""],
    ["numbers", (index) => index + 1, "0", " "],
  ])("%s", async (_, symbol, blank, gap) => {
    const spell = (cell) => (cell === "." ? blank : symbol(Number.parseInt(cell, 17) - 1));
    const text = typed((cells) => cells.map(spell).join(gap), puzzle.rows);
    expect(await read(text)).toEqual([{ kind: "sudoku", puzzle }]);
  });
});

describe("a slip is named with its line, and the other puzzles are read", () => {
  const grid = (y: number, row?: string) => (row ? ROWS.with(y, row) : ROWS.slice(0, y)).join("\n");
  test.each([
    [LINE.slice(1), /^line 2: this line has 80 cells/],
    [LINE.replace("6", "z"), /^line 2: row 2, column 1 .* holds "z"/],
    [grid(4, "1.85.32."), /^line 6: this row has 8 cells, but its first has 9/],
    [grid(0, "54.397.."), /^line 3: this row has 9 cells, but its first has 8/],
    [grid(4, "1.85o32.7"), /^line 2: row 5, column 5 .* holds "o"/],
    [grid(8), /^line 2: .* ends after row 8/],
  ])("%#", async (text, message) => {
    expect(await read(`${LINE}\n${text}\n${LINE}\n`)).toEqual([
      RECORD,
      expect.stringMatching(message),
      RECORD,
    ]);
  });
});

test("a grid with hardly a given is a sudoku only on the user's word", async () => {
  const text = "1...\n....\n....\n....\n";
  expect(await read(text).catch(() => [])).not.toContainEqual(
    expect.objectContaining({ kind: "sudoku" }),
  );
  expect(await read(text, "sudoku")).toMatchObject([{ kind: "sudoku" }]);
});

describe("what is written", () => {
  test.each([4, 6, 9, 12, 16])("is read again, at size %i", async (size) => {
    const { puzzle } = made({ size, grade: "easy" });
    for (const { format } of exporters) {
      expect(await read(write(format, puzzle).repeat(2), "sudoku"), format).toEqual(
        Array(2).fill({ kind: "sudoku", puzzle }),
      );
    }
  });

  test("keeps upright boxes, or is refused", async () => {
    const puzzle = { rows: transposed(made({ size: 6, grade: "easy" }).puzzle.rows), box: [2, 3] };
    expect(await read(write("txt", puzzle))).toEqual([{ kind: "sudoku", puzzle }]);
    expect(() => write("sdk", puzzle)).toThrow(/Export it as txt/);
    expect(() => write("sdm", { rows: ROWS, diagonals: true })).toThrow(/cannot hold a diagonal/);
  });
});

test("a collection is repaired, and exported as one file of lines", () => {
  const loose = `${".".repeat(27)}${LINE.slice(27)}`;
  const cwd = scratch({ "in.txt": `${LINE}\n${loose}\n` });
  const repaired = puzzlepress(["repair", "in.txt"], { cwd }).stdout;
  const lines = jsonLines(repaired).map(({ puzzle }) => `${puzzle.rows.join("")}\n`);
  expect(lines).toEqual([`${LINE}\n`, expect.stringMatching(new RegExp(`\\d.*${LINE.slice(27)}`))]);
  const { status } = puzzlepress(["export", "-", "--to", "sdm", "--out", "."], {
    cwd,
    input: repaired,
  });
  expect(status).toBe(0);
  expect(readFileSync(join(cwd, "puzzles.sdm"), "utf8")).toBe(lines.join(""));
});
