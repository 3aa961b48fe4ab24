/** The compact page of Buckets: strips of blocks on shelves, beside ruled buckets to shade them into. */

import { CAP_HEIGHT, column, compose, paragraph, row } from "../../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Shape, TextStyle } from "../../../../kit/drawing.ts";
import { type Dimensions, dimensionsOf, heightsOf, sum } from "../../model/reduction.ts";
import type { PartitionPuzzle } from "../../schema.ts";
import { TEXT } from "../../text/index.ts";
import { asRegion, drawWell, pensFor } from "../tiles.ts";
import { BLOCK_ROWS, drawBlocks, drawLabel, labelHeight, STRIP_COLUMNS } from "./blocks.ts";
import { bucketName } from "./panels.ts";

/** Points. Under the least, the outlines of blocks run together. */
const SQUARE = { least: 2.2, roomy: 2.7, most: 9 };
/** In ems: the paper beside a bucket, on which the heights of its strips are written. */
const LANE = { least: 0.3, roomy: 1, most: 2.2 };
/** In ems, between the heights under two strips, or they would read as one. */
const LABEL_GAP = 0.4;
/** The ruler has a figure, and the buckets a darker line, at every so many blocks. */
const RULER_STEP = 5;
const MOST_SHELVES = 3;

interface Layout {
  readonly shelves: readonly (readonly number[])[];
  readonly square: number;
  /** In ems. */
  readonly lane: number;
  readonly pitch: number;
}

type Buckets = Pick<Dimensions, "buckets" | "capacity">;

function figureStyle({ leastType, typeSize }: Frame): TextStyle {
  return { size: Math.max(leastType, 0.9 * typeSize), bold: true };
}

function taskOf({ capacity }: Buckets, frame: Frame): Drawing {
  const words = TEXT.in(frame)("partition.task", { capacity });
  return paragraph(words, frame, { size: figureStyle(frame).size });
}

/** The figures of the ruler and the paper on either side of them. */
function rulerWidth({ capacity }: Buckets, frame: Frame): number {
  const style = figureStyle(frame);
  return frame.measure(String(capacity), style) + style.size;
}

/** The strips in their order, from the top shelf down. The last shelves take any that are over. */
function shelved(heights: readonly number[], count: number): number[][] {
  const startOf = (shelf: number): number => Math.floor((shelf * heights.length) / count);
  return Array.from({ length: count }, (_, at) => heights.slice(startOf(at), startOf(at + 1)));
}

function layoutOn(shelves: Layout["shelves"], size: Buckets, frame: Frame): Layout {
  const style = figureStyle(frame);
  const em = style.size;
  const height = frame.height - taskOf(size, frame).height - em - labelHeight(style);
  const shelfRoom = height - (shelves.length - 1) * (labelHeight(style) + em / 2);
  const shelfBlocks = sum(shelves.map((shelf) => Math.max(...shelf)));
  const strips = Math.max(...shelves.map(({ length }) => length));
  const label = frame.measure(String(Math.max(...shelves.flat())), style) + LABEL_GAP * em;
  const width = frame.width - rulerWidth(size, frame);
  const widest = (lane: number): number => {
    const room = width - size.buckets * lane * em;
    const columns = size.buckets * STRIP_COLUMNS;
    return Math.min(
      (room - strips * label) / columns,
      room / (columns + strips * (STRIP_COLUMNS + 1)),
    );
  };
  const square = Math.min(
    SQUARE.most,
    height / (BLOCK_ROWS * size.capacity),
    shelfRoom / (BLOCK_ROWS * shelfBlocks),
    Math.max(widest(LANE.roomy), Math.min(SQUARE.roomy, widest(LANE.least))),
  );
  const pitch = Math.max(label, (STRIP_COLUMNS + 1) * square);
  const spare = (width - strips * pitch) / size.buckets - STRIP_COLUMNS * square;
  return { shelves, square, pitch, lane: Math.min(LANE.most, spare / em) };
}

function isRoomy({ square, lane }: Layout): boolean {
  return square >= SQUARE.roomy && lane >= 0.99 * LANE.roomy;
}

/** The largest squares, and among equals the widest lanes. */
function chooseLayout(heights: readonly number[], size: Buckets, frame: Frame): Layout | undefined {
  return Array.from({ length: MOST_SHELVES }, (_, at) =>
    layoutOn(shelved(heights, at + 1), size, frame),
  )
    .filter(({ square }) => square >= SQUARE.least)
    .sort((a, b) => b.square - a.square || b.lane - a.lane)[0];
}

