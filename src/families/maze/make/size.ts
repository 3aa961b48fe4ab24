/** The size of a maze, where its params leave that to the grade, the page or a silhouette. */

import { sizeOf } from "../../../art/silhouette.ts";
import type { Frame, Size } from "../../../kit/drawing.ts";
import type { Mask } from "../../../kit/supplies.ts";
import type { Grade } from "../../../proof/record.ts";
import type { Grid } from "../model/grids/lattice.ts";
import { countIn, lengthOf, TILINGS, type Tiling } from "../model/grids/tilings.ts";
import { CORRIDOR, corridorPoints, LEAST_CORRIDOR_MM, marginIn } from "../model/scale.ts";
import { PICTURE_MARGIN, type SilhouetteUse } from "./shape.ts";

export interface SizeParams extends Partial<Size> {
  readonly grid: Grid;
  readonly grade?: Grade;
  readonly silhouette?: { readonly mask: Mask; readonly use: SilhouetteUse };
}

/** Corridor widths in mm: a thick pencil for easy mazes, and finer ones where a shape needs detail. */
const CORRIDORS_MM = {
  plain: { easy: 9, medium: 6.5, hard: 4.8 },
  mask: { easy: 7, medium: 5.2, hard: 4.1 },
  picture: { easy: 3.4, medium: 3.4, hard: 3.4 },
};

/** On a small page corridors narrow until this many fit, so that every grade and shape can be had. */
const LEAST_CELLS_ACROSS = { plain: 12.5, mask: 22, picture: 32 };

/** A text mask up to this size is taken to be drawn cell by cell. The bundled ones are larger. */
const MOST_DRAWN_SIDE = 64;

/** The page, in distances between neighbouring cells. */
function roomOn(page: Frame, { grid, grade, silhouette }: SizeParams): Size {
  const use = silhouette?.use ?? "plain";
  const [width, height] = [page.width, page.height].map((points) => points - 2 * marginIn(page));
  const scaleFor = (millimetres: number): number =>
    corridorPoints(millimetres, page) / CORRIDOR[grid];
  const scale = Math.max(
    // A little over the least, as a size is rounded to whole cells.
    scaleFor(1.1 * LEAST_CORRIDOR_MM),
    Math.min(
      scaleFor(CORRIDORS_MM[use][grade ?? "medium"]),
      Math.min(width, height) / LEAST_CELLS_ACROSS[use],
    ),
  );
  return { width: width / scale, height: height / scale };
}

/** The largest size within what was given, or else the room, that has the proportions of `model`. */
function inProportion(
  tiling: Tiling,
  params: SizeParams,
  room: Size,
  model: Size,
  margin: number,
): Size {
  const isGiven = params.width !== undefined || params.height !== undefined;
  const limit = (axis: 0 | 1, given: number | undefined, free: number): number => {
    if (given !== undefined) return lengthOf(tiling, axis, given);
    return isGiven ? Number.POSITIVE_INFINITY : free;
  };
  const zoom = Math.min(
    (limit(0, params.width, room.width) - 2 * margin) / model.width,
    (limit(1, params.height, room.height) - 2 * margin) / model.height,
  );
  const count = (axis: 0 | 1, length: number): number =>
    Math.max(1, Math.round(countIn(tiling, axis, zoom * length + 2 * margin)));
  return { width: count(0, model.width), height: count(1, model.height) };
}

function isDrawnCellByCell({ grid, grade, width, height }: SizeParams, own: Size): boolean {
  const isLeftOpen = [grade, width, height].every((param) => param === undefined);
  const isSquare = grid === "square" || grid === "weave";
  return isLeftOpen && isSquare && Math.max(own.width, own.height) <= MOST_DRAWN_SIDE;
}

export function chooseSize(params: SizeParams, page: Frame): Size {
  const { grid, width, height, silhouette } = params;
  const room = roomOn(page, params);
  if (grid === "polar") {
    const given = Math.min(width ?? height ?? room.width, height ?? width ?? room.height);
    const diameter = 2 * Math.max(2, Math.floor(given / 2));
    return { width: diameter, height: diameter };
  }
  const isMask = silhouette?.use === "mask";
  if (width !== undefined && height !== undefined && !isMask) return { width, height };
  if (!silhouette) return inProportion(TILINGS[grid], params, room, room, 0);
  const own = sizeOf(silhouette.mask);
  if (isMask && isDrawnCellByCell(params, own)) return own;
  return inProportion(TILINGS[grid], params, room, own, isMask ? 0 : PICTURE_MARGIN);
}
