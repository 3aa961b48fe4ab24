/** Any Life file, gzipped or not, recognised by what it holds. */

import { constants, gunzipSync } from "node:zlib";
import { MEGABYTE, readUserFile } from "../../../io/files.ts";
import { decodeText } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import { SURENESS, type Sureness } from "../../../kit/formats.ts";
import {
  type Bounds,
  boxOf,
  type Cells,
  inReadingOrder,
  LIFE,
  type Pattern,
  shifted,
} from "../model/pattern.ts";
import { readApgcode } from "./apgcode.ts";
import { readLife106 } from "./life106.ts";
import { readMacrocell } from "./macrocell.ts";
import { readMCell } from "./mcell.ts";
import { eachLine, type ReadCells } from "./pattern-builder.ts";
import { asPlaintext, readLife105, readPlaintext } from "./plaintext.ts";
import { readRle } from "./rle.ts";
import type { World } from "./rule.ts";

/** Before and after unzipping. The RLE of a soup with the most cells allowed fits. */
const MOST_BYTES = 64 * MEGABYTE;
/** Comments this long at the head of a file still leave its cells in sight. */
const SAMPLE_BYTES = 256 * 1024;

const HEADER = /^\s*(?:#Life|#MCell|!|\[M2\])/i;
/** As the Life formats write one. */
const COMMENT = /^#(?:[CDNOPR] |\s*claim\b)/im;

type Parser = (text: string) => ReadCells;

/** `world` replaces the file's own rule and board. */
export function loadPattern(file: string, world?: World): Promise<Pattern> {
  return readUserFile(file, MOST_BYTES, (bytes) => readPattern(bytes, world));
}

export function readPattern(bytes: Uint8Array, world?: World): Pattern {
  const text = decodeText(isGzip(bytes) ? unzipped(bytes) : bytes);
  const parse = pictureParserFor(text) ?? parserFor(text);
  if (!parse) {
    throw new UserError(
      "the file holds no pattern. Use RLE, plaintext (.cells), Life 1.05 or 1.06, macrocell, MCell or " +
        "an apgcode.",
    );
  }
  const parsed = parse(text);
  const { rule, bounds } = world ?? parsed.world ?? { rule: LIFE };
  const cells = distinct(parsed.cells);
  if (bounds) return { rule, bounds, cells: placed({ ...parsed, cells }, bounds) };
  return { rule, cells, apgcode: parsed.apgcode };
}

/** How far a file that starts with these bytes shows itself to be a pattern. It never throws. */
export function surenessOf(bytes: Uint8Array): Sureness | undefined {
  try {
    const sample = isGzip(bytes)
      ? gunzipSync(bytes.subarray(0, 16 * 1024), { finishFlush: constants.Z_SYNC_FLUSH })
      : bytes;
    const text = decodeText(sample.subarray(0, SAMPLE_BYTES));
    const parser = parserFor(text);
    if (!parser) return undefined;
    if (HEADER.test(text.slice(0, 1024)) || /^[ \t]*x *= *\d/im.test(text))
      return SURENESS.declared;
    // Pairs of numbers could be anything, and so could a picture, unless it is in the usual signs.
    const isUsual = !/[^\s.Oo]/.test(text.replace(/^[ \t]*[#!][^#.\n].*/gm, "")) && /o/i.test(text);
    const isPlain = parser === readLife106 || (parser === readPlaintext && !isUsual);
    return isPlain && !COMMENT.test(text) ? SURENESS.remote : SURENESS.likely;
  } catch {
    return undefined;
  }
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function unzipped(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_BYTES });
  } catch (error) {
    throw new UserError(
      (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE"
        ? `unzipped, it is larger than the limit of ${MOST_BYTES / MEGABYTE} MB.`
        : "the gzip data is damaged or cut short. Fetch the file again.",
    );
  }
}

/** The first line that is not a comment decides, unless a comment before it names the format. */
function parserFor(text: string): Parser | undefined {
  let parser: Parser | undefined;
  let hasBlocks = false;
  eachLine(text, (written) => {
    const line = written.trim();
    hasBlocks ||= /^#P\b/i.test(line);
    if (/^\[M2\]/i.test(line)) parser = readMacrocell;
    else if (/^#Life\s*1\.05/i.test(line)) parser = readLife105;
    else if (/^#Life\s*1\.06/i.test(line)) parser = readLife106;
    else if (/^#MCell/i.test(line)) parser = readMCell;
    else if (line === "" || /^[#!]/.test(line)) return false;
    else if (/^x[spq]\d+_/i.test(line)) parser = readApgcode;
    else if (/^[-+]?\d+\s+[-+]?\d+$/.test(line)) parser = readLife106;
    else if (/^[.Oo*]+$/.test(line) || /^[.*][.Oo*X]|^(?:\d*[.O])+$/.test(line)) {
      parser = hasBlocks ? readLife105 : readPlaintext;
    } else if (/^(x\s*=|[\dboxyz]*[$!]|[\db]*o[\dbo]*$)/i.test(line)) parser = readRle;
    return true;
  });
  return parser;
}

/** For a file that is nothing but a picture, with no comments. A lone `o` means the same in RLE. */
function pictureParserFor(text: string): Parser | undefined {
  const plain = /^[\s\d]*$|^\s*[!$b]/.test(text) ? undefined : asPlaintext(text);
  // Beside dots, spaces are only an indent.
  const isUsual = text.includes(".") && !/[^\s.Oo*]/.test(text);
  return plain === undefined || isUsual ? undefined : () => readPlaintext(plain);
}

/** Formats that give places may name a cell twice. */
function distinct(cells: Cells): Cells {
  const box = boxOf(cells);
  const sorted = inReadingOrder(cells, box);
  let used = 0;
  for (let at = 0; at < sorted.length; at += 2) {
    if (used > 0 && sorted[at] === sorted[used - 2] && sorted[at + 1] === sorted[used - 1])
      continue;
    sorted[used++] = sorted[at];
    sorted[used++] = sorted[at + 1];
  }
  return shifted(sorted.subarray(0, used), box.x, box.y);
}

/** As Golly places it: where the file says, or else in the middle. */
function placed({ cells, origin, size }: ReadCells, bounds: Bounds): Cells {
  const box = boxOf(cells);
  const board = `${bounds.edges === "torus" ? "torus" : "board"} of ${bounds.width} x ${bounds.height}`;
  if (box.width > bounds.width || box.height > bounds.height) {
    const excess = box.width > bounds.width ? "wider" : "taller";
    throw new UserError(
      `the pattern is ${excess} than its ${board}. Make that larger in the rule.`,
    );
  }
  const half = (length: number): number => Math.floor(length / 2);
  const centred = { x: -box.x - half(box.width), y: -box.y - half(box.height) };
  const wanted = origin ?? (size ? { x: -half(size.width), y: -half(size.height) } : centred);
  const shiftFor = ({ x, y }: typeof centred): number[] => [
    x + half(bounds.width),
    y + half(bounds.height),
  ];
  const [dx, dy] = shiftFor(wanted);
  const [left, top] = [box.x + dx, box.y + dy];
  const isOnBoard =
    left >= 0 && top >= 0 && left + box.width <= bounds.width && top + box.height <= bounds.height;
  if (isOnBoard || cells.length === 0) return shifted(cells, dx, dy);
  if (origin && bounds.edges === "dead") {
    throw new UserError(`the pattern's position puts it outside its ${board}. Make that larger.`);
  }
  const [x, y] = shiftFor(centred);
  return shifted(cells, x, y);
}
