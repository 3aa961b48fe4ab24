/** Section openers and background pages, made from the kinds' passages. */

import type { Kind, Passage } from "../../kit/kind.ts";
import type { Design } from "../design.ts";
import { type Chapter, isPuzzle, type Manuscript, proved } from "../manuscript.ts";
import { type ExampleSize, exampleBlocks } from "./examples.ts";
import {
  type Block,
  fixedBlock,
  heightOf,
  type Page,
  type Part,
  pagesOf,
  stacked,
} from "./flow.ts";
import { ornament } from "./ornament.ts";
import { bullets, lineBlocks, partTitle, prose, rightEnd, subheading } from "./prose.ts";

/** Told of what the user would want to know, such as an example that no page can hold. */
export type Warn = (note: string) => void;

/** How much of a page's height an example takes, from the handsomest to the tightest. */
const EXAMPLE_SHARES = [0.36, 0.28, 0.21];
/** Pictures are offered this much of it. */
const PICTURE_SHARE = { usual: 0.3, largePrint: 0.6 };

/** The most of a page's width that a section's title takes. */
const TITLE_SHARE = 0.78;

const WIDEST_PAGE_NUMBER = 8888;

export function chapterAnchor({ entries }: Chapter): string {
  return `section-${entries[0].number}`;
}

export function numbersOf({ entries }: Chapter, { say }: Design): string {
  const [first, last] = [entries[0].number, entries[entries.length - 1].number];
  if (!isPuzzle(entries[0]))
    return say("numbers.patterns", { numbers: first === last ? `${first}` : `${first}–${last}` });
  return first === last
    ? say("numbers.puzzle", { number: first })
    : say("numbers.puzzles", { first, last });
}

/** The example shrinks where that saves a page. */
export function openerPart(chapter: Chapter, design: Design, warn: Warn): Part {
  const { title, kind, lesson, entries, recalls } = chapter;
  const heading = headingBlock(chapter, design);
  const own = lesson.slice(recalls?.passages);
  const caveat = entries.some((entry) => entry.caveat) ? design.say("caveat.exceptions") : "";
  const blocksWith = (size: ExampleSize): Block[] => [
    heading,
    ...(recalls ? recallBlocks(recalls.chapter, design) : []),
    ...own.flatMap((passage) => passageBlocks(passage, kind, size, design, warn)),
    ...prose(caveat, design),
  ];
  const { height } = design.body;
  const lengthOf = (blocks: readonly Block[]): number => pagesOf({ blocks }, height).length;
  const shortest = EXAMPLE_SHARES.map(blocksWith).reduce((best, other) =>
    lengthOf(other) < lengthOf(best) ? other : best,
  );
  const barest = (blocks: readonly Block[]): number =>
    Math.min(...pagesOf({ blocks }, height).map(filledHeight));
  // A lesson that only just runs over may as well fill its pages.
  const isBare = lengthOf(shortest) > 1 && barest(shortest) < height / 3;
  const ample = isBare ? blocksWith("ample") : shortest;
  const isBetter = lengthOf(ample) === lengthOf(shortest) && barest(ample) > barest(shortest);
  const blocks = isBetter ? ample : shortest;
  return { head: title, blocks, isTitled: true, side: "right" };
}

function filledHeight({ blocks }: Page): number {
  return heightOf(blocks.map(({ block }) => block));
}

/** The ornament fills the room beside the title, so that every opener can afford it. */
function headingBlock(chapter: Chapter, design: Design): Block {
  const { body, type } = design;
  const { title, entries } = chapter;
  const column = { ...body, width: body.width * TITLE_SHARE };
  const anchor = { name: chapterAnchor(chapter), bookmark: title };
  const blocks = [
    ...lineBlocks(
      numbersOf(chapter, design),
      { size: type.text, bold: true, ink: "muted" },
      column,
    ),
    ...partTitle(title, { ...design, body: column }, anchor),
  ];
  const items = stacked(blocks, 0, 0);
  const tile = type.display * 0.66;
  const x = Math.max(...items.map(rightEnd)) + tile;
  const room = { width: body.width - x, height: 3.5 * tile };
  const drawing = ornament(`${title} ${entries[0].number}`, room, tile);
  const height = Math.max(heightOf(blocks), drawing.height) + type.text / 2;
  return fixedBlock(height, [...items, { drawing, x, y: 0 }], { anchors: [anchor] });
}

/** The lesson up to its example, which is all that a solver must know. */
export function ruleBlocks({ kind, lesson }: Chapter, design: Design): Block[] {
  const example = lesson.findIndex(({ type }) => type === "example");
  return lesson
    .slice(0, example < 0 ? undefined : example)
    .flatMap((passage) => passageBlocks(passage, kind, EXAMPLE_SHARES[0], design, unheard));
}

/** For a lesson that is printed again, whose notes have been given. */
export const unheard: Warn = () => undefined;

/** The lines are broken for the widest page number, and then filled in with the real one. */
function recallBlocks(earlier: Chapter, design: Design): Block[] {
  const { say, type, body } = design;
  const link = chapterAnchor(earlier);
  const linesFor = (page: number): Block[] =>
    lineBlocks(say("lesson.recall", { page }), { size: type.text }, body);
  return linesFor(WIDEST_PAGE_NUMBER).map((block, at) => ({
    ...block,
    items: (pageOf) =>
      (linesFor(pageOf(link) ?? 0)[at]?.items(pageOf) ?? []).map((item) => ({ ...item, link })),
  }));
}

export function backgroundParts({ chapters }: Manuscript, design: Design, warn: Warn): Part[] {
  const { say, body } = design;
  const seen = new Set<string>();
  const blocks = chapters.flatMap(({ kind }) => {
    const passages = kind.page.background?.(body) ?? [];
    // The kinds of one family may share their reading.
    const text = JSON.stringify(passages);
    if (passages.length === 0 || seen.has(text)) return [];
    seen.add(text);
    const isHeaded = passages[0].type === "heading";
    return [
      ...(isHeaded ? [] : subheading(kind.page.title(body), design)),
      ...proved(kind, passages).flatMap((passage) =>
        passageBlocks(passage, kind, EXAMPLE_SHARES[0], design, warn),
      ),
    ];
  });
  if (blocks.length === 0) return [];
  const head = say("heading.background");
  const title = partTitle(head, design, { name: "background", bookmark: head });
  return [{ head, blocks: [...title, ...blocks], isTitled: true }];
}

function passageBlocks(
  passage: Passage,
  kind: Kind,
  size: ExampleSize,
  design: Design,
  warn: Warn,
): Block[] {
  const { body, type, spec } = design;
  switch (passage.type) {
    case "heading":
      return subheading(passage.text, design);
    case "paragraph":
      return prose(passage.text, design);
    case "list":
      return bullets(passage.items, design);
    case "example": {
      const blocks = exampleBlocks(passage, kind, size, design);
      if (!blocks)
        warn(`The worked example of ${kind.name} does not fit the page and is left out.`);
      return blocks ?? [];
    }
    case "picture": {
      const share = spec.edition.largePrint ? PICTURE_SHARE.largePrint : PICTURE_SHARE.usual;
      const drawing = passage.draw({ ...body, height: body.height * share, mayContinue: false });
      const setting = { isCentred: true };
      const caption = lineBlocks(passage.caption ?? "", { size: type.small }, body, setting);
      const x = (body.width - drawing.width) / 2;
      const more = { gap: type.text, keepWithNext: caption.length > 0 };
      return [fixedBlock(drawing.height, [{ drawing, x, y: 0 }], more), ...caption];
    }
  }
}
