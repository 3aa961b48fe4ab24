/** A run as a series of pictures, for the terminal and for files. */

import type { Box, Size } from "../../../kit/drawing.ts";
import { universeOf } from "../engine/universe.ts";
import type { Cells, Pattern } from "../model/pattern.ts";

export interface Pace {
  readonly generations: number;
  /** Generations from one frame to the next. */
  readonly every: number;
  readonly fps: number;
}

/** Part of the plane. `zoom` is pixels to a cell; below 1, a pixel is lit if any of its cells is. */
export interface View extends Box {
  readonly zoom: number;
}

/** From generation 0 to the last, which is shown even where `every` does not divide it. */
export function* framesOf(
  pattern: Pattern,
  kernel: WebAssembly.Module,
  { generations, every }: Pace,
): Generator<{ readonly generation: number; readonly cells: Cells }> {
  const universe = universeOf(pattern, kernel);
  for (let generation = 0; ; ) {
    yield { generation, cells: universe.cells() };
    const stride = Math.min(every, generations - generation);
    if (stride === 0) return;
    universe.step(stride);
    generation += stride;
  }
}

/** The largest zoom at which the box fits: a whole number, or one over a power of two. */
export function zoomToFit(box: Size, pixels: Size, largest: number): number {
  const exact = Math.min(pixels.width / box.width, pixels.height / box.height);
  return exact >= 1 ? Math.min(largest, Math.floor(exact)) : 2 ** Math.floor(Math.log2(exact));
}

export function pixelsIn({ width, height, zoom }: View): Size {
  return { width: Math.ceil(width * zoom), height: Math.ceil(height * zoom) };
}

/** A byte to a pixel, row by row: 1 where a cell lives. Large cells are drawn a pixel apart. */
export function raster(cells: Cells, view: View): Uint8Array {
  const { width, height } = pixelsIn(view);
  const pixels = new Uint8Array(width * height);
  const side = view.zoom >= 4 ? view.zoom - 1 : Math.ceil(view.zoom);
  for (let at = 0; at < cells.length; at += 2) {
    const left = Math.floor((cells[at] - view.x) * view.zoom);
    const top = Math.floor((cells[at + 1] - view.y) * view.zoom);
    for (let y = top; y < top + side; y++)
      pixels.fill(1, y * width + left, y * width + left + side);
  }
  return pixels;
}
