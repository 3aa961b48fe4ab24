/** A small puzzle in the book's language, whose words run only as the section's do. Model-written. */

import type { Passage } from "../../../kit/kind.ts";
import { baseOf, type Language } from "../../../kit/language.ts";
import type { Cell } from "../../../proof/grid.ts";
import { Grid } from "../model/grid.ts";
import type { Direction } from "../schema.ts";

const SPARE_LETTERS = ["TRLMHDM", "LDRTLMH", "MHTDRLT", "DLMRHTR", "RTHLDMD"];

/** Where each word of a language's four begins. */
const PLACES: readonly (readonly [Cell, Direction])[] = [
  [[2, 0], "E"],
  [[0, 0], "S"],
  [[3, 1], "SE"],
  [[4, 4], "W"],
];

const WORDS: Readonly<Record<string, readonly string[]>> = {
  en: ["FROG", "BEAR", "LION", "SWAN"],
  de: ["HASE", "ENTE", "WOLF", "MAUS"],
  fr: ["LOUP", "CHAT", "LION", "OURS"],
  es: ["GATO", "LOBO", "PUMA", "MONO"],
};

export function exampleFor(
  directions: readonly Direction[],
  language: Language,
): Passage<"word-search"> {
  const grid = new Grid(SPARE_LETTERS);
  const words = WORDS[baseOf(language)] ?? WORDS.en;
  const all = PLACES.map(([from, direction], at) =>
    grid.runFrom(grid.cellAt(from), direction, words[at]),
  );
  const suited = all.filter(({ direction }) => directions.includes(direction));
  const runs = suited.length > 0 ? suited : all;
  for (const run of runs) grid.write(run);
  return {
    type: "example",
    puzzle: {
      rows: grid.rows(),
      words: runs.map(({ word }) => word),
      directions: runs.map(({ direction }) => direction),
    },
    solution: { placements: runs.map((run) => grid.placementOf(run)) },
  };
}
