import { describe, expect, test } from "vitest";
import { sketchMaze } from "../../../src/families/maze/draw/draw.ts";
import { readTextMaze } from "../../../src/families/maze/formats/text.ts";
import { maze } from "../../../src/families/maze/kinds.ts";
import { emptyCarving, openWall } from "../../../src/families/maze/make/carve/carving.ts";
import { firstSide } from "../../../src/families/maze/model/grids/lattice.ts";
import { fromPuzzle, toPuzzle } from "../../../src/families/maze/model/maze.ts";
import type { MazePuzzle } from "../../../src/families/maze/schema.ts";
import type { Fitted, Frame } from "../../../src/kit/drawing.ts";
import { LANGUAGES } from "../../../src/kit/language.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { drawn, expectWithin } from "../../support/kind.ts";
import { expectReadBack, readBackVerdict } from "../../support/readback.ts";
import { GRIDS, makeMaze, verdictOf } from "./support.ts";

const SIXTH = frame({ width: 160, height: 200 });

/** The maze with one inner wall taken down. */
function holed(puzzle: MazePuzzle) {
  const maze = fromPuzzle(puzzle);
  const { lattice, open } = maze;
  const cell = open.findIndex((sides, at) => at > 20 && lattice.exits[at] & ~sides);
  openWall({ ...emptyCarving(lattice), open }, cell, firstSide(lattice.exits[cell] & ~open[cell]));
  return toPuzzle(maze);
}

/** The smallest square frame, in whole points, in which something is drawn. */
function smallest(draw: (room: Frame) => Fitted) {
  let [refused, allowed] = [39, 600];
  while (allowed - refused > 1) {
    const side = (refused + allowed) >> 1;
    if (draw(frame({ width: side, height: side })).status === "drawn") allowed = side;
    else refused = side;
  }
  return frame({ width: allowed, height: allowed });
}

