import { describe, expect, it } from "vitest";
import { sheetsOf } from "../../src/pdf/sheets.ts";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { mazes, pressOf, printed } from "../support/books.ts";
import { kindNamed } from "../support/catalogue.ts";
import { make } from "../support/kind.ts";
import { opened, runsOf, textsOf } from "./pages.ts";

describe("a booklet", () => {
  it.each([
    ["duplex", "16|1 2|15 14|3 4|13 12|5 6|11 10|7 8|9"],
    ["manual", "16|1 14|3 12|5 10|7 8|9 6|11 4|13 2|15"],
    ["manual-forward", "16|1 14|3 12|5 10|7 2|15 4|13 6|11 8|9"],
  ])("of sixteen pages is imposed in %s order", async (sheetOrder, expected) => {
    const { editions } = await pressOf([{ profile: "booklet", sheetOrder }]);
    const sides = sheetsOf(16, editions[0]).map(({ pages }) =>
      pages.map(({ index }) => index + 1).join("|"),
    );
    expect(sides.join(" ")).toBe(expected);
  });

  it("fills whole landscape sheets, and is read back from them", async () => {
    const edition = {
      profile: "booklet",
      trim: "Letter",
      perPage: 1,
      answers: "separate",
      readBack: true,
    };
    const { bytes, report } = await printed(edition, mazes(4));
    expect(report.pages).toBe(12);
    expect(report.readBack?.map(({ verified }) => verified)).toEqual([4, 4]);
    expect((await (await opened(bytes())).getPage(1)).view).toEqual([0, 0, 792, 612]);
    expect((await (await opened(bytes("-answers"))).getPage(1)).view).toEqual([0, 0, 612, 792]);
    const middle = (await runsOf(bytes()))[5];
    const half = (folio: string) => middle.find(({ text }) => text === folio)?.x ?? Number.NaN;
    expect(half("6")).toBeLessThan(60);
    expect(half("7")).toBeGreaterThan(730);
  });
});

describe("pupils' sheets", () => {
  const hands = (key: string[]) => key.at(-1)?.replace(/^.*Who has which puzzles /, "");

  it("are dealt round, each under its name, and listed in the key", async () => {
    const { bytes, report } = await printed(
      { pupils: ["Ada", "Bo", "Cy"], readBack: true },
      mazes(7),
    );
    const sheets = await textsOf(bytes("-pupils"));
    expect(sheets.map((text) => /Name (\w+)/.exec(text)?.[1])).toEqual(["Ada", "Bo", "Cy"]);
    expect(sheets.join(" ")).not.toContain("Answer");
    expect(hands(await textsOf(bytes("-answers")))).toBe("Ada: 1, 4 Bo: 2, 5 Cy: 3, 6");
    expect(report.readBack?.at(-1)).toEqual({ file: "home-pupils.pdf", verified: 6 });
    expect(report.notes).toEqual([]);
  });

  it("carry short rules on the sheet, and a long lesson on a page before it", async () => {
    const sweep = make(kindNamed("tetris-clear"), { grade: "easy" }) as PuzzleRecord;
    const { bytes } = await printed({ pupils: ["Ada", "Bo"] }, [...mazes(2), sweep]);
    const sheets = await textsOf(bytes("-pupils"));
    expect(sheets).toHaveLength(6);
    for (const [maze, lesson, puzzle] of [sheets.slice(0, 3), sheets.slice(3)]) {
      expect(maze).toMatch(/Name .* from the circle to the star/);
      expect(lesson).toMatch(/Clean Sweep .*Example/);
      expect(puzzle).toMatch(/Name .* 3 Easy/);
    }
  });

  it("share puzzles, with a note, but never give one pupil the same twice", async () => {
    const { bytes, report } = await printed({ pupils: 4, perPupil: 2 }, mazes(4));
    expect(hands(await textsOf(bytes("-answers")))).toBe(
      "Sheet 1: 1, 3 Sheet 2: 2, 4 Sheet 3: 1, 3 Sheet 4: 2, 4",
    );
    expect(report.notes).toEqual(['Some pupils share puzzles of "Mazes". It has 4; 8 would do.']);
  });
});