function drawShelf(heights: readonly number[], { square, pitch }: Layout, frame: Frame): Drawing {
  const cell = { width: square, height: square };
  const strips = heights.map((height) => {
    const label = drawLabel(String(height), pitch, figureStyle(frame));
    const blocks = drawBlocks(height, square, frame);
    return column([asRegion(blocks, "strip", cell), asRegion(label, "height", cell)], 0);
  });
  return row(strips, 0, "bottom");
}

function levelsOf({ capacity }: Buckets): number[] {
  return Array.from({ length: capacity }, (_, at) => at + 1);
}

/** Empty, with a line for each block that it holds. */
function drawBucket(
  bucket: number,
  size: Buckets,
  { square, lane }: Layout,
  frame: Frame,
): Drawing {
  const { faint, thin } = pensFor(frame);
  const style = figureStyle(frame);
  const unit = { width: STRIP_COLUMNS * square, height: BLOCK_ROWS * square };
  const height = size.capacity * unit.height;
  const across = (level: number): number[] => {
    const y = height - level * unit.height;
    return [0, y, unit.width, y];
  };
  const levels = levelsOf(size);
  const marked = levels.filter((level) => level % RULER_STEP === 0);
  const shapes: Shape[] = [
    { type: "lines", lines: levels.map(across), stroke: { ...faint, ink: "grid" } },
    { type: "lines", lines: marked.map(across), stroke: thin },
  ];
  const well = asRegion(
    drawWell({ width: unit.width, height, shapes }, frame),
    "empty-bucket",
    unit,
  );
  const named = column([well, drawLabel(bucketName(bucket), unit.width, style)], 0);
  return { ...named, width: unit.width + lane * style.size };
}

function drawRuler(size: Buckets, { square }: Layout, frame: Frame): Drawing {
  const style = figureStyle(frame);
  const [width, unit] = [rulerWidth(size, frame), BLOCK_ROWS * square];
  const head = (CAP_HEIGHT * style.size) / 2;
  const depthOf = (level: number): number => (size.capacity - level) * unit;
  const figure = (level: number): Shape => ({
    type: "text",
    text: String(level),
    x: width - 0.3 * style.size,
    y: 2 * head + depthOf(level),
    align: "right",
    ...(level === size.capacity
      ? style
      : { size: Math.max(frame.leastType, 0.8 * style.size), ink: "muted" }),
  });
  const figures = levelsOf(size)
    .filter(
      (level) =>
        level === size.capacity || (level % RULER_STEP === 0 && depthOf(level) > style.size),
    )
    .map(figure);
  const ruler = { width, height: head + depthOf(0) + labelHeight(style), shapes: figures };
  return asRegion(ruler, "ruler", { width, height: unit });
}

/** Nothing where it does not fit. */
export function drawCompact(puzzle: PartitionPuzzle, frame: Frame): Fitted | undefined {
  const size = dimensionsOf(puzzle);
  const layout = chooseLayout(heightsOf(puzzle.numbers), size, frame);
  if (!layout) return undefined;
  const em = figureStyle(frame).size;
  const shelves = layout.shelves.map((shelf) => drawShelf(shelf, layout, frame));
  const buckets = Array.from({ length: size.buckets }, (_, at) =>
    drawBucket(at, size, layout, frame),
  );
  const parts = [column(shelves, em / 2), drawRuler(size, layout, frame), ...buckets];
  const [task, picture] = [taskOf(size, frame), row(parts, 0, "bottom")];
  const drawing = compose([
    { drawing: task, x: 0, y: 0 },
    { drawing: picture, x: 0, y: task.height + em / 2 },
  ]);
  return { status: "drawn", drawings: [drawing], isRoomy: isRoomy(layout) };
}

/** Whether puzzles of this size fit. It takes the worst case: each bucket has one tall strip. */
export function compactFits(size: Buckets, page: Frame): boolean {
  const heights = [2, 2, size.capacity - 4].flatMap((height) => Array(size.buckets).fill(height));
  const third = Array(3 * size.buckets).fill(Math.ceil(size.capacity / 3));
  return [heights, third].every((each) => chooseLayout(each, size, page));
}
