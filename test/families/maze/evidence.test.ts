import { expect, test } from "vitest";
import { mazeEvidence } from "../../../src/families/maze/draw/evidence.ts";
import type { MazePuzzle, MazeSolution } from "../../../src/families/maze/schema.ts";
import { HIGHLIGHT } from "../../../src/kit/evidence.ts";
import { frame } from "../../support/frames.ts";
import { makeMaze } from "./support.ts";

test("a route is marked where it leaves its rival", () => {
  const loop: MazePuzzle = { grid: "square", rows: ["7c", "3d"], start: [0, 0], goal: [1, 1] };
  const by = (x: number, y: number): MazeSolution => ({ path: [loop.start, [x, y], loop.goal] });
  const view = mazeEvidence.solution?.(loop, by(1, 0), by(0, 1));
  expect(view?.lines()).toEqual(["+  +--+", "|.. **|", "+  +  +", "|   ..|", "+--+  +"]);
  expect(view?.draw(frame()).regions).toMatchObject([{ name: HIGHLIGHT }]);
});

test("cells are listed where characters cannot show the walls", () => {
  const record = makeMaze({ grid: "hex", width: 4, height: 4 });
  expect(
    mazeEvidence
      .cells?.(record, [
        [1, 2],
        [3, 0],
      ])
      .lines(),
  ).toEqual(["[1, 2] [3, 0]"]);
});
