// For each rule of each kind, a record that breaks that rule first.

import { rows, variations } from "../../proof/support/variations.ts";

const reverse = variations("life-reverse", {
  edges: "dead",
  next: ["oo", "oo"],
  givens: ["??", "?."],
});
export const still = variations("life-still", { rows: ["???", "???", "???"] });
const forward = variations("life-forward", { edges: "dead", rows: ["oo", "o."], generations: 1 });
export const pattern = variations("life-pattern", {
  rows: ["ooo"],
  type: "oscillator",
  period: 2,
  dx: 0,
  dy: 0,
});

// biome-ignore format: one record a line
export const BROKEN = {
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
    "wrong-secret": forward({ secret: { lengths: [3], place: 4 } }, rows("oo", "oo")),
  },
  "life-pattern": {
    "empty-pattern": pattern({ rows: ["..."] }),
    "wrong-period": pattern({ period: 4 }),
    "wrong-displacement": pattern({ dx: 1 }),
    "wrong-type": pattern({ type: "spaceship" }),
    "wrong-apgcode": pattern({ apgcode: "xp2_7e" }),
  },
};
