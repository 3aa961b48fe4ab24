import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { patternPuzzle } from "../../../src/families/life/discovery/claim.ts";
import {
  forwardKind,
  kinds,
  patternKind,
  reverseKind,
  stillKind,
} from "../../../src/families/life/kinds.ts";
import type { Kind } from "../../../src/kit/kind.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { drawn, expectWithin, make } from "../../support/kind.ts";
import { expectReadBack, readBackVerdict } from "../../support/readback.ts";
import { GLIDER, kernel, read } from "./support.ts";

const supplies = { kernel: () => kernel };
const PAGES = { ...FRAMES, pocketLargePrint: { ...FRAMES.pocket, typeSize: 16, leastType: 16 } };

const entry = (text: string) =>
  ({ kind: "life-pattern", puzzle: patternPuzzle(read(text), kernel) }) as const;

describe("in large print on a pocket page", () => {
  const page = PAGES.pocketLargePrint;

  test.each([
    [reverseKind, { grade: "easy" }],
    [reverseKind, { grade: "hard", clues: "lines", edges: "torus" }],
    [stillKind, { grade: "hard" }],
    [forwardKind, { grade: "hard", edges: "torus" }],
  ])("the usual size fits and is read back: case %#", async (kind, params) => {
    await expectReadBack(make(kind, params, 1, { page }), page);
  });

  test.each(kinds)("the pictures in the lesson of $name fit", (kind) => {
    const params = "edges" in (kind.generator?.params.shape ?? {}) ? { edges: "torus" } : {};
    const { puzzle } = make(kind, { grade: "medium", ...params }, 1, { supplies });
    for (const passage of kind.page.lesson([puzzle], page)) {
      if (passage.type === "picture") expectWithin(passage.draw(page), page);
    }
  });
});

describe.each(Object.entries(PAGES))("on the page %s", (_, page) => {
  test.each(["xs4_33", "xq4_27deee6", "xp15_4r4z4r4", "xp30_32aczw8kqrqk8zzzy033"])(
    "the entry for %s fits and is read back",
    (apgcode) => expectReadBack(entry(apgcode), page),
  );
});

test("read-back notices a changed cell, count, edge rule, generation or answer", async () => {
  const reverse = make(reverseKind, { grade: "easy", clues: "lines" });
  const forward = make(forwardKind, { grade: "medium" });
  const swap = (rows: readonly string[], from: string, to: string) =>
    rows.join("/").replace(from, to).split("/");
  const { puzzle } = reverse;
  const misprints = [
    { ...reverse, puzzle: { ...puzzle, next: swap(puzzle.next, ".", "?") } },
    { ...reverse, puzzle: { ...puzzle, givens: swap(puzzle.givens, "?", ".") } },
    { ...reverse, puzzle: { ...puzzle, edges: "torus" as const } },
    { ...reverse, puzzle: { ...puzzle, rowCounts: puzzle.rowCounts?.with(0, null) } },
    { ...reverse, puzzle: { ...puzzle, columnCounts: undefined } },
    { ...reverse, solution: { rows: swap(reverse.solution?.rows ?? [], "o", ".") } },
    { ...forward, puzzle: { ...forward.puzzle, generations: 3 } },
  ];
  for (const printed of misprints) {
    const record = printed.kind === "life-reverse" ? reverse : forward;
    expect((await readBackVerdict(printed, record)).status).toBe("refuted");
  }
});

describe("answers", () => {
  const regionsOf = (kind, { puzzle, solution }, side: number) => {
    const fitted = kind.page.drawAnswer(puzzle, solution, frame({ width: side, height: side }));
    return { names: drawn(fitted)[0].regions.map(({ name }) => name), isRoomy: fitted.isRoomy };
  };

  test("have coordinates where there is room, but ask for none", () => {
    const record = make(stillKind, { grade: "easy", width: 7 });
    expect(regionsOf(stillKind, record, 150).names).toEqual(["board", "column-names", "row-names"]);
    expect(regionsOf(stillKind, record, 52)).toEqual({ names: ["board"], isRoomy: true });
  });

  test("show every generation, and ask for the room to do so", async () => {
    const record = make(forwardKind, { width: 6, generations: 3, edges: "torus" });
    expect(regionsOf(forwardKind, record, 200).names).toEqual(["between", "between", "board"]);
    expect(regionsOf(forwardKind, record, 70)).toEqual({ names: ["board"], isRoomy: false });
    await expectReadBack(record);
  });
});

describe("records from elsewhere", () => {
  test("may leave cells of the next generation open, and counts out", async () => {
    const puzzle = {
      edges: "dead",
      next: ["?o", "o?"],
      givens: ["oo", "?."],
      rowCounts: [null, 1],
    } as const;
    await expectReadBack({ kind: "life-reverse", puzzle, solution: { rows: ["oo", "o."] } });
  });

  test("may ask for more generations than get a grid", async () => {
    const puzzle = { edges: "dead", rows: ["oo", "oo"], generations: 100 } as const;
    await expectReadBack({ kind: "life-forward", puzzle, solution: { rows: ["oo", "oo"] } });
  });

  test("are drawn up to the size that fits, and then refused", () => {
    const square = (side: number) => ({ rows: Array(side).fill("?".repeat(side)) });
    expectWithin(drawn(stillKind.page.draw(square(32), frame()))[0], frame());
    expect(stillKind.page.draw(square(60), frame())).toMatchObject({ status: "too-large" });
    const wide = entry("3o400b3o!").puzzle;
    expect(patternKind.page.draw(wide, frame())).toMatchObject({ status: "too-large" });
  });
});

