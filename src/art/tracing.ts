/** The edge of a picture or a mask as smooth outlines. */

import type { Size } from "../kit/drawing.ts";
import type { Outlines, Picture } from "../kit/gallery.ts";
import type { Mask } from "../kit/supplies.ts";
import { contoursOf } from "./contours.ts";
import { detailsOf, layersOf } from "./picture-masks.ts";
import { sizeOf } from "./silhouette.ts";

export interface Tracing extends Size {
  readonly edge: Outlines;
  /** Dark parts within the edge, such as eyes and tyres. */
  readonly details: Outlines;
}

/** Cells along the longer side. Across a page, each is half a point wide. */
const FINE_SIDE = 1000;
const FINE_TOLERANCE = 0.4;

export function tracePicture(picture: Picture): Tracing {
  const raster = layersOf(picture, FINE_SIDE);
  const { width, height, cells } = raster;
  const isDark = Uint8Array.from(detailsOf(picture), Number);
  const [covered, dark] = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] < 0) continue;
    covered[cell] = 1;
    dark[cell] = isDark[cells[cell]];
  }
  const [edge, details] = [covered, dark].map((it) => contoursOf(it, raster, FINE_TOLERANCE));
  return { width, height, edge, details };
}

export function traceMask(mask: Mask): Tracing {
  const size = sizeOf(mask);
  const cells = Uint8Array.from(mask.rows.join(""), (mark) => Number(mark === "#"));
  return { ...size, edge: contoursOf(cells, size), details: [] };
}
