/** A field as people type it: a text grid, top row first. */

import { UserError } from "../../../kit/errors.ts";
import type { Rows } from "../../../proof/grid.ts";

/** Other tools write a filled square as X, as G for garbage, or as the piece that left it. */
const FILLED = /[#XGIOTLJSZ1■█]/i;
const EMPTY = /[._\-0·□]/;

interface Line {
  readonly marks: string;
  readonly line: number;
}

function squaresOf({ marks, line }: Line): string {
  return Array.from(marks, (mark) => {
    if (FILLED.test(mark)) return "#";
    if (EMPTY.test(mark)) return ".";
    throw new UserError(
      `"${mark}" is not a square. Write # for a filled one and . for an empty one.`,
      { line },
    );
  }).join("");
}

/** Whether a word on the command line is meant as a field. Small letters suggest a file's name. */
export function looksLikeField(word: string): boolean {
  const marks = [...word.replace(/[\s|/]/g, "")];
  const isSquare = (mark: string): boolean => FILLED.test(mark) || EMPTY.test(mark);
  return word.includes("#") || (marks.length > 1 && marks.every(isSquare) && !/[a-wyz]/.test(word));
}

/** Rows end at a line end or a `/`. Spaces, `|` and a spreadsheet's separators are passed over. */
export function readField(text: string): Rows {
  const lines = text
    .split("\n")
    .flatMap((typed, at) =>
      typed
        .replace(/\/\/.*/, "")
        .split("/")
        .map((row) => ({ marks: row.replace(/[\s|,;"]/g, ""), line: at + 1 })),
    )
    .filter(({ marks }) => marks !== "");
  if (lines.length === 0) throw new UserError("the field is empty. Write its rows with # and .");
  const rows = lines.map(squaresOf);
  const ragged = rows.findIndex((row) => row.length !== rows[0].length);
  if (ragged < 0) return rows;
  throw new UserError(
    `the field is ragged: row ${ragged + 1} has ${rows[ragged].length} squares and the first has ${rows[0].length}. Write every empty square as a dot.`,
    { line: lines[ragged].line },
  );
}
