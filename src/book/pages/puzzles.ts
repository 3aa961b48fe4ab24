/** The pages of puzzles. */

import type { Drawing, Scale } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import type { BookPuzzle } from "../manuscript.ts";
import { continuedLabel } from "./answer-labels.ts";
import { type Block, type Item, type PageOf, type Part, shifted } from "./flow.ts";
import {
  type Arrangement,
  arrange,
  chunksOf,
  countOf,
  drawingsOf,
  type Grid,
  type Slots,
  slotsOf,
} from "./grid.ts";
import { puzzleLabelHeight } from "./labels.ts";
import { nameLine, nameLineHeight } from "./name-line.ts";
import { anchorOf } from "./references.ts";
import { growthOf, matched, scaleOf } from "./scale.ts";
import { drawnIn, slotOf } from "./slot.ts";

const GRIDS: readonly Grid[] = [
  [2, 3],
  [3, 2],
  [2, 2],
  [1, 2],
  [2, 1],
  [1, 1],
];

/** The share of the spare height that goes above a drawing for it to look centred. */
const OPTICAL_MIDDLE = 0.4;

/** The ways to divide a page among at most so many puzzles, the fullest first. */
export function puzzleSlots(mostPerPage: number, design: Design): Slots[] {
  const { body, spec, type } = design;
  const room = { ...body, height: body.height - (spec.hasNameLine ? nameLineHeight(design) : 0) };
  return slotsOf(GRIDS, room, Math.min(22, type.heading * 1.4), design).filter(
    (slots) => countOf(slots) <= mostPerPage,
  );
}

export function isRoomyOnOnePage(entry: BookPuzzle, design: Design): boolean {
  const fitted = drawnIn(entry, puzzleSlots(1, design)[0], design);
  return fitted.status === "drawn" && fitted.isRoomy && fitted.drawings.length === 1;
}

/**
 * An edition's `perPage` holds wherever the puzzles can be drawn so. Left open, they must be roomy,
 * and no smaller than it takes to save a page.
 */
export function arrangePuzzles(
  entries: readonly BookPuzzle[],
  mostPerPage: number,
  design: Design,
): Arrangement {
  const { perPage } = design.spec.edition;
  const all = puzzleSlots(perPage ?? mostPerPage, design);
  const paperAt = (slots: Slots): number => Math.ceil(entries.length / countOf(slots));
  const savesPaper = (slots: Slots): boolean =>
    all.every((other) => countOf(other) >= countOf(slots) || paperAt(other) > paperAt(slots));
  // A slot like a chimney is mostly left empty, so it is used only where perPage calls for it.
  const isShapely = (slots: Slots): boolean =>
    countOf(slots) === 1 || slots.height < 2 * slots.width;
  const choices = perPage ? all : all.filter(savesPaper).filter(isShapely);
  const options = { mustBeRoomy: !perPage, design };
  return arrange(entries, choices, (entry, slots) => drawnIn(entry, slots, design), options);
}

/** The puzzles of one page. */
export interface Pageful extends Arrangement {
  readonly entries: readonly BookPuzzle[];
  /** Set above them. Their slots must leave room for it. */
  readonly above?: readonly Block[];
}

export function pagefulsOf(
  entries: readonly BookPuzzle[],
  { slots, heights }: Arrangement,
): Pageful[] {
  const count = countOf(slots);
  return chunksOf(entries, count).map((onPage, at) => ({
    slots,
    entries: onPage,
    heights: heights.slice(at * count, (at + 1) * count),
  }));
}

interface Heading {
  readonly head: string;
  /** Written on the name line. */
  readonly pupil?: string;
}

/** A part for each page, and one for both pages of a puzzle that continues. */
export function puzzleParts(
  pagefuls: readonly Pageful[],
  { head, pupil }: Heading,
  design: Design,
): Part[] {
  const top = design.spec.hasNameLine ? [nameLine(pupil, design)] : [];
  const drawingsOn = spreadDrawer(pagefuls, design);
  return pagefuls.map(({ entries, slots, heights, above = [] }, page): Part => {
    const rows = chunksOf(entries, slots.columns).map((row, index) => ({
      ...rowBlock(row, (pageOf) => drawingsOn(page, row, pageOf), slots, design),
      gap: index === 0 ? 0 : slots.gap,
    }));
    const blocks = [...top, ...above, ...rows];
    if (heights[0].length === 1) return { head, blocks };
    return { head, blocks: [...blocks, continuation(entries[0], slots, design)], side: "left" };
  });
}

