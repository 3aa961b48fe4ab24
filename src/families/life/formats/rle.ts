/** Run-length encoding: `b` is a dead cell, `o` a live one, `$` ends a row and `!` the pattern. */

import type { Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { quoted } from "../../../kit/user-text.ts";
import { type Cells, extentOf, inReadingOrder, type Pattern } from "../model/pattern.ts";
import { type CellList, cellList, eachLine, FARTHEST, type ReadCells } from "./pattern-builder.ts";
import { formatRule, parseRule, type World } from "./rule.ts";

/** Some programs put keys of their own before the rule. Golly needs no more than the `x =`. */
const HEADER =
  /^x\s*=\s*(-?\d+)(?:[\s,;]+y\s*=\s*(-?\d+))?(?:[\s,;]+(?!rule)[a-z]+\s*=\s*[-\w]+)*[\s,;]*(rule\s*[=:]?)?/i;
/** Where cells begin on the line of the header, as they do once a forum has joined the lines. */
const CELLS_AFTER_RULE = /\s(?=[\dbo-z]*[$!]|[\db]*o[\dbo]*$)/;
const POSITION = /^#CXRLE\b.*?\bPos\s*=\s*(-?\d+)\s*,\s*(-?\d+)/;
/** The longest line that the format allows. */
const LINE_LENGTH = 70;

/** No text holds it. */
const END_OF_FILE = "\0";
const TWO_STATES = "Only two states are supported: b for dead and o for live.";

export function readRle(text: string): ReadCells {
  const list = cellList();
  const readRuns = runReader(list);
  let world: World | undefined;
  let size: Size | undefined;
  let origin: ReadCells["origin"];
  let hasBegun = false;
  eachLine(text, (written) => {
    const line = written.trim();
    if (line === "" || (!hasBegun && line.startsWith("!"))) return false;
    if (line.startsWith("#")) {
      const position = POSITION.exec(line);
      if (position) origin = { x: Number(position[1]), y: Number(position[2]) };
      if (/^#(r\s|R\s+[^-\d]|R\s+\d*\/)/.test(line)) world = parseRule(line.slice(2));
      return false;
    }
    hasBegun = true;
    // A row may begin with a live cell written as x.
    if (size || !/^x\s*=/i.test(line)) return readRuns(line);
    const header = HEADER.exec(line);
    if (!header) throw new UserError('the header should read like "x = 3, y = 3, rule = B3/S23".');
    size = { width: Number(header[1]), height: Number(header[2] ?? 0) };
    const rest = line.slice(header[0].length).trim();
    if (!header[3]) return readRuns(rest);
    const end = CELLS_AFTER_RULE.exec(rest)?.index ?? rest.length;
    const rule = rest.slice(0, end).replace(/[,;]\s*(?:[a-z]{2,}\s*=.*)?$/i, "");
    if (rule !== "") world = parseRule(rule);
    return readRuns(rest.slice(end));
  });
  // The last `!` may be missing, but not the symbol after a count.
  readRuns(END_OF_FILE);
  return { cells: list.cells(), world, size, origin };
}

/** Takes the runs a line at a time, as a count may span two, and tells when it has met the `!`. */
export function runReader(list: CellList): (line: string) => boolean {
  let [x, y] = [0, 0];
  let count: number | undefined;
  let hasEnded = false;
  return (line) => {
    for (let at = 0; at < line.length && !hasEnded; at++) {
      const symbol = line[at];
      if (symbol >= "0" && symbol <= "9") {
        count = (count ?? 0) * 10 + Number(symbol);
        if (count > FARTHEST) throw new UserError("a run is longer than the limit of a billion.");
        continue;
      }
      const length = count ?? 1;
      if (symbol === "b" || symbol === ".") x += length;
      else if (symbol === "A" || (symbol >= "o" && symbol <= "z")) {
        // Collections pick out parts of a pattern with x, y and z. Before a capital, they are states.
        if (symbol !== "A" && symbol !== "o" && /[A-X]/.test(line[at + 1] ?? ""))
          throw new UserError(TWO_STATES);
        list.add(x, y, length);
        x += length;
      } else if (symbol === "$") [x, y] = [0, y + length];
      else if (symbol === "!" || (symbol === END_OF_FILE && count === undefined)) hasEnded = true;
      else if (/\s/.test(symbol)) continue;
      else throw new UserError(describeStray(symbol));
      count = undefined;
    }
    return hasEnded;
  };
}

function describeStray(symbol: string): string {
  if (symbol === END_OF_FILE)
    return "the pattern ends in the middle of a run. Is the file cut short?";
  const remedy = /[B-X]/.test(symbol)
    ? TWO_STATES
    : "Cells are b and o, $ ends a row, and a comment starts with #.";
  return `${quoted(symbol)} has no meaning in RLE. ${remedy}`;
}

/** A board is written whole, so that the cells keep their places on it. */
export function writeRle(pattern: Pattern, name?: string): string {
  const box = extentOf(pattern);
  const lines = name ? [`#N ${name.replace(/\s+/g, " ")}`] : [];
  lines.push(`x = ${box.width}, y = ${box.height}, rule = ${formatRule(pattern)}`);
  let line: string[] = [];
  let length = 0;
  for (const run of runsOf(inReadingOrder(pattern.cells, box))) {
    if (length + run.length > LINE_LENGTH) {
      lines.push(line.join(""));
      [line, length] = [[], 0];
    }
    line.push(run);
    length += run.length;
  }
  return `${lines.join("\n")}\n${line.join("")}\n`;
}

function* runsOf(cells: Cells): Generator<string> {
  const run = (length: number, symbol: string): string => (length > 1 ? length + symbol : symbol);
  let [x, y] = [0, 0];
  for (let at = 0; at < cells.length; ) {
    if (cells[at + 1] > y) {
      yield run(cells[at + 1] - y, "$");
      [x, y] = [0, cells[at + 1]];
    }
    if (cells[at] > x) yield run(cells[at] - x, "b");
    const first = cells[at];
    for (x = first; cells[at] === x && cells[at + 1] === y; at += 2) x++;
    yield run(x - first, "o");
  }
  yield "!";
}
