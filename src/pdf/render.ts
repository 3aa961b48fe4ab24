/** A planned volume as the bytes of a PDF, and where its figures landed. */

import { restyled } from "../book/designs/restyle.ts";
import type { Layout } from "../book/layout.ts";
import type { Manuscript } from "../book/manuscript.ts";
import { type Item, type Page, pageNumbers } from "../book/pages/flow.ts";
import { itemsOf, type Volume } from "../book/pages/volume.ts";
import { drain, sealPage } from "./document.ts";
import { openEnclosure } from "./enclosure.ts";
import { addSheet, openEdition } from "./identification.ts";
import { coloured, paint } from "./paint.ts";
import { type Leaf, layoutOf, leafOf } from "./placements.ts";
import { sheetsOf } from "./sheets.ts";

interface Rendering {
  /** A page at a time. */
  readonly bytes: AsyncIterable<Buffer>;
  /** Known once the bytes have been read. */
  layout(): Layout;
}

export function render(volume: Volume, manuscript: Manuscript): Rendering {
  // By the book's pages, since a booklet's are painted out of order.
  const leaves: Leaf[] = [];
  return {
    bytes: paintVolume(volume, manuscript, leaves),
    layout: () => layoutOf(volume, manuscript, leaves),
  };
}

async function* paintVolume(
  volume: Volume,
  manuscript: Manuscript,
  leaves: Leaf[],
): AsyncGenerator<Buffer> {
  const { spec, inks, colours } = volume.design;
  const palette = coloured(inks, colours);
  const doc = openEdition(spec, volume.title);
  const enclosure = openEnclosure(doc);
  const navigate = spec.edition.profile === "screen" ? navigator(doc, volume) : undefined;
  let addContent: (() => Promise<void>) | undefined;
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
      leaves[index] = leafOf(items, at + 1, box);
      navigate?.(volume.pages[index], items);
    }
    await addContent?.();
    addContent = sealPage(doc);
    yield drain(doc);
  }
  await addContent?.();
  const records = manuscript.entries.map(({ record }) => record);
  enclosure.fill(layoutOf(volume, manuscript, leaves), records);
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
