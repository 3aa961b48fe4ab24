import { describe, expect, test } from "vitest";
import { LOOKS } from "../../../src/book/designs/load.ts";
import { loadLettering } from "../../../src/book/lettering.ts";
import { arrowwordChecker } from "../../../src/families/crossword/check/arrowword.ts";
import { arrowword } from "../../../src/families/crossword/kinds.ts";
import { clueSettings } from "../../../src/families/crossword/model/clue-lines.ts";
import { emsOf } from "../../../src/families/crossword/model/clue-widths.ts";
import { measureBundled } from "../../../src/io/fonts.ts";
import { syllablesOf } from "../../../src/io/hyphenation.ts";
import { printAndReadBack, printingOf } from "../../../src/testing/printing.ts";
import { frame } from "../../support/frames.ts";
import { expectVerified } from "./support.ts";

const A4 = frame({ language: "de" });

describe("a clue", () => {
  const linesOf = (clue: string) =>
    clueSettings(clue, { width: 5, lines: 5 }, { language: "de", syllablesOf, emsOf }).sort(
      (a, b) => a.cost - b.cost,
    )[0]?.lines;

  test.each([
    ["Flammenmeer", "Flammen-|meer"],
    ["Fischknochen (Mz.)", "Fisch-|knochen|(Mz.)"],
    ["Klostervorsteher", "Kloster-|vorsteher"],
    ["Eishockeyteam", "Eishockey-|team"],
    ["Land um Innsbruck", "Land um|Innsbruck"],
    ["Comic-Heldin", "Comic-|Heldin"],
    ["Wachs\u00adtubenrand", "Wachs-|tubenrand"],
  ])("%s is broken as %s", (clue, lines) => {
    expect(linesOf(clue).join("|")).toBe(lines);
  });

  test("is never broken within a syllable", () => {
    expect(linesOf("Schmmmmmmmmpf")).toBeUndefined();
  });

  test("is planned at least as wide as it is set, in any design", async () => {
    const { measure } = await loadLettering(LOOKS.classic.fonts);
    const latin = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
    for (const text of [...latin, ..."äöüßÄÖÜéèçñ„“‚‘’–…", "Weltmeer", "Kfz-Typ"]) {
      const width = measure(text, { size: 1, face: "compact" });
      expect(width).toBeCloseTo(measureBundled(text, { size: 1 }));
      expect(emsOf(text), text).toBeGreaterThanOrEqual(width);
    }
  });
});

const clue = (at, start, direction, clue) => ({ at, start, direction, clue });
/** All six arrows, two of them from one cell into another, empty clue cells and a given letter. */
const RECORD = {
  kind: "arrowword",
  puzzle: {
    rows: ["..#.#", "#..Z.", "#.#.#", "....#", ".####"],
    clues: [
      clue([0, 1], [0, 0], "across", "hinauf und nach rechts"),
      clue([2, 0], [1, 0], "down", "Ein- und Ausgangsschild"),
      clue([2, 0], [3, 0], "down", 'rechts "hinab"'),
      clue([0, 1], [1, 1], "across", "geradeaus"),
      clue([0, 2], [0, 3], "down", "senkrecht"),
      clue([0, 2], [0, 3], "across", "hinab und nach rechts"),
    ],
    secret: [[1, 1]],
  },
  solution: { rows: ["AB#C#", "#DEZF", "#G#H#", "IJKL#", "M####"] },
};

test("read-back sees every arrow, and refutes a page whose arrows or clues have changed", async () => {
  expectVerified(RECORD);
  const { clues } = RECORD.puzzle;
  const printed = printingOf(arrowword, RECORD, A4);
  const withClues = (others) => ({
    ...printingOf(arrowword, { ...RECORD, puzzle: { ...RECORD.puzzle, clues: others } }, A4),
    record: RECORD,
  });
  const [drawing] = printed.puzzle;
  const arrow = drawing.shapes.findIndex(({ fill }) => fill === "mark");
  const verdicts = await printAndReadBack({ ...arrowword, checker: arrowwordChecker }, [
    printed,
    { ...printed, puzzle: [{ ...drawing, shapes: drawing.shapes.toSpliced(arrow, 1) }] },
    withClues(clues.with(3, { ...clues[3], direction: "down" })),
    withClues(
      clues
        .with(4, { ...clues[4], clue: clues[5].clue })
        .with(5, { ...clues[5], clue: clues[4].clue }),
    ),
  ]);
  expect(verdicts.map(({ status }) => status).join()).toBe("verified,refuted,refuted,refuted");
});

test("a reworded clue that its cell cannot hold is named", () => {
  const puzzle = arrowword.editable.withText(RECORD.puzzle, "R2C2A", "und so weiter ".repeat(40));
  expect(arrowword.page.draw(puzzle, A4).reason).toMatch(/cannot hold .*"und so weiter/);
});

test("a hint gives the longest answers and where they begin", () => {
  expect(arrowword.page.hint(RECORD.puzzle, RECORD.solution, { language: "en" })).toBe(
    "BDGJ goes down from row 1, column 2. CZHL goes down from row 1, column 4.",
  );
});
