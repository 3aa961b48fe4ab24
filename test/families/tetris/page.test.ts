import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { stripBlocks } from "../../../src/families/tetris/draw/partition/blocks.ts";
import { clearKind, kinds, partitionKind } from "../../../src/families/tetris/kinds.ts";
import { playRecord, reductionRecord } from "../../../src/families/tetris/make/partition/decide.ts";
import { placementsIn } from "../../../src/families/tetris/model/history.ts";
import { LANGUAGES } from "../../../src/kit/language.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { printAndReadBack } from "../../../src/testing/printing.ts";
import { kindNamed } from "../../support/catalogue.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { drawn, expectWithin, make } from "../../support/kind.ts";
import { expectReadBack, readBackVerdict } from "../../support/readback.ts";

const LOOK_AHEAD = reductionRecord([12, 3, 16, 5, 10, 18, 4, 9, 6, 7, 8, 14]);
const FORCED = reductionRecord([1, 3, 14, 2, 7, 9, 4, 6, 8]);
const WHOLE = onBoard(FORCED);
/** The pieces that fit two columns, top row first. */
const TWO_WIDE = {
  "11/11": "O",
  "10/10/10/10": "I",
  "01/01/01/01": "I",
  "10/10/11": "L",
  "11/01/01": "L",
  "01/01/11": "J",
  "11/10/10": "J",
};
const DROPS = { headroom: 8, rotation: "drop", objective: "pieces" };
const SPLIT = {
  kind: "tetris-clear",
  puzzle: { board: ["#....", "##...", "##...", "##.#."], pieces: "JLO" },
  solution: { rows: ["#2233", "##233", "##111", "##2#1"] },
};

function onBoard(record) {
  return { ...record, puzzle: { ...record.puzzle, view: "board" } };
}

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

describe("compact Buckets", () => {
  const { draw, drawAnswer } = partitionKind.page;

  test.each(GRADES)("%s is roomy on a quarter of a Letter page, and reads back", async (grade) => {
    const record = make(partitionKind, { grade });
    const quarter = frame({ width: 250, height: 285, mayContinue: false });
    expect(draw(record.puzzle, quarter)).toMatchObject({ isRoomy: true });
    await expectReadBack(record, quarter);
  });

  test("a strip has as many blocks as its height, and they drop straight into place", () => {
    for (let height = 1; height <= 12; height++) {
      const rows = stripBlocks(height);
      const pieces = Array.from({ length: height }, (_, at) => {
        const picture = rows.map((row) => row.map((tile) => +(tile === at + 1)).join(""));
        return TWO_WIDE[picture.filter((row) => row !== "00").join("/")];
      });
      // An empty shaft behind a wall keeps the rows from vanishing meanwhile.
      const record = {
        kind: "tetris-play",
        claim: "solvable",
        puzzle: { board: rows.map(() => "..#."), pieces: pieces.join(""), ...DROPS },
        solution: {
          placements: placementsIn(
            rows.map((row) => [...row, -1, 0]),
            height,
          ),
        },
      };
      expect(checkRecord({ ...record, puzzle: { ...record.puzzle, score: height } })).toMatchObject(
        {
          status: "verified",
        },
      );
    }
  });

  test("a wrong label, a missing line or a missing bucket is caught", async () => {
    const [drawing] = drawn(draw(FORCED.puzzle, frame()));
    const [answer] = drawn(drawAnswer(FORCED.puzzle, FORCED.solution, frame()));
    const relabelled = (from, text) =>
      drawing.shapes.map((shape) => (shape.text === from ? { ...shape, text } : shape));
    const lastBucket = drawing.regions.findLastIndex(({ name }) => name === "empty-bucket");
    const changes = [
      {},
      { shapes: relabelled("9", "6") },
      { shapes: relabelled("21", "22") },
      { shapes: drawing.shapes.filter(({ stroke }) => stroke?.ink !== "grid") },
      { regions: drawing.regions.toSpliced(lastBucket, 1) },
    ];
    const printings = changes.map((change) => ({
      record: FORCED,
      puzzle: [{ ...drawing, ...change }],
      answer: [answer],
    }));
    const verdicts = await printAndReadBack(kindNamed("tetris-partition"), printings);
    expect(verdicts.map(({ status }) => status)).toEqual(["verified", ...Array(4).fill("refuted")]);
  });

  test("strips too tall for any compact page are printed on the folded board", async () => {
    await expectReadBack(make(partitionKind, { buckets: 2, target: 90 }), frame({ height: 400 }));
  });

  test("the lesson teaches the ideas that its puzzles need, and shows the whole board", () => {
    const lessonFor = (grade) =>
      partitionKind.page.lesson([make(partitionKind, { grade }).puzzle], { language: "en" });
    expect(wordsOf(lessonFor("easy"))).not.toMatch(/odd|rivals/);
    expect(wordsOf(lessonFor("medium"))).toMatch(/odd strips.*rivals/);
    expect(lessonFor("easy").at(-1).type).toBe("picture");
  });
});

