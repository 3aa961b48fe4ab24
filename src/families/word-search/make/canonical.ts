import { least, symmetries } from "../../../kit/symmetry.ts";
import type { WordSearchPuzzle } from "../schema.ts";

/** The same words in the same letters, however the grid is turned or mirrored. */
export function canonical({ rows, words }: WordSearchPuzzle): string {
  const grid = least(symmetries(rows).map((image) => image.join("/")));
  return `${grid} ${words.toSorted().join(",")}`;
}
