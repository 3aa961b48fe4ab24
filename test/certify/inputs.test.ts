/** Files as other people and programs write them, each with the result that is right. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { importFile } from "../../src/certify/import.ts";
import { verifyFiles } from "../../src/certify/verify.ts";
import { checkRecord } from "../../src/check.ts";
import { catalogue } from "../support/catalogue.ts";
import { fixture, puzzlepress, scratch } from "../support/cli.ts";
import { workbook } from "../words/workbook.ts";

const file = (name: string) => readFileSync(fixture(`puzzle-files/${name}`), "utf8");
const lines = (...rows: string[]) => `${rows.join("\n")}\n`;

/** A line for each verdict, note and fault. */
async function told(content: string | Uint8Array, options = {}) {
  const path = join(scratch({ file: content }), "file");
  const said = [];
  for await (const it of verifyFiles(catalogue, [path], { workers: 1, ...options })) {
    if (it.type === "verdict") said.push(`${it.kind} ${it.verdict.rule ?? it.verdict.status}`);
    else said.push(`${it.type}${it.message.slice(path.length)}`);
  }
  return said;
}

async function recordIn(content: string | Uint8Array) {
  const [{ record }] = (await importFile(catalogue, Buffer.from(content), {})).puzzles;
  return record;
}

it.each([
  ["late-version.ipuz", "crossword verified"],
  ["entities.ipuz", "crossword verified"],
  ["markup.xd", "crossword verified"],
  ["dot-blocks.xd", "crossword verified"],
  ["blank-cells.csv", "kriss-kross verified"],
  ["dot-blocks.txt", "kriss-kross verified"],
  ["plus-trail.txt", "maze verified"],
  ["broken-route.txt", "maze wrong-path"],
  ["underscore-maze.txt", "maze verified"],
  ["matrix-maze.json", "maze verified"],
  ["quoted-numbers.jsonl", "crossword verified"],
  ["letters.rle", "life-pattern verified"],
])("%s gets the verdict %s", async (name, verdict) => {
  expect((await told(file(name))).filter((line) => !line.startsWith("note"))).toEqual([verdict]);
});

describe("a filled kriss-kross", () => {
  const GRID = ["PLANET", ".E...R", ".A...E", ".FIG.E"];
  const cells = (block: string) => GRID.map((row) => [...row].map((it) => it.replace(".", block)));
  const joined = (block: string, gap: string) => lines(...cells(block).map((row) => row.join(gap)));
  const placed = ["planet", "leaf", "tree", "fig"].map((answer) => ({
    answer,
    orientation: "down",
  }));

  it.each(
    Object.entries({
      "blank cells": file("blank-cells.csv"),
      "dots and a list": file("dot-blocks.txt"),
      "hyphens and a title": `In the garden\n\n${joined("-", "")}`,
      "spaced hyphens and small letters": joined("-", " ").toLowerCase(),
      "blocks and no list": joined("#", ""),
      spaces: joined(" ", ""),
      "spaces between spaces": joined(" ", " "),
      "semicolons and a margin": `;;;;;;;\n${joined("", ";").replace(/^(.+)$/gm, ";$1;")}`,
      "tabs and a list": `${joined("", "\t")}\nplanet\nleaf\ntree\nfig\n`,
      "a workbook": workbook({ Grid: cells("") }),
      "a JSON table": JSON.stringify(cells("")),
      "another generator's JSON": JSON.stringify({ table: cells("-"), result: placed, rows: 4 }),
    }),
  )("is read with %s", async (_, content) => {
    const { puzzle, solution } = await recordIn(content);
    expect([puzzle.rows, puzzle.words.toSorted(), solution.rows]).toEqual([
      ["......", "#.###.", "#.###.", "#...#."],
      ["FIG", "LEAF", "PLANET", "TREE"],
      ["PLANET", "#E###R", "#A###E", "#FIG#E"],
    ]);
  });

  it("is refuted where its list differs from its grid", async () => {
    const typo = file("dot-blocks.txt").replace("TREE", "TRUE");
    expect(await told(typo)).toContain("kriss-kross unlisted-word");
  });

  it.each([
    "apple\nfig\ncherry\nplum\n",
    "ice cream\nsea lion\nred deer\n",
    "Dear editor\nhere are my\nnew puzzles\n",
    "x-ray\ne-mail\nt-rex\n",
    "P,L,A,N,E,T\n,E,,,,R\n,A,,,,E\n\n,F,I,G,,E\n",
  ])("is not seen in %j", async (text) => {
    expect(await told(text)).toEqual([expect.stringMatching(/^fault/)]);
  });
});

