/**
 * Pages are planned from heights alone and drawn one at a time afterwards, so that every page
 * reference is known by then and no book is ever in memory whole.
 */

import type { Placed } from "../../kit/compose.ts";
import type { Box } from "../../kit/drawing.ts";
import type { Passage } from "../../kit/kind.ts";
import type { CoverImage } from "../cover/image.ts";
import type { FigureLayout } from "../layout.ts";

/** The printed page of an anchor, if the edition has it. */
export type PageOf = (anchor: string) => number | undefined;

export type Example = Extract<Passage, { type: "example" }>;

export type Content =
  | { readonly type: "folio" }
  /** The number of the page that has this anchor. */
  | { readonly type: "reference"; readonly to: string }
  | { readonly type: "hint"; readonly number: number }
  /** Its drawings follow each other, and `piece` counts them from 0. */
  | {
      readonly type: "example";
      readonly kind: string;
      readonly example: Example;
      readonly role: FigureLayout["role"];
      readonly piece: number;
    };

export interface Item extends Placed {
  /** What read-back will find here. A figure starts with its label. */
  readonly figure?: Pick<FigureLayout, "role" | "number"> & { readonly isLabel?: boolean };
  /** The room that a figure's drawing has to itself, from the drawing's top left. */
  readonly room?: Box;
  /** What else read-back will find here. */
  readonly content?: Content;
  /** The anchor that a click leads to. */
  readonly link?: string;
  /** An owner's picture, which fills the drawing's box. */
  readonly image?: CoverImage;
}

export interface Anchor {
  readonly name: string;
  readonly bookmark?: string;
  /** Whether the bookmark lies inside the last one that does not. */
  readonly isNested?: boolean;
}

/** A strip across the page that is never split. */
export interface Block {
  readonly height: number;
  /** The space above it, which is dropped at the top of a page. */
  readonly gap?: number;
  readonly keepWithNext?: boolean;
  readonly anchors?: readonly Anchor[];
  items(pageOf: PageOf): readonly Item[];
}

/** Blocks that start a new page. */
export interface Part {
  readonly blocks: readonly Block[];
  /** The running head. Pages without one have no page number either. */
  readonly head?: string;
  /** Whether its first page shows its title, and so needs no running head. */
  readonly isTitled?: boolean;
  readonly side?: "left" | "right";
  /** Whether the back of its last leaf is left bare, for pens that show through. */
  readonly hasBareBack?: boolean;
}

export interface Page extends Pick<Part, "head" | "isTitled"> {
  readonly blocks: readonly { readonly block: Block; readonly y: number }[];
}

/** It keeps its page number, since printers query pages with no mark at all. */
const BARE_BACK: Page = { head: "", blocks: [] };

/** Rounding may not push a row that was cut to fit on to the next page. */
const TOLERANCE = 0.01;

export function fixedBlock(height: number, items: readonly Item[], more?: Partial<Block>): Block {
  return { height, items: () => items, ...more };
}

export function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block, at) => sum + block.height + (at ? (block.gap ?? 0) : 0), 0);
}

export function shifted(items: readonly Item[], dx: number, dy: number): Item[] {
  return items.map((item) => ({ ...item, x: item.x + dx, y: item.y + dy }));
}

/**
 * The item as a link. It is also a page reference if it has a number that `wording`, its phrase
 * without the page, lacks: an owner's phrase may leave the page out.
 */
export function referring(item: Item, to: string, wording = ""): Item {
  const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];
  const citesPage = item.drawing.shapes
    .flatMap((shape) => (shape.type === "text" ? numbersIn(shape.text) : []))
    .some((number) => !numbersIn(wording).includes(number));
  return { ...item, link: to, content: citesPage ? { type: "reference", to } : undefined };
}

export function pagesOf({ blocks, head, isTitled }: Part, height: number): Page[] {
  const pages: Page["blocks"][number][][] = [[]];
  let y = 0;
  for (const [at, block] of blocks.entries()) {
    let last = at;
    while (blocks[last].keepWithNext && last + 1 < blocks.length) last++;
    const together = heightOf(blocks.slice(at, last + 1));
    const needed = together <= height + TOLERANCE ? together : block.height;
    if (y > 0) y += block.gap ?? 0;
    if (y > 0 && y + needed > height + TOLERANCE) {
      pages.push([]);
      y = 0;
    }
    pages[pages.length - 1].push({ block, y });
    y += block.height;
  }
  return pages.map((placed, at) => ({ blocks: placed, head, isTitled: isTitled && at === 0 }));
}

/** Blocks without page references, one under another from `x`, `top`. */
export function stacked(blocks: readonly Block[], x: number, top: number): Item[] {
  const [page] = pagesOf({ blocks }, Infinity);
  const noPages = (): undefined => undefined;
  return page.blocks.flatMap(({ block, y }) => shifted(block.items(noPages), x, top + y));
}

export function isRightHand(pageIndex: number): boolean {
  return pageIndex % 2 === 0;
}

/** The pages of all parts, with `filler` before each that would start on the wrong side. */
export function bind(parts: readonly Part[], height: number, filler?: Page): Page[] {
  const pages: Page[] = [];
  for (const part of parts) {
    const side = isRightHand(pages.length) ? "right" : "left";
    if (filler && part.side && part.side !== side) pages.push(filler);
    for (const page of pagesOf(part, height)) pages.push(page);
    if (filler && part.hasBareBack) pages.push(BARE_BACK);
  }
  return pages;
}

export function pageNumbers(pages: readonly Page[]): PageOf {
  const numbers = new Map(
    pages.flatMap(({ blocks }, at) =>
      blocks.flatMap(({ block }) => (block.anchors ?? []).map(({ name }) => [name, at + 1])),
    ),
  );
  return (anchor) => numbers.get(anchor);
}
