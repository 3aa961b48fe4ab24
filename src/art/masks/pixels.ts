/** A shape from a picture: whatever stands out from a transparent or white background. */

import type { Box, Size } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import type { Rows } from "../../proof/grid.ts";
import { maskWhere, piecesOf } from "../silhouette.ts";

/** Row by row, with a byte each for red, green, blue and opacity. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** A 24-megapixel photograph fits, and takes 100 MB once decoded. */
const MOST_PIXELS = 25_000_000;
/** The mask that is kept has at most this many cells a side. */
export const KEPT_SIDE = 600;
/** With this share of its pixels clear, a picture's shape is all that is not clear, even if white. */
const LEAST_CLEAR_SHARE = 0.05;
/** What fills this much of its bounds is a card with a picture on it, perhaps with round corners. */
const CARD_SHARE = 0.95;
/** A pixel is part of the shape from this share of the way from the palest to the strongest. */
const INK_THRESHOLD = 0.3;
/** Out of 255: with less between its palest and strongest pixels, a picture is blank. */
const LEAST_CONTRAST = 24;
/** A piece smaller than this share of the largest is a speck of dirt. */
const SPECK_SHARE = 0.002;

export function requireSize(width: number, height: number): void {
  if (width * height <= MOST_PIXELS) return;
  throw new UserError(
    `it is ${width} x ${height} pixels, and the limit is ${MOST_PIXELS / 1e6} million in all. Scale it down.`,
  );
}

/** Rows of `#` and `.` for the whole picture, with its margins. */
export function shapeIn(picture: Pixels): Rows {
  const { width, height, data } = picture;
  const whole = { x: 0, y: 0, width, height };
  const opacity = new Uint8Array(width * height);
  let clear = 0;
  for (let pixel = 0; pixel < opacity.length; pixel++) {
    opacity[pixel] = data[4 * pixel + 3];
    if (opacity[pixel] < 128) clear++;
  }
  const isCutOut = clear >= LEAST_CLEAR_SHARE * opacity.length;
  const card = isCutOut ? cardIn(opacity, width, opacity.length - clear) : whole;
  const rows =
    (card && thresholded(colourIn(picture, card), card)) ??
    (isCutOut ? thresholded(opacity, whole) : undefined);
  if (rows) return withoutSpecks(rows);
  throw new UserError(
    "it is all one colour. Use a dark shape on a white or transparent background.",
  );
}

/** The bounds of what is not clear, if it fills them. */
function cardIn(opacity: Uint8Array, width: number, opaque: number): Box | undefined {
  let [left, top, right, bottom] = [width, opacity.length, 0, 0];
  for (let pixel = 0; pixel < opacity.length; pixel++) {
    if (opacity[pixel] < 128) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return opaque > 0 && opaque >= CARD_SHARE * box.width * box.height ? box : undefined;
}

/** How strongly each pixel of a box stands out from white, from 0 to 255. */
function colourIn({ data, width }: Pixels, box: Box): Uint8Array {
  const colours = new Uint8Array(box.width * box.height);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const at = 4 * ((box.y + y) * width + box.x + x);
      // The weakest channel, so that yellow stands out from white as well as black does.
      const colour = 255 - Math.min(data[at], data[at + 1], data[at + 2]);
      colours[y * box.width + x] = (colour * data[at + 3]) / 255;
    }
  }
  return colours;
}

/** Undefined where nothing stands out. */
function thresholded(ink: Uint8Array, size: Size): Rows | undefined {
  const { means, ...kept } = shrunk(ink, size);
  let [palest, strongest] = [255, 0];
  for (let cell = 0; cell < means.length; cell++) {
    palest = Math.min(palest, means[cell]);
    strongest = Math.max(strongest, means[cell]);
  }
  const threshold = palest + Math.max(LEAST_CONTRAST, INK_THRESHOLD * (strongest - palest));
  if (strongest < threshold) return undefined;
  return maskWhere(kept, (cell) => means[cell] >= threshold).rows;
}

/** The mean ink of square blocks of pixels, with at most `KEPT_SIDE` of them a side. */
function shrunk(ink: Uint8Array, { width, height }: Size): Size & { means: Float32Array } {
  const block = Math.ceil(Math.max(width, height) / KEPT_SIDE);
  const [across, down] = [Math.ceil(width / block), Math.ceil(height / block)];
  const means = new Float32Array(across * down);
  for (let y = 0; y < height; y++) {
    const first = Math.floor(y / block) * across;
    for (let x = 0; x < width; x++) means[first + Math.floor(x / block)] += ink[y * width + x];
  }
  const side = (at: number, length: number): number => Math.min(block, length - at * block);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) means[y * across + x] /= side(x, width) * side(y, height);
  }
  return { width: across, height: down, means };
}

export function withoutSpecks(rows: Rows): Rows {
  const pieces = piecesOf({ rows });
  const specks = pieces.filter((piece) => piece.length < SPECK_SHARE * pieces[0].length);
  if (specks.length === 0) return rows;
  const marks = rows.map((row) => [...row]);
  for (const [x, y] of specks.flat()) marks[y][x] = ".";
  return marks.map((row) => row.join(""));
}