describe("a typed maze", () => {
  const BLOCKS = ["# #####", "#   # #", "# ### #", "#     #", "##### #"];
  const LINES = ["+  +--+--+", "|     |  |", "+  +--+  +", "|        |", "+--+--+  +"];
  const PUZZLE = { grid: "square", rows: ["784", "3ad"], start: [0, 0], goal: [2, 1] };
  // biome-ignore format: one path a line
  const PATH = [[0, 0], [0, 1], [1, 1], [2, 1]];
  const signs = (rows: string[], from: string, to: string) =>
    rows.map((row) => Array.from(row, (sign) => [...to][from.indexOf(sign)] ?? sign).join(""));
  const bits = signs(BLOCKS, "# ", "10");

  it.each(
    Object.entries({
      stars: lines(...signs(BLOCKS, "#", "*")),
      "at signs and dots": lines(...signs(BLOCKS, "# ", "@.")),
      "the letter W": lines(...signs(BLOCKS, "#", "W")),
      "coloured squares": lines(...signs(BLOCKS, "# ", "🟦⬜")),
      "round posts": lines(...signs(LINES, "+", "o")),
      "stars and equals signs": lines(...signs(LINES, "+-|", "*=!")),
      "colons and dots": lines(...signs(LINES, "+|", ".:")),
      "# for posts": lines(...signs(LINES, "+", "#")),
      underscores: lines("   _ _", "|  _| |", "|_ _  |"),
      "wide underscores": lines("    __ __", "|   __|  |", "|__ __   |"),
      "tall underscores": lines(
        "    __ __",
        "|     |  |",
        "|   __|  |",
        "|        |",
        "|__ __   |",
      ),
      "ones and noughts": lines(...bits),
      "noughts and ones": lines(...signs(BLOCKS, "# ", "01")),
      "a table": lines(...bits.map((row) => [...row].join(","))),
      "an array from Python": `[${bits.map((row) => `[${[...row].join(" ")}]`).join("\n ")}]`,
      "truth values": JSON.stringify({ maze: bits.map((row) => [...row].map((it) => it === "1")) }),
      "rows in JSON": JSON.stringify(BLOCKS),
    }),
  )("may be drawn in %s", async (_, text) => {
    expect(await recordIn(text)).toEqual({ kind: "maze", puzzle: PUZZLE });
  });

  it("has the size and the route that it shows", async () => {
    const record = await recordIn(file("underscore-maze.txt"));
    expect(record.puzzle.rows.map((row) => row.length)).toEqual([4, 4, 4]);
    expect(checkRecord(record).solution.path).toHaveLength(12);
    expect((await recordIn(file("matrix-maze.json"))).puzzle.rows).toEqual(["3ec4", "293d"]);
    expect((await recordIn(file("plus-trail.txt"))).solution.path).toEqual(PATH);
  });

  const ROUTED = ["#*#####", "#*  # #", "#*### #", "#*****#", "#####*#"];
  it.each([
    ...[..."*+.xov"].map((sign) => lines(...signs(ROUTED, "*", sign))),
    lines(...signs(ROUTED, " ", ".")),
    lines("+  +--+--+", "|*    |  |", "+  +--+  +", "|*  *  * |", "+--+--+  +"),
    lines("+  +--+--+", "| +   |  |", "+ ++--+  +", "| +++++++|", "+--+--+  +"),
  ])("takes a drawn route for its solution: %j", async (text) => {
    expect(await recordIn(text)).toEqual({
      kind: "maze",
      puzzle: PUZZLE,
      solution: { path: PATH },
    });
  });

  it.each([
    ["a cell is missing", ROUTED.with(3, "#** **#").with(1, "#*  #*#")],
    ["a step is missing", ROUTED.with(3, "#* ***#")],
    ["it goes the wrong way", ["#*#####", "#***#*#", "# ###*#", "#    *#", "#####*#"]],
  ])("is refuted where its route is drawn in and %s", async (_, rows) => {
    expect(await told(lines(...rows))).toEqual(["maze wrong-path"]);
  });
});

