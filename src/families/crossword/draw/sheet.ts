/**
 * A grid with its list: below it, beside and below it as in a newspaper, or running on to the
 * facing page. Cells come first: the type gives way a little before they get too small to write in.
 */

import { compose } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame } from "../../../kit/drawing.ts";
import { mirrored } from "../../../kit/mirror.ts";
import type { Cell } from "../../../proof/grid.ts";
import { cellSizes, RIM } from "../model/cell-sizes.ts";
import type { Diagram } from "../model/slots.ts";
import { type Column, type Item, pour, pourLevel } from "./columns.ts";
import { drawGrid } from "./grid.ts";
import { secretMarks, secretRoom, withSecretBoxes } from "./secret.ts";

/** Between columns, and between the grid and the list, in ems. */
const GUTTER = 1.3;
/** In ems. A word or two in a sliver under the grid would be overlooked. */
const SHORTEST_COLUMN = 5;
/** Shares of the frame's type size that are tried in turn. */
const TYPE_SCALES = [1, 0.93, 0.86, 0.8];
/** How many of them are too slight to notice, and so worth it for cells that are merely roomier. */
const SLIGHT_SCALES = 2;
/** A plainer arrangement is kept unless another has cells larger by this factor. */
const WORTHWHILE = 1.12;

/** One way to set a list in columns that together span the frame. */
export interface ListLayout {
  readonly columnCount: number;
  readonly items: readonly Item[];
}

export interface Sheet {
  readonly diagram: Diagram;
  readonly isNumbered: boolean;
  readonly secret?: readonly Cell[];
  readonly fromRight: { readonly grid: boolean; readonly list: boolean };
  /** The ways to set the list in type of this size, the best first. */
  listLayouts(size: number): readonly ListLayout[];
  /** What to tell the user if nothing fits. */
  readonly remedy: string;
}

interface Plan extends ListLayout, Arrangement {
  readonly size: number;
  readonly cell: number;
  readonly gridLeft: number;
  readonly columns: readonly Column[];
}

export function columnWidth(frame: Frame, columnCount: number, size: number): number {
  return (frame.width - (columnCount - 1) * GUTTER * size) / columnCount;
}

/** How many columns of at least this width the frame holds. */
export function columnsOf(frame: Frame, width: number, size: number): number {
  return Math.floor((frame.width + GUTTER * size) / (width + GUTTER * size));
}

export function drawSheet(sheet: Sheet, frame: Frame): Fitted {
  const { least, pencil, roomy } = cellSizes(frame, sheet.isNumbered);
  const sizes = new Set(typeSizes(frame));
  const listLayouts = new Map<number, readonly ListLayout[]>();
  const wishes = [
    [1, roomy],
    [1, pencil],
    [2, pencil],
    [1, least],
    [2, least],
  ].filter(([pages]) => pages === 1 || frame.mayContinue);
  for (const [pages, leastCell] of wishes) {
    for (const size of [...sizes].slice(0, leastCell === roomy ? SLIGHT_SCALES : undefined)) {
      listLayouts.set(size, listLayouts.get(size) ?? sheet.listLayouts(size));
      const plans = (listLayouts.get(size) ?? []).flatMap((list) =>
        arrangements(list, pages).flatMap(
          (it) => largestPlan(sheet, frame, { ...list, ...it, size }, leastCell) ?? [],
        ),
      );
      if (plans.length === 0) continue;
      // A list that is all on the facing page is easier to use than one that is split.
      plans.sort((a, b) => Number(a.hasBelow) - Number(b.hasBelow));
      const plan = plans.reduce((best, it) => (it.cell > best.cell * WORTHWHILE ? it : best));
      const isRoomy = pages === 1 && plan.cell >= roomy && size >= frame.typeSize;
      const scale = { cell: plan.cell, typeSize: size };
      return { status: "drawn", drawings: drawPlan(sheet, frame, plan), isRoomy, scale };
    }
  }
  const { width, height } = sheet.diagram;
  const reason = `a ${width} x ${height} grid with its list would have cells too small to write in. ${sheet.remedy}`;
  return { status: "too-large", reason };
}

