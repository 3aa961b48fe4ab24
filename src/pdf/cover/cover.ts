/** The wrap-around cover: back, spine and front on one page, with bleed all round. */

import type { COVER_COLOURS } from "../../book/cover/keys.ts";
import {
  backOf,
  barcodeBox,
  coverMargin,
  frontOf,
  requireResolution,
} from "../../book/cover/panels.ts";
import type { Design } from "../../book/design.ts";
import { type Manuscript, tally } from "../../book/manuscript.ts";
import type { Item } from "../../book/pages/flow.ts";
import { taglineOf } from "../../book/pages/front.ts";
import { ornament } from "../../book/pages/ornament.ts";
import { abridged, textAt } from "../../book/pages/prose.ts";
import { BLEED, type HouseRules } from "../../book/printers.ts";
import type { Specification } from "../../book/specification.ts";
import { customsOf } from "../../book/text/index.ts";
import { INCH, parseLength } from "../../book/trim.ts";
import { CAP_HEIGHT } from "../../kit/compose.ts";
import type { Box, Drawing } from "../../kit/drawing.ts";
import type { Inks, Role } from "../../kit/ink.ts";
import { drain } from "../document.ts";
import { addSheet, openEdition } from "../identification.ts";
import { type Palette, paint } from "../paint.ts";
import { paintCards } from "./cards.ts";

/** CMYK, each dark enough for white type and under every house's limit of ink. */
const COLOURS: Readonly<Record<(typeof COVER_COLOURS)[number], readonly number[]>> = {
  blue: [1, 0.72, 0.1, 0.35],
  teal: [0.95, 0.25, 0.42, 0.35],
  green: [0.88, 0.25, 0.85, 0.3],
  red: [0.1, 1, 0.82, 0.22],
  purple: [0.75, 0.95, 0.1, 0.25],
  black: [0.45, 0.35, 0.3, 1],
};
const accent: Palette = () => [0, 0.18, 0.85, 0];
/** Tints of the cover's colour. Every other role, and so the type, is white. */
const TINTS: Partial<Inks> = { backdrop: 1, ornament: 0.86, "ornament-accent": 0.55 };
/** From the top of an accent to the foot of a descender, in ems. */
const LINE_HEIGHT = 1.15;

/** In points. The edition's own figure comes before the printer's formula. */
export function spineWidth({ edition, house }: Specification, pages: number): number {
  const given = edition.spine === undefined ? undefined : parseLength(edition.spine);
  return given ?? (house?.spine?.(pages, edition.paper ?? "white") ?? 0) * INCH;
}

export function drawCover(
  manuscript: Manuscript,
  design: Design,
  house: HouseRules,
  pages: number,
): Buffer {
  const { spec } = design;
  const { trim } = spec;
  const [bleed, spine] = [BLEED * INCH, spineWidth(spec, pages)];
  const colour = COLOURS[spec.cover?.colour ?? "blue"];
  const palette: Palette = (role) => colour.map((part) => part * (TINTS[role] ?? 0));
  const wrap = { x: bleed, y: bleed, width: 2 * trim.width + spine, height: trim.height };
  const sheet = { x: 0, y: 0, width: wrap.width + 2 * bleed, height: wrap.height + 2 * bleed };
  const doc = openEdition(spec, manuscript.title);
  addSheet(doc, sheet, wrap);
  paint(doc, flat(sheet, "backdrop"), 0, 0, palette);
  doc.translate(bleed, bleed);
  paintBack(doc, manuscript, design, palette);
  doc.translate(trim.width + spine, 0);
  paintFront(doc, manuscript, design, palette);

  doc
    .translate(-spine / 2, trim.height / 2)
    .rotate(customsOf(spec.book.language).spineReadsUpwards ? -90 : 90);
  const room = spine - 2 * house.spineText.clearance * INCH;
  if (pages >= house.spineText.leastPages) {
    paintItems(doc, spineItems(manuscript.title, room, design), palette);
  }
  doc.end();
  return drain(doc);
}

function flat(box: Box, fill: Role): Drawing {
  return { ...box, shapes: [{ type: "rect", ...box, fill }] };
}

function paintItems(doc: PDFKit.PDFDocument, items: readonly Item[], palette: Palette): void {
  for (const { drawing, x, y } of items) paint(doc, drawing, x, y, palette);
}

function paintBack(
  doc: PDFKit.PDFDocument,
  { title, chapters }: Manuscript,
  design: Design,
  palette: Palette,
): void {
  const sections = chapters.map(
    (chapter) => `${chapter.title} · ${tally(chapter.entries, design.say)}`,
  );
  const { items, spare } = backOf(title, sections, design);
  const tile = design.spec.trim.width / 12;
  paintItems(doc, items, palette);
  if (spare.height > 2 * tile) {
    paint(doc, ornament(title, spare, tile), spare.x, spare.y, palette);
  }
  paint(doc, flat(barcodeBox(design), "paper"), 0, 0, palette);
}

function paintFront(
  doc: PDFKit.PDFDocument,
  manuscript: Manuscript,
  design: Design,
  palette: Palette,
): void {
  const { trim, cover } = design.spec;
  const front = frontOf(manuscript.title, taglineOf(manuscript, design), design);
  const { x, y, width, height } = front.picture;
  requireResolution(front, design);
  paintItems(doc, front.items, palette);
  paintItems(doc, front.accents, accent);
  if (cover?.image) {
    doc.save().rect(x, y, width, height).clip();
    doc.image(cover.image.open(), x, y, {
      cover: [width, height],
      align: "center",
      valign: "center",
    });
    doc.restore();
    return;
  }
  const margin = coverMargin(design) * 0.7;
  const bottom = Math.min(y + height, trim.height - margin);
  const room = { x: margin, y, width: trim.width - 2 * margin, height: bottom - y };
  const field = ornament(`${manuscript.title} front`, room, trim.width / 12);
  paint(doc, field, room.x, room.y + (room.height - field.height) / 2, palette);
  paintCards(doc, manuscript, room, design);
}

/** Title and author along a line through the origin, or nothing where `room` takes no legible type. */
function spineItems(title: string, room: number, design: Design): Item[] {
  const { spec, body, type } = design;
  const largest = Math.min(room / LINE_HEIGHT, type.heading * 1.3);
  if (largest < body.leastType) return [];
  const length = spec.trim.height - 2 * coverMargin(design);
  const signed = [title, spec.book.author].filter(Boolean).join(" · ");
  const sizeFor = (text: string): number =>
    Math.min(largest, length / body.measure(text, { size: 1, bold: true }));
  const whole = sizeFor(signed) >= body.leastType ? signed : title;
  const style = { size: Math.max(body.leastType, sizeFor(whole) - 0.01), bold: true };
  const text = abridged(whole, length, style, body);
  // Descenders make the middle of a line lie below the middle of its capitals.
  const baseline = style.size * (CAP_HEIGHT / 2 - 0.06);
  return [textAt(text, -body.measure(text, style) / 2, baseline, style, body)];
}
