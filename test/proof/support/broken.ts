// A record for each rule that all kinds share, and every family's broken records in one place.

import { BROKEN as CROSSWORD, crossword, krissKross } from "../../families/crossword/broken.ts";
import { BROKEN as LIFE, pattern, still } from "../../families/life/broken.ts";
import { BROKEN as MAZE, maze } from "../../families/maze/broken.ts";
import { BROKEN as TETRIS } from "../../families/tetris/broken.ts";

export const BROKEN = { ...MAZE, ...CROSSWORD, ...TETRIS, ...LIFE };

// biome-ignore format: one record a line
export const BROKEN_BY_ANY_KIND = {
  malformed: maze({ rows: ["7c", "1"] }),
  "claim-not-possible": { ...pattern(), claim: "unsolvable" },
  "missing-solution": crossword(),
  "no-solution": krissKross({ words: ["CAT", "DOG"] }),
  "several-solutions": still(),
  "has-solution": { ...maze(), claim: "unsolvable" },
};