describe.each(GRIDS)("a %s maze", (grid) => {
  test("is read back with a mask, with a picture, and at its smallest", async () => {
    const tiny = grid === "polar" ? { width: 4 } : { width: 1, height: 1 };
    for (const params of [
      { mask: "moon" },
      { mask: "mushroom" },
      { picture: "heart", width: 26 },
      tiny,
    ]) {
      await expectReadBack(makeMaze({ grid, ...params }, 1, FRAMES.pocket), FRAMES.pocket);
    }
  });

  test("is read back at the narrowest corridors that are allowed", async () => {
    const record = makeMaze({ grid, width: 16, height: 16 });
    await expectReadBack(
      record,
      smallest((room) => maze.page.draw(record.puzzle, room)),
    );
  });

  test("is read back within an outline at the narrowest corridors", async () => {
    const record = makeMaze({ grid, mask: "heart", width: 20 });
    await expectReadBack(
      record,
      smallest((room) => maze.page.draw(record.puzzle, room)),
    );
  });

  test("is caught with a wall missing, its ends swapped, or another's answer", async () => {
    const [record, other] = [1, 2].map((seed) => makeMaze({ grid, width: 10, height: 10 }, seed));
    const { start, goal } = record.puzzle;
    for (const change of [
      { puzzle: holed(record.puzzle) },
      { puzzle: { ...record.puzzle, start: goal, goal: start } },
      { solution: other.solution },
    ]) {
      expect(await readBackVerdict({ ...record, ...change }, record)).toMatchObject({
        status: "refuted",
      });
    }
  });

  test("is caught with the right route drawn among the wrong walls", async () => {
    const record = makeMaze({ grid, width: 10, height: 10 });
    const answered = { ...record, puzzle: holed(record.puzzle) };
    expect(await readBackVerdict(record, record, frame(), { record: answered })).toMatchObject({
      status: "refuted",
      detail: expect.stringMatching(/answer 1 .* are not the puzzle's/),
    });
  });

  test("has its answer read back at the smallest size that is allowed", async () => {
    for (const params of [{}, { mask: "cat" }, { picture: "heart" }]) {
      const record = makeMaze({ grid, width: 26, height: 26, ...params });
      const { puzzle, solution } = record;
      const room = smallest((it) => maze.page.drawAnswer(puzzle, solution, it));
      const verdict = await readBackVerdict(record, record, frame(), { room });
      expect(verdict).toMatchObject({ status: "verified" });
    }
  });

  test("has an answer that fits six to a page", () => {
    const { puzzle, solution } = makeMaze({ grid, grade: "hard" });
    expectWithin(drawn(solution && maze.page.drawAnswer?.(puzzle, solution, SIXTH))[0], SIXTH);
  });

  test.each(LANGUAGES)("has a lesson in %s with a proved example of its grid", (language) => {
    const examples = maze.page
      .lesson([makeMaze({ grid, width: 6, height: 6 }).puzzle], { language })
      .filter((passage) => passage.type === "example");
    expect(
      examples.map((example) => [example.puzzle.grid, verdictOf({ kind: "maze", ...example })]),
    ).toEqual([[grid, "verified"]]);
  });
});

test("a bridge printed the wrong way up is caught", async () => {
  const record = makeMaze({ grid: "weave", width: 12, height: 12 });
  if (record.puzzle.grid !== "weave") throw new Error("not a weave");
  const bridges = record.puzzle.bridges.map(({ at }) => ({ at, over: "ns" as const }));
  const wrong = { ...record, puzzle: { ...record.puzzle, bridges } };
  expect([
    await readBackVerdict(wrong, record),
    await readBackVerdict(record, record, frame(), { record: wrong }),
  ]).toMatchObject([
    { status: "refuted", detail: expect.stringContaining("bridges") },
    { status: "refuted", detail: expect.stringContaining("answer 1") },
  ]);
});

test("an enclosed maze is read back", async () => {
  await expectReadBack(
    readTextMaze("#######\n#     #\n# ### #\n# #G# #\n# # # #\n#S#   #\n#######").record,
  );
});

test("corridors too narrow for a pencil are refused, before and after generating", () => {
  const settings = { grid: "square", algorithm: "theseus", width: 60, height: 80 } as const;
  const { puzzle } = makeMaze(settings);
  const reason = maze.generator?.misfit?.(settings, FRAMES.pocket);
  expect(reason).toMatch(/1\.4 mm wide, and a pencil needs 2\.3 mm/);
  expect(maze.page.draw(puzzle, FRAMES.pocket)).toEqual({ status: "too-large", reason });
  expect(maze.generator?.misfit?.(settings, FRAMES.a4)).toBeUndefined();
  expect(maze.generator?.misfit?.(settings, FRAMES.largePrint)).toMatch(/needs 3\.2 mm/);
});

test("an answer that is roomy in ordinary print needs more room in large print", () => {
  const { puzzle, solution } = makeMaze({ width: 24, height: 30 });
  const fit = (leastType: number) =>
    solution && maze.page.drawAnswer?.(puzzle, solution, { ...SIXTH, leastType });
  expect([fit(7), fit(16)]).toMatchObject([{ isRoomy: true }, { isRoomy: false }]);
});

test("walls are merged: a straight corridor has two", () => {
  const [{ shapes }] = drawn(maze.page.draw(makeMaze({ width: 20, height: 1 }).puzzle, frame()));
  expect(
    shapes.flatMap((shape) =>
      shape.type === "lines" ? shape.lines.map((line) => line.length) : [],
    ),
  ).toEqual([4, 4]);
});

test("a sketch finds the start where its circle is drawn", () => {
  const { puzzle } = makeMaze({ grid: "hex", width: 9, height: 7 });
  const { drawing, centreOf } = sketchMaze(puzzle, frame());
  const [x, y] = centreOf(puzzle.start);
  expect(drawing.shapes.find(({ type }) => type === "circle")).toMatchObject({ x, y });
});
