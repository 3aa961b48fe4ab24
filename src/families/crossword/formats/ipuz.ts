/** The crossword kind of ipuz, a JSON format whose texts are HTML. */

import { UserError } from "../../../kit/errors.ts";
import type { Clue } from "../schema.ts";
import {
  type Cells,
  type Crossword,
  type CrosswordFormat,
  cellsOf,
  checkSize,
  type Light,
  type Look,
  lightsOf,
  looksOf,
  marksOf,
  type ReadCrossword,
  solutionCells,
  toCrossword,
} from "./clued-grid.ts";
import { cluesOf } from "./ipuz-clues.ts";
import { type Ipuz, type IpuzStyle, parseIpuz } from "./ipuz-schema.ts";
import { fromHtml, toHtml } from "./rich-text.ts";

const STYLE_KEYS_READ = ["shapebg", "highlight", "color", "barred", "named"];
const SHADE = "C0C0C0";

export const ipuz: CrosswordFormat = { recognises, read, write };

/** Keys may come in any order, so all of the file is searched. */
function recognises(bytes: Uint8Array): boolean {
  // Without its zero bytes, UTF-16 reads as well as UTF-8 does.
  const textOf = (part: Uint8Array): string =>
    Buffer.from(part).toString("latin1").replaceAll("\0", "");
  if (!textOf(bytes.subarray(0, 1024)).includes("{")) return false;
  return /"(?:version|kind)"\s*:[\s[]*"https?:[\\/]+(?:www\.)?ipuz\.org/.test(textOf(bytes));
}

function read(bytes: Uint8Array): ReadCrossword {
  const file = parseIpuz(bytes);
  const notes = new Set<string>();
  const answers = answersOf(file);
  const marks = marksOf(answers, (x, y) => lookOf(styleAt(file, x, y), notes));
  const lights = lightsOf(answers, marks.bars);
  const [title, author, copyright] = [file.title, file.author, file.copyright].map((html) =>
    fromHtml(html ?? "", notes),
  );
  const given = (x: number, y: number): string | undefined => file.puzzle[y][x].value || undefined;
  const clues = cluesOf(file, lights, notes);
  const record = toCrossword({ answers, given, marks, ...clues, title, author, copyright }, notes);
  checkLabels(file, answers, lights);
  if (file.intro?.trim() || file.notes?.trim()) notes.add("its notes were left out.");
  return { record, notes: [...notes] };
}

function answersOf({ dimensions: { width, height }, puzzle, solution, block, empty }: Ipuz): Cells {
  checkSize(width, height);
  for (const [key, grid] of Object.entries({ puzzle, solution })) {
    if (grid && (grid.length !== height || grid.some((row) => row.length !== width))) {
      throw new UserError(`it is not ${width}x${height}, as "dimensions" says.`, { key });
    }
  }
  // Programs that name another block often go on writing the usual ones in the solution.
  const isBlock = (text: unknown): boolean => text === block || text === "#";
  return puzzle.map((row, y) =>
    row.map(({ cell }, x) => {
      const answer = (solution?.[y][x].value ?? solution?.[y][x].Across)?.trim();
      const isMissing = cell === null || isBlock(cell) || (cell === "." && empty !== ".");
      const hasLetter = !!answer && !isBlock(answer) && answer !== empty && answer !== ".";
      if (isMissing ? hasLetter : isBlock(answer)) {
        throw new UserError(
          `puzzle and solution differ on the block in row ${y + 1}, column ${x + 1}.`,
        );
      }
      if (isMissing) return "#";
      return hasLetter ? answer : ".";
    }),
  );
}

function styleAt({ puzzle, styles }: Ipuz, x: number, y: number): IpuzStyle {
  const { style } = puzzle[y][x];
  if (typeof style !== "string") return style ?? {};
  if (styles && Object.hasOwn(styles, style)) return styles[style];
  throw new UserError(`row ${y + 1}, column ${x + 1} names a style that "styles" lacks. Add it.`);
}

function lookOf(style: IpuzStyle, notes: Set<string>): Look {
  const { shapebg, highlight, color, barred = "" } = style;
  if (shapebg && shapebg !== "circle") notes.add("other shapes in its cells were read as circles.");
  if (Object.entries(style).some(([key, value]) => value && !STYLE_KEYS_READ.includes(key))) {
    notes.add("of its cells' styles, only circles, shading and bars were kept.");
  }
  return {
    isCircled: !!shapebg,
    isShaded: !!highlight || !/^#?(?:|fff|ffffff|white)$/i.test(color ?? ""),
    bars: barred.toUpperCase(),
  };
}

/** A record has no numbers in its grid, so a wrong one would otherwise go unseen. */
function checkLabels({ puzzle, empty }: Ipuz, answers: Cells, lights: readonly Light[]): void {
  const due = labelsOf(answers, lights);
  for (const [y, row] of puzzle.entries()) {
    for (const [x, { cell }] of row.entries()) {
      const shown = cell === empty || !cell ? 0 : Number(cell);
      if (answers[y][x] === "#" || shown === due[y][x]) continue;
      throw new UserError(
        `row ${y + 1}, column ${x + 1} should have ${due[y][x] ? `the number ${due[y][x]}` : "no number"}. Only standard numbering is supported.`,
      );
    }
  }
}

function labelsOf(cells: Cells, lights: readonly Light[]): number[][] {
  const labels = cells.map((row) => row.map(() => 0));
  for (const { x, y, number } of lights) labels[y][x] = number;
  return labels;
}

function styleOf({ isCircled, isShaded, bars }: Look): IpuzStyle | undefined {
  if (!isCircled && !isShaded && !bars) return undefined;
  return {
    shapebg: isCircled ? "circle" : undefined,
    color: isShaded ? SHADE : undefined,
    barred: bars || undefined,
  };
}

function write(record: Crossword): Uint8Array {
  const { rows, across, down, title, author, copyright, style, bars } = record.puzzle;
  const [diagram, answers, looks] = [cellsOf(rows), solutionCells(record), looksOf(record.puzzle)];
  const labels = labelsOf(diagram, lightsOf(diagram, bars));
  // A free-form grid has no black squares, only cells that are not there.
  const block = style === "freeform" ? null : "#";
  // The usual 0 for an empty cell would hide a 0 among the answers.
  const empty = answers.some((row) => row.includes("0")) ? "empty" : undefined;
  const toIpuz = ({ number, clue, enumeration }: Clue): unknown =>
    enumeration ? { number, clue: toHtml(clue), enumeration } : [number, toHtml(clue)];
  const file = {
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    title: title && toHtml(title),
    author: author && toHtml(author),
    copyright: copyright && toHtml(copyright),
    showenumerations: [...across, ...down].some((clue) => clue.enumeration) || undefined,
    empty,
    dimensions: { width: diagram[0].length, height: diagram.length },
    puzzle: diagram.map((row, y) =>
      row.map((symbol, x) => {
        if (symbol === "#") return block;
        const cell = labels[y][x] || (empty ?? 0);
        const more = { value: symbol === "." ? undefined : symbol, style: styleOf(looks[y][x]) };
        return more.value || more.style ? { cell, ...more } : cell;
      }),
    ),
    solution: answers.map((row) => row.map((cell) => (cell === "#" ? block : cell))),
    clues: { Across: across.map(toIpuz), Down: down.map(toIpuz) },
  };
  return Buffer.from(`${JSON.stringify(file)}\n`);
}