/** Whether the last resort of `drawSheet` would do: the least cells, with the smallest type. */
export function fitsAtLeast(sheet: Sheet, frame: Frame): boolean {
  const size = Math.min(...typeSizes(frame));
  const { least } = cellSizes(frame, sheet.isNumbered);
  return sheet
    .listLayouts(size)
    .some((list) =>
      arrangements(list, frame.mayContinue ? 2 : 1).some((it) =>
        largestPlan(sheet, frame, { ...list, ...it, size }, least),
      ),
    );
}

function typeSizes({ leastType, typeSize }: Frame): number[] {
  return TYPE_SCALES.map((it) => Math.max(leastType, typeSize * it));
}

interface Arrangement {
  /** How many columns stand to the left of the grid, at full height. */
  readonly beside: number;
  readonly hasBelow: boolean;
  readonly hasFacing: boolean;
}

function arrangements({ columnCount }: ListLayout, pages: number): Arrangement[] {
  if (pages === 2)
    return [false, true].map((hasBelow) => ({ beside: 0, hasBelow, hasFacing: true }));
  return Array.from({ length: columnCount }, (_, beside) => ({
    beside,
    hasBelow: true,
    hasFacing: false,
  }));
}

function largestPlan(
  { diagram, isNumbered, secret = [] }: Sheet,
  frame: Frame,
  wish: ListLayout & Arrangement & { readonly size: number },
  leastCell: number,
): Plan | undefined {
  const { columnCount, items, size, beside } = wish;
  const gutter = GUTTER * size;
  const pitch = columnWidth(frame, columnCount, size) + gutter;
  const room = frame.width - beside * pitch;
  const lefts = Array.from({ length: columnCount }, (_, at) => at * pitch);
  const boxes = secretRoom(secret.length, diagram.width, frame);
  const [rows, rims] = [diagram.height + boxes.cells, 2 * RIM + boxes.points];
  const mostCell = Math.min(
    cellSizes(frame, isNumbered).most,
    (room - 2 * RIM) / diagram.width,
    (frame.height - rims) / rows,
  );
  for (let cell = mostCell; cell >= leastCell; cell -= 0.25) {
    const below = rows * cell + rims + gutter;
    const columns = [
      ...lefts.map((x, at) => ({ page: 0, x, top: at < beside ? 0 : below })),
      ...lefts.map((x) => ({ page: 1, x, top: 0 })),
    ]
      .filter(({ page }) => (page === 0 ? wish.hasBelow : wish.hasFacing))
      .filter(({ top }) => frame.height - top >= SHORTEST_COLUMN * size);
    if (!pour(items, columns, () => frame.height)) continue;
    const gridLeft = beside * pitch + (room - diagram.width * cell - 2 * RIM) / 2;
    return { ...wish, cell, gridLeft, columns };
  }
  return undefined;
}

function drawPlan(sheet: Sheet, frame: Frame, plan: Plan): Drawing[] {
  const { diagram, isNumbered, fromRight, secret = [] } = sheet;
  const bare = drawGrid(diagram, plan.cell, frame, isNumbered);
  const rings = secretMarks(secret, plan.cell, frame, isNumbered ? diagram.slots : []);
  const marked = { ...bare, shapes: [...bare.shapes, ...rings] };
  // A list that is read from the right mirrors the whole sheet, and its grid with it.
  const plain = withSecretBoxes(marked, secret.length, plan.cell, frame);
  const grid = fromRight.grid === fromRight.list ? plain : mirrored(plain);
  const beside = plan.columns.slice(0, plan.beside);
  const columns = pour(plan.items, beside, () => frame.height) ? beside : plan.columns;
  const poured = pourLevel(plan.items, columns, frame.height);
  const [first, facing] = [0, 1].map((page) => poured.filter((item) => item.page === page));
  // A list that is all below the grid is centred under it, however few columns it takes.
  const isBelow = first.every((item) => item.y >= grid.height);
  const right = Math.max(0, ...first.map((item) => item.x + item.drawing.width));
  const indent = isBelow ? (frame.width - right) / 2 : 0;
  const pages = [
    [
      { drawing: grid, x: plan.gridLeft, y: 0 },
      ...first.map((item) => ({ ...item, x: item.x + indent })),
    ],
    facing,
  ];
  return pages
    .filter((parts) => parts.length > 0)
    .map((parts) => ({ ...compose(parts), width: frame.width }))
    .map((page) => (fromRight.list ? mirrored(page) : page));
}
