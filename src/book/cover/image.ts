/** A user's picture for the cover or a page, in a form that a press accepts: no transparency, no profile. */

import { UserError } from "../../kit/errors.ts";
import { digest } from "../../kit/hash.ts";

/** A whole 8.5x11 front at 600 dpi has 35 million. */
const MOST_PIXELS = 50_000_000;
const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";
/** The most ink on one spot, where 1 is solid: a little under Ingram's limit. */
export const MOST_INK = 2.35;

export interface CoverImage {
  /** In pixels, the right way up. */
  readonly width: number;
  readonly height: number;
  /** As the owner saved it, with its EXIF orientation. */
  readonly file: Buffer;
  readonly orientation: number;
  /** What `doc.image` takes. It belongs to one document, so each gets its own. */
  open(): Buffer;
}

export async function readCoverImage(bytes: Buffer, mustBeCmyk: boolean): Promise<CoverImage> {
  if (isPng(bytes)) return readPng(bytes, mustBeCmyk);
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return readJpeg(bytes, mustBeCmyk);
  throw new UserError("this is neither a JPEG nor a PNG. Save the picture as one of those.");
}

function isPng(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 8) === PNG_SIGNATURE;
}

function damaged(): UserError {
  return new UserError("this picture is damaged or cut short. Save it again.");
}

function requireSize(width: number, height: number): void {
  if (!(width * height > 0)) throw damaged();
  if (width * height <= MOST_PIXELS) return;
  throw new UserError(
    `${width} x ${height} pixels are more than the limit of ${MOST_PIXELS / 1e6} million. ` +
      "Scale it to 300 dpi.",
  );
}

interface JpegHeader {
  readonly width: number;
  readonly height: number;
  readonly colorSpace?: string;
  /** From 5 up, the camera was held on its side. */
  readonly orientation: number;
}

/** A JPEG goes into the PDF as it is. */
async function readJpeg(bytes: Buffer, mustBeCmyk: boolean): Promise<CoverImage> {
  const header = await jpegHeader(bytes);
  // The end marker must follow the last scan, or at least lie late where a phone has appended data.
  const lastScan = bytes.lastIndexOf("ffda", -1, "hex");
  const isWhole = bytes.includes("ffd9", Math.min(lastScan, bytes.length >> 1), "hex");
  if (!header?.colorSpace || !isWhole) throw damaged();
  requireSize(header.width, header.height);
  if (mustBeCmyk && header.colorSpace === "DeviceRGB") {
    throw new UserError("PDF/X-1a allows no RGB. Save the picture as a CMYK JPEG, or as a PNG.");
  }
  const sides = [header.width, header.height];
  const [width, height] = header.orientation > 4 ? sides.reverse() : sides;
  return { width, height, file: bytes, orientation: header.orientation, open: () => bytes };
}

async function jpegHeader(bytes: Buffer): Promise<JpegHeader | undefined> {
  const { default: PDFDocument } = await import("pdfkit");
  try {
    const doc = new PDFDocument({ autoFirstPage: false, font: "" });
    return (doc as unknown as { openImage(bytes: Buffer): JpegHeader }).openImage(bytes);
  } catch {
    return undefined;
  }
}

async function readPng(bytes: Buffer, mustBeCmyk: boolean): Promise<CoverImage> {
  const pixels = await pngPixels(bytes);
  const rgb = onWhite(pixels.rgba);
  return mustBeCmyk
    ? sampled(pixels, "DeviceCMYK", separated(rgb))
    : sampled(pixels, "DeviceRGB", rgb);
}

/** For the inside of a book that is printed in black. */
export async function readGreyImage(bytes: Buffer): Promise<CoverImage> {
  const pixels = isPng(bytes) ? await pngPixels(bytes) : await jpegPixels(bytes);
  const rgb = onWhite(pixels.rgba);
  const grey = Buffer.alloc(rgb.length / 3);
  for (let at = 0; at < grey.length; at++) {
    grey[at] = Math.round(0.299 * rgb[3 * at] + 0.587 * rgb[3 * at + 1] + 0.114 * rgb[3 * at + 2]);
  }
  return sampled(pixels, "DeviceGray", grey);
}

/** As they lie in the file, which `orientation` may turn. */
interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly file: Buffer;
  readonly rgba: Buffer;
  readonly orientation?: number;
}

async function pngPixels(bytes: Buffer): Promise<Pixels> {
  if (bytes.length < 24) throw damaged();
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  requireSize(width, height);
  const rgba = await decodePng(bytes);
  if (rgba?.length !== 4 * width * height) throw damaged();
  return { width, height, file: bytes, rgba };
}

async function jpegPixels(bytes: Buffer): Promise<Pixels> {
  // It refuses what is no JPEG, or too large, before any decoding.
  await readCoverImage(bytes, false);
  const { decode } = await import("jpeg-js");
  try {
    const { width, height, data } = decode(bytes, { maxMemoryUsageInMB: 2048 });
    return {
      width,
      height,
      file: bytes,
      rgba: data,
      orientation: (await jpegHeader(bytes))?.orientation,
    };
  } catch {
    throw damaged();
  }
}

function sampled(
  { width, height, file, orientation = 1 }: Pixels,
  space: string,
  samples: Buffer,
): CoverImage {
  const dictionary = {
    Type: "XObject",
    Subtype: "Image",
    Width: width,
    Height: height,
    BitsPerComponent: 8,
    ColorSpace: space,
  };
  // Two pictures on one page need two names.
  const label = `Picture${width}x${digest(samples).toString("hex", 0, 8)}`;
  // pdfkit takes any object with these members for an image that it has opened.
  const open = (): object => ({
    width,
    height,
    orientation,
    label,
    embed(this: { obj?: PDFKit.PDFKitReference }, doc: PDFKit.PDFDocument): void {
      this.obj = doc.ref({ ...dictionary });
      this.obj.end(samples);
    },
  });
  const upright = orientation > 4 ? { width: height, height: width } : { width, height };
  return { ...upright, file, orientation, open: open as () => Buffer };
}

async function decodePng(bytes: Buffer): Promise<Buffer | undefined> {
  const { PNG } = await import("pngjs");
  try {
    return PNG.sync.read(bytes).data;
  } catch {
    return undefined;
  }
}

function onWhite(rgba: Buffer): Buffer {
  const rgb = Buffer.alloc((rgba.length / 4) * 3);
  for (let from = 0, to = 0; from < rgba.length; from += 4) {
    const opacity = rgba[from + 3] / 255;
    for (let part = 0; part < 3; part++) rgb[to++] = 255 - (255 - rgba[from + part]) * opacity;
  }
  return rgb;
}

/** RGB as CMYK by the plain formula, with the three colours thinned where they pass the ink limit. */
function separated(rgb: Buffer): Buffer {
  const cmyk = Buffer.alloc((rgb.length / 3) * 4);
  for (let from = 0, to = 0; from < rgb.length; from += 3, to += 4) {
    const brightest = Math.max(rgb[from], rgb[from + 1], rgb[from + 2]);
    const black = 1 - brightest / 255;
    cmyk[to + 3] = 255 - brightest;
    if (brightest === 0) continue;
    const colours = 3 - (rgb[from] + rgb[from + 1] + rgb[from + 2]) / brightest;
    const strength = 255 * Math.min(1, (MOST_INK - black) / colours);
    for (let part = 0; part < 3; part++) {
      cmyk[to + part] = strength * (1 - rgb[from + part] / brightest);
    }
  }
  return cmyk;
}
