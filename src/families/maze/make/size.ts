/** The size of a maze, where its params leave that to the grade, the page or a silhouette. */

import { sizeOf } from "../../../art/silhouette.ts";
import type { Frame, Size } from "../../../kit/drawing.ts";
import type { Mask } from "../../../kit/supplies.ts";
import type { Grade } from "../../../proof/record.ts";
import type { Grid } from "../model/grids/lattice.ts";
import { countIn, lengthOf, TILINGS, type Tiling } from "../model/grids/tilings.ts";
import {
  CORRIDOR,
  corridorPoints,
  type Look,
  leastCorridorMm,
  marginCells,
  marginIn,
} from "../model/scale.ts";
import { MOST_DRAWN_SIDE } from "./arena.ts";
import { PICTURE_MARGIN, type SilhouetteUse } from "./shape.ts";

export interface SizeParams extends Partial<Size>, Look {
  readonly age?: number;
  readonly grid: Grid;
  readonly grade?: Grade;
  readonly silhouette?: { readonly mask: Mask; readonly use: SilhouetteUse };
}

/** Corridor widths in mm: a thick pencil for easy mazes, and finer ones where a shape needs detail. */
const CORRIDORS_MM = {
  plain: { easy: 9, medium: 6.5, hard: 4.8 },
  mask: { easy: 7, medium: 5.2, hard: 4.1 },
  picture: { easy: 4.6, medium: 3.9, hard: 3.4 },
};

/** The same for ages 4 to 8: from a fist round a crayon to a steady pencil. */
export const YOUNGEST = 4;
const CHILDREN_MM = {
  plain: [18, 15.5, 13, 11, 9.5],
  mask: [11, 10.2, 9.4, 8.7, 8],
  picture: [6, 5.7, 5.4, 5.1, 4.8],
};

/** On a small page corridors narrow until this many fit, so that every grade and shape can be had. */
const LEAST_CELLS_ACROSS = { plain: 12.5, mask: 22, picture: 32 };
const CHILDREN_LEAST_ACROSS = { plain: 7, mask: 15, picture: 28 };

/** The page, in distances between neighbouring cells. */
function roomOn(page: Frame, params: SizeParams): Size {
  const { grid, grade, age, silhouette } = params;
  const use = silhouette?.use ?? "plain";
  const wanted = age
    ? CHILDREN_MM[use][age - YOUNGEST]
    : CORRIDORS_MM[use][grade ?? (use === "picture" ? "hard" : "medium")];
  const leastAcross = (age ? CHILDREN_LEAST_ACROSS : LEAST_CELLS_ACROSS)[use];
  const [width, height] = [page.width, page.height].map((points) => points - 2 * marginIn(page));
  const scaleFor = (millimetres: number): number =>
    corridorPoints(millimetres, page) / CORRIDOR[grid];
  const scale = Math.max(
    // A little over the least, as a size is rounded to whole cells.
    scaleFor(1.1 * leastCorridorMm(params)),
    Math.min(scaleFor(wanted), Math.min(width, height) / leastAcross),
  );
  // The margins of very wide corridors are counted in cells.
  const overhang =
    age || params.isOutlined ? 2 * Math.max(0, marginCells(params) - marginIn(page) / scale) : 0;
  return { width: width / scale - overhang, height: height / scale - overhang };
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

function isDrawnCellByCell({ grid, grade, age, width, height }: SizeParams, own: Size): boolean {
  const isLeftOpen = [grade, age, width, height].every((param) => param === undefined);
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
