/** Lines, paragraphs and headings. */

import { wrap } from "../../kit/compose.ts";
import type { Drawing, Frame, Text, TextStyle } from "../../kit/drawing.ts";
import type { Role } from "../../kit/ink.ts";
import { isRightToLeft } from "../../kit/scripts.ts";
import type { Design } from "../design.ts";
import { type Anchor, type Block, fixedBlock, heightOf, type Item, stacked } from "./flow.ts";
import { flourish, panelAt, wave } from "./marks.ts";

export type Style = TextStyle & Pick<Text, "ink">;

/** The baseline's depth in a line's box, as a share of the type size. It clears an umlaut. */
export const ASCENT = 0.92;
const LINE_BOX = 1.2;
/** Looser than the kinds' clues, as lines of prose are longer. */
const PROSE_LEADING = 1.4;
/** In alphabets: about 85 characters, past which the eye loses its line. */
const LONGEST_LINE = 3.1;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** One line of text with its left end at `x`. */
export function textAt(
  text: string,
  x: number,
  baseline: number,
  style: Style,
  frame: Frame,
): Item {
  const drawing: Drawing = {
    width: frame.measure(text, style),
    height: style.size * LINE_BOX,
    shapes: [{ type: "text", text, x: 0, y: style.size * ASCENT, ...style }],
  };
  return { drawing, x, y: baseline - style.size * ASCENT };
}

export function endingAt(right: number, item: Item): Item {
  return { ...item, x: right - item.drawing.width };
}

export function rightEnd({ x, drawing }: Item): number {
  return x + drawing.width;
}

export function ruleAt(
  x: number,
  y: number,
  length: number,
  width: number,
  ink: Role = "line",
): Item {
  const stroke = { width, ink, cap: "butt" } as const;
  const shapes = [{ type: "lines", lines: [[0, 0, length, 0]], stroke }] as const;
  return { drawing: { width: length, height: 0, shapes }, x, y };
}

