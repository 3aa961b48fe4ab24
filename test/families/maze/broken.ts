// For each rule of each kind, a record that breaks that rule first.

import { variations } from "../../proof/support/variations.ts";

export const maze = variations("maze", {
  grid: "square",
  rows: ["7c", "15"],
  start: [0, 0],
  goal: [1, 1],
});

// biome-ignore format: one record a line
export const BROKEN = {
  maze: {
    "ring-length": maze({ grid: "polar", rings: ["_", "111111", "000000000"] }),
    "bad-bridge": maze({ grid: "weave", bridges: [{ at: [0, 1], over: "ns" }] }),
    "end-misplaced": maze({ goal: [2, 1] }),
    "no-such-side": maze({ grid: "triangle" }),
    "walls-disagree": maze({ rows: ["7c", "05"] }),
    "outer-wall": maze({ rows: ["7c", "55"] }),
    "wrong-path": maze({}, { path: [[0, 0], [0, 1], [1, 1]] }),
    loop: maze({ rows: ["7ec", "539"], goal: [0, 1] }),
    "sealed-room": maze({ rows: ["3c", "05"] }),
  },
};
