import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exportRecord } from "../../../src/certify/export.ts";
import { checkRecord } from "../../../src/check.ts";
import { CROSSWORD_FORMATS } from "../../../src/families/crossword/formats/index.ts";
import { canonicalCrossword } from "../../../src/families/crossword/make/canonical.ts";
import { catalogue } from "../../support/catalogue.ts";
import { fixture } from "../../support/cli.ts";
import { expectReadBack, readBackVerdict } from "../../support/readback.ts";

const { puz, ipuz, xd } = CROSSWORD_FORMATS;
const file = (name: string) => readFileSync(fixture(`puzzle-files/${name}`));
const clues = (texts: Record<number, string>) =>
  Object.entries(texts).map(([number, clue]) => ({ number: Number(number), clue }));

// biome-ignore format: one key a line
const MARKED = {
  kind: "crossword",
  puzzle: {
    rows: ["...#", "....", "#..."],
    across: clues({ 1: "Firesides", 4: "Basketball's ___ Ming", 6: "A pair" }),
    down: clues({ 1: "Robust", 2: "Headgear", 3: "Plant seeds", 5: "Ends the firm's name, B___" }),
    title: "Marked",
    circled: [[0, 0], [1, 1]],
    shaded: [[3, 1], [2, 2]],
    bars: [{ at: [3, 1], side: "left" }],
    hasRebus: true,
  },
  solution: { rows: ["HHS#", "YAOX", "#TWO"], rebus: [{ at: [0, 0], text: "HEART" }, { at: [3, 1], text: "&" }] },
};
const changed = (puzzle: object, solution: object = {}) => ({
  ...MARKED,
  puzzle: { ...MARKED.puzzle, ...puzzle },
  solution: { ...MARKED.solution, ...solution },
});
const rebusOf = (text: string, at = [0, 0]) => ({
  rebus: [{ at, text }, MARKED.solution.rebus[1]],
});
const UNBARRED = changed({ bars: undefined });
const PAIR = { at: [3, 2], side: "top" };

describe("a crossword with circles, shading, a bar and rebus cells", () => {
  test("is read from .xd, and verified", () => {
    expect(xd.read(file("marked.xd"))).toEqual({ record: MARKED, notes: [] });
    expect(checkRecord(MARKED).status).toBe("verified");
  });

  test("is read from .ipuz, with named styles and a bar stated from its other side", () => {
    const json = JSON.parse(Buffer.from(ipuz.write(MARKED)).toString());
    json.styles = { ring: { shapebg: "circle" } };
    json.puzzle = [
      [{ cell: 1, style: "ring" }, 2, 3, "#"],
      [
        4,
        { style: "ring" },
        { cell: 0, style: { barred: "R" } },
        { cell: 5, style: { highlight: true } },
      ],
      [null, 6, { style: { color: "AAAAAA", barred: "B" } }, { style: { color: "FFFFFF" } }],
    ];
    json.solution[0][0] = ["heart", "H"];
    expect(ipuz.read(Buffer.from(JSON.stringify(json)))).toEqual({ record: MARKED, notes: [] });
  });

  test.each([ipuz, xd])("is exported and read again", ({ read, write }) => {
    expect(read(write(MARKED)).record).toEqual(MARKED);
  });

  test("goes into .puz without bars, and the loss of its shading is said", async () => {
    await expect(exportRecord(catalogue, MARKED, "puz")).rejects.toThrow("has no bars");
    const { puzzle, notes } = await exportRecord(catalogue, UNBARRED, "puz");
    expect(notes).toEqual([expect.stringContaining("shaded cells are circled")]);
    expect(puzzle.toString("latin1")).toContain(" 0:HEART; 1:&;");
    const { record } = puz.read(puzzle);
    expect([record.solution, record.puzzle.circled.length]).toEqual([MARKED.solution, 4]);
  });

  test.each([
    ["stray-mark", changed({ shaded: [[3, 0]] })],
    ["stray-mark", changed({ circled: [[4, 0]] })],
    ["stray-mark", changed({ bars: [{ at: [0, 1], side: "left" }] })],
    ["island", changed({ bars: [...MARKED.puzzle.bars, PAIR] })],
    ["numbering", changed({ bars: [PAIR] })],
    ["rebus", changed({ hasRebus: undefined })],
    ["rebus", changed({}, rebusOf("CLUB"))],
    ["rebus", changed({}, rebusOf("H"))],
    ["rebus", changed({}, rebusOf("&", [3, 1]))],
    ["rebus", changed({}, rebusOf("HEART", [4, 0]))],
  ])("is refuted by the rule %s", (rule, record) => {
    expect(checkRecord(record)).toMatchObject({ status: "refuted", rule });
  });

  test("keeps its id without circles, but not with other answers", () => {
    const form = ({ puzzle, solution }) => canonicalCrossword(puzzle, solution);
    expect(form(changed({ circled: undefined, shaded: undefined }))).toBe(form(MARKED));
    expect(new Set([MARKED, UNBARRED, changed({}, rebusOf("HEALT"))].map(form)).size).toBe(3);
    expect(form(changed({ bars: undefined }, { rebus: undefined }))).toBe("HHS#/YAOX/#TWO");
  });

  test("is printed and read back", () => expectReadBack(MARKED));

  test.each([
    ["puzzle-differs", changed({ circled: [[1, 1]] })],
    ["puzzle-differs", changed({ shaded: [[3, 1]] })],
    ["puzzle-differs", UNBARRED],
    ["answer-differs", changed({}, rebusOf("HEALT"))],
  ])("is refuted as %s where the page shows something else", async (rule, printed) => {
    expect(await readBackVerdict(printed, MARKED)).toMatchObject({ rule });
  });
});

