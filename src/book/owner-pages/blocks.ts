/** Each thing on an owner's page, as blocks. */

import type { Drawing } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import { type Block, fixedBlock, type Item } from "../pages/flow.ts";
import type { Warn } from "../pages/lessons.ts";
import { ASCENT, lineBlocks, ruleAt, type Style, textAt } from "../pages/prose.ts";
import { INCH } from "../trim.ts";
import type { Matter } from "./load.ts";
import { BLANK, type Prose } from "./markdown.ts";
import { linesOf, type RichText, type Span } from "./rich-text.ts";

/** A short page is centred, in larger type and shorter lines. */
export type Manner = "centred" | "running";

const SETTINGS = {
  centred: { scale: 1.3, leading: 1.45, ems: 27 },
  running: { scale: 1, leading: 1.4, ems: 39 },
} as const;

/** In ems of a line to write on. A font's own underscore may be far too short for handwriting. */
const UNDERSCORE = 0.7;
/** Print houses ask for this many dots to the inch. */
const PRINT_DPI = 300;
/** The most of a page's height that a picture takes, which leaves room for a heading and a caption. */
const PICTURE_SHARE = 0.75;
/** Deeper lists are indented no further, so that their lines keep some room. */
const MOST_INDENTS = 4;

export function matterBlocks(matter: Matter, manner: Manner, design: Design, warn: Warn): Block[] {
  const { type, body } = design;
  const size = type.text * SETTINGS[manner].scale;
  const rule = (length: number, y: number, height: number): Block[] => {
    const x = manner === "centred" ? (body.width - length) / 2 : 0;
    return [fixedBlock(height, [ruleAt(x, y, length, lineWeight(design))], { gap: size * 0.6 })];
  };
  switch (matter.type) {
    case "heading":
    case "paragraph":
      return proseBlocks(matter, manner, design);
    case "writing-line":
      return rule(Math.min(body.width * 0.85, size * 22), size * 2.4, size * 3.2);
    case "divider":
      return rule(size * 3, size * 0.6, size * 1.2);
    case "qr":
      return figure({ drawing: matter.drawing, x: 0, y: 0 }, matter.caption, design);
    case "picture":
      return figure(pictureItem(matter, design, warn), matter.caption, design);
  }
}

function lineWeight({ body }: Design): number {
  return Math.max(body.leastLine, 0.6);
}

function proseBlocks(prose: Prose, manner: Manner, design: Design): Block[] {
  const { body, type } = design;
  const { scale, ems } = SETTINGS[manner];
  const size = type.text * scale;
  const isHeading = prose.type === "heading";
  const style = isHeading ? headingStyle(prose.depth, design) : { size };
  const leading = isHeading ? 1.25 : SETTINGS[manner].leading;
  const isIndented = manner === "running" && !isHeading;
  const indent = isIndented ? Math.min(prose.depth, MOST_INDENTS) * size * 1.8 : 0;
  const width = Math.min(body.width, ems * style.size) - indent;
  const widthOf = (line: RichText): number =>
    line.flatMap(piecesOf).reduce((sum, span) => sum + spanWidth(span, style, design), 0);
  const lines = linesOf(prose.spans, width, widthOf);
  const marker = prose.type === "paragraph" ? prose.marker : undefined;
  const gap = size * (isHeading ? 1.4 : marker === undefined ? 0.7 : 0.35);
  return lines.map((line, at) => {
    // A line with a blank in it needs room for handwriting.
    const above = line.some(({ text }) => BLANK.test(text)) ? size : 0;
    const baseline = above + style.size * ASCENT;
    const x = manner === "centred" ? (body.width - widthOf(line)) / 2 : indent;
    const items = lineItems(line, x, baseline, style, design);
    if (at === 0 && isIndented && marker !== undefined) {
      items.unshift(markerItem(marker, indent - size * 0.5, baseline, size, design));
    }
    const isLast = at + 1 === lines.length;
    const below = isHeading && isLast && manner === "centred" ? size * 0.4 : 0;
    return fixedBlock(above + style.size * leading + below, items, {
      gap: at === 0 ? gap : 0,
      keepWithNext: isHeading || (!isLast && (at === 0 || at + 2 === lines.length)),
    });
  });
}

function headingStyle(depth: number, { type }: Design): Style {
  const size = [Math.max(type.display * 0.85, type.heading), type.heading][depth - 1];
  return size ? { size, bold: true, face: "display" } : { size: type.text * 1.1, bold: true };
}

function styleOf({ bold, italic }: Span, style: Style): Style {
  return { ...style, bold: style.bold || bold, italic };
}

/** Each blank apart from the text around it. */
function piecesOf(span: Span): Span[] {
  const texts = span.text.split(new RegExp(`(${BLANK.source})`));
  return texts.filter(Boolean).map((text) => ({ ...span, text }));
}

function spanWidth(span: Span, style: Style, { body }: Design): number {
  if (BLANK.test(span.text)) return span.text.length * style.size * UNDERSCORE;
  return body.measure(span.text, styleOf(span, style));
}

function lineItems(
  line: RichText,
  left: number,
  baseline: number,
  style: Style,
  design: Design,
): Item[] {
  let x = left;
  return line.flatMap(piecesOf).map((span) => {
    const [start, width] = [x, spanWidth(span, style, design)];
    x += width;
    return BLANK.test(span.text)
      ? ruleAt(start, baseline + 1, width, lineWeight(design))
      : textAt(span.text, start, baseline, styleOf(span, style), design.body);
  });
}

function markerItem(
  marker: "bullet" | number,
  right: number,
  baseline: number,
  size: number,
  { body }: Design,
): Item {
  const text = marker === "bullet" ? "•" : `${marker}.`;
  const x = Math.max(0, right - body.measure(text, { size }));
  return textAt(text, x, baseline, { size }, body);
}

/** Without a width of its own, a picture is as large as its pixels allow. */
function pictureItem(
  { image, share, file }: Matter & { type: "picture" },
  { body, spec }: Design,
  warn: Warn,
): Item {
  const wanted = share ? share * body.width : (image.width / PRINT_DPI) * INCH;
  const aspect = image.width / image.height;
  const width = Math.min(wanted, body.width, body.height * PICTURE_SHARE * aspect);
  const dpi = Math.round((image.width / width) * INCH);
  if (dpi < PRINT_DPI && spec.edition.profile !== "screen") {
    const needed = Math.ceil((width / INCH) * PRINT_DPI);
    warn(
      `${file} prints at ${dpi} dpi and may look blurred. ${PRINT_DPI} dpi needs ${needed} pixels across.`,
    );
  }
  const drawing: Drawing = { width, height: width / aspect, shapes: [] };
  return { drawing, image, x: 0, y: 0 };
}

function figure(item: Item, text: string | undefined, { body, type }: Design): Block[] {
  const { width, height } = item.drawing;
  const setting = { isCentred: true, gap: 0 };
  const caption = lineBlocks(text ?? "", { size: type.text }, body, setting);
  const more = { gap: type.text, keepWithNext: caption.length > 0 };
  const below = item.image ? type.text * 0.5 : 0;
  return [fixedBlock(height + below, [{ ...item, x: (body.width - width) / 2 }], more), ...caption];
}
