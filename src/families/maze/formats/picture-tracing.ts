/** What was read from a picture, drawn over the picture itself. */

import { escapeMarkup } from "../../../io/markup.ts";
import type { Artwork } from "../../../kit/artwork.ts";
import type { Size } from "../../../kit/drawing.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { Evidence } from "../../../proof/verdict.ts";
import type { MazeSolution } from "../schema.ts";
import type { Ends } from "./ends.ts";
import { lineAt } from "./picture-ruling.ts";
import type { SeenMaze } from "./picture-walls.ts";

export interface Traced {
  readonly artwork: Artwork;
  /** The size of the rendering that the maze was seen in. */
  readonly size: Size;
  readonly maze: SeenMaze;
  readonly ends?: Ends;
}

/** These stay apart for colour-blind readers (Okabe and Ito). */
const COLOURS = { wall: "#0072b2", end: "#009e73", route: "#e69f00", fault: "#d55e00" };
/** In pixels: the longer side at which a viewer first shows it. */
const SHOWN_SIDE = 1200;

export function tracingOf({ artwork, size, maze, ends }: Traced, evidence?: Evidence): string {
  const [across, down] = maze.rulings;
  const pitch = Math.min(across.pitch, down.pitch);
  const point = (x: number, y: number): string =>
    `${lineAt(across, x).toFixed(2)} ${lineAt(down, y).toFixed(2)}`;
  const centre = ([x, y]: Cell): string => point(x + 0.5, y + 0.5);
  const stroke = (name: string, path: string, colour: string, width: number): string =>
    path &&
    `<path id="${name}" d="${path}" stroke="${colour}" stroke-width="${(width * pitch).toFixed(2)}"/>`;
  const dots = (cells: readonly Cell[]): string => cells.map((it) => `M${centre(it)}h0`).join("");

  const walls = maze.sides.flatMap((row, y) =>
    Array.from(row, (open, x) =>
      [
        open & 1 ? "" : `M${point(x, y)}L${point(x + 1, y)}`,
        open & 8 ? "" : `M${point(x, y)}L${point(x, y + 1)}`,
        open & 2 || x + 1 < row.length ? "" : `M${point(x + 1, y)}L${point(x + 1, y + 1)}`,
        open & 4 || maze.sides[y + 1] ? "" : `M${point(x, y + 1)}L${point(x + 1, y + 1)}`,
      ].join(""),
    ),
  );
  const routes = routesIn(evidence).map((route) => `M${route.map(centre).join("L")}`);
  // A ring is large enough to be found at a glance, however small the cells are.
  const radius = Math.max(0.7 * pitch, Math.max(size.width, size.height) / 80);
  const rings = maze.doubts.map(({ at }) => {
    const arc = `a${radius} ${radius} 0 1 0`;
    return `M${point(...at)}m${-radius} 0${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
  });
  const zoom = SHOWN_SIDE / Math.max(size.width, size.height);
  const whole = `width="${size.width}" height="${size.height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${Math.ceil(zoom * size.width)}" height="${Math.ceil(zoom * size.height)}" viewBox="0 0 ${size.width} ${size.height}">`,
    `<rect ${whole} fill="#fff"/>`,
    `<image ${whole} preserveAspectRatio="none" opacity="0.4" style="image-rendering:pixelated" xlink:href="${escapeMarkup(artwork.dataUrl())}"/>`,
    '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
    stroke("walls", walls.join(""), COLOURS.wall, 0.08),
    stroke("route", routes[0] ?? "", COLOURS.route, 0.4),
    stroke("other-route", routes[1] ?? "", COLOURS.fault, 0.15),
    stroke("faults", dots(evidence?.type === "cells" ? evidence.cells : []), COLOURS.fault, 0.4),
    stroke("ends", dots(ends ?? []), COLOURS.end, 0.55),
    stroke("doubts", rings.join(""), COLOURS.fault, radius / pitch / 6),
    "</g></svg>\n",
  ].join("\n");
}

function routesIn(evidence: Evidence | undefined): (readonly Cell[])[] {
  const pathOf = (solution: unknown): readonly Cell[] => (solution as MazeSolution).path;
  if (evidence?.type === "solutions") return evidence.solutions.map(pathOf);
  return evidence?.type === "solution" ? [pathOf(evidence.solution)] : [];
}
