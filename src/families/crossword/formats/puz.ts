/** Across Lite's .puz. It stores no numbers: clues run in number order, Across before Down. */

import { decodeWindows1252 } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Direction } from "../model/slots.ts";
import {
  type Cells,
  type Crossword,
  type CrosswordFormat,
  cellsOf,
  checkSize,
  clueFor,
  clueText,
  lightsOf,
  marksOf,
  parseClue,
  type ReadCrossword,
  solutionCells,
  toCrossword,
  unsupported,
} from "./clued-grid.ts";
import { damaged, extrasOf, rebusesIn } from "./puz-extras.ts";
import {
  AT,
  checksum,
  checksumsOf,
  MAGIC,
  MARK,
  type PuzParts,
  STATE,
  TYPE,
  versionOf,
  ZERO,
} from "./puz-layout.ts";

/** Bytes that a web server or mail program may have left before the header. */
const MOST_PREAMBLE = 1024;

export const puz: CrosswordFormat = {
  recognises: (bytes) => startOf(bytes) >= 0,
  read,
  write,
  losses,
};

function startOf(bytes: Uint8Array): number {
  return Buffer.from(bytes.subarray(0, MOST_PREAMBLE)).indexOf(MAGIC) - AT.magic;
}

function read(bytes: Uint8Array): ReadCrossword {
  if (startOf(bytes) < 0) throw new UserError("this is not a .puz file.");
  const { extras, ...parts } = split(Buffer.from(bytes.subarray(startOf(bytes))));
  for (const { name, at, bytes: sum } of checksumsOf(parts)) {
    if (!sum.equals(parts.header.subarray(at, at + sum.length))) {
      throw damaged(`its ${name} checksum is wrong`);
    }
  }
  if (parts.header.readUInt16LE(AT.type) === TYPE.diagramless)
    throw unsupported("diagramless puzzles");
  if (parts.header[AT.state] & STATE.locked) {
    throw new UserError("locked puzzles are not supported. Unlock it with its key, and save it.");
  }
  const notes = new Set(parts.notepad.length > 0 ? ["its notepad was left out."] : []);
  const record = decode(parts, extras, notes);
  return { record, notes: [...notes] };
}

function split(file: Buffer): PuzParts & { extras: Map<string, Buffer> } {
  let at = 0;
  const take = (length: number): Buffer => {
    if (length < 0 || at + length > file.length) throw damaged("it ends too soon");
    at += length;
    return file.subarray(at - length, at);
  };
  const takeString = (): Buffer => take(file.indexOf(0, at) + 1 - at || -1).subarray(0, -1);
  const header = take(AT.grids);
  checkSize(header[AT.width], header[AT.height]);
  const [answers, filled] = [0, 1].map(() => take(header[AT.width] * header[AT.height]));
  const about = Array.from({ length: 3 }, takeString);
  const clues = Array.from({ length: header.readUInt16LE(AT.clueCount) }, takeString);
  const notepad = at < file.length ? takeString() : Buffer.of();
  const extras = new Map<string, Buffer>();
  while (/^[A-Z]{4}$/.test(file.toString("latin1", at, at + 4))) {
    const head = take(8);
    const name = head.toString("latin1", 0, 4);
    const data = take(head.readUInt16LE(4) + 1).subarray(0, -1);
    if (checksum(data) !== head.readUInt16LE(6)) throw damaged(`its ${name} checksum is wrong`);
    extras.set(name, data);
  }
  return { header, answers, filled, about, clues, notepad, extras };
}

