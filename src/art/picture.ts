/** A bundled picture is plain data, so a pure family can be handed one and draw it. */

import type { Drawing, Points, Shape, Size } from "../kit/drawing.ts";
import type { Role } from "../kit/ink.ts";

/** Closed outlines, filled by the even-odd rule. */
export type Outlines = readonly Points[];

/** Cropped to its ink. Later layers paint over earlier ones. */
export interface Artwork<Layer> extends Size {
  readonly layers: readonly Layer[];
}

export interface ColouredLayer {
  /** As `#rrggbb`. */
  readonly colour: string;
  readonly outlines: Outlines;
}

export interface Picture {
  readonly name: string;
  /** In one ink, for the pages. */
  readonly line: Artwork<Outlines>;
  /** For covers. */
  readonly coloured: Artwork<ColouredLayer>;
}

/** The line picture, as large as fits the room. Its strokes are about a thirtieth of its size. */
export function drawPicture({ line }: Picture, room: Size, ink: Role = "mark"): Drawing {
  const scale = scaleToFit(line, room);
  return {
    width: line.width * scale,
    height: line.height * scale,
    shapes: line.layers.map((outlines) => filled(outlines, scale, ink)),
  };
}

export function scaleToFit({ width, height }: Size, room: Size): number {
  return Math.min(room.width / width, room.height / height);
}

export function filled(outlines: Outlines, scale: number, fill: Role): Shape {
  const polygons = outlines.map((points) => points.map((value) => value * scale));
  return { type: "polygons", polygons, fill };
}
