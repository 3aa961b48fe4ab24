/** What a user may ask of a maze, and what is refused before any is carved. */

import { z } from "zod";
import { UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Slot } from "../../../kit/kind.ts";
import { choice, sources, wholeNumber } from "../../../kit/params.ts";
import type { Supplies } from "../../../kit/supplies.ts";
import type { Grade } from "../../../proof/record.ts";
import { roomForMaze } from "../draw/scene.ts";
import { takesOutline } from "../model/floor.ts";
import type { Look } from "../model/scale.ts";
import type { Art } from "../schema.ts";
import { arenaOf, maskOf, pictureBeneath } from "./arena.ts";
import { artParam, dealArt } from "./art.ts";
import { ALGORITHMS, type Algorithm } from "./carve/carve.ts";
import { LEAST_CELLS } from "./effort.ts";
import { cellCountOf, type GridSize, shapeWithin } from "./shape.ts";
import { chooseSize, type SizeParams, YOUNGEST } from "./size.ts";

const MOST_SIDE = 10_000;

/** The most cells, as the side of a square. Each keeps an attempt under a gigabyte and a minute. */
const MOST_CELLS_SIDE = { square: 4000, other: 2000, steered: 1000, picture: 200 };
const LEAST_PICTURE_SIDE = 14;
/** In a narrower maze no branch can be long enough to mislead. */
const LEAST_SIDE = { medium: 3, hard: 5 };

const side = (direction: string): z.ZodOptional<z.ZodType<number>> =>
  wholeNumber(1, MOST_SIDE)
    .optional()
    .describe(`Cells ${direction}; left out, it follows the grade and the page`);

export const mazeParams = z.strictObject({
  grade: gradeParam,
  width: side("across"),
  height: side("down"),
  grid: choice(["square", "hex", "triangle", "polar", "weave"])
    .default("square")
    .describe(
      "square, hex, triangle, polar (round, with the goal at the centre) or weave (with bridges)",
    ),
  algorithm: choice(ALGORITHMS).default("theseus").describe(ALGORITHMS.join(", ")),
  mask: sources()
    .optional()
    .describe(
      "The maze's shape: a bundled one such as whale, a group such as animals, a text, PNG, JPEG or SVG file, or a list of those; invert:NAME for its outside",
    ),
  picture: sources()
    .optional()
    .describe("A silhouette for the solution to fill, named as a mask is"),
  art: artParam
    .optional()
    .describe(
      "Pictures at the ends, with a caption: true for the bundled pairs, a start such as mouse, a group, { start, goal }, or a list",
    ),
  age: wholeNumber(YOUNGEST, 8)
    .optional()
    .describe("A child's age, which gives wide corridors and thick walls"),
  walls: choice(["thin", "thick"])
    .optional()
    .describe("thin, or thick and rounded; left out, thick where there is an age"),
});
export type MazeParams = z.infer<typeof mazeParams>;

export interface MazeSettings extends GridSize {
  readonly algorithm: Algorithm;
  readonly grade?: Grade;
  readonly mask?: string;
  readonly picture?: string;
  readonly art?: Art;
  readonly walls?: "thick";
}

/** A mask is planned for as if it had an outline, which takes a little more room. */
export function lookOf({ grid, mask, walls }: Pick<MazeSettings, "grid" | "mask" | "walls">): Look {
  return { isThick: walls === "thick", isOutlined: mask !== undefined && takesOutline(grid) };
}

function refuseClashes({ picture, mask, algorithm }: MazeParams): void {
  if (picture === undefined) return;
  const clash = (mask && "mask") || (algorithm !== "theseus" && "algorithm");
  if (!clash) return;
  const reason = `a picture decides the route and the walls, so it cannot go with \`${clash}\`. Leave one of them out.`;
  throw new UserError(reason, { key: "picture" });
}

function mostCellsSide({
  grid,
  grade,
  mask,
  picture,
  art,
  walls,
}: MazeSettings): [side: number, what: string] {
  if (picture) return [MOST_CELLS_SIDE.picture, "a picture maze"];
  if (art || walls) return [MOST_CELLS_SIDE.picture, "a maze with art or thick walls"];
  if (grade || mask) return [MOST_CELLS_SIDE.steered, "a maze with a grade or a mask"];
  return [MOST_CELLS_SIDE[grid === "square" ? grid : "other"], `a ${grid} maze`];
}