describe("suppositions", () => {
  // What the lesson's text has marked by the time that it names a broken clue, and that clue alone.
  test.each([
    {
      kind: "life-reverse",
      puzzle: {
        edges: "dead",
        next: ["??.??", "?????", "??.??", "?????", "?????"],
        givens: ["?o?..", "??.o.", "?.?oo", "?o...", "?????"],
      },
    },
    { kind: "life-still", puzzle: { rows: ["o????", "2????", "?????", "?????", "?????"] } },
  ])("the worked one of $kind leads to a broken clue", (record) => {
    const verdict = checkRecord({ ...record, claim: "unsolvable" });
    expect(verdict.status).toBe("verified");
  });

  test.each([reverseKind, stillKind])("$name teaches them only where needed", (kind: Kind) => {
    const teaches = (grade: string) =>
      JSON.stringify(kind.page.lesson([make(kind, { grade }).puzzle], { language: "en" })).includes(
        "suppose",
      );
    expect(["easy", "medium", "hard"].map(teaches)).toEqual([false, true, true]);
  });
});

describe("hints", () => {
  const example = reverseKind.page
    .lesson([], { language: "en" })
    .find((passage) => passage.type === "example");

  test("give the first deductions, which are those that the lesson works through", () => {
    const hints = (["en", "de"] as const).map(
      (language) =>
        example && reverseKind.page.hint?.(example.puzzle, example.solution, { language }),
    );
    expect(hints).toEqual([
      "Look at E3 and its neighbors: D2, D3 and E3 are live. " +
        "Look at E2 and its neighbors: D1 and E1 are dead.",
      "Betrachten Sie E3 samt Nachbarn: D2, D3 und E3 sind lebendig. " +
        "Betrachten Sie E2 samt Nachbarn: D1 und E1 sind tot.",
    ]);
  });

  test("name the supposition where no single clue helps", () => {
    const puzzle = { rows: ["?????", "?4???", "2???2", "???4?", "2????"] };
    const rows = ["oo.o.", "o.oo.", ".....", ".oo.o", ".o.oo"];
    // Without B5, A5 needs A4 and B4. Then A3 has its two, and A4 is left with one neighbour.
    expect(stillKind.page.hint?.(puzzle, { rows }, { language: "en" })).toContain(
      "Suppose that B5 is dead, and follow the clues at A5, A3 and A4: the last one breaks",
    );
  });

  test("go on to the first supposition, however late it comes", () => {
    const clues = "?2?22??? ??4????? 4?4???0? ????4??? ?????2?0 ?5???4?? ??2????? ???12??2";
    const answer = "........ oo.oo... .o.oo... o....... ooooo... ....o... oo..o.o. oo...oo.";
    const [puzzle, solution] = [clues, answer].map((rows) => ({ rows: rows.split(" ") }));
    // A live D6 would leave E6 no room for E7 or F7, and the 2 at E8 could not be met.
    expect(stillKind.page.hint?.(puzzle, solution, { language: "en" })).toMatch(
      /^Look at G3.* Go on until no single clue helps\. Suppose that D6 is live, .* E6 and E8/,
    );
  });

  test("give a cell away where no short argument starts", () => {
    const puzzle = { rows: ["???", "?4?", "???"] };
    expect(stillKind.page.hint?.(puzzle, { rows: [".o.", "o.o", ".o."] }, { language: "en" })).toBe(
      "A1 is dead.",
    );
  });

  test("count the cells of the first generation forward", () => {
    const puzzle = { edges: "dead", rows: [...GLIDER, "..."], generations: 1 } as const;
    expect(forwardKind.page.hint?.(puzzle, { rows: [] }, { language: "en" })).toBe(
      "Live cells after one generation: 5, with 2 newly born. " +
        "Live cells in each row, from the top: 0, 2, 2, 1.",
    );
  });
});

test("faults of life-reverse are shown on its solution, or on its givens where none fits", () => {
  const puzzle = { edges: "dead", next: ["..", ".."], givens: ["?o", "??"] } as const;
  const linesFor = (rows: string[]) =>
    reverseKind.evidence
      ?.cells?.({ kind: "life-reverse", puzzle, solution: { rows } }, [[1, 0]])
      .lines();
  expect(linesFor(["..", "o."])).toEqual([" . [.]", " o  . "]);
  expect(linesFor([".."])).toEqual([" ? [o]", " ?  ? "]);
});

test("boards that cannot share a page face each other, and read back", async () => {
  const page = frame({ width: 220, height: 260, typeSize: 16, leastType: 16 });
  const record = make(reverseKind, { width: 5 }, 1, supplies);
  const drawings = drawn(reverseKind.page.draw(record.puzzle, page));
  expect(drawings).toHaveLength(2);
  for (const drawing of drawings) expectWithin(drawing, page);
  await expectReadBack(record, page);
  const alone = reverseKind.page.draw(record.puzzle, { ...page, mayContinue: false });
  expect(alone.status).toBe("too-large");
});