/** Draws puzzles as large as suits all that the reader sees with them, on their page and opposite. */
function spreadDrawer(
  pagefuls: readonly Pageful[],
  design: Design,
): (page: number, row: readonly BookPuzzle[], pageOf: PageOf) => Drawing[] {
  const growths = new Map<Pageful, number>();
  const growthOn = (pageful: Pageful): number => {
    const { entries, slots, heights } = pageful;
    const each = (): number[] =>
      entries.map((entry, at) => growthOf(slotOf(entry, slots, design), heights[at][0]));
    const growth = growths.get(pageful) ?? Math.min(...each());
    growths.set(pageful, growth);
    return growth;
  };
  return (page, row, pageOf) => {
    const { slots, heights } = pagefuls[page];
    const asPlanned = (entry: BookPuzzle): Drawing =>
      drawingsOf(entry, drawnIn(entry, slots, design), design)[0];
    if (heights[0].length > 1) return row.map(asPlanned);
    const spread = spreadOf(pagefuls, page, pageOf, design);
    const growth = Math.min(...spread.map(growthOn));
    const scales = (): (Scale | undefined)[] =>
      spread.flatMap((it) =>
        it.entries.map((one) => scaleOf(slotOf(one, it.slots, design), growth)),
      );
    return row.map(
      (entry) => matched(slotOf(entry, slots, design), growth, scales) ?? asPlanned(entry),
    );
  };
}

/** A page of puzzles, with the one that faces it if there is one. */
function spreadOf(
  pagefuls: readonly Pageful[],
  page: number,
  pageOf: PageOf,
  { spec }: Design,
): Pageful[] {
  const spreadAt = ({ entries }: Pageful): number =>
    Math.floor((pageOf(anchorOf("puzzle", entries[0])) ?? Number.NaN) / 2);
  const own = pagefuls[page];
  return pagefuls
    .slice(Math.max(0, page - 1), page + 2)
    .filter((it) => it === own || (spec.isTwoSided && spreadAt(it) === spreadAt(own)));
}

function rowBlock(
  row: readonly BookPuzzle[],
  draw: (pageOf: PageOf) => readonly Drawing[],
  slots: Slots,
  design: Design,
): Block {
  return {
    height: slots.height,
    anchors: row.map((entry) => ({
      name: anchorOf("puzzle", entry),
      bookmark: [design.say("numbers.puzzle", { number: entry.number }), entry.record.title]
        .filter(Boolean)
        .join(": "),
      isNested: true,
    })),
    items(pageOf) {
      const drawings = draw(pageOf);
      // The drawings of a row start level, wherever the tallest of them does.
      const tallest = Math.max(...drawings.map(({ height }) => height));
      return row.flatMap((entry, column) => {
        const { room, items } = slotOf(entry, slots, design);
        const y = room.y + dropOf(Math.max(0, room.height - tallest), slots, design);
        const item = figureItem(entry, drawings[column], slots, y);
        const figure = { ...item, room: { ...room, x: room.x - item.x, y: room.y - y } };
        return shifted([...items(pageOf), figure], column * (slots.width + slots.gap), 0);
      });
    },
  };
}

/** Above another row, and without a frame, a drawing must stay nearer to its own label than the next. */
function dropOf(spare: number, slots: Slots, { look }: Design): number {
  if (look.frame !== "none") return spare / 2;
  return slots.rows === 1 ? spare * OPTICAL_MIDDLE : Math.min(spare / 3, 2 * slots.gap);
}

function continuation(entry: BookPuzzle, slots: Slots, design: Design): Block {
  return {
    height: slots.height,
    items() {
      const [, drawing] = drawingsOf(entry, drawnIn(entry, slots, design), design);
      return [
        ...continuedLabel(entry, slots.width, design.type.heading, design),
        figureItem(entry, drawing, slots, puzzleLabelHeight(slots.width, design)),
      ];
    },
  };
}

function figureItem({ number }: BookPuzzle, drawing: Drawing, slots: Slots, y: number): Item {
  return { drawing, x: (slots.width - drawing.width) / 2, y, figure: { role: "puzzle", number } };
}
