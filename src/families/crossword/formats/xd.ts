/**
 * The .xd text format: headers, grid and clues, parted by blank lines or under `## ` headings.
 * Lines are told apart by their shape, so the number of blank lines does not matter.
 */

import { decodeText } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Clue } from "../schema.ts";
import {
  type Cells,
  CIRCLES_NOTE,
  type Crossword,
  type CrosswordFormat,
  checkSize,
  clueFor,
  clueText,
  type Direction,
  lightFinder,
  lightsOf,
  parseClue,
  type ReadCrossword,
  solutionCells,
  toCrossword,
  unsupported,
} from "./clued-grid.ts";

interface Line {
  readonly number: number;
  readonly text: string;
}

const CLUE = /^([AD])(\d{1,6})\.(.*)$/s;
/** A remark on a clue, such as `A1 ^Hint: ...`. */
const CLUE_REMARK = /^[AD]\d+\.? +\^\w+:/;
const HEADER = /^([\w -]+):(.*)$/s;

export const xd: CrosswordFormat = { recognises, read, write };

function recognises(bytes: Uint8Array): boolean {
  const text = Buffer.from(bytes.subarray(0, 1 << 17))
    .toString("latin1")
    .replaceAll("\0", "");
  return /^[ \t]*[AD]\d+\. .{0,1000}~/m.test(text);
}

function read(bytes: Uint8Array): ReadCrossword {
  const sections = sectionsOf(decodeText(bytes).normalize("NFC"));
  const section = (name: string): Line[] => sections.get(name) ?? [];
  const headers = new Map(
    section("metadata").map(({ text }) => {
      const [, key = "", value = ""] = HEADER.exec(text) ?? [];
      return [key.trim().toLowerCase(), value.trim()];
    }),
  );
  if (headers.get("rebus")) throw unsupported("rebus squares");
  const answers = gridOf(section("grid"));
  const start = section("start").map(({ text }) => [...text]);
  const record = toCrossword({
    answers,
    given: (x, y) => (/[\p{L}\p{N}]/u.test(start[y]?.[x] ?? "") ? start[y][x] : undefined),
    ...cluesOf(section("clues"), answers),
    title: headers.get("title"),
    author: headers.get("author"),
    copyright: headers.get("copyright"),
  });
  const hasCircles = !!headers.get("special") || sections.has("design");
  const notes = [
    ...(hasCircles ? [CIRCLES_NOTE] : []),
    ...(sections.has("notes") ? ["its notes were left out."] : []),
  ];
  return { record, notes };
}

function sectionsOf(file: string): Map<string, Line[]> {
  const sections = new Map<string, Line[]>();
  let heading: string | undefined;
  for (const [at, typed] of file.split("\n").entries()) {
    const text = typed.trim();
    if (text === "" || CLUE_REMARK.test(text) || /^<!--.*-->$/.test(text)) continue;
    if (/^## +\w/.test(text)) {
      heading = text.slice(2).trim().toLowerCase();
      continue;
    }
    const name = heading ?? sectionByShape(text, sections);
    const lines = sections.get(name) ?? [];
    lines.push({ number: at + 1, text });
    sections.set(name, lines);
  }
  return sections;
}

function sectionByShape(text: string, before: ReadonlyMap<string, unknown>): string {
  if (before.has("grid") && CLUE.test(text)) return "clues";
  if (before.has("clues")) return "notes";
  return !before.has("grid") && /[:\s]/.test(text) ? "metadata" : "grid";
}

function gridOf(lines: readonly Line[]): Cells {
  const cells = lines.map(({ text }) => [...text.replace(/[_■]/g, "#")]);
  checkSize(cells[0]?.length ?? 0, cells.length);
  const ragged = cells.findIndex((row) => row.length !== cells[0].length);
  if (ragged < 0) return cells;
  throw new UserError(
    `this row has ${cells[ragged].length} cells, but the first has ${cells[0].length}.`,
    {
      line: lines[ragged].number,
    },
  );
}

function cluesOf(lines: readonly Line[], answers: Cells): Record<Direction, Clue[]> {
  const findLight = lightFinder(answers);
  const clues: Record<Direction, Clue[]> = { across: [], down: [] };
  for (const { number: line, text } of lines) {
    const [, letter, number, rest] = CLUE.exec(text) ?? [];
    if (!letter || Number(number) === 0) {
      throw new UserError('write each clue as "A1. Clue ~ ANSWER".', { line });
    }
    const direction = letter === "A" ? "across" : "down";
    const letters = findLight(direction, Number(number))?.letters;
    const cut = rest.includes("~") ? rest.lastIndexOf("~") : rest.length;
    // A bar may mark where the words of a phrase part.
    const answer = rest
      .slice(cut + 1)
      .replace(/[\s|]/g, "")
      .toUpperCase();
    const inGrid = letters?.join("").toUpperCase();
    if (answer && inGrid && !inGrid.includes(".") && answer !== inGrid) {
      throw new UserError(`the grid has ${inGrid} here, but the clue gives another answer.`, {
        line,
      });
    }
    clues[direction].push(parseClue(Number(number), rest.slice(0, cut), letters?.length));
  }
  return clues;
}

function write(record: Crossword): Uint8Array {
  const { puzzle } = record;
  const answers = solutionCells(record);
  const lights = lightsOf(answers);
  const { title: Title, author: Author, copyright: Copyright } = puzzle;
  const headers = Object.entries({ Title: Title || "Crossword", Author, Copyright }).flatMap(
    ([key, text]) => (text ? `${key}: ${text.replace(/\s+/g, " ")}` : []),
  );
  const clues = (["across", "down"] as const).map((direction) =>
    lights
      .filter((light) => light.direction === direction)
      .map((light) => {
        const name = `${direction[0].toUpperCase()}${light.number}`;
        return `${name}. ${clueText(clueFor(puzzle, light))} ~ ${light.letters.join("")}`;
      })
      .join("\n"),
  );
  const sections = {
    Metadata: headers.join("\n"),
    Grid: answers.map((row) => row.join("")).join("\n"),
    Clues: clues.join("\n\n"),
  };
  // Older programs know only the form without headings, but that has no place for given letters.
  const text = puzzle.rows.some((row) => /[^#.]/.test(row))
    ? Object.entries({ ...sections, Start: puzzle.rows.join("\n") })
        .map(([heading, body]) => `## ${heading}\n\n${body}`)
        .join("\n\n")
    : Object.values(sections).join("\n\n\n");
  return Buffer.from(`${text}\n`);
}
