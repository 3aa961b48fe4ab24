/** The table of contents: the parts of the book, and under a section the puzzles that have titles. */

import { wrap } from "../../kit/compose.ts";
import type { Design } from "../design.ts";
import type { Look } from "../designs/look.ts";
import type { Manuscript } from "../manuscript.ts";
import { badgeOf, middleBaseline } from "./badge.ts";
import {
  type Block,
  heightOf,
  type Item,
  type Page,
  type Part,
  pagesOf,
  referring,
  shifted,
} from "./flow.ts";
import { titleOf } from "./labels.ts";
import { chapterAnchor, numbersOf } from "./lessons.ts";
import { HAIRLINE, shapesAt } from "./marks.ts";
import { endingAt, partTitle, rightEnd, ruleAt, type Style, textAt } from "./prose.ts";
import { anchorOf } from "./references.ts";

/** A line of the contents. */
export interface Listing {
  readonly title: string;
  readonly anchor: string;
  readonly detail?: string;
  readonly puzzles?: readonly TitledPuzzle[];
}

interface TitledPuzzle extends Pick<Listing, "title" | "anchor"> {
  readonly number: number;
}

/** How much space the lines have, from the handsomest to the tightest. */
const SPACINGS = [1.5, 1, 0.6, 0.3];
/** Titles go in two columns where there are more than this, and each column is this many ems wide. */
const TWO_COLUMNS = { titles: 16, ems: 14 };
/** Whose page numbers stand before the title, and in which badge. */
const BADGES: Partial<Record<Look["contents"], Look["headings"]>> = {
  numbered: "tab",
  bubbles: "bubble",
};

export function sectionListings({ chapters }: Manuscript, design: Design): Listing[] {
  return chapters.map((chapter) => ({
    title: chapter.title,
    anchor: chapterAnchor(chapter),
    detail: numbersOf(chapter, design),
    puzzles: chapter.entries.flatMap((entry) => {
      const title = titleOf(entry);
      return title ? { title, number: entry.number, anchor: anchorOf("puzzle", entry) } : [];
    }),
  }));
}

/** As airy as it can be on the fewest pages. */
export function contentsPart(listings: readonly Listing[], given: Design): Part {
  // Above a list of puzzles' numbers, a page number in a badge would be taken for one more.
  const isBadgeless = BADGES[given.look.contents] && listings.some((it) => it.puzzles?.length);
  const design: Design = isBadgeless
    ? { ...given, look: { ...given.look, contents: "leaders" } }
    : given;
  const { height } = design.body;
  const head = design.say("heading.contents");
  const blocksAt = (spacing: number): Block[] => {
    const blocks = partTitle(head, design, { name: "contents", bookmark: head });
    for (const listing of listings) {
      blocks.push(partRow(listing, spacing, design));
      if (!listing.puzzles?.length) continue;
      const last = pagesOf({ blocks }, height).at(-1)?.blocks ?? [];
      const left = height - heightOf(last.map(({ block }) => block));
      blocks.push(...puzzleRows(listing.puzzles, { spacing, left }, design));
    }
    return blocks;
  };
  const lengthOf = (blocks: readonly Block[]): number => pagesOf({ blocks }, height).length;
  const blocks = SPACINGS.map(blocksAt).reduce((best, other) =>
    lengthOf(other) < lengthOf(best) ? other : best,
  );
  return { head, blocks, isTitled: true };
}

/** Dots that lead the eye to a page number, and line up from row to row. */
function leader(from: number, to: number, y: number, size: number): Item[] {
  const pitch = size * 0.45;
  const x = Math.ceil(from / pitch + 1) * pitch;
  const width = to - pitch - x;
  const dash = [0.01, pitch - 0.01] as const;
  const stroke = { width: Math.max(1, size / 10), ink: "muted", cap: "round", dash } as const;
  const shapes = [{ type: "lines", lines: [[0, 0, width, 0]], stroke }] as const;
  return width > pitch ? [shapesAt({ x, y, width, height: 0 }, shapes)] : [];
}

