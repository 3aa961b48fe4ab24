/** Where the list goes, and how large that leaves the cells. A grid is planned and drawn by the same figures. */

import { type Frame, POINTS_PER_MM, type Size } from "../../../kit/drawing.ts";
import { blanksHeight } from "./blanks.ts";
import { FRINGE } from "./letters.ts";

/** In ems: from line to line of the list, between its columns, and between the parts of the page. */
export const LINE = 1.45;
export const GUTTER = 1.6;
export const GAP = 0.9;
/** The side of an arrow's square, in ems. */
export const ARROW = 1.2;
/** The width of a capital, in ems, where there are no words to measure yet. */
const CAPITAL = 0.66;
const MOST_COLUMNS = 5;
/** Shares of the frame's type size that are tried in turn. */
const TYPE_SCALES = [1, 0.9, 0.8];
/** Under cells of so many ems, a list would look lost unless its type grew by this factor. */
const LARGE = { cell: 1.9, scale: 1.2 };
/** The list goes beside the grid only for cells that are larger by this factor. */
const WORTHWHILE = 1.1;

export interface ListSize {
  readonly count: number;
  /** In ems. */
  readonly widest: number;
}

export interface Arrangement {
  readonly list: "below" | "beside" | "facing";
  readonly columns: number;
  readonly cell: number;
  readonly typeSize: number;
}

/** Sides of a cell, in points. Nothing is written in one, so it may be smaller than a crossword's. */
export function cellSizes({
  leastType,
}: Frame): Record<"least" | "comfortable" | "roomy" | "most", number> {
  const least = Math.max(4.4 * POINTS_PER_MM, 1.3 * leastType);
  const comfortable = Math.max(5.8 * POINTS_PER_MM, 1.5 * leastType);
  return {
    least,
    comfortable,
    roomy: Math.max(7.5 * POINTS_PER_MM, comfortable),
    most: 13 * POINTS_PER_MM,
  };
}

/** The first that has comfortable cells, or else any legible ones. Type gives way before cells do. */
export function arrange(
  grid: Size,
  list: ListSize,
  secret: readonly number[],
  frame: Frame,
): Arrangement | undefined {
  const { least, comfortable } = cellSizes(frame);
  const large = optionsFor(grid, list, secret, {
    ...frame,
    typeSize: LARGE.scale * frame.typeSize,
  }).below;
  if (frame.mostCell === undefined && large.cell >= LARGE.cell * large.typeSize) return large;
  const sizes = TYPE_SCALES.map((scale) => Math.max(frame.leastType, scale * frame.typeSize));
  const options = sizes.map((typeSize) => optionsFor(grid, list, secret, { ...frame, typeSize }));
  const onOnePage = options.map(({ below, beside }) =>
    beside.cell > WORTHWHILE * below.cell ? beside : below,
  );
  const spread = frame.mayContinue ? options.map(({ facing }) => facing) : [];
  return (
    onOnePage.find(({ cell }) => cell >= comfortable) ??
    [...onOnePage.toReversed(), ...spread].find(({ cell }) => cell >= least)
  );
}

function optionsFor(
  grid: Size,
  { count, widest }: ListSize,
  secret: readonly number[],
  frame: Frame,
): Record<Arrangement["list"], Arrangement> {
  const { typeSize, width } = frame;
  const pitch = (widest + GUTTER) * typeSize;
  const blanks = secret.length > 0 ? GAP * typeSize + blanksHeight(secret, frame) : 0;
  const height = frame.height - blanks;
  const arrows = (ARROW + GAP) * typeSize;
  const cellIn = (across: number, down: number): number =>
    Math.min(
      frame.mostCell ?? cellSizes(frame).most,
      across / (grid.width + 2 * FRINGE),
      (down - arrows) / (grid.height + 2 * FRINGE),
    );
  const columnsIn = (down: number): number =>
    Math.ceil(count / Math.floor(Math.max(0, down) / (LINE * typeSize)));
  const across = Math.floor((width + GUTTER * typeSize) / pitch);
  const columns = Math.min(across, count, Math.max(MOST_COLUMNS, Math.ceil(count / 8)));
  const listHeight = (GAP + LINE * Math.ceil(count / columns)) * typeSize;
  const beside = columnsIn(height);
  const fitsFacing = columnsIn(frame.height) <= across;
  return {
    below: { list: "below", columns, typeSize, cell: cellIn(width, height - listHeight) },
    beside: {
      list: "beside",
      columns: beside,
      typeSize,
      cell: cellIn(width - beside * pitch, height),
    },
    facing: {
      list: "facing",
      columns: across,
      typeSize,
      cell: fitsFacing ? cellIn(width, height) : 0,
    },
  };
}

/** Whether a grid would sit well on one page, with a list whose longest word has so many letters. */
export function isComfortable(
  grid: Size,
  { count, longest }: { readonly count: number; readonly longest: number },
  secret: readonly number[],
  page: Frame,
): boolean {
  const found = arrange(grid, { count, widest: CAPITAL * longest }, secret, {
    ...page,
    mayContinue: false,
  });
  return found !== undefined && found.cell >= cellSizes(page).comfortable;
}

/** How many legible cells a page holds across. */
export function mostColumns(page: Frame): number {
  return Math.floor(page.width / cellSizes(page).least - 2 * FRINGE);
}
