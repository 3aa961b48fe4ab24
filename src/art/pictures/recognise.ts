/** Which bundled picture some ink shows. */

import type { Size } from "../../kit/drawing.ts";
import type { Artwork, Outlines } from "../../kit/gallery.ts";
import { flipped } from "../picture.ts";
import { namesIn } from "../picture-names.ts";
import { rasterOf } from "../raster.ts";
import { loadPicture } from "./load.ts";

/** Points looked at along each side. A picture's strokes are about as wide as their spacing. */
const SIDE = 32;
/** Points on the very edge of a stroke may fall either way. */
const MOST_MISMATCHES = 0.03 * SIDE * SIDE;
const MOST_STRETCH = 0.01;

const samples = new Map<Artwork<Outlines>, Int16Array[]>();

/** `isInked` takes shares of the box's width and height. A mirrored picture is the same picture. */
export function recognise(
  box: Size,
  isInked: (x: number, y: number) => boolean,
): string | undefined {
  const seen = Array.from({ length: SIDE * SIDE }, (_, at) =>
    isInked(((at % SIDE) + 0.5) / SIDE, (Math.floor(at / SIDE) + 0.5) / SIDE),
  );
  let best: { name?: string; mismatches: number } = { mismatches: MOST_MISMATCHES };
  for (const { name, line } of namesIn("pictures").map(loadPicture)) {
    const stretch = (box.width / box.height) * (line.height / line.width);
    if (Math.abs(stretch - 1) > MOST_STRETCH) continue;
    for (const cells of samplesOf(line)) {
      const mismatches = seen.filter((isSeen, at) => isSeen !== cells[at] >= 0).length;
      if (mismatches < best.mismatches) best = { name, mismatches };
    }
  }
  return best.name;
}

function samplesOf(line: Artwork<Outlines>): Int16Array[] {
  const grid = { width: SIDE, height: SIDE };
  const both = samples.get(line) ?? [line, flipped(line)].map((it) => rasterOf(it, grid).cells);
  samples.set(line, both);
  return both;
}
