/** The word list of a kriss-kross and the clues of a crossword, as items for columns. */

import { compose, LEADING, wrap } from "../../../kit/compose.ts";
import type { Drawing, Frame, Text } from "../../../kit/drawing.ts";
import { pictureIn } from "../../../kit/picture-clues.ts";
import { roughly } from "../../../kit/rough-measure.ts";
import { DIRECTION_MARKS } from "../../../kit/scripts.ts";
import { typographic } from "../../../kit/typography.ts";
import { type Direction, isOfNumbers, lengthOf } from "../model/slots.ts";
import type { Clue, CrosswordPuzzle, KrissKrossPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { type Item, stacked } from "./columns.ts";
import { columnsOf, columnWidth, type ListLayout } from "./sheet.ts";

/** From the top of a line to its baseline, in ems. */
const ASCENT = 0.92;
/** Clues are set a little closer than prose, with the difference put between them. */
const CLUE_LEADING = 1.14;
const CLUE_GAP = 0.2;
/** Under the rule of a heading, in ems. */
const HEADING_DEPTH = 0.25;
/** The narrowest and widest columns of clues that read well, in ems. */
const CLUE_COLUMN = { least: 10.5, most: 23 };
/** In ems. No column is widened for a longer word, such as a link: it is broken across lines. */
const LONGEST_UNBROKEN = 16;
/** In ems. A line that goes on with a broken word is indented, which tells it from a new word. */
const CARRY_OVER = 0.6;

/** No bold digit is wider, in ems. */
const AMPLE_DIGIT = 0.75;
/** Kerning and typographic quotes never widen a text by this factor. */
const SHAPING_SLACK = 1.15;

/** The side of a picture clue, in ems. */
const PICTURE_SIDE = 5;

/** How many clues stay in the column of their heading, lest it be stranded: at best, and at least. */
const CLUES_WITH_HEADING = [3, 2];
/** So few clues stay in one column if they can, since one that ran over would look lost. */
const SHORT_LIST = 6;

/** By length, then by the alphabet of the book's language. */
export function wordLayouts(
  { words, spellings }: KrissKrossPuzzle,
  frame: Frame,
  size: number,
): ListLayout[] {
  const say = TEXT.in(frame);
  const sorted = words.toSorted(new Intl.Collator(frame.language).compare);
  const lengths = [...new Set(words.map(lengthOf))].sort((a, b) => a - b);
  const groups = lengths.map((length) => ({
    heading: heading(
      say(isOfNumbers(words) ? "kriss-kross.digits-heading" : "kriss-kross.list-heading", {
        length,
      }),
      frame,
      size,
    ),
    lines: sorted
      .filter((it) => lengthOf(it) === length)
      .map((it) => wordLine(typographic(spellings?.[it] ?? it, frame.language), frame, size)),
  }));
  const widest = Math.max(
    0,
    ...groups.flatMap((it) => [it.heading, ...it.lines]).map((it) => it.width),
  );
  const spaceBefore = size * 0.7;
  const whole = groups.map((it) => ({ drawing: stacked([it.heading, ...it.lines]), spaceBefore }));
  const broken = groups.flatMap(({ heading, lines }) => [
    { drawing: stacked([heading, ...lines.slice(0, 2)]), spaceBefore },
    ...lines.slice(2).map((drawing) => ({ drawing, spaceBefore: 0, headingAgain: heading })),
  ]);
  const columnCount = columnsOf(frame, widest, size);
  return columnCount < 1 ? [] : [whole, broken].map((items) => ({ columnCount, items }));
}

export function clueLayouts(puzzle: CrosswordPuzzle, frame: Frame, size: number): ListLayout[] {
  const say = TEXT.in(frame);
  const clues = [...puzzle.across, ...puzzle.down];
  // Where digits differ in width, the highest number need not be the widest.
  const numbers = clues.map(({ number }) => frame.measure(String(number), { size, bold: true }));
  const indent = Math.max(0, ...numbers) + size * 0.5;
  const worded = clues.filter(({ clue }) => !pictureIn(clue));
  const tokens = worded.flatMap((clue) => clueText(clue, frame).split(" "));
  const widths = tokens.map((token) => frame.measure(token, { size }));
  const longest = Math.min(LONGEST_UNBROKEN * size, frame.width - indent);
  const widest = indent + Math.max(0, ...widths.filter((width) => width <= longest));
  const narrowest = worded.length > 0 ? CLUE_COLUMN.least * size : indent + PICTURE_SIDE * size;
  const most = columnsOf(frame, Math.max(widest, narrowest), size);
  const broadest = worded.length > 0 ? CLUE_COLUMN.most * size : narrowest;
  const fewest = Math.min(most, Math.ceil(frame.width / broadest));
  const counts = Array.from({ length: most - fewest + 1 }, (_, at) => fewest + at);
  return counts.filter(Boolean).flatMap((columnCount) => {
    const width = columnWidth(frame, columnCount, size);
    const lists = (["across", "down"] as const).map((direction) => ({
      title: heading(say(`crossword.list-heading.${direction}`), frame, size, width),
      lines: puzzle[direction].map((it) =>
        clueLines(it, direction, frame, { size, indent, width }),
      ),
    }));
    const isShort = worded.length > 0 && lists.every(({ lines }) => lines.length <= SHORT_LIST);
    return [
      ...(isShort ? [SHORT_LIST] : []),
      ...(worded.length > 0 ? CLUES_WITH_HEADING : [1]),
    ].map((kept) => ({
      columnCount,
      items: lists.flatMap(({ title, lines }) => headedItems(title, lines, kept, size)),
    }));
  });
}

/**
 * Blank items that are at least as tall as those of the broadest of `clueLayouts`, without the cost of
 * setting any type. There are none if a picture or a long word could change the columns.
 */
export function ampleClueLayouts(
  puzzle: CrosswordPuzzle,
  frame: Frame,
  size: number,
): ListLayout[] {
  const clues = [...puzzle.across, ...puzzle.down];
  const most = columnsOf(frame, CLUE_COLUMN.least * size, size);
  const columnCount = Math.min(most, Math.ceil(frame.width / (CLUE_COLUMN.most * size)));
  if (columnCount < 1 || clues.some(({ clue }) => pictureIn(clue))) return [];
  const measure = roughly(frame.measure);
  const emsOf = (text: string): number => measure(text, { size: SHAPING_SLACK });
  const digits = `${Math.max(...clues.map(({ number }) => number))}`.length;
  const indent = digits * AMPLE_DIGIT + 0.5;
  const room = columnWidth(frame, columnCount, size) / size - indent;
  const space = emsOf(" ");
  let widest = 0;
  const heightOf = ({ clue, enumeration }: Clue): number => {
    let [lines, left] = [1, room + space];
    for (const word of (enumeration ? `${clue} (${enumeration})` : clue).split(" ")) {
      const width = emsOf(word);
      widest = Math.max(widest, width);
      if (space + width > left) [lines, left] = [lines + 1, room + space];
      left -= space + width;
    }
    return lines * size * CLUE_LEADING;
  };
  const blank = (height: number): Drawing => ({ width: 0, height, shapes: [] });
  const title = blank(size * (LEADING + HEADING_DEPTH));
  const kept = Math.min(...CLUES_WITH_HEADING);
  const items = [puzzle.across, puzzle.down].flatMap((list): Item[] => {
    const lines = list.map((clue) => blank(heightOf(clue)));
    return headedItems(title, lines, kept, size);
  });
  return widest > Math.min(room, LONGEST_UNBROKEN) ? [] : [{ columnCount, items }];
}

/** A list's heading stays with so many of its clues. */
function headedItems(
  title: Drawing,
  lines: readonly Drawing[],
  kept: number,
  size: number,
): Item[] {
  if (lines.length === 0) return [];
  const gap = size * CLUE_GAP;
  return [
    { drawing: stacked([title, stacked(lines.slice(0, kept), gap)]), spaceBefore: size },
    ...lines.slice(kept).map((drawing) => ({ drawing, spaceBefore: gap, headingAgain: title })),
  ];
}

function clueText({ clue, enumeration }: Clue, { language }: Frame): string {
  const typed = `${clue} ${enumeration ? `(${enumeration})` : ""}`;
  return typographic(typed.replace(DIRECTION_MARKS, "").replace(/\s+/g, " ").trim(), language);
}

/** Bold, over a rule. */
function heading(text: string, frame: Frame, size: number, ruleWidth?: number): Drawing {
  const width = ruleWidth ?? frame.measure(text, { size, bold: true });
  const y = size * LEADING;
  const stroke = { width: Math.max(frame.leastLine, 0.5), cap: "butt" } as const;
  return {
    width,
    height: y + size * HEADING_DEPTH,
    shapes: [
      { type: "text", text, x: 0, y: size * ASCENT, size, bold: true, ink: "heading" },
      { type: "lines", lines: [[0, y, width, y]], stroke },
    ],
  };
}

function wordLine(text: string, frame: Frame, size: number): Drawing {
  const box = { width: frame.measure(text, { size }), height: size * LEADING };
  return {
    ...box,
    shapes: [{ type: "text", text, x: 0, y: size * ASCENT, size }],
    regions: [{ name: "word", x: 0, y: 0, ...box, unit: [size, size] }],
  };
}

/** The number hangs in the indent, which is the first unit of the clue's region. */
function clueLines(
  clue: Clue,
  direction: Direction,
  frame: Frame,
  { size, indent, width }: { size: number; indent: number; width: number },
): Drawing {
  const picture = pictureIn(clue.clue);
  const lines = picture ? [] : brokenLines(clueText(clue, frame), width - indent, size, frame);
  const pitch = size * CLUE_LEADING;
  const box = { width, height: Math.max(1, lines.length) * pitch };
  const first = { type: "text", y: size * ASCENT, size } as const;
  const shapes: Text[] = [
    { ...first, text: String(clue.number), x: indent - size * 0.5, align: "right", bold: true },
    ...lines.map(({ text, inset }, at) => ({
      ...first,
      text,
      x: indent + inset,
      y: first.y + at * pitch,
    })),
  ];
  const text: Drawing = {
    ...box,
    shapes,
    regions: [{ name: direction, x: 0, y: 0, ...box, unit: [indent, pitch] }],
  };
  if (!picture) return text;
  const side = PICTURE_SIDE * size;
  const drawing = frame.gallery.draw(picture, { width: side, height: side });
  const pictured = compose([
    { drawing: text, x: 0, y: 0 },
    { drawing, x: indent, y: 0 },
  ]);
  return { ...pictured, height: side + size / 2 };
}

function brokenLines(
  text: string,
  width: number,
  size: number,
  { measure }: Frame,
): { text: string; inset: number }[] {
  const breaksWord = text.split(" ").some((word) => measure(word, { size }) > width);
  const inset = breaksWord ? CARRY_OVER * size : 0;
  let read = 0;
  return wrap(text, width - inset, { size }, measure).map((line) => {
    const isCarried = read > 0 && text[read] !== " ";
    read += line.replace(DIRECTION_MARKS, "").length + Number(text[read] === " ");
    return { text: line, inset: isCarried ? inset : 0 };
  });
}
