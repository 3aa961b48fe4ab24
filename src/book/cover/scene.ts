/** A cover as data, which the PDF and the listing's PNG both paint. Lengths are points. */

import type { Box, Shape } from "../../kit/drawing.ts";
import type { Role } from "../../kit/ink.ts";
import type { Colour } from "./colours.ts";
import type { CoverImage } from "./image.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Later layers paint over earlier ones. */
export type Layer =
  | { readonly type: "shapes"; readonly shapes: readonly Shape[]; colourOf(role: Role): Colour }
  /** Cropped to fill the box. */
  | { readonly type: "image"; readonly image: CoverImage; readonly box: Box }
  | Group;

/** Moved to its point, then turned clockwise, then scaled. The clip lies in its own coordinates. */
export interface Group extends Point {
  readonly type: "group";
  readonly layers: readonly Layer[];
  readonly degrees: number;
  readonly scale: number;
  readonly clip?: Box;
}

export function group(pose: Partial<Omit<Group, "layers">>, layers: readonly Layer[]): Layer {
  return { type: "group", x: 0, y: 0, degrees: 0, scale: 1, ...pose, layers };
}

/** Shapes in one colour, whatever their roles. */
export function inked(colour: Colour, shapes: readonly Shape[]): Layer {
  return { type: "shapes", shapes, colourOf: () => colour };
}

export function block(colour: Colour, box: Box, radius = 0): Layer {
  return inked(colour, [{ ...box, type: "rect", radius, fill: "mark" }]);
}

export function outline(colour: Colour, box: Box, width: number): Layer {
  return inked(colour, [{ ...box, type: "rect", stroke: { width } }]);
}

export function disc(colour: Colour, { x, y }: Point, radius: number): Layer {
  return inked(colour, [{ type: "circle", x, y, radius, fill: "mark" }]);
}

/** Each outline is `x0, y0, x1, y1, ...`. Where two overlap they leave a hole. */
export function polygons(colour: Colour, outlines: readonly (readonly number[])[]): Layer {
  return inked(colour, [{ type: "polygons", polygons: outlines, fill: "mark" }]);
}

/** An outline round a point, clockwise from twelve o'clock. `radiusAt` takes a corner's number. */
export function radial(
  { x, y }: Point,
  corners: number,
  radiusAt: (corner: number) => number,
): number[] {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, radiusAt(corner)];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  }).flat();
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function around({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function inset(box: Box, across: number, down = across): Box {
  return around(middleOf(box), box.width - 2 * across, box.height - 2 * down);
}

export function between(box: Pick<Box, "x" | "width">, top: number, bottom: number): Box {
  return { x: box.x, y: top, width: box.width, height: bottom - top };
}

export const ORIGIN: Point = { x: 0, y: 0 };

/** The layers with their groups opened. */
export function leavesOf(layers: readonly Layer[]): Exclude<Layer, Group>[] {
  return layers.flatMap((layer) => (layer.type === "group" ? leavesOf(layer.layers) : layer));
}
