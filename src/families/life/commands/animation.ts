/** A run saved as PNG frames or an animated GIF. */

import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { PNG } from "pngjs";
import { fileError, writeNew } from "../../../io/files.ts";
import { type GifFrame, toGif } from "../../../io/gif.ts";
import type { Box } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { counted } from "../../../kit/plural.ts";
import { printMessage } from "../../../terminal/output.ts";
import { boxAround, boxOf, extentOf, type Pattern } from "../model/pattern.ts";
import { framesOf, type Pace, pixelsIn, raster, type View, zoomToFit } from "./frames.ts";

export interface AnimationOptions {
  readonly gif?: string;
  readonly frames?: string;
  readonly scale?: number;
  readonly force?: boolean;
}

const MOST_FRAMES = 10_000;
/** In pixels. */
const LONGEST_SIDE = 4096;
const USUAL_SIZE = { width: 1024, height: 1024 };
const USUAL_ZOOM = 12;
/** In cells, around a pattern on the open plane. */
const MARGIN = 2;
const GREYS = [255, 0];
const FRAME_NAME = /^generation-\d+\.png$/;

export async function saveAnimation(
  pattern: Pattern,
  kernel: WebAssembly.Module,
  pace: Pace,
  options: AnimationOptions,
): Promise<void> {
  const count = Math.ceil(pace.generations / pace.every) + 1;
  if (count > MOST_FRAMES + 1) {
    const reason = `${count} frames are past the limit of 10,000 after the first. Raise it.`;
    throw new UserError(reason, { key: "--every" });
  }
  const { gif, frames: folder, force } = options;
  const stale = folder === undefined ? [] : await framesIn(folder);
  if (stale.length > 0 && !force) {
    throw new UserError("it already holds frames. Choose another, or add --force.", {
      file: folder,
    });
  }
  const view = viewOf(stageOf(pattern, kernel, pace), options.scale);
  const size = pixelsIn(view);
  function* pictures(): Generator<GifFrame & { readonly generation: number }> {
    for (const { generation, cells } of framesOf(pattern, kernel, pace)) {
      yield { generation, pixels: raster(cells, view), milliseconds: 1000 / pace.fps };
    }
  }
  if (gif !== undefined) {
    const palette = GREYS.map((grey) => [grey, grey, grey] as const);
    await writeNew(gif, toGif({ ...size, palette, frames: pictures() }), force);
  }
  if (folder !== undefined) {
    for (const file of stale)
      await rm(file).catch((error) => Promise.reject(fileError(error, file)));
    for (const { generation, pixels } of pictures()) {
      const number = String(generation).padStart(String(pace.generations).length, "0");
      await writeNew(join(folder, `generation-${number}.png`), greyPng(pixels, size.width));
    }
  }
  const places = [gif, folder].filter(Boolean).join(" and ");
  printMessage(
    `Saved ${counted(count, "frame")} of ${size.width} x ${size.height} pixels in ${places}.`,
  );
}

async function framesIn(folder: string): Promise<string[]> {
  try {
    const names = existsSync(folder) ? await readdir(folder) : [];
    return names.filter((name) => FRAME_NAME.test(name)).map((name) => join(folder, name));
  } catch (error) {
    throw fileError(error, folder);
  }
}

/** The board, or all of the plane that any frame shows, which takes a run of its own to find. */
function stageOf(pattern: Pattern, kernel: WebAssembly.Module, pace: Pace): Box {
  let box = extentOf(pattern);
  if (pattern.bounds) return box;
  for (const { cells } of framesOf(pattern, kernel, pace)) box = boxAround(box, boxOf(cells));
  const [width, height] = [box.width + 2 * MARGIN, box.height + 2 * MARGIN];
  return { x: box.x - MARGIN, y: box.y - MARGIN, width, height };
}

function viewOf(stage: Box, scale: number | undefined): View {
  const view = { ...stage, zoom: scale ?? zoomToFit(stage, USUAL_SIZE, USUAL_ZOOM) };
  const { width, height } = pixelsIn(view);
  if (Math.max(width, height) <= LONGEST_SIDE) return view;
  const reason = `${width} x ${height} pixels is past the limit of ${LONGEST_SIDE} a side.`;
  throw new UserError(`${reason} Lower it, or leave it out.`, { key: "--scale" });
}

function greyPng(pixels: Uint8Array, width: number): Buffer {
  const data = Buffer.from(pixels.map((pixel) => GREYS[pixel]));
  const image = Object.assign(new PNG(), { width, height: pixels.length / width, data });
  return PNG.sync.write(image, { colorType: 0, inputColorType: 0, filterType: 2 });
}
