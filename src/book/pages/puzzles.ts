/** The pages of puzzles. */

import { paragraph } from "../../kit/compose.ts";
import type { Drawing, Fitted, Frame } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import type { BookPuzzle } from "../manuscript.ts";
import { type Block, fixedBlock, type Item, type Part, shifted } from "./flow.ts";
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
import { anchorOf, continuedLabel, puzzleLabel, puzzleLabelHeight } from "./labels.ts";
import { abridged, rightEnd, ruleAt, textAt } from "./prose.ts";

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

export function puzzleFrame(slots: Slots, design: Design): Frame {
  const height = slots.height - puzzleLabelHeight(slots.width, design);
  return { ...design.body, width: slots.width, height, mayContinue: countOf(slots) === 1 };
}

function caveatDrawing(entry: BookPuzzle, slots: Slots, design: Design): Drawing {
  const size = design.type.small;
  const frame = { ...design.body, width: slots.width };
  const text = paragraph(entry.caveat ? design.say(`caveat.${entry.caveat}`) : "", frame, {
    size,
    bold: true,
  });
  return text.height > 0 ? { ...text, height: text.height + size / 2 } : text;
}

function draw(entry: BookPuzzle, slots: Slots, design: Design): Fitted {
  const frame = puzzleFrame(slots, design);
  const height = frame.height - caveatDrawing(entry, slots, design).height;
  return entry.kind.page.draw(entry.record.puzzle, { ...frame, height });
}

export function isRoomyOnOnePage(entry: BookPuzzle, design: Design): boolean {
  const fitted = draw(entry, puzzleSlots(1, design)[0], design);
  return fitted.status === "drawn" && fitted.isRoomy && fitted.drawings.length === 1;
}

/**
 * An edition's `perPage` holds wherever the puzzles can be drawn so. Left open, they must be roomy,
 * and no smaller than it takes to save a page. `paperFor` rounds up a count of pages where the
 * next section could not use the last one anyway.
 */
export function arrangePuzzles(
  entries: readonly BookPuzzle[],
  mostPerPage: number,
  design: Design,
  paperFor = (pages: number): number => pages,
): Arrangement {
  const { perPage } = design.spec.edition;
  const all = puzzleSlots(perPage ?? mostPerPage, design);
  const paperAt = (slots: Slots): number => paperFor(Math.ceil(entries.length / countOf(slots)));
  const savesPaper = (slots: Slots): boolean =>
    all.every((other) => countOf(other) >= countOf(slots) || paperAt(other) > paperAt(slots));
  // A slot like a chimney is mostly left empty, so it is used only where perPage calls for it.
  const isShapely = (slots: Slots): boolean =>
    countOf(slots) === 1 || slots.height < 2 * slots.width;
  const choices = perPage ? all : all.filter(savesPaper).filter(isShapely);
  const options = { mustBeRoomy: !perPage, design };
  return arrange(entries, choices, (entry, slots) => draw(entry, slots, design), options);
}

interface Heading {
  readonly head: string;
  /** Written on the name line. */
  readonly pupil?: string;
  /** Set above the puzzles of each page, whose slots must leave room for them. */
  readonly rules?: readonly Block[];
}

/** A part for each page, and one for both pages of a puzzle that continues. */
export function puzzleParts(
  entries: readonly BookPuzzle[],
  { slots, heights }: Arrangement,
  { head, pupil, rules = [] }: Heading,
  design: Design,
): Part[] {
  const top = [...(design.spec.hasNameLine ? [nameLine(pupil, design)] : []), ...rules];
  const firstHeights = new Map(entries.map((entry, at) => [entry, heights[at][0]]));
  return chunksOf(entries, countOf(slots)).map((onPage, at) => {
    const rows = chunksOf(onPage, slots.columns).map((row, index) => {
      const tallest = Math.max(...row.map((entry) => firstHeights.get(entry) ?? 0));
      return { ...rowBlock(row, tallest, slots, design), gap: index === 0 ? 0 : slots.gap };
    });
    if (countOf(slots) > 1 || heights[at].length === 1) return { head, blocks: [...top, ...rows] };
    const blocks = [...top, ...rows, continuation(onPage[0], slots, design)];
    return { head, blocks, side: "left" };
  });
}

function rowBlock(
  row: readonly BookPuzzle[],
  tallest: number,
  slots: Slots,
  design: Design,
): Block {
  return {
    height: slots.height,
    anchors: row.map((entry) => ({
      name: anchorOf("puzzle", entry),
      bookmark: design.say("numbers.puzzle", { number: entry.number }),
      isNested: true,
    })),
    items: (pageOf) =>
      row.flatMap((entry, column) => {
        const items = [
          ...puzzleLabel(entry, slots.width, design, pageOf),
          ...puzzleItems(entry, tallest, slots, design),
        ];
        return shifted(items, column * (slots.width + slots.gap), 0);
      }),
  };
}

/** The drawings of a row start level, wherever the tallest of them does. */
function puzzleItems(entry: BookPuzzle, tallest: number, slots: Slots, design: Design): Item[] {
  const top = puzzleLabelHeight(slots.width, design);
  const caveat = caveatDrawing(entry, slots, design);
  const [drawing, continued] = drawingsOf(entry, draw(entry, slots, design), design);
  const spare = continued ? 0 : Math.max(0, slots.height - top - caveat.height - tallest);
  // Above another row, a drawing must stay nearer to its own label than to the next.
  const drop = slots.rows === 1 ? spare * OPTICAL_MIDDLE : Math.min(spare / 3, 2 * slots.gap);
  return [
    { drawing: caveat, x: 0, y: top },
    figureItem(entry, drawing, slots, top + caveat.height + drop),
  ];
}

function continuation(entry: BookPuzzle, slots: Slots, design: Design): Block {
  return {
    height: slots.height,
    items() {
      const [, drawing] = drawingsOf(entry, draw(entry, slots, design), design);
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

function nameLineHeight({ type }: Design): number {
  return type.small + 20;
}

function nameLine(pupil: string | undefined, design: Design): Block {
  const { body, type, say } = design;
  const baseline = type.small + 4;
  const field = (word: string, from: number, to: number): Item[] => {
    const label = textAt(word, from, baseline, { size: type.small, ink: "muted" }, body);
    const x = rightEnd(label) + type.small / 2;
    return [label, ruleAt(x, baseline + 1.5, to - x, 0.75, "rule")];
  };
  const dateX = body.width - Math.max(body.width * 0.3, type.small * 6);
  const [label, rule] = field(say("label.name"), 0, dateX - type.small);
  const style = { size: type.text, bold: true };
  const name = abridged(pupil ?? "", rule.drawing.width - 4, style, body);
  const written = pupil ? [textAt(name, rule.x + 4, baseline - 1.5, style, body)] : [];
  const date = field(say("label.date"), dateX, body.width);
  return fixedBlock(nameLineHeight(design), [label, rule, ...written, ...date]);
}
