/**
 * The .xd text format: headers, grid and clues, parted by blank lines or under `## ` headings.
 * Lines are told apart by their shape, so the number of blank lines does not matter.
 */

import { decodeText } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import {
  type Cells,
  type Crossword,
  type CrosswordFormat,
  checkSize,
  clueFor,
  clueText,
  type Light,
  lightsOf,
  looksOf,
  marksOf,
  type ReadCrossword,
  solutionCells,
  toCrossword,
} from "./clued-grid.ts";
import type { DiagramLine } from "./diagram.ts";
import { fromXdMarkup, toXdMarkup } from "./rich-text.ts";
import { answerIn, CLUE, type ClueLine, clueLineOf, cluesOf } from "./xd-clues.ts";
import { readDesign, writeDesign } from "./xd-design.ts";

/** A remark on a clue, such as `A1 ^Hint: ...`. */
const CLUE_REMARK = /^[AD]\d+\.? +\^[\w:-]+:/;
const HEADER = /^([\w -]+):(.*)$/s;
const SECTIONS_READ = ["metadata", "grid", "clues", "start", "design"];
/** Signs that stand for a rebus in a grid that we write. */
const REBUS_KEYS = [..."123456789@$%&+!^<>αβγδεζηθικλμνξπρστυφχψω"];

export const xd: CrosswordFormat = { recognises, read, write };

function recognises(bytes: Uint8Array): boolean {
  const text = Buffer.from(bytes.subarray(0, 1 << 17))
    .toString("latin1")
    .replaceAll("\0", "");
  return /^[ \t\xc2\xa0]*[AD]\d+\.[ \t\xc2\xa0].{0,1000}~|^## +clues\s+[AD]\d+\./im.test(text);
}

function read(bytes: Uint8Array): ReadCrossword {
  const sections = sectionsOf(decodeText(bytes).normalize("NFC"));
  const texts = (name: string): string[] => (sections.get(name) ?? []).map(({ text }) => text);
  const headers = new Map(
    texts("metadata").map((text) => {
      const [, key = "", value = ""] = HEADER.exec(text) ?? [];
      return [key.trim().toLowerCase(), value.trim()];
    }),
  );
  const notes = new Set<string>();
  const signs = signsOf(sections.get("grid") ?? []);
  const clueLines = (sections.get("clues") ?? []).map(clueLineOf);
  const answers = answersOf(signs, rebusesIn(headers.get("rebus"), notes), clueLines);

  const designAt = readDesign(texts("design"), answers, notes);
  const special = headers.get("special")?.toLowerCase();
  // Small letters are special cells, unless the whole grid is typed in them.
  const hasSpecial = special !== undefined || signs.flat().some((sign) => /\p{Lu}/u.test(sign));
  const specialLook = special?.startsWith("shade") ? { isShaded: true } : { isCircled: true };
  const marks = marksOf(answers, (x, y) => ({
    ...(hasSpecial && /[a-z]/.test(signs[y][x]) && specialLook),
    ...designAt(x, y),
  }));

  const filled = completed(answers, lightsOf(answers, marks.bars), clueLines);
  const clues = cluesOf(clueLines, lightsOf(filled, marks.bars), notes);
  const start = texts("start").map((text) => [...text]);
  const given = (x: number, y: number): string | undefined =>
    /[\p{L}\p{N}]/u.test(start[y]?.[x] ?? "") ? start[y][x] : undefined;
  const [title, author, copyright] = ["title", "author", "copyright"].map((key) =>
    fromXdMarkup(headers.get(key) ?? "", notes),
  );
  const parts = { answers: filled, given, marks, ...clues, title, author, copyright };
  const record = toCrossword(parts, notes);
  if (headers.get("notes") || [...sections.keys()].some((name) => !SECTIONS_READ.includes(name))) {
    notes.add("its notes were left out.");
  }
  return { record, notes: [...notes] };
}

function sectionsOf(file: string): Map<string, DiagramLine[]> {
  const sections = new Map<string, DiagramLine[]>();
  let heading: string | undefined;
  let isComment = false;
  for (const [at, typed] of file.split("\n").entries()) {
    const text = typed.trim();
    if (isComment || text.startsWith("<!--")) {
      isComment = !text.includes("-->");
      continue;
    }
    if (text === "" || CLUE_REMARK.test(text)) continue;
    if (/^##\s+\w/.test(text)) {
      heading = text.slice(2).trim().toLowerCase();
      continue;
    }
    const name = heading ?? sectionByShape(text, sections);
    const lines = sections.get(name) ?? [];
    lines.push({ line: at + 1, text });
    sections.set(name, lines);
  }
  return sections;
}

function sectionByShape(text: string, before: ReadonlyMap<string, unknown>): string {
  if (before.has("grid") && CLUE.test(text) && /\s/.test(text)) return "clues";
  if (before.has("clues")) return "notes";
  return !before.has("grid") && /[:\s]/.test(text) ? "metadata" : "grid";
}

function signsOf(lines: readonly DiagramLine[]): Cells {
  const cells = lines.map(({ text }) => [...text]);
  checkSize(cells[0]?.length ?? 0, cells.length);
  const ragged = cells.findIndex((row) => row.length !== cells[0].length);
  if (ragged < 0) return cells;
  throw new UserError(
    `this row has ${cells[ragged].length} cells, but the first has ${cells[0].length}.`,
    { line: lines[ragged].line },
  );
}

