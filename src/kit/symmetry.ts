/** The eight ways to turn and mirror a grid, from which canonical forms are chosen. */

import type { Rows } from "../proof/grid.ts";

export function mirrored(rows: Rows): Rows {
  return rows.map((row) => [...row].reverse().join(""));
}

export function transposed(rows: Rows): Rows {
  const cells = rows.map((row) => [...row]);
  return (cells[0] ?? []).map((_, x) => cells.map((row) => row[x]).join(""));
}

/** Always in the same order, so the images of two grids of one size correspond. */
export function symmetries(rows: Rows): Rows[] {
  return [rows, transposed(rows)]
    .flatMap((image) => [image, mirrored(image)])
    .flatMap((image) => [image, image.toReversed()]);
}

/** The first in code-unit order, which unlike a locale's order is the same everywhere. */
export function least(texts: readonly string[]): string {
  return texts.toSorted()[0];
}
