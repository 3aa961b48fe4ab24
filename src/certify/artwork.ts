/** Pictures and foreign PDFs, opened for the importers. Nothing heavy is loaded for other files. */

import type { Pixels } from "../art/masks/pixels.ts";
import { MEGABYTE } from "../io/files.ts";
import { decodeStart, decodeText } from "../io/text.ts";
import type { Artwork, Greys } from "../kit/artwork.ts";
import { POINTS_PER_MM } from "../kit/drawing.ts";
import { UserError } from "../kit/errors.ts";

/** In pixels along the longer side: about 150 and 400 dpi on a page. */
const RENDERED_SIDES = [1800, 4800];
/** Yellow is nearly as light as paper, but plain to see. So a pure colour counts as this much ink. */
const COLOUR_INK = 0.4;
/** A maze of 400 x 400 cells, with an element for each wall, takes 10 MB. */
const MOST_SVG_BYTES = 16 * MEGABYTE;

export function isPdf(bytes: Buffer): boolean {
  return /^[^[{]*%PDF-/.test(bytes.toString("latin1", 0, 1024));
}

/** `undefined` where the file is no picture. It is decoded only once somebody looks. */
export function artworkIn(file: Uint8Array): AsyncIterable<Artwork> | undefined {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const open = openerOf(bytes);
  return open && { [Symbol.asyncIterator]: () => open(bytes) };
}

function openerOf(bytes: Buffer): ((bytes: Buffer) => AsyncGenerator<Artwork>) | undefined {
  const opening = bytes.toString("latin1", 0, 8);
  if (opening.startsWith("\x89PNG")) return png;
  if (opening.startsWith("\xff\xd8\xff")) return jpeg;
  if (isPdf(bytes)) return pdf;
  const text = decodeStart(bytes.subarray(0, 4096));
  return /^\s*</.test(text) && /<svg\b/.test(text) && !/<html\b/i.test(text) ? svg : undefined;
}

async function* png(bytes: Buffer): AsyncGenerator<Artwork> {
  const { decodePng } = await import("../art/masks/png.ts");
  yield inPixels(decodePng(bytes), dataUrl("image/png", bytes));
}

async function* jpeg(bytes: Buffer): AsyncGenerator<Artwork> {
  const { decodeJpeg } = await import("../art/masks/jpeg.ts");
  yield inPixels(decodeJpeg(bytes), dataUrl("image/jpeg", bytes));
}

async function* svg(bytes: Buffer): AsyncGenerator<Artwork> {
  if (bytes.length > MOST_SVG_BYTES) {
    throw new UserError(`an SVG may have at most ${MOST_SVG_BYTES / MEGABYTE} MB. Save it as PNG.`);
  }
  const { renderSvg, withNamespace } = await import("../art/masks/svg.ts");
  const text = withNamespace(decodeText(bytes));
  yield {
    async *renderings() {
      for (const side of RENDERED_SIDES) yield greysOf(await renderSvg(text, side));
    },
    spot: (across, down) =>
      `${Math.round(100 * across)}% across and ${Math.round(100 * down)}% down`,
    dataUrl: dataUrl("image/svg+xml", text),
  };
}

async function* pdf(bytes: Buffer): AsyncGenerator<Artwork> {
  const [{ pagesAsSvg }, { renderSvg }] = await Promise.all([
    import("./pdf-artwork.ts"),
    import("../art/masks/svg.ts"),
  ]);
  for await (const { page, width, height, hasImage, lines, whole } of pagesAsSvg(bytes)) {
    const millimetres = (points: number): number => Math.round(points / POINTS_PER_MM);
    yield {
      page,
      hasUnseenPart: hasImage,
      async *renderings() {
        if (lines === undefined) return;
        for (const side of RENDERED_SIDES) yield greysOf(await renderSvg(lines, side));
      },
      spot: (across, down) =>
        `${millimetres(across * width)} mm from the left and ${millimetres(down * height)} mm from the top`,
      dataUrl: dataUrl("image/svg+xml", whole),
    };
  }
}

function inPixels(pixels: Pixels, dataUrl: Artwork["dataUrl"]): Artwork {
  const greys = greysOf(pixels);
  return {
    async *renderings() {
      yield greys;
    },
    spot: (across, down) =>
      `pixel ${Math.floor(across * greys.width)}, ${Math.floor(down * greys.height)}`,
    dataUrl,
  };
}

function dataUrl(type: string, content: Buffer | string): Artwork["dataUrl"] {
  return () => `data:${type};base64,${Buffer.from(content).toString("base64")}`;
}

/** As it would look on white paper. */
function greysOf({ width, height, data }: Pixels): Greys {
  const ink = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < ink.length; pixel++, at += 4) {
    const light = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
    const colour = COLOUR_INK * (255 - Math.min(data[at], data[at + 1], data[at + 2]));
    ink[pixel] = (Math.max(255 - light, colour) * data[at + 3]) / 255;
  }
  return { width, height, ink };
}