/** As in `1=ONE 2=TWO`. After a bar come other answers that a solver may give. */
function rebusesIn(header: string | undefined, notes: Set<string>): Map<string, string> {
  const rules = (header ?? "").split(/\s+|(?<!\\),(?=.=)/).filter(Boolean);
  return new Map(
    rules.flatMap((rule) => {
      const [, keys, options] = /^(.[^=]*)=(.+)$/u.exec(rule) ?? [];
      if (!keys) throw new UserError('write each as "1=HEART".', { key: "Rebus" });
      const [first, ...others] = options.replace(/(?<!\\),$/, "").split(/(?<!\\)\|/);
      if (others.length > 0) notes.add("where a cell has several answers, the first was kept.");
      // Several keys share out the answer, a letter or a bracket to each.
      const texts = [...keys].length > 1 ? first.match(/\([^()]*\)|\\?./gu) : [first];
      return [...keys].map((key, at) => [key, (texts?.[at] ?? "").replace(/\\(.)|[()]/g, "$1")]);
    }),
  );
}

/** A dot is a block in newer files and an unfilled cell in older ones. The clues show which. */
function answersOf(
  signs: Cells,
  rebuses: ReadonlyMap<string, string>,
  clueLines: readonly ClueLine[],
): Cells {
  const [dotsAsBlocks, dotsAsCells] = [/[#_■█.]/, /[#_■█]/].map((block) =>
    signs.map((row) =>
      row.map((sign) => rebuses.get(sign) ?? (block.test(sign) ? "#" : sign.replace(/[?*]/, "."))),
    ),
  );
  const fitting = (cells: Cells): number =>
    withAnswers(lightsOf(cells), clueLines).filter(
      ([{ letters }, answer]) => answer.length === letters.join("").length,
    ).length;
  return fitting(dotsAsCells) > fitting(dotsAsBlocks) ? dotsAsCells : dotsAsBlocks;
}

function withAnswers(lights: readonly Light[], clueLines: readonly ClueLine[]): [Light, string][] {
  const answers = new Map(
    clueLines.map(({ direction, number, parts }) => [direction + number, answerIn(parts[1] ?? "")]),
  );
  return lights.map((light) => [light, answers.get(light.direction + light.number) ?? ""]);
}

/** A cell that the grid leaves open takes its letter from the answer after a clue. */
function completed(
  answers: Cells,
  lights: readonly Light[],
  clueLines: readonly ClueLine[],
): Cells {
  const cells = answers.map((row) => [...row]);
  for (const [{ x, y, direction, letters }, answer] of withAnswers(lights, clueLines)) {
    if ([...answer].length !== letters.length) continue;
    for (const [at, letter] of [...answer].entries()) {
      const [column, row] = direction === "across" ? [x + at, y] : [x, y + at];
      if (cells[row][column] === "." && /[\p{L}\p{N}]/u.test(letter)) cells[row][column] = letter;
    }
  }
  return cells;
}

function rebusKeysOf({ solution }: Crossword): Map<string, string> {
  const texts = [...new Set(solution?.rebus?.map(({ text }) => text))];
  const free = REBUS_KEYS.filter((key) => !solution?.rows.some((row) => row.includes(key)));
  if (texts.length <= free.length) return new Map(texts.map((text, at) => [text, free[at]]));
  throw new UserError("an .xd file cannot hold so many rebus cells. Export to ipuz instead.");
}

function write(record: Crossword): Uint8Array {
  const { puzzle } = record;
  const answers = solutionCells(record);
  const lights = lightsOf(answers, puzzle.bars);
  const keys = rebusKeysOf(record);
  const [Title, Author, Copyright] = [
    puzzle.title || "Crossword",
    puzzle.author,
    puzzle.copyright,
  ].map((text) => text && toXdMarkup(text));
  const Rebus = [...keys]
    .map(([text, key]) => `${key}=${text.replace(/[|,()\\]/g, "\\$&")}`)
    .join(" ");
  const Form = puzzle.bars?.length ? "barred" : undefined;
  const headers = Object.entries({ Title, Author, Copyright, Rebus, Form }).flatMap(
    ([key, text]) => (text ? `${key}: ${text.replace(/\s+/g, " ")}` : []),
  );
  const clues = (["across", "down"] as const).map((direction) =>
    lights
      .filter((light) => light.direction === direction)
      .map((light) => {
        const name = `${direction[0].toUpperCase()}${light.number}`;
        return `${name}. ${toXdMarkup(clueText(clueFor(puzzle, light)))} ~ ${light.letters.join("")}`;
      })
      .join("\n"),
  );
  const sections = {
    Metadata: headers.join("\n"),
    Grid: answers.map((row) => row.map((cell) => keys.get(cell) ?? cell).join("")).join("\n"),
    Clues: clues.join("\n\n"),
  };
  const extras = {
    Start: puzzle.rows.some((row) => /[^#.]/.test(row)) ? puzzle.rows.join("\n") : undefined,
    Design: writeDesign(looksOf(puzzle)),
  };
  // Older programs know only the form without headings, but that has no place for the extras.
  const text = Object.values(extras).some(Boolean)
    ? Object.entries({ ...sections, ...extras })
        .flatMap(([heading, body]) => (body ? `## ${heading}\n\n${body}` : []))
        .join("\n\n")
    : Object.values(sections).join("\n\n\n");
  return Buffer.from(`${text}\n`);
}
