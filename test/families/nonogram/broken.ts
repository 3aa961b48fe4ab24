// For each rule, a record that breaks that rule first.

import { rows, variations } from "../../proof/support/variations.ts";

export const nonogram = variations("nonogram", {
  rowClues: [[1, 1], [3]],
  columnClues: [[2], [1], [2]],
});

// biome-ignore format: one record a line
export const BROKEN = {
  nonogram: {
    "stray-given": nonogram({ givens: [{ at: [3, 0], filled: true }] }),
    "solution-shape": nonogram({}, rows("#.#")),
    "given-changed": nonogram({ givens: [{ at: [1, 0], filled: true }] }, rows("#.#", "###")),
    "wrong-runs": nonogram({}, rows("###", "#.#")),
  },
};