describe("the text of clues", () => {
  const xdWith = (from: string, to: string) =>
    xd.read(Buffer.from(file("markup.xd").toString().replace(from, to)));
  const ipuzWith = (change: object) =>
    ipuz.read(Buffer.from(JSON.stringify({ ...JSON.parse(file("entities.ipuz")), ...change })));
  const JOG = [3, "Jog"];
  const DOWN = [
    [1, "Soap"],
    [2, "Figure"],
  ];

  test("loses its HTML", () => {
    const { across, down, title } = ipuzWith({}).record.puzzle;
    expect([across[0].clue, down[1].clue, title]).toEqual([
      "Café owner’s attic flier",
      "5 × 2 in words",
      "Salt & pepper",
    ]);
  });

  test.each([
    ["H<sub>2</sub>O, or x<SUP>2</SUP>", "H₂O, or x²"],
    ['<a href="x">Link</a> &#x110000; a < b > c', "Link \ufffd a < b > c"],
    ["<gasp> &amp;lt;", "<gasp> &lt;"],
    ['See <img src="a.png" alt="a bat">', "See a bat"],
  ])("in .ipuz, %s is %s", (html, text) => {
    const { record } = ipuzWith({ clues: { Across: [JOG, [1, html]], Down: DOWN } });
    expect(record.puzzle.across[0].clue).toBe(text);
  });

  test("in .ipuz, clues may lack numbers, or run on through two entries", () => {
    const linked = { number: "1/3", clue: "Flier's jog", enumeration: "3 3" };
    const { record } = ipuzWith({
      clues: { Across: [linked], Down: ["Soap", "Figure"], Zones: [] },
    });
    expect([record.puzzle.across, record.puzzle.down]).toEqual([
      clues({ 1: "Flier's jog (3,3)", 3: "See 1 across" }),
      clues({ 1: "Soap", 2: "Figure" }),
    ]);
  });

  test.each([
    ["{/Dracula/}", "Dracula flier"],
    ["{/{*Big*} {_bad_}/} {-cave-}", "Big bad cave flier"],
    ["CO{~2~} {=free=}", "CO₂ free flier"],
    ["{@Cave | href: https://example.com@}", "Cave flier"],
    ["{\\~\\} {\\{/\\} {1, 2}", "~ {/ {1, 2} flier"],
    ["Night\\sky", "Night sky flier"],
  ])("in .xd, %s is read as plain text", (marked, text) => {
    const { record } = xdWith("{/Dracula/}", marked);
    expect(record.puzzle.across[0].clue).toBe(text);
    expect(xd.read(xd.write(record)).record).toEqual(record);
  });

  test.each([
    ["A#E", "A.E", {}],
    ["A#E", "A_E", {}],
    ["RUN\n", "R.N\n", {}],
    ["RUN\n", "R?N\n", {}],
    ["~ BAT", "~ BAT ~ CAT", {}],
    ["RUN\n", "RuN\n", { circled: [[1, 2]] }],
    ["\n\n\nBAT", "\nSpecial: shaded\n\n\nbAT", { shaded: [[0, 0]] }],
  ])("in .xd, %j may be written as %j", (from, to, marks) => {
    const { record } = xd.read(file("markup.xd"));
    expect(xdWith(from, to).record).toEqual({ ...record, puzzle: { ...record.puzzle, ...marks } });
  });
});
