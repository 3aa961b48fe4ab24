import { z } from "zod";
import { cellSchema, pathSchema, rowsSchema } from "../../proof/grid.ts";

/** A cell's digit is the sum of its open sides. The first sixteen are the hex digits. */
export const MAZE_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

const WIDE_ROW = /^[\w.-]+$/;
const fourSidedRows = rowsSchema(/^[0-9a-fA-F.]+$/, "the hex digits and `.`");

const polygonsSchema = z
  .array(
    z
      .array(z.number().min(-1).max(1000))
      .min(6)
      .max(20_000)
      .refine((points) => points.length % 2 === 0, "must hold an x and a y for each point")
      .readonly(),
  )
  .max(1000)
  .readonly();

/**
 * A smooth edge to draw in place of the outer walls, as `x0, y0, x1, y1, ...` in distances between
 * neighbouring cells. `details` are solid, and `shape` names the bundled picture that lies beneath.
 */
const outlineSchema = z.object({
  edge: polygonsSchema,
  details: polygonsSchema.optional(),
  shape: z.string().optional(),
});
export type Outline = z.infer<typeof outlineSchema>;

/** The names of the bundled pictures that stand at the two ends. */
const artSchema = z.object({ start: z.string(), goal: z.string() });
export type Art = z.infer<typeof artSchema>;

/**
 * `.` is outside the shape. A side with no cell beyond it leads outside, and `start` and `goal`
 * alone have such a side open, at least one each.
 */
const ends = {
  start: cellSchema,
  goal: cellSchema,
  /** The outer wall is unbroken, and start and goal are marks anywhere inside it. */
  enclosed: z.boolean().optional(),
  /** The solution draws a picture, so the book tells readers to shade it. */
  picture: z.boolean().optional(),
  /** These three change only how the maze looks. */
  walls: z.enum(["thin", "thick"]).optional(),
  art: artSchema.optional(),
  outline: outlineSchema.optional(),
};

/** Sides: N 1, E 2, S 4, W 8. */
const squareSchema = z.object({ grid: z.literal("square"), rows: fourSidedRows, ...ends });

/**
 * A square grid with bridges. A bridge's cell is `f` and holds two straight passages that do not
 * meet; `over` names the one on top. Start and goal are never bridges.
 */
const weaveSchema = z.object({
  grid: z.literal("weave"),
  rows: fourSidedRows,
  bridges: z.array(z.object({ at: cellSchema, over: z.enum(["ns", "ew"]) })).readonly(),
  ...ends,
});

/** Points up, odd rows half a cell to the right. Sides: NE 1, E 2, SE 4, SW 8, W 16, NW 32. */
const hexSchema = z.object({
  grid: z.literal("hex"),
  rows: rowsSchema(WIDE_ROW, "the 64 maze digits and `.`"),
  ...ends,
});

/** A cell points up where x + y is even. Sides: E 2, W 8, and S 4 if it points up or else N 1. */
const triangleSchema = z.object({ grid: z.literal("triangle"), rows: fourSidedRows, ...ends });

/**
 * A cell is `[index, ring]`, indexed clockwise from twelve o'clock. Ring 0 is one cell, ring 1 has
 * six, and each later ring as many as the one inside it or twice that.
 * Sides: inward 1, clockwise 2, anticlockwise 4, outward 8, and 16 for the second, more clockwise,
 * of two outward neighbours. The centre's sides are 1, 2, 4, 8, 16, 32 for the cells of ring 1.
 * The goal is the centre and does not open to the outside.
 */
const polarSchema = z.object({
  grid: z.literal("polar"),
  rings: z
    .array(z.string().regex(WIDE_ROW, "a ring holds one or more of the 64 maze digits and `.`"))
    .min(2)
    .readonly(),
  ...ends,
});

export const mazePuzzleSchema = z.discriminatedUnion("grid", [
  squareSchema,
  weaveSchema,
  hexSchema,
  triangleSchema,
  polarSchema,
]);
export type MazePuzzle = z.infer<typeof mazePuzzleSchema>;

/** The cells from start to goal. A bridge is listed each time the path goes over or under it. */
export const mazeSolutionSchema = z.object({ path: pathSchema });
export type MazeSolution = z.infer<typeof mazeSolutionSchema>;

declare module "../../proof/record.ts" {
  interface KindTypes {
    maze: { puzzle: MazePuzzle; solution: MazeSolution };
  }
}
