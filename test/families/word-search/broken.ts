// For each rule, a record that breaks that rule first.

import { rows, variations } from "../../proof/support/variations.ts";

const wordSearch = variations("word-search", {
  ...rows("CATS", "XOXX", "XXWX"),
  words: ["CATS", "COW"],
});
export const place = (word, from, to) => ({ word, from, to });
const placed = (...placements) => ({ placements });
const CATS = place("CATS", [0, 0], [3, 0]);
const COW = place("COW", [0, 0], [2, 2]);

// biome-ignore format: one record a line
export const BROKEN = {
  "word-search": {
    "repeated-word": wordSearch({ words: ["COW", "COW"] }),
    "misspelt-word": wordSearch({ spellings: { COW: "CROW" } }),
    "wrong-direction": wordSearch({ directions: ["E", "S"] }),
    "unlisted-word": wordSearch({}, placed(CATS, COW, place("OX", [1, 1], [2, 1]))),
    "unplaced-word": wordSearch({}, placed(CATS)),
    "misplaced-word": wordSearch({}, placed(CATS, place("COW", [2, 2], [0, 0]))),
    "inside-word": wordSearch({ words: ["CATS", "AT"] }, placed(CATS, place("AT", [1, 0], [2, 0]))),
    "secret-too-long": wordSearch({ secret: [3, 4] }),
  },
};
