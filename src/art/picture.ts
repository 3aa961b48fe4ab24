/** Drawing a bundled picture. */

import type { Drawing, Shape, Size } from "../kit/drawing.ts";
import type { Artwork, Outlines, Picture } from "../kit/gallery.ts";
import type { Role } from "../kit/ink.ts";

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

/** With left and right swapped. */
export function flipped(line: Artwork<Outlines>): Artwork<Outlines> {
  const layers = line.layers.map((outlines) =>
    outlines.map((points) => points.map((value, at) => (at % 2 ? value : line.width - value))),
  );
  return { ...line, layers };
}
