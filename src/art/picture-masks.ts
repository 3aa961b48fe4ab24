/** The shape of a bundled picture, and the details within it. */

import type { Points } from "../kit/drawing.ts";
import type { Artwork, Outlines, Picture } from "../kit/gallery.ts";
import { inkOfColour } from "../kit/ink.ts";
import type { Mask } from "../kit/supplies.ts";
import { scaleToFit } from "./picture.ts";
import { type Raster, rasterOf } from "./raster.ts";
import { maskWhere, piecesOf } from "./silhouette.ts";

/** Cells along the longer side. A whisker is about six of them wide. */
const SIDE = 192;
const MOST_LOOSE = 0.2;
/** Eyes, noses and tyres are at least this dark, and span less than this share of their picture. */
const DETAIL = { ink: 0.74, span: 0.58 };
/** Dark stripes would cut these in two, so only their eyes are details. */
const STRIPED = { names: ["butterfly", "ship"], span: 0.08 };

/** For each coloured layer, whether it is a dark detail. */
export function detailsOf({ name, coloured }: Picture): boolean[] {
  const { span } = STRIPED.names.includes(name) ? STRIPED : DETAIL;
  const most = span * Math.max(coloured.width, coloured.height);
  const isSmall = (points: Points): boolean =>
    [0, 1].every((axis) => {
      const values = points.filter((_, at) => at % 2 === axis);
      return Math.max(...values) - Math.min(...values) < most;
    });
  return coloured.layers.map(
    ({ colour, outlines }) => inkOfColour(colour) >= DETAIL.ink && outlines.every(isSmall),
  );
}

/** Which of the coloured layers shows in each cell. */
export function layersOf({ coloured }: Picture, side = SIDE): Raster {
  return scaledRaster(
    { ...coloured, layers: coloured.layers.map(({ outlines }) => outlines) },
    side,
  );
}

function scaledRaster(artwork: Artwork<Outlines>, side: number): Raster {
  const scale = scaleToFit(artwork, { width: side, height: side });
  const [width, height] = [artwork.width, artwork.height].map((own) => Math.round(own * scale));
  return rasterOf(artwork, { width, height });
}

/** Wherever a drawing in one ink has it. */
export function inkOf(artwork: Artwork<Outlines>): Mask {
  return maskOf(scaledRaster(artwork, SIDE), (layer) => layer >= 0);
}

/** Loose bits, such as a whale's spray, are left out where one piece is nearly all of it. */
export function silhouetteOf(picture: Picture): Mask {
  const raster = layersOf(picture);
  const [main, ...others] = piecesOf(maskOf(raster, (layer) => layer >= 0));
  const loose = others.flat();
  if (loose.length < MOST_LOOSE * main.length) {
    for (const [x, y] of loose) raster.cells[y * raster.width + x] = -1;
  }
  return maskOf(raster, (layer) => layer >= 0);
}

/** The silhouette with its dark details cut out, unless it is dark nearly all over. */
export function detailedOf(picture: Picture): Mask {
  const raster = layersOf(picture);
  const isLight = detailsOf(picture).map((isDetail) => !isDetail);
  const covered = raster.cells.filter((layer) => layer >= 0);
  const isMostlyLight = 2 * covered.filter((layer) => isLight[layer]).length > covered.length;
  return maskOf(raster, (layer) => layer >= 0 && (isLight[layer] || !isMostlyLight));
}

function maskOf(raster: Raster, isInside: (layer: number) => boolean): Mask {
  return maskWhere(raster, (cell) => isInside(raster.cells[cell]));
}