describe("a file that could be two things", () => {
  const SUDOKU_LIKE = lines(
    ...Array.from({ length: 9 }, (_, y) => [..."123456789123456789".slice(y, y + 9)].join(" ")),
  );
  const STARS = ".*.\n..*\n***\n";

  it.each([
    [SUDOKU_LIKE, "tetris-partition"],
    ["0 1 0\n0 0 1\n1 0 0\n", "tetris-partition"],
    [STARS, "life-pattern"],
  ])("gets no verdict until --kind names it: %j", async (text, kind) => {
    expect(await told(text)).toEqual([
      expect.stringMatching(`^fault: it could hold .*--kind ${kind}`),
    ]);
    expect((await told(text, { kind })).at(-1)).toMatch(new RegExp(`^${kind} `));
  });

  it("is a tie if two families are as sure and both can read it", async () => {
    const [maze] = catalogue.members.filter(({ family }) => family.name === "maze");
    const record = await recordIn(STARS.replaceAll("*", "O"));
    const rival = {
      reads: "rivals",
      kinds: ["life-pattern"],
      recognise: () => 2,
      read: () => ({ puzzles: [{ record }] }),
    };
    const members = [
      maze,
      { ...maze, family: { ...maze.family, formats: { importers: [rival] } } },
    ];
    const imported = importFile({ ...catalogue, members }, Buffer.from(file("plus-trail.txt")), {});
    await expect(imported).rejects.toThrow(
      "text mazes (--kind maze) or rivals (--kind life-pattern)",
    );
  });

  it("is an error if it is not of the kind that is named", async () => {
    expect(await told(file("markup.xd"), { kind: "tetris-partition" })).toEqual([
      expect.stringContaining("it holds no tetris-partition"),
    ]);
    await expect(told(STARS, { kind: "mase" })).rejects.toThrow(/--kind: .*Did you mean "maze"/);
  });

  it("is read by repair, import and export once --kind names it", () => {
    const cwd = scratch({ stars: STARS });
    const statuses = [["repair"], ["import"], ["export", "--to", "rle", "--out", "."]].map(
      (command) => puzzlepress([...command, "stars", "--kind", "life-pattern"], { cwd }).status,
    );
    expect(statuses).toEqual([0, 0, 0]);
  });
});

describe("a record", () => {
  const MAZE = { rows: ["7c", "15"], start: [0, 0], goal: [1, 1] };
  const maze = (puzzle = {}, more = {}) =>
    JSON.stringify({ kind: "maze", puzzle: { ...MAZE, ...puzzle }, ...more });

  it("with a misspelt key is not verified", async () => {
    expect(await told(file("misspelt-key.jsonl"))).toEqual([
      'fault:1: puzzle.row_counts: there is no such key. Did you mean "puzzle.rowCounts"?',
      'fault:2: answer: there is no such key. Did you mean "solution"?',
    ]);
  });

  it.each([
    ["puzzle.enclosed", maze({ enclsoed: true })],
    ["puzzle.grid", maze({ Grid: "hex" })],
    ["claim", maze({}, { claims: "unsolvable" })],
    ["claim", maze({ claim: "unsolvable" })],
    ["solution", maze({ solution: { path: [] } })],
    ["solution", maze({}, { Solutions: [] })],
    ["solution.path", maze({}, { path: [[0, 0]] })],
    ["puzzle.columnCounts", '{"kind":"life-reverse","puzzle":{"next":["o"],"colCounts":[1]}}'],
    ["puzzle.edges", '{"kind":"life-reverse","puzzle":{"next":["o"],"edge":"torus"}}'],
    [
      "puzzle.down[].enumeration",
      file("quoted-numbers.jsonl").replace('"Spinning toy"', '"Toy","enumaration":"4"'),
    ],
  ])("that nearly has %s is malformed, for the library too", async (key, text) => {
    const detail = expect.stringContaining(`Did you mean "${key}"?`);
    expect(await told(text)).toEqual([detail]);
    expect(checkRecord(JSON.parse(text))).toEqual({ status: "refuted", rule: "malformed", detail });
  });

  it("has its other unknown keys named, once a file", async () => {
    const text = maze({ width: 2 }, { solutions: 1, source: "page 3", enclosed: true });
    expect(await told(lines(text, text))).toEqual([
      "note:1: ignored, as this kind has no such key there: puzzle.width, enclosed.",
      "maze verified",
      "maze verified",
    ]);
  });

  it("may have its numbers and truth values in quotes", async () => {
    const path = [
      ["0", "0"],
      ["1", "0"],
      ["1", "1"],
    ];
    const quoted = maze(
      { goal: ["1", "1"], enclosed: "false" },
      { format: "1", solution: { path } },
    );
    expect(await told(quoted)).toEqual(["maze verified"]);
  });

  it("that cannot be read is a fault of the input, and no verdict", async () => {
    expect(await told(maze({ goal: ["one", 1] }))).toEqual([
      expect.stringMatching(/^fault: puzzle.goal\[0\]/),
    ]);
  });
});
