/** A planned volume as the bytes of a PDF, and where its figures landed. */

import { restyled } from "../book/designs/restyle.ts";

import { type FigureLayout, type Layout, RECORDS_FILE } from "../book/layout.ts";
import { type Item, type Page, pageNumbers } from "../book/pages/flow.ts";
import { itemsOf, type Volume } from "../book/pages/volume.ts";

import type { Box } from "../kit/drawing.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import { drain, sealPage } from "./document.ts";
import { openEnclosure } from "./enclosure.ts";
import { addSheet, openEdition } from "./identification.ts";
import { coloured, paint } from "./paint.ts";
import { sheetsOf } from "./sheets.ts";

/** A figure's label, or the regions of one of its drawings. */
type Piece = Omit<FigureLayout, "label"> & Partial<Pick<FigureLayout, "label">>;

interface Rendering {
  /** A page at a time. */
  readonly bytes: Iterable<Buffer>;
  /** Known once the bytes have been read. */
  layout(): Layout;
}

export function render(volume: Volume, records: readonly PuzzleRecord[]): Rendering {
  // By the book's pages, since a booklet's are painted out of order.
  const pieces: Piece[][] = [];
  return { bytes: paintVolume(volume, records, pieces), layout: () => layoutOf(volume, pieces) };
}

function layoutOf({ complete, design }: Volume, pieces: readonly Piece[][]): Layout {
  return {
    format: 1,
    records: RECORDS_FILE,
    complete,
    inks: design.inks,
    text: design.spec.book.replacements,
    figures: joined(pieces.flat()),
  };
}

function* paintVolume(
  volume: Volume,
  records: readonly PuzzleRecord[],
  pieces: Piece[][],
): Generator<Buffer> {
  const { spec, inks, colours } = volume.design;
  const palette = coloured(inks, colours);
  const doc = openEdition(spec, volume.title);
  const enclosure = openEnclosure(doc);
  const navigate = spec.edition.profile === "screen" ? navigator(doc, volume) : undefined;
  for (const [at, sheet] of sheetsOf(volume.pages.length, spec).entries()) {
    addSheet(doc, sheet, spec.house && sheet.pages[0].box);
    enclosure.attach();
    for (const { index, box } of sheet.pages) {
      const items = itemsOf(volume, index, box);
      for (const item of items) {
        requireGlyphs(item, index, volume);
        paint(doc, restyled(item.drawing, volume.design), item.x, item.y, palette);
        const { width, height } = item.drawing;
        if (item.image) doc.image(item.image.open(), item.x, item.y, { width, height });
      }
      pieces[index] = items.flatMap((item) => pieceOf(item, at + 1));
      navigate?.(volume.pages[index], items);
    }
    sealPage(doc);
    yield drain(doc);
  }
  enclosure.fill(layoutOf(volume, pieces), records);
  doc.end();
  yield drain(doc);
}

function requireGlyphs({ drawing, figure }: Item, index: number, { design }: Volume): void {
  for (const shape of drawing.shapes) {
    if (shape.type !== "text") continue;
    const owner = figure ? `puzzle ${figure.number}` : `page ${index + 1}`;
    design.spec.lettering.requireGlyphs(shape.text, `${owner}, in "${shape.text}",`, [shape]);
  }
}

function pieceOf({ figure, drawing, x, y }: Item, page: number): Piece[] {
  if (!figure) return [];
  const { role, number } = figure;
  const placed = (box: Box): Box & { page: number } => ({
    page,
    x: precise(x + box.x),
    y: precise(y + box.y),
    width: precise(box.width),
    height: precise(box.height),
  });
  const [first] = drawing.shapes;
  if (figure.isLabel && first.type === "text") {
    const type = { size: first.size, baseline: precise(y + first.y) };
    return [{ role, number, label: { ...placed({ ...drawing, x: 0, y: 0 }), type }, regions: [] }];
  }
  const regions = (drawing.regions ?? []).map((region) => ({
    name: region.name,
    ...placed(region),
    unit: [precise(region.unit[0]), precise(region.unit[1])] as const,
  }));
  return [{ role, number, regions }];
}

/** Fine enough that a unit's error stays unseen over a thousand cells. */
function precise(points: number): number {
  return Math.round(points * 1e6) / 1e6;
}

/** Each label with the regions that follow it. */
function joined(pieces: readonly Piece[]): FigureLayout[] {
  const figures: FigureLayout[] = [];
  for (const { role, number, label, regions } of pieces) {
    if (label) figures.push({ role, number, label, regions: [] });
    else figures[figures.length - 1].regions.push(...regions);
  }
  return figures;
}

/** Adds the bookmarks and links of each page, as it is painted. */
function navigator(
  doc: PDFKit.PDFDocument,
  volume: Volume,
): (page: Page, items: readonly Item[]) => void {
  const pageHere = pageNumbers(volume.pages);
  let parent = doc.outline;
  return (page, items) => {
    for (const anchor of page.blocks.flatMap(({ block }) => block.anchors ?? [])) {
      doc.addNamedDestination(anchor.name, "Fit");
      if (anchor.bookmark === undefined) continue;
      if (anchor.isNested) parent.addItem(anchor.bookmark);
      else parent = doc.outline.addItem(anchor.bookmark);
    }
    for (const { link, x, y, drawing } of items) {
      if (link && pageHere(link)) doc.goTo(x, y, drawing.width, drawing.height, link);
    }
  };
}
