import type { Rows } from "../../../proof/grid.ts";

/** The grid that a phrase holds, with spaces between its rows. */
export function exampleRows(phrase: string): Rows {
  return phrase.trim().split(/\s+/);
}
