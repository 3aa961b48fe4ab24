/** The type on a cover's front and back, in points from the top left of each one's trim. */

import type { Box, Frame } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import type { Design } from "../design.ts";
import { heightOf, type Item, stacked } from "../pages/flow.ts";
import { fittedSize, lineBlocks, paragraphsOf } from "../pages/prose.ts";
import { BARCODE, BLEED } from "../printers.ts";
import { INCH } from "../trim.ts";

const LEAST_DPI = 300;

interface Front {
  readonly items: readonly Item[];
  /** Set in the second colour. */
  readonly accents: readonly Item[];
  /** The band between the title and the author, from the spine to the edge of the bleed. */
  readonly picture: Box;
}

export function coverMargin({ spec }: Design): number {
  return Math.max(0.5 * INCH, 0.085 * spec.trim.width);
}

function panelFrame(design: Design): Frame {
  return { ...design.body, width: design.spec.trim.width - 2 * coverMargin(design) };
}

export function frontOf(title: string, tagline: string, design: Design): Front {
  const { type, spec } = design;
  const { trim, book, cover } = spec;
  const bleed = BLEED * INCH;
  if (cover?.isWholeFront) {
    const whole = { x: 0, y: -bleed, width: trim.width + bleed, height: trim.height + 2 * bleed };
    return { items: [], accents: [], picture: whole };
  }
  const [frame, margin] = [panelFrame(design), coverMargin(design)];
  const largest = Math.min(trim.width, trim.height * 0.8) / (title.length > 30 ? 11 : 7.5);
  const size = fittedSize(title, { size: largest, bold: true }, frame, 3);
  const second = type.heading * 1.3;
  const heading = [
    ...lineBlocks(title, { size, bold: true }, frame, { leading: 1.08 }),
    ...lineBlocks(book.subtitle ?? "", { size: Math.min(size, second) }, frame, {
      leading: 1.2,
    }),
  ];
  const strap = lineBlocks(tagline, { size: type.heading * 1.15, bold: true }, frame);
  const author = lineBlocks(book.author ?? "", { size: second, bold: true }, frame);
  const strapY = margin + heightOf(heading) + type.heading * 0.6;
  const top = strapY + heightOf(strap) + type.heading;
  const authorY = trim.height - margin * 0.7 - heightOf(author);
  const bottom = author.length > 0 ? authorY - type.heading : trim.height + bleed;
  if (bottom - top < trim.height / 5) {
    throw new UserError("the title, subtitle and author do not fit the cover. Shorten them.");
  }
  return {
    items: [...stacked(heading, margin, margin), ...stacked(author, margin, authorY)],
    accents: stacked(strap, margin, strapY),
    picture: { x: 0, y: top, width: trim.width + bleed, height: bottom - top },
  };
}

/** A picture is cropped to fill its place, so its tighter side decides. */
export function requireResolution({ picture }: Front, { spec }: Design): void {
  const image = spec.cover?.image;
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.floor((side / INCH) * LEAST_DPI),
  );
  if (!image || (image.width >= width && image.height >= height)) return;
  throw new UserError(
    `the cover's picture has ${image.width} x ${image.height} pixels, and ${LEAST_DPI} dpi takes ` +
      `at least ${width} x ${height}. Use a larger one.`,
  );
}

export function barcodeBox({ spec: { trim } }: Design): Box {
  const [width, height, inset] = [BARCODE.width, BARCODE.height, BARCODE.inset].map(
    (length) => length * INCH,
  );
  return { x: trim.width - inset - width, y: trim.height - inset - height, width, height };
}

interface Back {
  readonly items: readonly Item[];
  /** What is left between the text and the barcode. */
  readonly spare: Box;
}

/** The title and the blurb, and then the list of sections if there is room for it. */
export function backOf(title: string, sections: readonly string[], design: Design): Back {
  const { type, spec } = design;
  const [frame, margin] = [panelFrame(design), coverMargin(design)];
  const style = { size: Math.max(type.text, type.heading * 0.85) };
  const size = fittedSize(title, { size: type.heading * 1.5, bold: true }, frame, 2);
  const said = [
    ...lineBlocks(title, { size, bold: true }, frame, { leading: 1.2 }),
    ...paragraphsOf(spec.cover?.blurb ?? "").flatMap((text) => lineBlocks(text, style, frame)),
  ];
  const listed = sections.flatMap((text, at) =>
    lineBlocks(text, { ...style, bold: true }, frame, { gap: at === 0 ? style.size * 1.5 : 2 }),
  );
  const room = barcodeBox(design).y - margin - type.heading;
  if (heightOf(said) > room) {
    throw new UserError("the blurb does not fit the back of the cover. Shorten it.");
  }
  const blocks = heightOf([...said, ...listed]) > room ? said : [...said, ...listed];
  const used = heightOf(blocks) + 2 * type.heading;
  return {
    items: stacked(blocks, margin, margin),
    spare: { x: margin, y: margin + used, width: frame.width, height: room - used },
  };
}