/** The text on one line, cut short with an ellipsis where it is wider than `width`. */
export function abridged(text: string, width: number, style: Style, frame: Frame): string {
  const line = text.replace(/\s+/g, " ");
  if (frame.measure(line, style) <= width) return line;
  let kept = "";
  for (const character of line) {
    if (frame.measure(`${kept}${character}…`, style) > width) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** The largest size that breaks no word and takes no more height than `lines` at the style's size. */
export function fittedSize(text: string, style: Style, frame: Frame, lines: number): number {
  const fits = (size: number): boolean =>
    text
      .split(/[ \t\r\n]+/)
      .every((word) => frame.measure(word, { ...style, size }) <= frame.width) &&
    size * wrap(text, frame.width, { ...style, size }, frame.measure).length <= lines * style.size;
  let size = Math.floor(style.size);
  while (size > frame.typeSize + 1 && !fits(size)) size--;
  return size;
}

interface Setting {
  readonly gap?: number;
  readonly indent?: number;
  /** Hangs in the indent of the first line. */
  readonly marker?: Item;
  readonly leading?: number;
  readonly isCentred?: boolean;
  /** Centred lines are, unless this says otherwise. */
  readonly isBalanced?: boolean;
}

/** Lines of nearly equal length, so that no word is left on a line of its own. */
function balanced(text: string, width: number, style: Style, { measure }: Frame): string[] {
  const lines = wrap(text, width, style, measure);
  if (lines.length < 2) return lines;
  const narrower = [0.6, 0.7, 0.8, 0.9].map((share) => wrap(text, width * share, style, measure));
  const isAlike = (other: string[]): boolean =>
    other.length === lines.length && other.join(" ") === lines.join(" ");
  return narrower.find(isAlike) ?? lines;
}

/** A block for each line. No line is left alone at the foot or the head of a page. */
export function lineBlocks(
  text: string,
  style: Style,
  frame: Frame,
  setting: Setting = {},
): Block[] {
  const { gap = style.size * 0.6, indent = 0, marker, leading = PROSE_LEADING } = setting;
  const alphabet = frame.measure(ALPHABET, { size: Math.max(style.size, frame.typeSize) });
  const width = Math.min(frame.width, LONGEST_LINE * alphabet) - indent;
  const lines =
    (setting.isBalanced ?? setting.isCentred)
      ? balanced(text, width, style, frame)
      : wrap(text, width, style, frame.measure);
  // A heading stays with its rule, and a single line with the lines round it.
  const isFromRight = !marker && !style.bold && lines.length > 1 && isRightToLeft(text);
  return lines.map((line, at) => {
    const start = isFromRight ? frame.width - indent - frame.measure(line, style) : indent;
    const x = setting.isCentred ? (frame.width - frame.measure(line, style)) / 2 : start;
    const item = textAt(line, x, style.size * ASCENT, style, frame);
    return fixedBlock(style.size * leading, at === 0 && marker ? [marker, item] : [item], {
      gap: at === 0 ? gap : 0,
      keepWithNext: at + 1 < lines.length && (at === 0 || at + 2 === lines.length),
    });
  });
}

export function prose(text: string, { type, body }: Design, leading?: number): Block[] {
  return lineBlocks(text, { size: type.text }, body, { leading });
}

/** Splits at empty lines or, where there are none, at each line that ends a sentence. */
export function paragraphsOf(text: string): string[] {
  return text.split(/\n\s*\n/.test(text) ? /\n\s*\n/ : /(?<=[.!?:"”“])[ \t\r]*\n/);
}

export function bullets(
  items: readonly string[],
  { type, body, look }: Design,
  leading?: number,
): Block[] {
  const size = type.text;
  const side = size * (look.corners === "round" ? 0.4 : 0.3);
  const box = { x: 1, y: size * 0.65 - side / 2, width: side, height: side };
  const marker = panelAt(box, { fill: "accent" }, look.corners === "round" ? side : 0);
  return items.flatMap((item) =>
    lineBlocks(item, { size }, body, { gap: size * 0.35, indent: size * 1.2, marker, leading }),
  );
}

function keptWithNext(blocks: readonly Block[], anchor?: Anchor): Block[] {
  return blocks.map((block, at) => ({
    ...block,
    keepWithNext: true,
    anchors: anchor && at === 0 ? [anchor] : [],
  }));
}

export function subheading(text: string, { type, body }: Design, anchor?: Anchor): Block[] {
  const style = { size: (type.text + type.heading) / 2, bold: true, ink: "heading" } as const;
  return keptWithNext(
    lineBlocks(text, style, body, { gap: type.text * 1.3, leading: 1.2 }),
    anchor,
  );
}

/** What a design draws under a title. */
export function underline({ width }: Frame, isCentred = false, { type, look }: Design): Block {
  const em = type.display;
  const mark = {
    flourish: () => flourish(Math.min(width, em * 6), em * 0.26),
    wave: () => wave(Math.min(width, em * 4.5), em * 0.3),
    rule: () => ruleAt(0, 0, em * 1.5, em / 10, "accent").drawing,
  };
  const drawing = mark[look.titles === "band" ? "rule" : look.titles]();
  const x = isCentred ? (width - drawing.width) / 2 : 0;
  return fixedBlock(em * 0.75, [{ drawing, x, y: em * 0.35 - drawing.height / 2 }]);
}

export function hasCentredTitles({ look }: Design): boolean {
  return look.titles === "flourish" || look.titles === "wave";
}

/** The title of a part: over its design's underline, or in white on a band. */
export function partTitle(text: string, design: Design, anchor: Anchor): Block[] {
  const { type, body, look } = design;
  const [isCentred, isBand] = [hasCentredTitles(design), look.titles === "band"];
  const pad = isBand ? type.display * 0.45 : 0;
  const column = { ...body, width: body.width - 2 * pad };
  const ink = isBand ? "paper" : "heading";
  const style = { size: type.display * (isBand ? 0.85 : 1), face: "display", ink } as const;
  const size = fittedSize(text, style, column, 2);
  const lines = lineBlocks(text, { ...style, size }, column, { gap: 0, leading: 1.15, isCentred });
  if (!isBand) return keptWithNext([...lines, underline(body, isCentred, design)], anchor);
  const box = { x: 0, y: 0, width: body.width, height: heightOf(lines) + 1.6 * pad };
  const items = [panelAt(box, { fill: "accent" }), ...stacked(lines, pad, 0.8 * pad)];
  return keptWithNext([fixedBlock(box.height + pad, items)], anchor);
}