describe("Buckets", () => {
  const panelsIn = (drawings) =>
    drawings.flatMap(({ regions }) => regions).filter(({ name }) => name === "board");

  test("a board too tall for its frame folds into panels", async () => {
    const half = frame({ height: 210 });
    expect(panelsIn(drawn(partitionKind.page.draw(WHOLE.puzzle, half))).length).toBeGreaterThan(1);
    await expectReadBack(WHOLE, half);
  });

  test("a board is folded only as a last resort, and the example's never", () => {
    for (const grade of GRADES) {
      const { puzzle } = make(partitionKind, { grade, view: "board" });
      expect(panelsIn(drawn(partitionKind.page.draw(puzzle, FRAMES.pocket)))).toHaveLength(1);
    }
    const lesson = partitionKind.page.lesson([WHOLE.puzzle], { language: "en" });
    const { puzzle } = lesson.find(({ type }) => type === "example");
    expect(partitionKind.page.draw(puzzle, frame({ height: 110 })).status).toBe("too-large");
  });

  test("a puzzle states its task, and its answer the sums", () => {
    const { draw, drawAnswer } = partitionKind.page;
    const textOf = (fitted) =>
      drawn(fitted)[0]
        .shapes.flatMap(({ text }) => text ?? [])
        .join(" ");
    expect(textOf(draw(FORCED.puzzle, frame()))).toMatch("each bucket holds exactly 21.");
    expect(textOf(drawAnswer(WHOLE.puzzle, WHOLE.solution, frame()))).toMatch("A: 2 + 4 + 15 = 21");
  });

  test("a board too wide for one page has its strips on the next", async () => {
    const record = make(partitionKind, { buckets: 7, view: "board" });
    expect(drawn(partitionKind.page.draw(record.puzzle, FRAMES.pocket))).toHaveLength(2);
    await expectReadBack(record, FRAMES.pocket);
  });

  test("large print on the smallest page staggers the heights", async () => {
    const small = { ...FRAMES.largePrint, width: 280, height: 420 };
    await expectReadBack(make(partitionKind, { grade: "medium", view: "board" }), small);
  });

  test("an answer that swaps two equal strips is the same on paper", async () => {
    const { puzzle } = reductionRecord([3, 4, 5, 3, 4, 3]);
    await expectReadBack({
      kind: "tetris-partition",
      puzzle,
      solution: { buckets: [1, 1, 0, 0, 1, 0] },
    });
  });

  test.each(["tetrises", "pieces"])(
    "the rows under the buckets for %s are printed",
    async (objective) => {
      await expectReadBack(onBoard(reductionRecord([3, 4, 5, 3, 4, 3], objective)));
    },
  );

  test("an answer fits a sixth of a page", () => {
    const { puzzle, solution } = make(partitionKind, { grade: "hard" });
    const sixth = frame({ width: 235, height: 205 });
    expectWithin(drawn(partitionKind.page.drawAnswer(puzzle, solution, sixth))[0], sixth);
  });

  test("the figures under the strips are their heights, and the numbers are not shown", () => {
    const [{ shapes, regions }] = drawn(partitionKind.page.draw(WHOLE.puzzle, frame()));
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
    // A bucket holds 31, so the 11 needs 15 + 5 or 13 + 7.
    expect(hint(LOOK_AHEAD)).toBe(
      "19 + 7 + 5 would leave no pair for the 11. That leaves only 8 + 4 for the 19.",
    );
    expect(hint(reductionRecord([7, 1, 1, 2, 1, 4]))).toBe("One bucket takes 8 + 3.");
  });

  test("a hint that cuts a long chain short still ends in a bucket of the answer", () => {
    const heights = [3, 4, 4, 5, 6, 6, 7, 8, 9, 9, 13, 14, 16, 19, 19, 24, 25, 25];
    const { puzzle, solution } = reductionRecord(heights.map((height) => height - 1));
    expect(partitionKind.page.hint(puzzle, solution, { language: "en" })).toMatch(
      /no pair for the \d+\. One bucket takes (25 \+ 7 \+ 4|25 \+ 6 \+ 5|24 \+ 9 \+ 3|19 \+ 9 \+ 8|19 \+ 13 \+ 4|16 \+ 14 \+ 6)\.$/,
    );
  });
});

describe("Clean Sweep", () => {
  test("a hint places the first block and warns of a split", () => {
    expect(clearKind.page.hint(SPLIT.puzzle, SPLIT.solution, { language: "en" })).toBe(
      "Block 1 lands in columns 3 to 5, counted from the left. A vanished row splits block 2.",
    );
  });

  test("a hint places the last block rather than say that the bottom row goes first", () => {
    const rows = ["66222555", "662##153", "44###133", "4####13#", "4####1##"];
    const puzzle = { board: rows.map((row) => row.replace(/\d/g, ".")), pieces: "ILZJTO" };
    expect(clearKind.page.hint(puzzle, { rows }, { language: "en" })).toBe(
      "Block 1 lands in column 6, counted from the left. The last block lands in columns 1 to 2.",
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

test.each(Object.entries(FRAMES))("rows are struck out clear of their numbers: %s", (_, page) => {
  const film = clearKind.page.lesson([], page).find((passage) => passage.type === "picture");
  const { shapes } = film.draw(page);
  const numbers = shapes.filter(({ type, bold }) => type === "text" && bold);
  const strikes = shapes.flatMap(({ stroke, lines }) => (stroke?.ink === "guide" ? lines : []));
  const crossed = numbers.filter(({ text, x, y, size }) => {
    const half = page.measure(text, { size, bold: true }) / 2;
    return strikes.some(
      ([from, level, to]) => level < y && level > y - size && from < x + half && to > x - half,
    );
  });
  // The three stills show 4, 5 and 7 numbered squares.
  expect([numbers.length, crossed]).toEqual([16, []]);
  expect(strikes.every(([from, , to]) => to > from)).toBe(true);
  expect(strikes).not.toEqual([]);
});
