/** An icon's SVG as filled polygons. It knows only what the chosen icons use, and throws for the rest. */

import svgpath from "svgpath";
import type { Artwork, ColouredLayer } from "../../kit/gallery.ts";
import { pointsAlong } from "../curves.ts";

/** Icons are 32 units wide. In whole steps of this share, one 4 inches wide is exact to 800 dpi. */
const STEPS_PER_UNIT = 100;
/** How far a polygon may stray from its curve, in steps. */
const TOLERANCE = 1;

type Attributes = Readonly<Record<string, string>>;

const PATH_OF: Readonly<Record<string, (attributes: Attributes) => string>> = {
  path: ({ d }) => d,
  circle: ({ cx, cy, r }) => ellipse(+cx, +cy, +r, +r),
  ellipse: ({ cx, cy, rx, ry }) => ellipse(+cx, +cy, +rx, +ry),
};

function ellipse(x: number, y: number, rx: number, ry: number): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function artworkOf(body: string): Artwork<ColouredLayer> {
  const layers: ColouredLayer[] = [];
  const groups: Attributes[] = [{}];
  // All that is ever defined is a clip to the icon's own square.
  const drawn = body.replace(/<defs>.*<\/defs>/, "");
  for (const [, closing, tag, rest] of drawn.matchAll(/<(\/?)(\w+)([^>]*)>/g)) {
    const own = Array.from(rest.matchAll(/([\w-]+)="([^"]*)"/g), ([, key, value]) => [key, value]);
    const attributes: Attributes = { ...groups.at(-1), ...Object.fromEntries(own) };
    if (closing) groups.pop();
    else if (tag === "g") groups.push(attributes);
    // A translucent layer is a highlight, and presses take no transparency.
    else if (!attributes.opacity) layers.push(layerOf(tag, attributes));
  }
  return cropped(layers);
}

function layerOf(tag: string, attributes: Attributes): ColouredLayer {
  const { fill, stroke, transform = "" } = attributes;
  if (!PATH_OF[tag] || stroke) throw new Error(`Cannot draw <${tag}> ${stroke ? "stroked" : ""}`);
  return { colour: longHex(fill), outlines: flattened(PATH_OF[tag](attributes), transform) };
}

function longHex(fill: string): string {
  const hex = { currentColor: "#000", gray: "#808080", red: "#f00" }[fill] ?? fill;
  if (!/^#([\da-f]{3}){1,2}$/.test(hex)) throw new Error(`Cannot fill with ${fill}`);
  return hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
}

function flattened(path: string, transform: string): number[][] {
  const outlines: number[][] = [];
  svgpath(path)
    .transform(transform)
    .scale(STEPS_PER_UNIT)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...numbers], _, x, y) => {
      if (command === "M") outlines.push([]);
      const outline = outlines[outlines.length - 1];
      if (command === "H") outline.push(numbers[0] as number, y);
      else if (command === "V") outline.push(x, numbers[0] as number);
      else if (command === "C" || command === "Q")
        outline.push(...pointsAlong([x, y, ...numbers], TOLERANCE));
      else outline.push(...numbers);
    });
  return outlines.filter((outline) => outline.length >= 6);
}

function cropped(layers: readonly ColouredLayer[]): Artwork<ColouredLayer> {
  const all = layers.flatMap(({ outlines }) => outlines.flat());
  const axes = [0, 1].map((axis) => all.filter((_, at) => at % 2 === axis));
  const least = axes.map((values) => Math.min(...values));
  const [width, height] = axes.map((values, axis) => Math.round(Math.max(...values) - least[axis]));
  const moved = (points: readonly number[]): number[] =>
    points.map((value, at) => Math.round(value - least[at % 2]));
  return {
    width,
    height,
    layers: layers.map(({ colour, outlines }) => ({ colour, outlines: outlines.map(moved) })),
  };
}
