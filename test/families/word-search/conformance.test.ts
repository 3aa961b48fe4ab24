import { test } from "vitest";
import { wordSearch } from "../../../src/families/word-search/index.ts";
import { symmetries } from "../../../src/kit/symmetry.ts";
import { conformance, type Fixtures } from "../../../src/testing/index.ts";
import { BROKEN } from "./broken.ts";

const fixtures: Fixtures = {
  "word-search": {
    broken: BROKEN["word-search"],
    params: [
      {
        grade: "easy",
        words: ["ice cream", "café", "level", "cat", "catfish"],
        secret: "well done",
        width: 7,
      },
      { grade: "hard", mask: "heart", width: 9 },
    ],
    symmetries: ({ puzzle: { rows, words } }) =>
      symmetries(rows).map((image) => ({ puzzle: { rows: image, words: words.toReversed() } })),
  },
};

for (const { name, run } of await conformance(wordSearch, fixtures)) test(name, run);
