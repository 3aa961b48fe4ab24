import { expect, test } from "vitest";
import { clearKind, partitionKind, playKind } from "../../../src/families/tetris/kinds.ts";

test("of two packings, the buckets that differ are marked", () => {
  const puzzle = { numbers: [1, 2, 3, 4, 5, 6] };
  const [shown, rival] = [{ buckets: [0, 0, 1, 1, 2, 2] }, { buckets: [2, 2, 0, 1, 0, 1] }];
  const view = partitionKind.evidence.solution(puzzle, shown, rival);
  expect(view.lines()).toEqual(["[6 + 5]", "[4 + 3]", " 2 + 1"]);
});

test("of two plays, the pieces that differ are marked", () => {
  const [shown, rival] = [{ moves: ["3D", "L3D"] }, { moves: ["3D", "R3D"] }];
  const view = playKind.evidence.solution({ pieces: "OT" }, shown, rival);
  expect(view.lines()).toEqual([" 1. O 3D", "[2. T L3D]"]);
});

test("a wrong square is marked on the board", () => {
  const view = partitionKind.evidence.cells({ puzzle: { board: ["#.", "##"] } }, [[1, 0]]);
  expect(view.lines()).toEqual([" # [.]", " #  # "]);
});

test("a bad move is marked even where it lies above the board", () => {
  const panel = clearKind.evidence.move({ piece: 2, board: ["#."], squares: [[2, 2]] });
  expect(panel.title).toBe("Piece 2, in rows 1 to 2");
  expect(panel.lines()).toEqual([" . [.]", " #  . "]);
});
