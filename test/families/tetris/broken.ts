// For each rule of each kind, a record that breaks that rule first.

import { checkRecord } from "../../../src/check.ts";
import { withCell } from "../../proof/support/boards.ts";
import { reduction } from "../../proof/support/records.ts";
import { rows, variations } from "../../proof/support/variations.ts";

const clear = variations("tetris-clear", { board: ["..#", "..#"], pieces: "O" });
const play = variations("tetris-play", {
  board: ["##..", "...."],
  headroom: 4,
  pieces: "OO",
  rotation: "srs",
  objective: "pieces",
  score: 1,
});
const partition = variations("tetris-partition", reduction([1, 1, 2, 1, 1, 2]).puzzle);

const buckets = [0, 0, 0, 1, 1, 1];
const packed = (steps, changes = {}) => partition(changes, { buckets, ...steps });
const { solution: packing } = checkRecord(partition());
const placed = (...squares) => ({ placements: [squares] });

// biome-ignore format: one record a line
export const BROKEN = {
  "tetris-partition": {
    "bad-numbers": partition({ numbers: [1, 1, 2, 1] }),
    "too-little-headroom": partition({ headroom: 2 }),
    "shallow-reservoir": partition({ ...reduction([1, 1, 2], "pieces", 3).puzzle, headroom: 4 }),
    "wrong-board": partition({ board: withCell(partition().puzzle.board, 2, 3, "#") }),
    "wrong-pieces": partition({ numbers: [2, 1, 1, 1, 1, 2] }),
    "wrong-packing": partition({}, { buckets: [0, 0, 1, 0, 1, 1] }),
    "wrong-bucket": partition({}, { ...packing, buckets: packing.buckets.map((bucket) => 1 - bucket) }),
    "wrong-shape": packed(placed([2, 1], [2, 2], [2, 3], [2, 4])),
    blocked: packed(placed([2, 2], [2, 1], [2, 3], [3, 1])),
    floating: packed(placed([2, 2], [2, 3], [2, 4], [1, 4])),
    unreachable: packed({ placements: [...packing.placements.slice(0, 1), [[2, 9], [3, 9], [2, 10], [3, 10]], [[1, 4], [1, 5], [1, 6], [2, 6]]] }),
    "play-length": packed({ placements: packing.placements, moves: [] }),
    "no-room": packed({ moves: ["L", ""] }, { headroom: 3 }),
    "illegal-move": packed({ moves: ["9L"] }),
    "moves-differ": packed({ ...placed([2, 1], [2, 2], [2, 3], [1, 3]), moves: ["5D"] }),
    "objective-missed": packed({ moves: ["5D"] }),
  },
  "tetris-clear": {
    "full-row": clear({ board: ["..#", "..#", "###"] }),
    "solution-shape": clear({}, rows("112", "11#")),
    blocked: clear({}, rows("#11", "#11")),
    "wrong-shape": clear({ pieces: "T" }, rows("11#", "11#")),
    floating: clear({ board: ["..", "..", "..", ".."], pieces: "OO" }, rows("11", "11", "22", "22")),
    unreachable: clear({ board: ["##..", "....", "..##"], pieces: "OO" }, rows("##22", "1122", "11##")),
    "slide-or-spin": clear({ board: ["..##", "....", ".##."], pieces: "JJ" }),
  },
  "tetris-play": {
    "full-row": play({ board: ["####"] }),
    "wrong-shape": play({}, placed([1, 1], [2, 1], [3, 1], [4, 1])),
    blocked: play({}, placed([1, 1], [2, 1], [1, 2], [2, 2])),
    floating: play({}, placed([3, 2], [4, 2], [3, 3], [4, 3])),
    unreachable: play({ board: ["###.", "....", "...."] }, placed([1, 1], [2, 1], [1, 2], [2, 2])),
    "play-length": play({}, { moves: ["R3D", "", ""] }),
    "no-room": play({ headroom: 2 }, { moves: [""] }),
    "illegal-move": play({}, { moves: ["2D"] }),
    "moves-differ": play({}, { ...placed([3, 1], [4, 1], [3, 2], [4, 2]), moves: ["D"] }),
    "objective-missed": play({ score: 2 }, { moves: ["R3D"] }),
  },
};