function decode(
  { header, answers: grid, filled, about, clues }: PuzParts,
  extras: ReadonlyMap<string, Buffer>,
  notes: Set<string>,
): Crossword {
  // Version 1 is Latin-1 by the book, but was written on Windows.
  const text = (bytes: Buffer): string =>
    versionOf(header) >= 2 ? bytes.toString("utf8") : decodeWindows1252(bytes);
  const width = header[AT.width];
  const isSolved = !(header[AT.state] & STATE.noSolution);
  const extra = (name: string): Buffer => extras.get(name) ?? Buffer.of();
  const [flags, rebuses] = [extra("GEXT"), rebusesIn(extra("GRBS"), text(extra("RTBL")))];
  const answers = Array.from({ length: header[AT.height] }, (_, y) =>
    [...decodeWindows1252(grid.subarray(y * width, (y + 1) * width))].map((cell, x) => {
      if (cell === ".") return "#";
      return isSolved ? (rebuses[y * width + x] ?? cell.replace("-", ".")) : ".";
    }),
  );
  const lights = lightsOf(answers);
  if (lights.length !== clues.length) {
    throw damaged(`its grid has ${lights.length} entries, but it has ${clues.length} clues`);
  }
  const [across, down] = (["across", "down"] as Direction[]).map((direction) =>
    lights.flatMap((light, at) =>
      light.direction === direction
        ? parseClue(light.number, text(clues[at]), light.letters.length)
        : [],
    ),
  );
  // Other letters in the second grid are a solver's work so far.
  const given = (x: number, y: number): string | undefined => {
    const at = y * width + x;
    return flags[at] & MARK.given && filled[at] === grid[at] ? answers[y][x] : undefined;
  };
  const [title, author, copyright] = about.map(text);
  const marks = marksOf(answers, (x, y) => ({
    isCircled: !!(flags[y * width + x] & MARK.circled),
  }));
  return toCrossword({ answers, marks, given, across, down, title, author, copyright }, notes);
}

function losses({ puzzle }: Crossword): string[] {
  return puzzle.shaded?.length ? ["a .puz file has no shading, so shaded cells are circled."] : [];
}

/** Writes version 1.3, which every program reads, unless the text needs the UTF-8 of 2.0. */
function write(record: Crossword): Uint8Array {
  const { puzzle } = record;
  const [answers, diagram] = [solutionCells(record), cellsOf(puzzle.rows)];
  checkSize(answers[0].length, answers.length);
  if (puzzle.bars?.length)
    throw new UserError("a .puz file has no bars. Export to ipuz or xd instead.");
  const about = [puzzle.title, puzzle.author, puzzle.copyright].map((text) =>
    (text ?? "").replace(/\p{Cc}/gu, " "),
  );
  const clues = lightsOf(answers).map((light) => clueText(clueFor(puzzle, light)));
  const rebuses = record.solution?.rebus?.map(({ text }) => text) ?? [];
  const encoding = [...about, ...clues, ...rebuses].every(isLatin1) ? "latin1" : "utf8";
  const parts: PuzParts = {
    header: headerFor(answers, clues.length, encoding === "latin1" ? "1.3" : "2.0"),
    answers: gridBytes(cellsOf(record.solution?.rows ?? []), encoding),
    filled: gridBytes(diagram, encoding),
    about: about.map((text) => Buffer.from(text, encoding)),
    clues: clues.map((text) => Buffer.from(text, encoding)),
    notepad: Buffer.of(),
  };
  for (const { at, bytes } of checksumsOf(parts)) bytes.copy(parts.header, at);
  const strings = [...parts.about, ...parts.clues, parts.notepad].flatMap((text) => [text, ZERO]);
  return Buffer.concat([
    parts.header,
    parts.answers,
    parts.filled,
    ...strings,
    ...extrasOf(record, encoding),
  ]);
}

function isLatin1(text: string): boolean {
  return /^[ -~\xa0-\xff]*$/.test(text);
}

function headerFor(answers: Cells, clueCount: number, version: string): Buffer {
  const header = Buffer.alloc(AT.grids);
  header.write(MAGIC, AT.magic);
  header.write(version, AT.version);
  header[AT.width] = answers[0].length;
  header[AT.height] = answers.length;
  header.writeUInt16LE(clueCount, AT.clueCount);
  header.writeUInt16LE(TYPE.plain, AT.type);
  return header;
}

function gridBytes(cells: Cells, encoding: "latin1" | "utf8"): Buffer {
  const letters = cells.flat().map((cell) => ({ "#": ".", ".": "-" })[cell] ?? cell);
  const wide = letters.find(
    (letter) => !isLatin1(letter) || Buffer.byteLength(letter, encoding) > 1,
  );
  if (wide) throw new UserError(`a .puz grid cannot hold "${wide}" here. Export to ipuz instead.`);
  return Buffer.from(letters.join(""), encoding);
}
