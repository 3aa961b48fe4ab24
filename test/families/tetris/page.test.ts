import { describe, expect, test } from "vitest";
import { clearKind, kinds, partitionKind } from "../../../src/families/tetris/kinds.ts";
import { playRecord, reductionRecord } from "../../../src/families/tetris/make/partition/decide.ts";
import { LANGUAGES } from "../../../src/kit/language.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { drawn, expectWithin, make } from "../../support/kind.ts";
import { expectReadBack, readBackVerdict } from "../../support/readback.ts";

const LOOK_AHEAD = reductionRecord([12, 3, 16, 5, 10, 18, 4, 9, 6, 7, 8, 14]);
const FORCED = reductionRecord([1, 3, 14, 2, 7, 9, 4, 6, 8]);
const SPLIT = {
  kind: "tetris-clear",
  puzzle: { board: ["#....", "##...", "##...", "##.#."], pieces: "JLO" },
  solution: { rows: ["#2233", "##233", "##111", "##2#1"] },
};

function misfitOf({ generator }, params, page) {
  return generator.misfit(generator.plan(generator.params.parse(params), { page }), page);
}

function wordsOf(passages) {
  return passages.flatMap(({ text, items, caption }) => items ?? text ?? caption ?? []).join(" ");
}

describe.each([partitionKind, clearKind])("$name", (kind) => {
  test.each(Object.entries(FRAMES))(
    "every grade fits one %s page, without the facing one",
    (_name, room) => {
      for (const grade of GRADES) {
        const page = { ...room, mayContinue: false };
        expect(misfitOf(kind, { grade }, page)).toBeUndefined();
        expectWithin(drawn(kind.page.draw(make(kind, { grade }).puzzle, page))[0], page);
      }
    },
  );
});

describe("Buckets", () => {
  const panelsIn = (drawings) =>
    drawings.flatMap(({ regions }) => regions).filter(({ name }) => name === "board");

  test("a board too tall for its frame folds into panels", async () => {
    const half = frame({ height: 210 });
    expect(panelsIn(drawn(partitionKind.page.draw(FORCED.puzzle, half))).length).toBeGreaterThan(1);
    await expectReadBack(FORCED, half);
  });

  test("a board is folded only as a last resort, and the example's never", () => {
    for (const grade of GRADES) {
      const { puzzle } = make(partitionKind, { grade });
      expect(panelsIn(drawn(partitionKind.page.draw(puzzle, FRAMES.pocket)))).toHaveLength(1);
    }
    const { puzzle } = partitionKind.page.lesson([], { language: "en" }).at(-1);
    expect(partitionKind.page.draw(puzzle, frame({ height: 110 })).status).toBe("too-large");
  });

  test("the greatest default target never folds the board, on a page of any height", () => {
    const { params, plan } = partitionKind.generator;
    for (const grade of GRADES) {
      for (let height = 450; height <= 700; height += 25) {
        const page = { ...FRAMES.pocket, height };
        const { targets } = plan(params.parse({ grade }), { page });
        const { puzzle } = make(partitionKind, { grade, target: targets[1] });
        expect(panelsIn(drawn(partitionKind.page.draw(puzzle, page)))).toHaveLength(1);
      }
    }
  });

  test("a puzzle states its task, and its answer the sums", () => {
    const { draw, drawAnswer } = partitionKind.page;
    const textOf = (fitted) =>
      drawn(fitted)[0]
        .shapes.flatMap(({ text }) => text ?? [])
        .join(" ");
    expect(textOf(draw(FORCED.puzzle, frame()))).toMatch("each bucket holds exactly 21.");
    expect(textOf(drawAnswer(FORCED.puzzle, FORCED.solution, frame()))).toMatch(
      "A: 2 + 4 + 15 = 21",
    );
  });

  test("a board too wide for one page has its strips on the next", async () => {
    const record = make(partitionKind, { buckets: 7 });
    expect(drawn(partitionKind.page.draw(record.puzzle, FRAMES.pocket))).toHaveLength(2);
    await expectReadBack(record, FRAMES.pocket);
  });

  test("large print on the smallest page staggers the heights", async () => {
    const small = { ...FRAMES.largePrint, width: 280, height: 420 };
    for (const grade of GRADES) await expectReadBack(make(partitionKind, { grade }), small);
  });

  test("an answer that swaps two equal strips is the same on paper", async () => {
    const { puzzle } = reductionRecord([3, 4, 5, 3, 4, 3]);
    await expectReadBack({
      kind: "tetris-partition",
      puzzle,
      solution: { buckets: [1, 1, 0, 0, 1, 0] },
    });
  });

  test("a tall answer folds too", async () => {
    await expectReadBack(make(partitionKind, { buckets: 2, target: 90 }), frame({ height: 400 }));
  });

  test.each(["tetrises", "pieces"])(
    "the rows under the buckets for %s are printed",
    async (objective) => {
      await expectReadBack(reductionRecord([3, 4, 5, 3, 4, 3], objective));
    },
  );

  test("an answer fits a sixth of a page", () => {
    const { puzzle, solution } = make(partitionKind, { grade: "hard" });
    const sixth = frame({ width: 235, height: 205 });
    expectWithin(drawn(partitionKind.page.drawAnswer(puzzle, solution, sixth))[0], sixth);
  });

  test("the figures under the strips are their heights, and the numbers are not shown", () => {
    const [{ shapes, regions }] = drawn(partitionKind.page.draw(FORCED.puzzle, frame()));
    const { x, y, height } = regions.find(({ name }) => name === "heights");
    const figures = shapes.filter(
      (shape) => shape.type === "text" && shape.x > x && shape.y < y + height,
    );
    expect(figures.map(({ text }) => text).join(" ")).toBe("2 4 15 3 8 10 5 7 9");
  });

  test("a batch too large to print says how to go without a book", () => {
    expect(misfitOf(partitionKind, { buckets: 30, claim: "solvable" }, frame())).toMatch(
      "editions: []",
    );
  });

  test("the rules promise one answer, or three strips, only where that holds", () => {
    const rules = (...lists) =>
      wordsOf(
        partitionKind.page.lesson(
          lists.map((numbers) => reductionRecord(numbers).puzzle),
          { language: "en" },
        ),
      );
    const unique = FORCED.puzzle.numbers;
    expect(rules(unique)).toMatch(/exactly three strips.*There is one answer/);
    expect(rules(unique, [7, 1, 1, 2, 1, 4])).toMatch(/any number of strips.*There is one answer/);
    for (const other of [
      [5, 5, 7, 5, 5, 5],
      [1, 2, 3, 4, 5, 6, 7, 8, 9],
    ]) {
      expect(rules(unique, other)).toMatch("one answer, several, or none");
      expect(rules(unique, other)).not.toMatch(/There is one answer|exactly three/);
    }
  });

  test("a hint gives the first forced step, or the way out of the first fork", () => {
    const hint = ({ puzzle, solution }) =>
      partitionKind.page.hint(puzzle, solution, { language: "en" });
    expect(hint(FORCED)).toBe("The 15 fits only with 4 + 2.");
    expect(hint(LOOK_AHEAD)).toBe("Of the 2 ways to complete the 19, the right one is 8 + 4.");
    expect(hint(reductionRecord([7, 1, 1, 2, 1, 4]))).toBe("One bucket takes 8 + 3.");
  });
});

