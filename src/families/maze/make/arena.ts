/** The cells on which a slot's maze is carved, and its outline if it has a smooth one. */

import { namesIn, pictureName } from "../../../art/picture-names.ts";
import { sizeOf } from "../../../art/silhouette.ts";
import { type Tracing, traceMask, tracePicture } from "../../../art/tracing.ts";
import type { Mask, Supplies } from "../../../kit/supplies.ts";
import { takesOutline } from "../model/floor.ts";
import type { Grid, Lattice } from "../model/grids/lattice.ts";
import type { Outline } from "../schema.ts";
import type { End } from "./carve/ends.ts";
import { fitOutline } from "./outlined.ts";
import { type GridSize, requireOnePiece, shapeWithin, wholeLattice } from "./shape.ts";

export interface Arena {
  readonly lattice: Lattice;
  readonly outline?: Outline;
  /** Where an outline can be opened. */
  readonly gates?: readonly End[];
}

/** A text mask up to this size is taken to be drawn cell by cell. The bundled ones are larger. */
export const MOST_DRAWN_SIDE = 64;
/** In a maze of more places the steps of an edge are too fine to see. */
const MOST_OUTLINED = 150 * 150;
/** The share of a shape that must hold corridors. A picture's thin parts are still drawn. */
const LEAST_USED = { picture: 0.5, mask: 0.9 };

const SHAPES = new Set(namesIn("shapes"));

/** The bundled picture that is drawn beneath a maze with this mask, if any. */
export function pictureBeneath(source: string, grid: Grid): string | undefined {
  const name = pictureName(source);
  return name !== undefined && SHAPES.has(name) && takesOutline(grid) ? name : undefined;
}

export function maskOf(source: string, grid: Grid, supplies: Supplies): Mask {
  const name = pictureBeneath(source, grid);
  return name ? supplies.gallery.silhouette(name) : supplies.mask(source);
}

/** Slots of a section ask for the same fit again and again. */
const known = new WeakMap<Mask, { tracing?: Tracing; key?: string; arena?: Arena }>();

export function arenaOf(settings: GridSize & { mask?: string }, supplies: Supplies): Arena {
  const { grid, width, height, mask: source } = settings;
  if (source === undefined) return { lattice: wholeLattice(settings) };
  const mask = maskOf(source, grid, supplies);
  const key = [grid, width, height].join();
  let { tracing, arena, key: lastKey } = known.get(mask) ?? {};
  if (arena && key === lastKey) return arena;

  const shape = pictureBeneath(source, grid);
  if (!shape && !lastKey) requireOnePiece(mask, "mask");
  const own = sizeOf(mask);
  const isFine = Math.max(own.width, own.height) > MOST_DRAWN_SIDE;
  arena = undefined;
  if (isFine && takesOutline(grid) && width * height <= MOST_OUTLINED) {
    tracing ??= shape ? tracePicture(supplies.gallery.picture(shape)) : traceMask(mask);
    arena = outlinedArena(settings, tracing, shape);
  }
  arena ??= { lattice: shapeWithin(settings, mask, "mask") };
  known.set(mask, { tracing, key, arena });
  return arena;
}

/** Nothing where the grid is too coarse for the outline. */
function outlinedArena(size: GridSize, tracing: Tracing, shape?: string): Arena | undefined {
  const { lattice, outline, gates, used } = fitOutline(wholeLattice(size), tracing);
  const hasEnds = gates.some(({ cell }) => cell !== gates[0].cell);
  if (!hasEnds || used < LEAST_USED[shape ? "picture" : "mask"]) return undefined;
  return { lattice, gates, outline: shape ? { ...outline, shape } : { edge: outline.edge } };
}
