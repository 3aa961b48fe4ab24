/** The grid, the ways that its words run, their list, and the blanks for a message. */

import { CAP_HEIGHT, column, compose, row } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame } from "../../../kit/drawing.ts";
import { mirrored } from "../../../kit/mirror.ts";
import { typographic } from "../../../kit/typography.ts";
import { inOrder } from "../model/directions.ts";
import { isFromRight, labelOf } from "../model/labels.ts";
import { lengthOf } from "../model/spelling.ts";
import type { WordSearchPuzzle } from "../schema.ts";
import { ARROW, type Arrangement, arrange, cellSizes, GAP, GUTTER, LINE } from "./arrangement.ts";
import { drawArrows } from "./arrows.ts";
import { drawBlanks } from "./blanks.ts";
import { drawLetters } from "./letters.ts";

function labelsOf(puzzle: WordSearchPuzzle, { language }: Frame): string[] {
  return puzzle.words.map((word) => typographic(labelOf(word, puzzle), language));
}

function arrangementOf(puzzle: WordSearchPuzzle, frame: Frame): Arrangement | undefined {
  const { rows, words, secret = [] } = puzzle;
  const widest = Math.max(...labelsOf(puzzle, frame).map((it) => frame.measure(it, { size: 1 })));
  const grid = { width: lengthOf(rows[0]), height: rows.length };
  return arrange(grid, { count: words.length, widest }, secret, frame);
}

function tooLarge({ rows, words }: WordSearchPuzzle): string {
  return `the letters of a ${lengthOf(rows[0])} x ${rows.length} grid with ${words.length} words would be too small. Lower width and height, or the number of words in \`use\`.`;
}

export function misfit(puzzle: WordSearchPuzzle, frame: Frame): string | undefined {
  return arrangementOf(puzzle, frame) ? undefined : tooLarge(puzzle);
}

export function drawPuzzle(puzzle: WordSearchPuzzle, room: Frame): Fitted {
  const arrangement = arrangementOf(puzzle, room);
  if (!arrangement) return { status: "too-large", reason: tooLarge(puzzle) };
  const { cell, typeSize } = arrangement;
  const frame = { ...room, typeSize };
  const gap = GAP * typeSize;
  const letters = drawLetters(puzzle.rows, cell, frame);
  const arrows = drawArrows(inOrder(puzzle.directions), ARROW * typeSize, frame);
  const grid = column([letters, arrows], gap);
  const span = arrangement.list === "beside" ? 0 : letters.width;
  const list = drawList(labelsOf(puzzle, frame), arrangement.columns, span, frame);
  const blanks = puzzle.secret ? [drawBlanks(puzzle.secret, frame)] : [];
  const pages = {
    below: () => [[grid, list, ...blanks]],
    beside: () => [[row([grid, list], GUTTER * typeSize, "top"), ...blanks]],
    facing: () => [[grid, ...blanks], [list]],
  }
    [arrangement.list]()
    .map((parts) => column(parts, gap));
  return {
    status: "drawn",
    drawings: isFromRight(puzzle) ? pages.map(mirrored) : pages,
    isRoomy: pages.length === 1 && cell >= cellSizes(frame).roomy && typeSize >= room.typeSize,
    scale: { cell, typeSize },
  };
}

/** By the alphabet, down each column. The columns spread towards the width of the grid, `span`. */
function drawList(labels: readonly string[], most: number, span: number, frame: Frame): Drawing {
  const size = frame.typeSize;
  const height = LINE * size;
  const words = labels.toSorted(new Intl.Collator(frame.language).compare).map((text): Drawing => {
    const box = { width: frame.measure(text, { size }), height };
    return {
      ...box,
      shapes: [{ type: "text", text, x: 0, y: (height + CAP_HEIGHT * size) / 2, size }],
      regions: [{ name: "word", x: 0, y: 0, ...box, unit: [size, size] }],
    };
  });
  const lines = Math.ceil(words.length / most);
  const count = Math.ceil(words.length / lines);
  // The first columns take one word more, so that the last is never left with a straggler.
  const columns = Array.from({ length: count }, (_, at) =>
    compose(
      words
        .splice(0, Math.ceil(words.length / (count - at)))
        .map((drawing, line) => ({ drawing, x: 0, y: line * height })),
    ),
  );
  const slack = span - columns.reduce((sum, { width }) => sum + width, 0);
  return row(columns, Math.max(GUTTER * size, slack / count), "top");
}
