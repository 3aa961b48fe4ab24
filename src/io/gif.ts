import { createRequire } from "node:module";
import type { Size } from "../kit/drawing.ts";

export type Colour = readonly [red: number, green: number, blue: number];

/** One byte per pixel, row by row: its place in the palette. */
export interface GifFrame {
  readonly pixels: Uint8Array;
  readonly milliseconds: number;
}

export interface Animation extends Size {
  /** At most 255 colours. */
  readonly palette: readonly Colour[];
  /** Each is encoded as it comes, so a generator may hand over the same buffer every time. */
  readonly frames: Iterable<GifFrame>;
}

/** The part of gifenc that we use. It ships no types. */
interface Encoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array;
}

/** "Leave this frame in place", so that the next one shows it through its clear pixels. */
const KEEP_FRAME = 1;

/** A GIF that loops. Pixels that did not change are left clear, which compresses to nearly nothing. */
export function toGif({ width, height, palette, frames }: Animation): Uint8Array {
  const encoder: Encoder = createRequire(import.meta.url)("gifenc").GIFEncoder();
  const clear = palette.length;
  const shown = new Uint8Array(width * height).fill(clear);
  const changes = new Uint8Array(width * height);
  let isFirst = true;
  for (const { pixels, milliseconds } of frames) {
    for (let at = 0; at < shown.length; at++) {
      changes[at] = pixels[at] === shown[at] ? clear : pixels[at];
    }
    shown.set(pixels);
    encoder.writeFrame(changes, width, height, {
      palette: isFirst ? [...palette, [0, 0, 0]] : undefined,
      delay: milliseconds,
      transparent: !isFirst,
      transparentIndex: clear,
      dispose: KEEP_FRAME,
    });
    isFirst = false;
  }
  encoder.finish();
  return encoder.bytes();
}
