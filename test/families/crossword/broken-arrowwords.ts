// For each rule, an arrowword that breaks that rule first.

import { rows, variations } from "../../proof/support/variations.ts";

const clue = (at, start, direction, clue = "A clue") => ({ at, start, direction, clue });
const ACROSS = clue([0, 1], [1, 1], "across");
const DOWN = clue([1, 0], [2, 0], "down");
export const FILLED = rows("##A", "#AT", "##E");
export const arrowword = variations("arrowword", {
  ...rows("##.", "#..", "##."),
  clues: [ACROSS, DOWN],
});

// biome-ignore format: one record a line
export const BROKEN = {
  arrowword: {
    "no-entries": arrowword(rows("#.#")),
    island: arrowword(rows("#..", "###", "#..")),
    "solution-shape": arrowword({}, rows("##A", "#AT")),
    "given-changed": arrowword(rows("##O", "#..", "##."), FILLED),
    "secret-cell": arrowword({ secret: [[3, 0]] }),
    "secret-misspelt": arrowword({ secret: [[2, 1], [2, 2], [1, 1]] }, { ...FILLED, secret: "EAT" }),
    "clue-cell": arrowword({ clues: [clue([0, 0], [1, 1], "across"), DOWN] }),
    "crowded-cell": arrowword({ clues: [DOWN, DOWN, DOWN] }),
    "stray-clue": arrowword({ clues: [ACROSS, DOWN, clue([1, 2], [2, 2], "down")] }),
    "missing-clue": arrowword({ clues: [DOWN] }),
    "empty-clue": arrowword({ clues: [ACROSS, { ...DOWN, clue: " " }] }),
    "repeated-answer": arrowword(rows("##.", "#..", "###"), rows("##A", "#AT", "###")),
  },
};
