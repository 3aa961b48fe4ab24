/** How a section opens: with a page of its own, or with a few lines above its first puzzle. */

import type { Design } from "../design.ts";
import type { Book } from "../edition.ts";
import type { Chapter } from "../manuscript.ts";
import {
  type Block,
  fixedBlock,
  heightOf,
  type Page,
  type Part,
  pagesOf,
  shifted,
  stacked,
} from "./flow.ts";
import {
  chapterAnchor,
  LESSON_SIZES,
  lessonBlocks,
  numbersOf,
  ruleBlocks,
  type Warn,
} from "./lessons.ts";
import { patternOf } from "./patterns.ts";
import { hasCentredTitles, lineBlocks, partTitle, rightEnd } from "./prose.ts";

/** The most of a page's width that a section's title takes, beside its ornament. */
const TITLE_SHARE = 0.72;

/** The lesson is set as large as it can be on the fewest pages that it needs. */
export function openerPart(chapter: Chapter, design: Design, warn: Warn): Part {
  const { height } = design.body;
  const heading = headingBlock(chapter, design);
  const sizes = LESSON_SIZES.filter(({ isTight }) => !(isTight && design.spec.edition.largePrint));
  const settings = sizes.map((size) => {
    const blocks = [heading, ...lessonBlocks(chapter, size, design, warn)];
    const pages = pagesOf({ blocks }, height);
    // Tight lines must save a whole page to be worth it.
    const length = pages.length + (size.isTight ? 0.5 : 0);
    return { blocks, length, barest: Math.min(...pages.map(filledHeight)) };
  });
  const [{ blocks }] = settings.sort((a, b) => a.length - b.length || b.barest - a.barest);
  return { head: chapter.title, blocks, isTitled: true };
}

export function filledHeight({ blocks }: Page): number {
  return heightOf(blocks.map(({ block }) => block));
}

/** How a section opens, if it or its book says. */
export function openerOf({ entries }: Chapter, { spec }: Design): Book["opener"] {
  return entries[0].record.opener ?? spec.book.opener;
}

/** The opener with a band of ornament at the foot of its last page, where that has room to spare. */
export function withTailpiece(opener: Part, design: Design): Part {
  const { body, type } = design;
  const spare = body.height - filledHeight(pagesOf(opener, body.height).at(-1) as Page);
  const room = { width: body.width, height: Math.min(spare - 2 * type.display, body.height * 0.3) };
  if (room.height < body.height * 0.08) return opener;
  const drawing = patternOf(`${opener.head} closes`, room, body.width / 14, design);
  const tailpiece = fixedBlock(spare, [{ drawing, x: 0, y: spare - drawing.height }]);
  return { ...opener, blocks: [...opener.blocks, tailpiece] };
}

/** The ornament fills the room beside the title, so that every opener can afford it. */
function headingBlock(chapter: Chapter, design: Design): Block {
  const { body, type, look } = design;
  const { title, entries } = chapter;
  const isCentred = hasCentredTitles(design);
  const anchor = { name: chapterAnchor(chapter), bookmark: title };
  const share = look.ornament === "none" ? 1 : TITLE_SHARE;
  const column = { ...body, width: body.width * share };
  const italic = look.titles === "flourish";
  const style = { size: type.text, bold: !italic, italic, ink: "muted" } as const;
  const numbers = lineBlocks(numbersOf(chapter, design), style, column, { isCentred });
  const titled = partTitle(title, { ...design, body: column }, anchor);
  const blocks = [...numbers, ...titled];
  const [height, seed] = [heightOf(blocks), `${title} ${entries[0].number}`];
  const words = shifted(stacked(blocks, 0, 0), isCentred ? (body.width - column.width) / 2 : 0, 0);
  const side = Math.min(height, (body.width - column.width) / 2);
  const tile = type.display * 0.66;
  const beside = (): { x: number; y: number; width: number; height: number; tile: number }[] => {
    if (share === 1) return [];
    if (isCentred) {
      const square = { y: (height - side) / 2, width: side, height: side, tile: side / 2.9 };
      return [0, body.width - side].map((x) => ({ ...square, x }));
    }
    const isBand = look.titles === "band";
    const x = Math.max(...words.map(rightEnd)) + (isBand ? 0 : tile);
    if (!isBand) return [{ x, y: 0, width: body.width - x, height: 3.5 * tile, tile }];
    const band = titled[0].items(() => undefined)[0].drawing.height;
    const width = band * Math.max(1, Math.floor((2 * (body.width - x)) / band)) * 0.5;
    return [{ x: body.width - width, y: heightOf(numbers), width, height: band, tile: band / 2 }];
  };
  const art = beside().map((room, at) => ({
    ...room,
    drawing: patternOf(`${seed}${" again".repeat(at)}`, room, room.tile, design),
  }));
  const tallest = Math.max(height, ...art.map(({ y, drawing }) => y + drawing.height));
  return fixedBlock(tallest + type.text / 2, [...words, ...art], { anchors: [anchor] });
}

/** A smaller title and the rules, without the worked example. */
export function inlineBlocks(chapter: Chapter, design: Design): Block[] {
  const { type, body, spec } = design;
  const text = Math.max(spec.leastType, body.typeSize);
  const small = { ...design, type: { ...type, display: type.heading * 1.35, text } };
  const anchor = { name: chapterAnchor(chapter), bookmark: chapter.title };
  return [
    ...partTitle(chapter.title, small, anchor),
    ...ruleBlocks(chapter, small),
    fixedBlock(type.text * 1.2, []),
  ];
}