function partRow(listing: Listing, spacing: number, design: Design): Block {
  const { title, anchor, detail, puzzles = [] } = listing;
  const { body, type, look } = design;
  const size = (type.text + type.heading) / 2;
  const style: Style = detail ? { size, face: "display", ink: "heading" } : { size };
  const badge = BADGES[look.contents];
  const [strip, pad] = [size * (badge ? 1.7 : 1.25), type.text * (badge ? 0.4 : 0.6) * spacing];
  const indent = badge ? size * 3.6 : 0;
  const baseline = pad + middleBaseline(strip, size);
  const lines = wrap(title, body.width - 3.6 * size, style, body.measure).map((line, at) =>
    textAt(line, indent, baseline + at * size * 1.25, style, body),
  );
  const [last, foot] = [lines[lines.length - 1], baseline + (lines.length - 1) * size * 1.25];
  const aside = { size: type.small, italic: look.contents === "leaders", ink: "muted" } as const;
  const note = textAt(detail ?? "", rightEnd(last) + size * 0.8, foot, aside, body);
  const words = detail && rightEnd(note) < body.width - 3 * size ? [...lines, note] : lines;
  const height = strip + foot - baseline + 2 * pad;
  const rule = ruleAt(0, height - 0.5, body.width, HAIRLINE, "faint-rule");
  const folio = (page: string): Item[] => {
    const content = { type: "reference", to: anchor } as const;
    if (badge)
      return shifted(badgeOf(page, badge, { size, height: strip, content }, design).items, 0, pad);
    const digits = textAt(page, 0, foot, { size, bold: !!detail }, body);
    const number = { ...endingAt(body.width, digits), content };
    const end = rightEnd(words[words.length - 1]);
    return look.contents === "leaders" ? [number, ...leader(end, number.x, foot, size)] : [number];
  };
  return {
    height,
    keepWithNext: puzzles.length > 0,
    items: (pageOf) => [
      ...[...words, ...folio(`${pageOf(anchor)}`)].map((item) => ({ ...item, link: anchor })),
      ...(look.contents === "ruled" || look.contents === "numbered" ? [rule] : []),
    ],
  };
}

/** `left` is the height that remains on the page where they start. */
function puzzleRows(
  puzzles: readonly TitledPuzzle[],
  { spacing, left }: { readonly spacing: number; readonly left: number },
  design: Design,
): Block[] {
  const { body, type } = design;
  const [gutter, gap] = [type.text * 2, type.text * 0.6 * spacing];
  const half = (body.width - gutter) / 2;
  const isDouble = puzzles.length > TWO_COLUMNS.titles && half >= TWO_COLUMNS.ems * type.text;
  const digits = `${puzzles.at(-1)?.number}`.replace(/\d/g, "8");
  const indent = body.measure(digits, { size: type.text, bold: true });
  const setting = { width: isDouble ? half : body.width, indent, spacing };
  const rows = puzzles.map((puzzle) => puzzleRow(puzzle, setting, design));
  const room = left - gap < 4 * type.text ? body.height * 0.85 : left - gap;
  const [first, ...rest] = isDouble ? inColumns(rows, room, half + gutter, design) : rows;
  return [{ ...first, gap }, ...rest];
}

/** Columns are read downwards, so each page gets one block of two, and the last has them level. */
function inColumns(rows: readonly Block[], room: number, pitch: number, design: Design): Block[] {
  const columnsOf = (height: number): Page[] => pagesOf({ blocks: rows }, height);
  let height = Math.min(room, heightOf(rows) / 2);
  while (height < room && columnsOf(height).length > 2) height = Math.min(room, height + 1);
  const columns = columnsOf(height)
    .slice(0, 2)
    .map(({ blocks }) => blocks);
  const block: Block = {
    height: Math.max(...columns.map((column) => heightOf(column.map((it) => it.block)))),
    items: (pageOf) =>
      columns.flatMap((column, at) =>
        column.flatMap((it) => shifted(it.block.items(pageOf), at * pitch, it.y)),
      ),
  };
  const rest = rows.slice(columns.flat().length);
  return [block, ...(rest.length > 0 ? inColumns(rest, design.body.height, pitch, design) : [])];
}

function puzzleRow(
  { number, title, anchor }: TitledPuzzle,
  { width, indent, spacing }: { width: number; indent: number; spacing: number },
  { body, type: { text: size } }: Design,
): Block {
  const [style, pitch, x] = [{ size }, size * 1.2, indent + size * 0.7];
  const lines = wrap(title, width - x - 2.4 * size, style, body.measure).map((line, at) =>
    textAt(line, x, size + at * pitch, style, body),
  );
  const foot = size + (lines.length - 1) * pitch;
  const bold = { size, bold: true, ink: "accent" } as const;
  const label = endingAt(indent, textAt(`${number}`, 0, size, bold, body));
  return {
    height: lines.length * pitch + size * 0.42 * spacing,
    items(pageOf) {
      const page = endingAt(width, textAt(`${pageOf(anchor)}`, 0, foot, style, body));
      const dots = leader(rightEnd(lines[lines.length - 1]), page.x, foot, size);
      const words = [label, ...lines].map((item) => ({ ...item, link: anchor }));
      return [...words, referring(page, anchor), ...dots];
    },
  };
}
