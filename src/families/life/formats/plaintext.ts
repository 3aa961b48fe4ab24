/** The formats that draw their cells: plaintext (.cells), and Life 1.05 with its placed blocks. */

import { UserError } from "../../../kit/errors.ts";
import { quoted } from "../../../kit/user-text.ts";
import { extentOf, isLife, type Pattern } from "../model/pattern.ts";
import { type CellList, cellList, eachLine, type ReadCells } from "./pattern-builder.ts";
import { formatRule, parseRule, type World } from "./rule.ts";

/** A character to a cell, so this keeps a written file within what can be read again. */
const LARGEST_PICTURE = 50_000_000;

const LIVE = "Oo*X#@■█";
const HASH_ROW = /^[#.]+$/;

/** Between rows, an empty line is a row of dead cells. */
export function readPlaintext(text: string): ReadCells {
  const list = cellList();
  let world: World | undefined;
  let indent: string | undefined;
  let [width, height, y] = [0, 0, 0];
  const isHashLive = /^[ \t]*[#.]*(?:\.#|#\.)[#.]*[ \t]*$/m.test(text);
  eachLine(text, (written) => {
    const line = written.trim();
    const rule = /^(?:!\s*rule\s*[:=]|#r\s)(.*)/i.exec(line);
    if (rule) world = parseRule(rule[1]);
    const isComment =
      line.startsWith("!") || (line.startsWith("#") && !(isHashLive && HASH_ROW.test(line)));
    if (isComment || (line === "" && indent === undefined)) return;
    if (line !== "") {
      const margin = written.slice(0, written.indexOf(line));
      indent ??= margin;
      if (margin !== indent) throw new UserError("the rows are unevenly indented. Use . for dead.");
      [width, height] = [Math.max(width, addRow(list, line, 0, y)), y + 1];
    }
    y++;
  });
  return { cells: list.cells(), world, size: { width, height } };
}

export function readLife105(text: string): ReadCells {
  const list = cellList();
  let world: World | undefined;
  let [x, y] = [0, 0];
  eachLine(text, (written) => {
    const line = written.trim();
    if (/^#R\s/i.test(line)) world = parseRule(line.slice(2));
    else if (/^#P\b/i.test(line)) [x, y] = parsePlace(line.slice(2).trim() || "0 0");
    else if (line !== "" && !line.startsWith("#")) addRow(list, line, x, y++);
  });
  return { cells: list.cells(), world, origin: { x: 0, y: 0 } };
}

export function parsePlace(text: string): [number, number] {
  const found = /^([-+]?\d+)[\s,;]+([-+]?\d+)$/.exec(text.replaceAll("−", "-"));
  if (found) return [Number(found[1]), Number(found[2])];
  throw new UserError(`${quoted(text)} is not a place. Write two whole numbers, as in "-1 4".`);
}

/** Gives the row's width. David Bell's programs put a count before a sign that repeats. */
function addRow(list: CellList, row: string, x: number, y: number): number {
  let at = 0;
  for (const [, count, sign] of row.matchAll(/(\d*)(\D|$)/g)) {
    if (count === "" && sign === "") break;
    const length = count === "" ? 1 : Number(count);
    if (sign !== "" && LIVE.includes(sign)) list.add(x + at, y, length);
    else if (sign !== ".") {
      throw new UserError(`${quoted(sign || count)} is not a cell. Use . for dead and O for live.`);
    }
    at += length;
  }
  return at;
}

/**
 * A picture as Golly pastes it: a space is a dead cell too, and the one other sign is a live one.
 * With two such signs it would be prose, or a pattern of more states. Gives it as plaintext.
 */
export function asPlaintext(picture: string): string | undefined {
  const live = /[^\s.,]/u.exec(picture)?.[0];
  if (!live || /[^\s.,]/u.test(picture.replaceAll(live, "")) || picture.includes("\t"))
    return undefined;
  return picture.replace(/[ ,\u00a0]/g, ".").replaceAll(live, "O");
}

/** The format has no place for a rule, so any but Life on the open plane goes in a comment. */
export function writePlaintext(pattern: Pattern, name?: string): string {
  const { cells, bounds, rule } = pattern;
  const box = extentOf(pattern);
  if (box.width * box.height > LARGEST_PICTURE) {
    const size = `${box.width} x ${box.height}`;
    throw new UserError(`${size} is past the limit of 50 million cells for plaintext. Use RLE.`);
  }
  const stride = Math.max(1, box.width) + 1;
  const picture = Buffer.alloc(stride * Math.max(1, box.height), `${".".repeat(stride - 1)}\n`);
  const live = "O".charCodeAt(0);
  for (let at = 0; at < cells.length; at += 2) {
    picture[(cells[at + 1] - box.y) * stride + cells[at] - box.x] = live;
  }
  const title = name ? `!Name: ${name.replace(/\s+/g, " ")}\n` : "";
  const world = bounds || !isLife(rule) ? `!Rule: ${formatRule(pattern)}\n` : "";
  return title + world + picture.toString("latin1");
}
