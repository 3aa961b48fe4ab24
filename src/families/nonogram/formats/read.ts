/**
 * Steve Simpson's .non format, with the bundles of nonogram-db. A line begins with a key, or holds
 * the runs of one row or column. Keys that are not known are passed over, as the format asks.
 */

import { stepBudget } from "../../../kit/budget.ts";
import { UserError } from "../../../kit/errors.ts";
import {
  type Imported,
  type ImportedPuzzle,
  SURENESS,
  type Sureness,
} from "../../../kit/formats.ts";
import type { Rows } from "../../../proof/grid.ts";
import { solve } from "../model/deduction.ts";
import { FILLED } from "../model/line-logic.ts";
import { puzzleOf, type Runs } from "../model/runs.ts";
import { sheetOf } from "../model/sheet.ts";
import type { NonogramPuzzle } from "../schema.ts";
import { unquoted } from "./strings.ts";

const HEADINGS = [/^[ \t]*rows\b[ \t:,;\d]*$/im, /^[ \t]*columns\b[ \t:,;\d]*$/im];
const SAMPLE_CHARACTERS = 50_000;
/** For finding the picture that a title belongs to, where the file has no goal. */
const SOLVING = { steps: 2e6, mostCells: 10_000 };

export function surenessOf(text: string, isNamed: boolean): Sureness | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const headings = HEADINGS.filter((heading) => heading.test(sample)).length;
  if (headings === 2) return SURENESS.declared;
  if (headings === 1 && /^width\W+\d/im.test(sample)) return SURENESS.likely;
  return isNamed ? SURENESS.remote : undefined;
}

interface Line {
  readonly line: number;
  readonly text: string;
}

/** A key's value, and the lines from there to the next key. */
interface Entry extends Line {
  readonly body: Line[];
}

interface Part {
  readonly line: number;
  readonly entries: Map<string, Entry>;
  /** Where a key comes that must come only once. */
  repeat?: Line;
}

export function readNon(text: string): Imported {
  const parts = partsOf(text);
  const isCredited = parts.some(({ entries }) => entries.has("by") || entries.has("copyright"));
  return {
    puzzles: parts.map((part) => {
      try {
        return puzzleIn(part, parts.length > 1);
      } catch (error) {
        if (error instanceof UserError) return error.at({ line: part.line });
        throw error;
      }
    }),
    notes: isCredited ? ["Its author and copyright are not kept. Credit them in your book."] : [],
  };
}

function partsOf(text: string): Part[] {
  const parts: Part[] = [{ line: 1, entries: new Map() }];
  let body: Line[] = [];
  for (const [at, typed] of text.split("\n").entries()) {
    const [line, part, trimmed] = [at + 1, parts[parts.length - 1], typed.trim()];
    const [, word, value] = /^([a-z]{2,})\b[\s:=]*(.*)$/is.exec(trimmed) ?? [];
    if (/^={4,}$/.test(trimmed)) {
      parts.push({ line: line + 1, entries: new Map() });
      body = [];
    } else if (word) {
      const key = word.toLowerCase();
      if (part.entries.has(key) && ["rows", "columns"].includes(key))
        part.repeat ??= { line, text: key };
      body = [];
      part.entries.set(key, { line, text: value, body });
    } else if (!trimmed.startsWith("#")) body.push({ line, text: trimmed });
  }
  const filled = parts.filter(({ entries }) => entries.size > 0);
  return filled.length > 0 ? filled : parts.slice(0, 1);
}

function puzzleIn({ line, entries, repeat }: Part, isBundled: boolean): ImportedPuzzle {
  if (repeat) {
    const reason = `\`${repeat.text}\` comes twice. Put a line of ==== between two puzzles.`;
    throw new UserError(reason, { line: repeat.line });
  }
  const puzzle = {
    rowClues: cluesIn(entries, "rows", "height"),
    columnClues: cluesIn(entries, "columns", "width"),
  };
  const goal = entries.get("goal");
  // A title names the picture, so it belongs with the answer.
  const caption = unquoted(entries.get("title")?.text ?? "");
  const rows = goal ? goalOf(goal, puzzle) : caption && solved(puzzle);
  const solution = rows && { solution: { rows, ...(caption && { caption }) } };
  return { record: { kind: "nonogram", puzzle, ...solution }, ...(isBundled && { line }) };
}

/** A blank line is a line with no runs, unless there are enough without it. */
function cluesIn(entries: Part["entries"], key: string, sizeKey: string): Runs[] {
  const entry = entries.get(key);
  const written = entry?.body.filter(({ text }) => text !== "") ?? [];
  const size = sizeIn(entries.get(sizeKey), sizeKey) ?? written.length;
  if (!entry || size === 0) {
    throw new UserError(
      `a .non file needs a line \`${key}\`, and then the runs of each, such as 2,1.`,
    );
  }
  const { body } = entry;
  const end = body.findLastIndex(({ text }) => text !== "") + 1;
  if (written.length === size) return written.map(runsIn);
  if (end <= size && body.length >= size) return body.slice(0, size).map(runsIn);
  const reason = `the ${sizeKey} is ${size}, but ${written.length} ${key} are listed. Give each a line, and write 0 for an empty one.`;
  throw new UserError(reason, { line: entry.line });
}

function sizeIn(entry: Entry | undefined, key: string): number | undefined {
  if (!entry) return undefined;
  const size = Number(/^"?(\d+)"?[\s,;]*(#.*)?$/.exec(entry.text)?.[1]);
  if (size > 0) return size;
  throw new UserError(`${key} must be a whole number, such as 15.`, { line: entry.line });
}

function runsIn({ line, text }: Line): Runs {
  const words = text
    .replace(/#.*/, "")
    .split(/[\s,;"]+/)
    .filter(Boolean);
  if (words.every((word) => /^\d{1,9}$/.test(word))) return words.map(Number).filter(Boolean);
  const reason = words.every((word) => /^\d+[a-z]?$/.test(word))
    ? "these runs have colours, or a slip. Only black-and-white nonograms can be read."
    : "runs must be whole numbers with commas between them, such as 2,1.";
  throw new UserError(reason, { line });
}

function goalOf({ line, text, body }: Entry, { rowClues, columnClues }: NonogramPuzzle): Rows {
  const [width, height] = [columnClues.length, rowClues.length];
  const cells = [text, ...body.map((more) => more.text)].join("").replace(/[\s"“”]/g, "");
  if (cells.length !== width * height) {
    const reason = `the goal has ${cells.length} cells, but a grid of ${width} x ${height} has ${width * height}. Mend it, or delete it.`;
    throw new UserError(reason, { line });
  }
  return inRows(cells.replace(/[^0.]/g, "#").replaceAll("0", "."), width);
}

function solved(puzzle: NonogramPuzzle): Rows | undefined {
  if (puzzle.rowClues.length * puzzle.columnClues.length > SOLVING.mostCells) return undefined;
  const sheet = sheetOf(puzzle);
  solve(sheet, true, stepBudget(SOLVING.steps));
  const rows = inRows(
    Array.from(sheet.cells, (it) => (it === FILLED ? "#" : ".")).join(""),
    sheet.width,
  );
  return JSON.stringify(puzzleOf(rows)) === JSON.stringify(puzzle) ? rows : undefined;
}

function inRows(cells: string, width: number): Rows {
  return Array.from({ length: cells.length / width }, (_, y) =>
    cells.slice(y * width, (y + 1) * width),
  );
}
