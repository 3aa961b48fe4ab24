/** A maze as programs store it: rows of 1 and 0, or rows of text in a JSON list. */

import { hasKeys } from "../../../proof/dialects.ts";

type Matrix = readonly (readonly string[])[];

/** Keys that say nothing which the rows do not. Any other might, such as `start`. */
const PLAIN_KEYS = /^(?:width|height|rows|cols|columns|size|name|title|id|seed)$/i;
const CELL = /^(?:[0-4SEG]|true|false)$/i;

/** The same maze in `#` blocks. `undefined` where the text is no such matrix. */
export function matrixInBlocks(text: string): string | undefined {
  const list = listIn(text);
  if (list?.every((row) => typeof row === "string")) {
    return matrixInBlocks(list.join("\n")) ?? list.join("\n");
  }
  const rows = list
    ? list.map((row) => (Array.isArray(row) ? row.map(String) : []))
    : typedRows(text);
  const width = rows[0]?.length ?? 0;
  if (rows.length < 3 || width < 3 || rows.some((row) => row.length !== width)) return undefined;
  if (rows.every((row) => row.every((cell) => CELL.test(cell)))) return inBlocks(rows);
  const isSigns = list && rows.every((row) => row.every((cell) => cell.length <= 1));
  return isSigns
    ? rows.map((row) => row.map((cell) => cell || " ").join("")).join("\n")
    : undefined;
}

function listIn(text: string): unknown[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const json: unknown = JSON.parse(text);
    if (!hasKeys(json)) return json as unknown[];
    const telling = Object.keys(json).filter(
      (key) => Array.isArray(json[key]) || !PLAIN_KEYS.test(key),
    );
    const list = json[telling[0]];
    return telling.length === 1 && Array.isArray(list) ? list : undefined;
  } catch {
    return undefined;
  }
}

/** From a spreadsheet, or as Python prints a list or an array. A title or a heading is passed over. */
function typedRows(text: string): Matrix {
  if (!/[01][\s,;"]*[01]|true/i.test(text.slice(0, 2000))) return [];
  const rows = text
    .split(/\n|\],\s*(?=\[)/)
    .map((line) => line.replace(/^\w{1,40}\s*=\s*(?=\[)/, "").match(/[^\s,;"'[\]{}]+/g) ?? [])
    .filter((words) => words.length > 0)
    .map((words) => (words.length === 1 ? [...words[0]] : words));
  const isRow = (row: readonly string[]): boolean => row.every((cell) => CELL.test(cell));
  return rows.slice(rows.findIndex(isRow), rows.findLastIndex(isRow) + 1);
}

/** Whichever of 0 and 1 fills most of the rim is wall. Other digits are the two ends, or a route. */
function inBlocks(matrix: Matrix): string {
  const rows = matrix.map((row) =>
    row.map((cell) => cell.replace(/true/i, "1").replace(/false/i, "0")),
  );
  const rim = [
    rows[0],
    rows[rows.length - 1],
    ...rows.map((row) => [row[0], row[row.length - 1]]),
  ].flat();
  const wall = 2 * rim.filter((cell) => cell === "0").length > rim.length ? "0" : "1";
  const signs = new Map([
    ["0", " "],
    ["1", " "],
    [wall, "#"],
  ]);
  const all = rows.map((row) => row.join("")).join("");
  const ends = [..."234"].filter((digit) => all.split(digit).length === 2);
  if (ends.length >= 2) signs.set(ends[0], "S").set(ends[1], "E");
  return rows
    .map((row) => row.map((cell) => signs.get(cell) ?? cell.replace(/\d/, "*")).join(""))
    .join("\n");
}
