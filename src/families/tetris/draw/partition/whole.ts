/** Fitting the whole board of Buckets to its frame: how far to fold it, and whether it needs two pages. */

import { column, row } from "../../../../kit/compose.ts";
import type { Fitted, Frame } from "../../../../kit/drawing.ts";
import { type Dimensions, dimensionsOf, sum } from "../../model/reduction.ts";
import type { PartitionPuzzle } from "../../schema.ts";
import { drawPanel, rulerWidth } from "./board.ts";
import { folded } from "./panels.ts";
import { captionHeight, headHeight, type Scale } from "./scale.ts";
import { drawStrips, LANE_COLUMNS, lanesFor, stripsMargin } from "./strips.ts";
import { drawBlankSums } from "./sums.ts";

/** Points. Under the least, single pieces are lost in print. Over the most, they look clumsy. */
const SQUARE = { leastHeight: 1.8, roomyHeight: 2.6, leastWidth: 2.4, most: 9 };
/** How much wider than tall a square may be drawn, which leaves room for a pencil in a bucket. */
const MOST_STRETCH = 2.2;
const MOST_PANELS = 6;
/** A lower board, such as the worked example's, asks for more room rather than fold. */
const LEAST_FOLDED_ROWS = 80;

interface Arrangement extends Pick<Scale, "figureLines"> {
  /** Whether the strips go on the facing page. */
  readonly isSpread: boolean;
  /** Whether there are lines to write on. */
  readonly hasSums: boolean;
}

const ARRANGEMENTS: readonly Arrangement[] = [true, false].flatMap((hasSums) =>
  [false, true].flatMap((isSpread) =>
    [1, 2].map((figureLines) => ({ hasSums, isSpread, figureLines })),
  ),
);

interface Layout extends Scale, Arrangement {}

function layoutIn(
  numbers: readonly number[],
  size: Dimensions,
  frame: Frame,
  count: number,
  arrangement: Arrangement,
): Layout {
  const { isSpread, hasSums, figureLines } = arrangement;
  const folding = folded(size.capacity, size.cellar + size.plinth, count);
  const panels = folding.panels.length;
  const boardColumns = panels * size.width;
  const stripColumns = LANE_COLUMNS * sum(numbers.map((number) => lanesFor(number, folding)));
  const boardRoom = frame.width - panels * (rulerWidth(size.capacity, frame) + frame.typeSize);
  const margins = 2 * stripsMargin(frame, figureLines);
  const widest = isSpread
    ? Math.min(boardRoom / boardColumns, (frame.width - margins) / stripColumns)
    : (boardRoom - margins) / (boardColumns + stripColumns);
  const textHeight =
    headHeight(frame) +
    captionHeight(frame, figureLines) +
    (hasSums ? drawBlankSums(size, frame).height : 0);
  const tallest = (frame.height - textHeight) / (folding.above + folding.below);
  const height = Math.min(tallest, widest, SQUARE.most);
  const width = Math.min(widest, MOST_STRETCH * height, 1.5 * SQUARE.most);
  // Figures keep a third of an em apart, or two heights would read as one.
  const ems = frame.measure(String(size.capacity), { size: 1, bold: true }) + 1 / 3;
  const figureSize = Math.min(frame.typeSize, (figureLines * LANE_COLUMNS * width) / ems);
  return { ...folding, ...arrangement, size, frame, figureSize, cell: { width, height } };
}

function isLegible({ cell, figureSize, frame }: Layout): boolean {
  const hasRoomForFigures = figureSize >= Math.max(frame.leastType, 0.85 * frame.typeSize);
  return hasRoomForFigures && cell.height >= SQUARE.leastHeight && cell.width >= SQUARE.leastWidth;
}

function isRoomy(layout: Layout): boolean {
  return layout.cell.height >= SQUARE.roomyHeight;
}

/** What a layout costs the reader. A fold is worst, since strips can then not be compared by eye. */
function drawbacksOf(layout: Layout): number {
  const { panels, isSpread, hasSums, figureLines } = layout;
  const folds = panels.length > 1 ? 5 + panels.length / 2 : 0;
  return folds + (isSpread ? 4 : 0) + (hasSums ? 0 : 3) + (isRoomy(layout) ? 0 : 2) + figureLines;
}

function chooseLayout(
  numbers: readonly number[],
  size: Dimensions,
  frame: Frame,
): Layout | undefined {
  const mostPanels = size.height < LEAST_FOLDED_ROWS ? 1 : MOST_PANELS;
  const layouts = ARRANGEMENTS.filter(({ isSpread }) => frame.mayContinue || !isSpread).flatMap(
    (arrangement) =>
      Array.from({ length: mostPanels }, (_, at) =>
        layoutIn(numbers, size, frame, at + 1, arrangement),
      ),
  );
  return layouts.filter(isLegible).sort((a, b) => drawbacksOf(a) - drawbacksOf(b))[0];
}

function tooLarge({ width, height }: Dimensions): string {
  return `a board of ${width} by ${height} squares is too large to print here. Lower \`buckets\` or \`target\`, or keep only the records with \`editions: []\` (for \`make\`, --no-pdf).`;
}

/** Why such a board cannot be printed. It takes the worst case: each triple has one tall strip. */
export function wholeBoardMisfit(size: Dimensions, page: Frame): string | undefined {
  const numbers = Array.from({ length: size.buckets }, () => [size.target - 2, 1, 1]).flat();
  return chooseLayout(numbers, size, page) ? undefined : tooLarge(size);
}

export function drawWholeBoard(puzzle: PartitionPuzzle, frame: Frame): Fitted {
  const size = dimensionsOf(puzzle);
  const layout = chooseLayout(puzzle.numbers, size, frame);
  if (!layout) return { status: "too-large", reason: tooLarge(size) };
  const panels = layout.panels.map((panel) => drawPanel(puzzle, panel, layout));
  const strips = drawStrips(puzzle.numbers, layout);
  const side = row(layout.isSpread ? panels : [...panels, strips], frame.typeSize, "top");
  const first = layout.hasSums ? column([side, drawBlankSums(size, frame)], 0) : side;
  return {
    status: "drawn",
    drawings: layout.isSpread ? [first, strips] : [first],
    isRoomy: isRoomy(layout) && layout.hasSums && layout.panels.length === 1,
  };
}
