/** A shape from a picture: whatever stands out from a transparent or white background. */

import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { UserError } from "../../kit/errors.ts";
import type { Mask } from "../../kit/supplies.ts";
import { cropped, piecesOf } from "../silhouette.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** A 24-megapixel photograph fits, and takes 100 MB once decoded. */
const MOST_PIXELS = 25_000_000;
/** The mask that is kept has at most this many cells a side. */
const KEPT_SIDE = 600;
/** With this share of its pixels clear, a picture's shape is all that is not clear, even if white. */
const LEAST_CLEAR_SHARE = 0.05;
/** A pixel is part of the shape from this share of the way from the palest to the strongest. */
const INK_THRESHOLD = 0.3;
/** Out of 255: with less between its palest and strongest pixels, a picture is blank. */
const LEAST_CONTRAST = 24;
/** A piece smaller than this share of the largest is a speck of dirt. */
const SPECK_SHARE = 0.002;

export function isPng(bytes: Buffer): boolean {
  return bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE);
}

function chunksNamed(bytes: Buffer, name: string): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = SIGNATURE.length; at + 8 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString("latin1", at + 4, at + 8) !== name) continue;
    chunks.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  return chunks;
}

/** Sizes are checked before decoding, since a tiny file can declare or unpack to any size at all. */
function decode(bytes: Buffer): PNG {
  const damaged = new UserError("this PNG is damaged. Save it again from an image editor.");
  const headers = chunksNamed(bytes, "IHDR");
  if (headers.length !== 1 || headers[0].length !== 13) throw damaged;
  const [width, height] = [0, 4].map((at) => headers[0].readUInt32BE(at));
  if (width * height === 0) throw damaged;
  if (width * height > MOST_PIXELS) {
    throw new UserError(
      `it is ${width} x ${height} pixels, and the limit is ${MOST_PIXELS / 1e6} million in all. Scale it down.`,
    );
  }
  try {
    // Four channels of two bytes, and a filter byte for each row of each interlaced pass.
    const maxOutputLength = (8 * width + 7) * height;
    inflateSync(Buffer.concat(chunksNamed(bytes, "IDAT")), { maxOutputLength });
    return PNG.sync.read(bytes);
  } catch {
    throw damaged;
  }
}

/** How strongly each pixel stands out from the background, from 0 to 255. */
function inkOf({ data, width, height }: PNG): Uint8Array {
  const ink = new Uint8Array(width * height).map((_, pixel) => data[4 * pixel + 3]);
  const clear = ink.reduce((count, alpha) => count + Number(alpha < 128), 0);
  if (clear >= LEAST_CLEAR_SHARE * ink.length) return ink;
  return ink.map((alpha, pixel) => {
    // The weakest channel, so that yellow stands out from white as well as black does.
    const palest = Math.min(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
    return ((255 - palest) * alpha) / 255;
  });
}

/** The mean ink of square blocks of pixels, as rows of at most `KEPT_SIDE` cells. */
function shrunk(ink: Uint8Array, width: number, height: number): Float32Array[] {
  const block = Math.ceil(Math.max(width, height) / KEPT_SIDE);
  const rows = Array.from(
    { length: Math.ceil(height / block) },
    () => new Float32Array(Math.ceil(width / block)),
  );
  for (let y = 0; y < height; y++) {
    const row = rows[Math.floor(y / block)];
    for (let x = 0; x < width; x++) row[Math.floor(x / block)] += ink[y * width + x];
  }
  const side = (at: number, length: number): number => Math.min(block, length - at * block);
  return rows.map((row, y) => row.map((sum, x) => sum / (side(x, width) * side(y, height))));
}

function withoutSpecks(rows: readonly string[]): string[] {
  const pieces = piecesOf({ rows });
  const marks = rows.map((row) => [...row]);
  const specks = pieces.filter((piece) => piece.length < SPECK_SHARE * pieces[0].length);
  for (const [x, y] of specks.flat()) marks[y][x] = ".";
  return marks.map((row) => row.join(""));
}

export function parsePngMask(bytes: Buffer): Mask {
  const picture = decode(bytes);
  const inks = shrunk(inkOf(picture), picture.width, picture.height);
  const palest = Math.min(...inks.map((row) => Math.min(...row)));
  const strongest = Math.max(...inks.map((row) => Math.max(...row)));
  const threshold = palest + Math.max(LEAST_CONTRAST, INK_THRESHOLD * (strongest - palest));
  const rows = inks.map((row) => Array.from(row, (ink) => (ink >= threshold ? "#" : ".")).join(""));
  const mask = cropped(withoutSpecks(rows));
  if (mask) return mask;
  throw new UserError(
    "it is all one colour. Use a dark shape on a white or transparent background.",
  );
}
