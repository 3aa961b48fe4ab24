// For each rule of each kind, a record that breaks that rule first.

import { checkRecord } from "../../../src/check.ts";
import { withCell } from "./boards.ts";
import { reduction } from "./records.ts";

/** Variations on one good record: changes to its puzzle, and a solution. */
const variations = (kind, puzzle) => (changes, solution) => ({
  kind,
  puzzle: { ...puzzle, ...changes },
  solution,
});

const maze = variations("maze", {
  grid: "square",
  rows: ["7c", "15"],
  start: [0, 0],
  goal: [1, 1],
});
const krissKross = variations("kriss-kross", {
  rows: ["...", "##.", "##."],
  words: ["CAT", "TOP"],
});
const clues = (...numbers) => numbers.map((number) => ({ number, clue: "A clue" }));
const crossword = variations("crossword", {
  rows: ["...", "...", "..."],
  across: clues(1, 4, 5),
  down: clues(1, 2, 3),
  style: "american",
});
const reverse = variations("life-reverse", {
  edges: "dead",
  next: ["oo", "oo"],
  givens: ["??", "?."],
});
const still = variations("life-still", { rows: ["???", "???", "???"] });
const forward = variations("life-forward", { edges: "dead", rows: ["oo", "o."], generations: 1 });
const pattern = variations("life-pattern", {
  rows: ["ooo"],
  type: "oscillator",
  period: 2,
  dx: 0,
  dy: 0,
});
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
const rows = (...lines) => ({ rows: lines });
const placed = (...squares) => ({ placements: [squares] });

// biome-ignore format: one record a line
export const BROKEN_BY_ANY_KIND = {
  malformed: maze({ rows: ["7c", "1"] }),
  "claim-not-possible": { ...pattern(), claim: "unsolvable" },
  "missing-solution": crossword(),
  "no-solution": krissKross({ words: ["CAT", "DOG"] }),
  "several-solutions": still(),
  "has-solution": { ...maze(), claim: "unsolvable" },
};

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
  "kriss-kross": {
    "no-entries": krissKross({ rows: ["#.#"] }),
    island: krissKross({ rows: ["...", "###", "..."] }),
    "solution-shape": krissKross({}, rows("CAT", "#NO", "##P")),
    "given-changed": krissKross({ rows: ["B..", "##.", "##."] }, rows("CAT", "##O", "##P")),
    "unlisted-word": krissKross({}, rows("CAT", "##I", "##P")),
    "misspelt-word": krissKross({ words: ["CAT", "TOP"], spellings: { CAT: "CÖT" } }, rows("CAT", "##O", "##P")),
    "unused-word": krissKross({ words: ["CAT", "TOP", "OX"] }, rows("CAT", "##O", "##P")),
  },
  crossword: {
    "no-entries": crossword({ rows: ["###"] }),
    island: crossword({ rows: ["...", "###", "..."] }),
    "solution-shape": crossword({}, rows("ABC", "DEF")),
    "given-changed": crossword({ rows: ["Z..", "...", "..."] }, rows("ABC", "DEF", "GHI")),
    asymmetric: crossword({ rows: ["#..", "...", "..."] }),
    "short-entry": crossword({ rows: ["#..", "...", "..#"] }),
    "unchecked-cell": crossword({ rows: ["...", ".#.", "..."] }),
    "repeated-answer": crossword({}, rows("BIT", "ICE", "TEN")),
    numbering: crossword({ across: clues(1, 2, 3) }),
    "empty-clue": crossword({ down: [{ number: 1, clue: " " }, ...clues(2, 3)] }),
    enumeration: crossword({ down: [{ number: 1, clue: "A clue", enumeration: "2,2" }, ...clues(2, 3)] }),
  },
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
  "life-reverse": {
    "sizes-differ": reverse({ rowCounts: [2] }),
    "solution-shape": reverse({}, rows("oo")),
    "given-changed": reverse({}, rows("oo", "oo")),
    "wrong-count": reverse({ columnCounts: [null, 2] }, rows("oo", "o.")),
    "wrong-generation": reverse({}, rows("oo", "..")),
  },
  "life-still": {
    "solution-shape": still({}, rows("oo", "oo")),
    "given-changed": still({ rows: ["3?", "??"] }, rows("oo", "oo")),
    "wrong-count": still({ rows: ["??1", "???"] }, rows("oo.", "oo.")),
    "not-still": still({}, rows("...", "ooo", "...")),
    "born-outside": still(rows("????", "????", "????", "????"), rows("oooo", "o..o", "o..o", "oooo")),
  },
  "life-forward": {
    "solution-shape": forward({}, rows("oo")),
    "wrong-generation": forward({}, rows("oo", "o.")),
  },
  "life-pattern": {
    "empty-pattern": pattern({ rows: ["..."] }),
    "wrong-period": pattern({ period: 4 }),
    "wrong-displacement": pattern({ dx: 1 }),
    "wrong-type": pattern({ type: "spaceship" }),
    "wrong-apgcode": pattern({ apgcode: "xp2_7e" }),
  },
};
