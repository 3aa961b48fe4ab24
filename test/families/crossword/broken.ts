// For each rule of each kind, a record that breaks that rule first.

import { rows, variations } from "../../proof/support/variations.ts";

export const krissKross = variations("kriss-kross", {
  rows: ["...", "##.", "##."],
  words: ["CAT", "TOP"],
});
const clues = (...numbers) => numbers.map((number) => ({ number, clue: "A clue" }));
export const crossword = variations("crossword", {
  rows: ["...", "...", "..."],
  across: clues(1, 4, 5),
  down: clues(1, 2, 3),
  style: "american",
});

// biome-ignore format: one record a line
export const BROKEN = {
  "kriss-kross": {
    "no-entries": krissKross({ rows: ["#.#"] }),
    island: krissKross({ rows: ["...", "###", "..."] }),
    "solution-shape": krissKross({}, rows("CAT", "#NO", "##P")),
    "given-changed": krissKross({ rows: ["B..", "##.", "##."] }, rows("CAT", "##O", "##P")),
    "unlisted-word": krissKross({}, rows("CAT", "##I", "##P")),
    "misspelt-word": krissKross({ words: ["CAT", "TOP"], spellings: { CAT: "CÖT" } }, rows("CAT", "##O", "##P")),
    "secret-cell": krissKross({ secret: [[0, 1]] }),
    "secret-misspelt": krissKross({ secret: [[1, 0], [2, 0]] }, { ...rows("CAT", "##O", "##P"), secret: "TA" }),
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
    "stray-mark": crossword({ circled: [[3, 0]] }),
    rebus: crossword({}, { ...rows("ABC", "DEF", "GHI"), rebus: [{ at: [0, 0], text: "ZOO" }] }),
    "secret-cell": crossword({ secret: [[0, 1], [0, 1]] }),
    "secret-misspelt": crossword({}, { ...rows("ABC", "DEF", "GHI"), secret: "BAD" }),
    numbering: crossword({ across: clues(1, 2, 3) }),
    "empty-clue": crossword({ down: [{ number: 1, clue: " " }, ...clues(2, 3)] }),
    enumeration: crossword({ down: [{ number: 1, clue: "A clue", enumeration: "2,2" }, ...clues(2, 3)] }),
  },
};
