/** The answers and the hints, which run on from section to section without a new page. */

import { paragraph } from "../../kit/compose.ts";
import type { Fitted } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import { type BookPuzzle, type Chapter, hasAnswer, type Manuscript } from "../manuscript.ts";
import { type Block, heightOf, type Item, type Part, shifted } from "./flow.ts";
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
import {
  anchorOf,
  answerFigure,
  answerLabel,
  answerLabelHeight,
  continuedLabel,
} from "./labels.ts";
import { ASCENT, lineBlocks, partTitle, subheading, textAt } from "./prose.ts";

const GRIDS: readonly Grid[] = [
  [3, 4],
  [3, 3],
  [2, 4],
  [2, 3],
  [3, 2],
  [2, 2],
  [1, 3],
  [3, 1],
  [1, 2],
  [2, 1],
  [1, 1],
];
export const MOST_ANSWERS_PER_PAGE = 12;
/** Points between answers. */
const GAP = 14;

export function answerParts(manuscript: Manuscript, mostPerPage: number, design: Design): Part[] {
  const head = design.say("heading.answers");
  const title = partTitle(head, design, { name: "answers", bookmark: head });
  const chapters = manuscript.chapters.filter(({ entries }) => entries.some(hasAnswer));
  const blocks = chapters.flatMap((chapter, at) => {
    const anchor = { name: `answers-${at}`, bookmark: chapter.title, isNested: true };
    const heading = manuscript.chapters.length > 1 ? subheading(chapter.title, design, anchor) : [];
    const above = [...(at === 0 ? title : []), ...heading];
    const [first, ...rows] = runsOf(chapter, heightOf(above) + GAP, mostPerPage, design).flatMap(
      (run) => runRows(run, mostPerPage, design),
    );
    return [...above, { ...first, gap: GAP / 2 }, ...rows];
  });
  return blocks.length > 0 ? [{ head, blocks, isTitled: true }] : [];
}

function draw({ kind, record }: BookPuzzle, slots: Slots, design: Design): Fitted {
  const { body, type, say } = design;
  const frame = {
    ...body,
    width: slots.width,
    height: slots.height - answerLabelHeight(design),
    typeSize: type.small,
    mayContinue: countOf(slots) === 1,
  };
  const answer = record.solution && kind.page.drawAnswer?.(record.puzzle, record.solution, frame);
  if (answer) return answer;
  const drawings = [paragraph(say("answer.none"), frame, { size: type.small })];
  return { status: "drawn", drawings, isRoomy: true };
}

/** Answers that share one division of the page. */
interface Run extends Arrangement {
  readonly entries: readonly BookPuzzle[];
}

/** Whole pagefuls at each size in turn, so that a ramp's largest answers do not set the size of all. */
function runsOf(chapter: Chapter, above: number, mostPerPage: number, design: Design): Run[] {
  const { body } = design;
  const choices = slotsOf(GRIDS, { ...body, height: body.height - above }, GAP, design);
  const runs: Run[] = [];
  let rest = chapter.entries.filter(hasAnswer);
  for (const slots of choices.filter((choice) => countOf(choice) <= mostPerPage)) {
    const heights = heightsWhileRoomy(rest, slots, design);
    const odd = heights.length < rest.length ? heights.length % countOf(slots) : 0;
    const count = heights.length - odd;
    runs.push({ slots, entries: rest.slice(0, count), heights: heights.slice(0, count) });
    rest = rest.slice(count);
  }
  // Only an answer that needs the whole page is parted from its heading.
  const alone = choices[choices.length - 1];
  const last = [alone, { ...alone, height: body.height }];
  const drawn = (entry: BookPuzzle, slots: Slots): Fitted => draw(entry, slots, design);
  return [
    ...runs,
    { ...arrange(rest, last, drawn, { mustBeRoomy: false, design }), entries: rest },
  ];
}

function heightsWhileRoomy(
  entries: readonly BookPuzzle[],
  slots: Slots,
  design: Design,
): number[][] {
  const heights: number[][] = [];
  for (const entry of entries) {
    const fitted = draw(entry, slots, design);
    if (fitted.status !== "drawn" || !fitted.isRoomy) break;
    heights.push(fitted.drawings.map(({ height }) => height));
  }
  return heights;
}

function runRows({ entries, slots, heights }: Run, mostPerPage: number, design: Design): Block[] {
  const rowHeights = chunksOf(heights, slots.columns);
  return chunksOf(entries, slots.columns).flatMap((row, at) =>
    rowHeights[at][0].map((_, piece) => {
      const tallest = Math.max(...rowHeights[at].map((pieces) => pieces[piece]));
      // A book that is being spread out keeps the whole slot, however small the answer.
      const height =
        mostPerPage < MOST_ANSWERS_PER_PAGE ? slots.height : answerLabelHeight(design) + tallest;
      return { ...rowBlock(row, piece, slots, design), height, gap: GAP };
    }),
  );
}

/** `piece` is 1 for the second drawing of an answer that continues. */
function rowBlock(
  row: readonly BookPuzzle[],
  piece: number,
  slots: Slots,
  design: Design,
): Omit<Block, "height"> {
  return {
    anchors: piece === 0 ? row.map((entry) => ({ name: anchorOf("answer", entry) })) : [],
    items: (pageOf) =>
      row.flatMap((entry, column) => {
        const drawing = drawingsOf(entry, draw(entry, slots, design), design)[piece];
        const label =
          piece === 0
            ? answerLabel(entry, slots.width, design, pageOf)
            : continuedLabel(entry, slots.width, design.type.text, design);
        const answer: Item = {
          drawing,
          x: (slots.width - drawing.width) / 2,
          y: answerLabelHeight(design),
          figure: answerFigure(entry),
        };
        return shifted([...label, answer], column * (slots.width + slots.gap), 0);
      }),
  };
}

export function hintParts({ chapters, entries, hints }: Manuscript, design: Design): Part[] {
  const { say, type, body } = design;
  const style = { size: body.typeSize };
  const bold = { ...style, bold: true };
  const indent = body.measure(`${entries.length}`, bold) + type.text;
  const hintBlocks = (entry: BookPuzzle): Block[] => {
    const number = textAt(`${entry.number}`, 0, style.size * ASCENT, bold, body);
    const marker = { ...number, link: anchorOf("puzzle", entry) };
    const anchors = [{ name: anchorOf("hint", entry) }];
    return lineBlocks(hints.get(entry.number) ?? "", style, body, { indent, marker }).map(
      (block, at) => (at === 0 ? { ...block, anchors } : block),
    );
  };
  const blocks = chapters.flatMap((chapter) => {
    const lines = chapter.entries.flatMap(hintBlocks);
    const isHeaded = lines.length > 0 && chapters.length > 1;
    return isHeaded ? [...subheading(chapter.title, design), ...lines] : lines;
  });
  if (blocks.length === 0) return [];
  const title = partTitle(say("heading.hints"), design, {
    name: "hints",
    bookmark: say("heading.hints"),
  });
  return [{ head: say("heading.hints"), blocks: [...title, ...blocks], isTitled: true }];
}
