/** What a user may ask of a maze, and what is refused before any is carved. */

import { z } from "zod";
import { UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Slot } from "../../../kit/kind.ts";
import { choice, source, wholeNumber } from "../../../kit/params.ts";
import type { Grade } from "../../../proof/record.ts";
import { ALGORITHMS, type Algorithm } from "./carve/carve.ts";
import { LEAST_CELLS } from "./effort.ts";
import { cellCountOf, type Outline, type SilhouetteUse, shapeWithin } from "./shape.ts";
import { chooseSize } from "./size.ts";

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
  mask: source()
    .optional()
    .describe(
      "The maze's shape: a text, PNG, JPEG or SVG file, or a bundled shape such as heart; invert:NAME for its outside",
    ),
  picture: source()
    .optional()
    .describe("A silhouette for the solution to fill, named as a mask is"),
});
export type MazeParams = z.infer<typeof mazeParams>;

export interface MazeSettings extends Outline {
  readonly algorithm: Algorithm;
  readonly grade?: Grade;
  readonly mask?: string;
  readonly picture?: string;
}

function refuseClashes({ picture, mask, grade, algorithm }: MazeParams): void {
  if (picture === undefined) return;
  const clash = (mask && "mask") || (grade && "grade") || (algorithm !== "theseus" && "algorithm");
  if (!clash) return;
  const reason = `a picture decides the route and the walls, so it cannot go with \`${clash}\`. Leave one of them out.`;
  throw new UserError(reason, { key: "picture" });
}

function mostCellsSide({ grid, grade, mask, picture }: MazeSettings): [side: number, what: string] {
  if (picture) return [MOST_CELLS_SIDE.picture, "a picture maze"];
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

export function planMaze(params: MazeParams, { page, supplies }: Slot): MazeSettings {
  refuseClashes(params);
  const named = params.mask ?? params.picture;
  const use: SilhouetteUse = params.mask ? "mask" : "picture";
  const silhouette = named === undefined ? undefined : { mask: supplies.mask(named), use };
  const settings = { ...params, ...chooseSize({ ...params, silhouette }, page) };
  refuseSize(settings, params);
  const shape = silhouette && shapeWithin(settings, silhouette.mask, use);
  refuseGrade(settings, shape?.cellCount ?? cellCountOf(settings));
  return settings;
}
