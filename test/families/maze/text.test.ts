import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formats } from "../../../src/families/maze/formats/index.ts";
import { isTextMaze, readTextMaze } from "../../../src/families/maze/formats/text.ts";
import { mazePuzzleSchema } from "../../../src/families/maze/schema.ts";
import { UserError } from "../../../src/kit/errors.ts";
import { SURENESS } from "../../../src/kit/formats.ts";
import { fixture } from "../../support/cli.ts";
import { verdictOf } from "./support.ts";

const parseTextMaze = (text: string) => readTextMaze(text).record;
const typed = (...lines: string[]) => lines.join("\n");
const BLOCKS = ["# #####", "#   # #", "# ### #", "#     #", "##### #"];
const LINES = ["+  +--+--+", "|     |  |", "+  +--+  +", "|        |", "+--+--+  +"];
const PUZZLE = { grid: "square", rows: ["784", "3ad"], start: [0, 0], goal: [2, 1] };

test.each([
  ["blocks", typed(...BLOCKS)],
  ["blocks with dots for floor", typed(...BLOCKS).replaceAll(" ", ".")],
  [
    "double blocks",
    typed(...BLOCKS)
      .replaceAll(" ", "  ")
      .replaceAll("#", "██"),
  ],
  ["blocks with wide cells", typed(...BLOCKS.map((row) => row.replace(/(.)(.)/g, "$1$2$2")))],
  ["letters in the gaps", typed(...BLOCKS.with(0, "#S#####").with(4, "#####E#"))],
  ["letters outside", typed(" s", ...BLOCKS, "     g")],
  ["a title and an indent", typed("My first maze, #1", "", ...BLOCKS.map((row) => `  ${row} `))],
  ["lines", typed(...LINES)],
  ["narrow lines", typed(...LINES.map((row) => row.replace(/(.)(.)./g, "$1$2")))],
  ["box drawing", typed("╷ ╶─┬─┐", "│   │ │", "│ ╶─┘ │", "│     │", "└───╴ ╵")],
])("a maze in %s is read", (_, text) => {
  expect(isTextMaze(text)).toBe(true);
  expect(parseTextMaze(text)).toEqual({ kind: "maze", puzzle: PUZZLE });
});

test("letters decide which gap is the start", () => {
  expect(parseTextMaze(typed(...BLOCKS.with(3, "#    S#"))).puzzle).toMatchObject({
    start: [2, 1],
    goal: [0, 0],
  });
});

test("a gap on the right survives the loss of trailing spaces", () => {
  const record = parseTextMaze(typed("+--+--+", "", "+--+--+"));
  expect([record.puzzle, verdictOf(record)]).toMatchObject([{ rows: ["aa"] }, "verified"]);
});

test.each([
  ["no gap", ["#####", "#S#G#", "# # #", "#   #", "#####"]],
  ["an entrance only", ["# ###", "# #G#", "# # #", "#   #", "#####"]],
  ["walls off any lattice", ["######", "#S##G#", "#    #", "######"]],
])("a maze with %s is enclosed and sound", (_, lines) => {
  const record = parseTextMaze(typed(...lines));
  expect([record.puzzle.enclosed, verdictOf(record)]).toEqual([true, "verified"]);
});

test.each([
  ["a loop", BLOCKS.with(1, "#     #"), /several-solutions/],
  ["a loop round no post", ["# ###", "#   #", "#   #", "#   #", "### #"], /several-solutions/],
  ["a sealed room", LINES.with(2, "+  +--+--+"), /reach|sealed/],
  ["a third gap", ["#S### #", ...BLOCKS.slice(1, 4), "#####E#"], /outside|outer/],
])("%s reaches the checker", (_, lines, complaint) => {
  expect(verdictOf(parseTextMaze(typed(...lines)))).toMatch(complaint);
});

test.each([
  [BLOCKS.with(0, "#######"), /has 1 gap, so its ends are not clear/],
  [BLOCKS.with(1, "#S  #S#"), /line 2: S is marked more than once/],
  [BLOCKS.with(3, "#  ?  #"), /line 4: "\?" is not part of a maze/],
  [LINES.with(1, "|    |   |"), /do not line up/],
  [["#".repeat(4101)], /at most 4,100/],
  [[""], /holds no maze/],
])("refusal %#", (lines, reason) => {
  expect(() => parseTextMaze(typed(...lines))).toThrow(reason);
});

test("other puzzles are not taken for mazes", () => {
  const others = [
    "grids/uk15_a.txt",
    "grids/us15_72a.txt",
    "lists/fruit20.txt",
    "verdicts.jsonl",
  ].map((name) => readFileSync(fixture(name), "utf8"));
  expect(
    [...others, "#N Glider\nx = 3, y = 3\nbo$2bo$3o!", ".O.\n..O\nOOO", "4 5 6", ""].filter(
      isTextMaze,
    ),
  ).toEqual([]);
});

test("a damaged maze gives a record or a message", () => {
  const edits = fc.array(fc.tuple(fc.nat(54), fc.constantFrom(..."#+-| SEG\n\t", "", "\n\n")), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(fc.constantFrom(BLOCKS, LINES), edits, fc.nat(80), (lines, changes, length) => {
      const characters = [...typed(...lines)];
      for (const [at, character] of changes) characters[at] = character;
      const text = characters.join("").slice(0, 20 + length);
      expect(typeof isTextMaze(text)).toBe("boolean");
      try {
        mazePuzzleSchema.parse(parseTextMaze(text).puzzle);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }),
    { numRuns: 400 },
  );
});

test("a start in a corner keeps both of its gaps", () => {
  const { puzzle } = parseTextMaze("# ###\n S  #\n### #\n#   E\n#####");
  expect(puzzle).toEqual({ grid: "square", rows: ["bc", "2b"], start: [0, 0], goal: [1, 1] });
});

test("the importer takes a typed maze, and neither other text nor a binary file", () => {
  const [importer] = formats.importers ?? [];
  const files = [typed(...BLOCKS), "4 5 6", undefined].map((text) => ({
    bytes: Buffer.from(text ?? "\0"),
    text: () => text,
  }));
  expect(files.map(importer.recognise)).toEqual([SURENESS.likely, undefined, undefined]);
  expect(importer.read(files[0])).toEqual({
    puzzles: [{ record: { kind: "maze", puzzle: PUZZLE } }],
    notes: [],
  });
});
