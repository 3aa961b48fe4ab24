import { describe, expect, test } from "vitest";
import { nonogramChecker } from "../../../src/families/nonogram/check/index.ts";
import { nonogram } from "../../../src/families/nonogram/kinds.ts";
import { mended } from "../../../src/families/nonogram/make/mending.ts";
import { enlarged } from "../../../src/families/nonogram/make/pixelate.ts";
import { deduced } from "../../../src/families/nonogram/model/line-logic.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { symmetries } from "../../../src/kit/symmetry.ts";
import { checkersOf } from "../../../src/proof/checker.ts";
import { countSolutions } from "../../../src/proof/index.ts";
import { range } from "../../proof/support/boards.ts";
import { cluesOf, differences, everyLine, openAfterLineLogic } from "./support.ts";

const checkers = checkersOf([nonogramChecker]);
const isUnique = (rows) =>
  countSolutions(checkers, { kind: "nonogram", puzzle: cluesOf(rows) }, 2).count === 1;
const drawn = (side, isFilled) =>
  range(side).map((y) =>
    range(side)
      .map((x) => (isFilled(x, y) ? "#" : "."))
      .join(""),
  );
const scribbles = (count, side) => {
  const random = seededRandom("scribbles");
  return range(count).map(() => drawn(side, () => random.chance(0.45)));
};
const rate = (rows) => nonogram.rate(cluesOf(rows), { rows }, stepBudget(1e8));
const mend = (rows, maySuppose) => mended(enlarged({ rows }, 1), maySuppose, stepBudget(1e8));
const ENGLISH = { language: "en" } as const;

test("a line gives just what all its layouts agree on, for every state of six cells", () => {
  const lines = everyLine(6);
  const byRuns = new Map(lines.map(({ runs }) => [`${runs}`, runs]));
  for (const [key, runs] of byRuns) {
    const layouts = lines.filter((line) => `${line.runs}` === key).map(({ cells }) => cells);
    const [found, expected] = [[], []];
    for (const state of range(3 ** 6)) {
      const marks = [...state.toString(3).padStart(6, "0")].map(Number);
      const left = layouts.filter((cells) =>
        marks.every((it, at) => !it || "?#."[it] === cells[at]),
      );
      const agreed = (at) => (left.every((cells) => cells[at] === left[0][at]) ? left[0][at] : "?");
      expected.push(left.length > 0 ? range(6).map(agreed).join("") : undefined);
      found.push(
        deduced(runs, marks)
          ?.map((it) => "?#."[it])
          .join(""),
      );
    }
    expect(found).toEqual(expected);
  }
});

describe("a rating", () => {
  const puzzles = scribbles(200, 7).filter(isUnique);
  const stubborn = puzzles.filter((rows) => openAfterLineLogic(cluesOf(rows)) > 0);

  test("counts contradictions just where line logic stops, and then says hard", () => {
    expect(stubborn.length).toBeGreaterThan(2);
    expect(puzzles.filter((rows) => rate(rows).contradictions > 0)).toEqual(stubborn);
    expect(new Set(stubborn.map((rows) => rate(rows).grade))).toEqual(new Set(["hard"]));
  });

  test("counts the lines that are looked at, whatever its turn or its margin", () => {
    const images = symmetries(puzzles.find((rows) => !stubborn.includes(rows)));
    expect(new Set(images.map((rows) => rate(rows).score)).size).toBe(1);
    expect(rate(images[0].map((row) => `..${row}.`))).toEqual(rate(images[0]));
    // Each of the six lines is finished at the first look.
    expect(rate(["###", "#.#", "###"])).toMatchObject({ grade: "easy", score: 6 });
  });

  test("does not call a tiny puzzle hard for taking many rounds", () => {
    const slowest = scribbles(300, 5).filter((it) => openAfterLineLogic(cluesOf(it)) === 0);
    expect(Math.max(...slowest.map((it) => rate(it).score))).toBeGreaterThanOrEqual(5 * 10);
    expect(slowest.map((it) => rate(it).grade)).not.toContain("hard");
  });

  test("is not given once the budget is spent", () => {
    const [rows] = stubborn;
    expect(nonogram.rate(cluesOf(rows), { rows }, stepBudget(10))).toBeUndefined();
  });

  test("goes with a hint that is true, and a lesson that teaches supposing only where needed", () => {
    for (const rows of puzzles) {
      const hint = nonogram.page.hint(cluesOf(rows), { rows }, ENGLISH);
      const [, way, line, from, to = from] = /In (row|column) (\d), cells? (\d)(?: to (\d))?/.exec(
        hint,
      );
      const cells = way === "row" ? rows[+line - 1] : rows.map((row) => row[+line - 1]).join("");
      expect(cells.slice(+from - 1, +to)).toMatch(/^#+$/);
      const [, y, x, wrong] = /wrong if row (\d), column (\d) is (\w+)/.exec(hint) ?? [];
      if (wrong) expect(rows[+y - 1][+x - 1]).toBe(wrong === "filled" ? "." : "#");
      const lesson = JSON.stringify(nonogram.page.lesson([cluesOf(rows)], ENGLISH));
      expect(lesson.includes("Suppose")).toBe(stubborn.includes(rows));
      expect(/stuck|The cell in/.test(hint)).toBe(stubborn.includes(rows));
    }
  });
});

describe("mending", () => {
  const flipped = (rows, cell) =>
    drawn(rows.length, (x, y) => (rows[y][x] === "#") !== (y * rows.length + x === cell));

  test("changes nothing in a sound picture, and one cell wherever one is enough", () => {
    const counts = scribbles(40, 6).map((rows) => {
      const found = mend(rows, true);
      const fewest = isUnique(rows)
        ? 0
        : range(36).some((at) => isUnique(flipped(rows, at)))
          ? 1
          : 2;
      expect(isUnique(found.rows)).toBe(true);
      expect(differences(rows, found.rows)).toBe(found.changed.length);
      expect(Math.min(2, found.changed.length)).toBe(fewest);
      return fewest;
    });
    expect(counts.filter(Boolean).length).toBeGreaterThan(10);
  });

  test("leaves a picture that line logic finishes, where supposing is not allowed", () => {
    for (const rows of scribbles(15, 7)) {
      expect(openAfterLineLogic(cluesOf(mend(rows, false).rows))).toBe(0);
    }
  });

  test("does not rub out a thin stroke to be rid of its doubt", () => {
    const { rows } = mend(
      drawn(7, (x, y) => x === y),
      false,
    );
    expect(isUnique(rows)).toBe(true);
    expect(range(7).filter((at) => rows[at][at] === "#").length).toBeGreaterThanOrEqual(5);
  });
});