describe("Clean Sweep", () => {
  test("a hint places the first block and warns of a split", () => {
    expect(clearKind.page.hint(SPLIT.puzzle, SPLIT.solution, { language: "en" })).toBe(
      "Block 1 lands in columns 3 to 5, counted from the left. A vanished row splits block 2.",
    );
  });

  test("the rules promise one answer only where that holds", () => {
    const rules = (puzzle) => wordsOf(clearKind.page.lesson([puzzle], { language: "en" }));
    expect(rules(SPLIT.puzzle)).toMatch("exactly one way");
    expect(rules({ board: ["....", "...."], pieces: "OO" })).not.toMatch("exactly one way");
  });
});

test("a page that shows another puzzle or another answer is caught", async () => {
  const reordered = reductionRecord(FORCED.puzzle.numbers.toReversed());
  const swapped = { ...FORCED, solution: { buckets: FORCED.solution.buckets.with(0, 2) } };
  const mirrored = { ...SPLIT, puzzle: { ...SPLIT.puzzle, pieces: "LLO" } };
  const renumbered = { ...SPLIT, solution: { rows: SPLIT.solution.rows.with(0, "#2333") } };
  expect((await readBackVerdict(reordered, FORCED)).rule).toBe("puzzle-differs");
  expect((await readBackVerdict(FORCED, swapped)).rule).toBe("answer-differs");
  expect((await readBackVerdict(mirrored, SPLIT)).rule).toBe("puzzle-differs");
  expect((await readBackVerdict(renumbered, SPLIT)).rule).toBe("answer-differs");
});

test("a game given only as moves is printed with its answer, and read back", async () => {
  const { solution, ...record } = playRecord(reductionRecord([1, 1, 2]));
  await expectReadBack({ ...record, solution: { moves: solution.moves } });
});

test.each(LANGUAGES)("lessons in %s name no trademark", (language) => {
  for (const { page } of kinds) {
    const passages = [...page.lesson([], { language }), ...(page.background?.({ language }) ?? [])];
    expect(`${page.title({ language })} ${wordsOf(passages)}`).not.toMatch(/tetris/i);
  }
});