function refuseSize(settings: MazeSettings, params: MazeParams): void {
  const { grid, width, height, picture } = settings;
  const refuse = (reason: string): never => {
    throw new UserError(reason, { key: "width" });
  };
  const [most, what] = mostCellsSide(settings);
  if (width * height > most ** 2) {
    refuse(
      `${width} x ${height} is past the limit for ${what}, which is as many cells as ${most} x ${most}. Lower width or height.`,
    );
  }
  if (grid === "polar" && Math.min(params.width ?? width, params.height ?? height) < 4) {
    refuse("a polar maze is at least 4 cells across. Raise width and height.");
  }
  if (grid === "triangle" && width === 1 && height > 2) {
    refuse("triangles in one column do not all touch. Raise width to 2 or more.");
  }
  if (picture && Math.min(width, height) < LEAST_PICTURE_SIDE) {
    refuse(
      `a picture needs at least ${LEAST_PICTURE_SIDE} cells each way, not ${width} x ${height}. Raise width and height.`,
    );
  }
}

function refuseGrade({ grid, grade, width, height }: MazeSettings, cells: number): void {
  if (!grade || grade === "easy") return;
  // Two triangles take the width of one square.
  const [across, down] = [LEAST_SIDE[grade] * (grid === "triangle" ? 2 : 1), LEAST_SIDE[grade]];
  if (cells >= LEAST_CELLS[grade] && width >= across && height >= down) return;
  const reason =
    `a maze of ${width} x ${height} with ${cells} cells cannot be ${grade}: that takes ${LEAST_CELLS[grade]} cells, ` +
    `at least ${across} across and ${down} down. Raise width and height, or lower the grade.`;
  throw new UserError(reason, { key: "grade" });
}

function silhouetteOf(
  { grid, mask, picture }: Pick<MazeSettings, "grid" | "mask" | "picture">,
  { supplies }: Slot,
): SizeParams["silhouette"] {
  if (mask) return { mask: maskOf(mask, grid, supplies), use: "mask" };
  return picture ? { mask: supplies.mask(picture), use: "picture" } : undefined;
}

/** At an unlucky size a picture has no place for a gate. The next size up nearly always has one. */
function keepingPicture(settings: MazeSettings, supplies: Supplies): MazeSettings {
  const { grid, mask, width, height } = settings;
  if (!mask || !pictureBeneath(mask, grid)) return settings;
  const sizes = [0, 1, 2].map((more) => ({
    ...settings,
    width: width + more,
    height: height + Math.round((more * height) / width),
  }));
  return sizes.find((size) => arenaOf(size, supplies).outline) ?? settings;
}

export function planMaze(params: MazeParams, slot: Slot): MazeSettings {
  refuseClashes(params);
  const { page, supplies } = slot;
  const { age, mask: masks, picture: pictures, art: wishes, walls, ...rest } = params;
  // Only a shape that is known by its outline alone can do without its picture.
  const shapes = takesOutline(params.grid) ? "shapes" : "silhouettes";
  const art = dealArt(wishes, slot);
  const dealt = {
    ...rest,
    ...(masks && { mask: supplies.gallery.deal(shapes, masks, slot) }),
    ...(pictures && { picture: supplies.gallery.deal("silhouettes", pictures, slot) }),
    ...(art && { art }),
    ...((walls ? walls === "thick" : age !== undefined) && { walls: "thick" as const }),
  };
  const silhouette = silhouetteOf(dealt, slot);
  const size = chooseSize({ ...dealt, ...lookOf(dealt), age, silhouette }, roomForMaze(art, page));
  refuseSize({ ...dealt, ...size }, params);
  const isSizeFree = params.width === undefined && params.height === undefined;
  const settings = isSizeFree
    ? keepingPicture({ ...dealt, ...size }, supplies)
    : { ...dealt, ...size };
  if (silhouette?.use === "picture") shapeWithin(settings, silhouette.mask, "picture");
  refuseGrade(settings, cellsOf(settings, supplies));
  return settings;
}

export function cellsOf(settings: MazeSettings, supplies: Supplies): number {
  return settings.mask ? arenaOf(settings, supplies).lattice.cellCount : cellCountOf(settings);
}
