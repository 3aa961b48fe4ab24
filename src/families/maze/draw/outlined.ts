/** A maze within a smooth outline, over the pale picture whose shape it has. */

import { detailsOf, layersOf } from "../../../art/picture-masks.ts";
import type { Points, Shape } from "../../../kit/drawing.ts";
import type { Picture } from "../../../kit/gallery.ts";
import { inkOfColour, type Role } from "../../../kit/ink.ts";
import {
  type Floor,
  floorOf,
  GATE_HALF_WIDTH,
  rayThrough,
  stepsAlong,
  stretched,
} from "../model/floor.ts";
import { gates } from "../model/maze.ts";
import { CORRIDOR } from "../model/scale.ts";
import type { Outline } from "../schema.ts";
import { roundedWalls } from "./chains.ts";
import { outlinedWalls } from "./outlined-walls.ts";
import { placed, type Sheet } from "./sheet.ts";

const TONES: readonly Role[] = ["paper", "pale-floor", "floor", "dark-floor"];
/** Colours that differ by less than this look alike in grey. */
const LEAST_STEP = 0.025;
/** Cells along the side of the glance at which a picture's main tone is judged. */
const GLANCE = 16;
/** In cells: as far as the star reaches, and no further than an end lies from the edge. */
const SPOT_RADIUS = 0.3;

/**
 * A tone for each colour. They are parted at the widest steps in darkness, so that patterns show,
 * and what covers most of the picture is pale.
 */
function tonesOf(picture: Picture): Role[] {
  const { coloured } = picture;
  const isDetail = detailsOf(picture);
  const inks = coloured.layers.map(({ colour }) => inkOfColour(colour));
  const pale = inks.filter((_, at) => !isDetail[at]).sort((a, b) => a - b);
  const bounds = pale
    .map((ink, at) => ({ ink, step: ink - (pale[at - 1] ?? ink) }))
    .filter(({ step }) => step >= LEAST_STEP)
    .sort((a, b) => b.step - a.step)
    .slice(0, TONES.length - 1);
  const ranks = inks.map((own) => bounds.filter(({ ink }) => ink <= own).length);
  const seen = [...layersOf(picture, GLANCE).cells]
    .filter((layer) => layer >= 0 && !isDetail[layer])
    .map((layer) => ranks[layer])
    .sort();
  const shift = 1 - (seen[seen.length >> 1] ?? 0);
  return ranks.map((rank, at) =>
    isDetail[at] ? "picture" : TONES[Math.max(0, Math.min(TONES.length - 1, rank + shift))],
  );
}

function inPoints({ scale, margin }: Sheet, polygons: readonly Points[]): Points[] {
  return polygons.map((points) => points.map((value) => margin + value * scale));
}

function tints(sheet: Sheet, picture: Picture): Shape[] {
  const { coloured } = picture;
  const { geometry } = sheet.maze.lattice;
  return tonesOf(picture).map((fill, at) => ({
    type: "polygons",
    polygons: inPoints(sheet, stretched(coloured.layers[at].outlines, coloured, geometry)),
    fill,
  }));
}

/** Paper over the edge, from each end's centre out through its gate. */
function gaps(sheet: Sheet, { edgeDepth }: Floor): Shape {
  const { maze, scale, borderWidth } = sheet;
  const half = GATE_HALF_WIDTH * Math.min(1, CORRIDOR[maze.lattice.grid]);
  const lines = [maze.start, maze.goal].flatMap((cell) =>
    gates(maze, cell).map((side) => {
      const at = rayThrough(maze.lattice, cell, side);
      const isClear = (ahead: number): boolean =>
        [-half, 0, half].every((aside) => edgeDepth(at(ahead, aside)) < -borderWidth / scale);
      const end = stepsAlong(0, 1.5, 0.05).find(isClear) ?? 1.5;
      return [...placed(sheet, at(0)), ...placed(sheet, at(end))];
    }),
  );
  return {
    type: "lines",
    lines,
    stroke: { width: 2 * half * scale, ink: "paper", cap: "butt", isExact: true },
  };
}

/** A pale spot under the circle and the star, which would be lost on a dark part of the picture. */
function spots(sheet: Sheet): Shape[] {
  const { lattice, start, goal } = sheet.maze;
  const radius = SPOT_RADIUS * sheet.scale * Math.min(1, CORRIDOR[lattice.grid]);
  return [start, goal].map((cell) => {
    const [x, y] = placed(sheet, lattice.geometry.centre(cell));
    return { type: "circle", x, y, radius, fill: "paper" };
  });
}

/** `route` lies on the floor, beneath the walls. */
export function drawOutlined(sheet: Sheet, outline: Outline, route: readonly Shape[]): Shape[] {
  const { maze, wallInk: ink, borderWidth, beneath } = sheet;
  const floor = floorOf(outline, maze.lattice.geometry);
  const edge = inPoints(sheet, outline.edge);
  return [
    // The floor covers the inner half of this line, so the edge takes no room from the corridors.
    {
      type: "polygons",
      polygons: edge,
      stroke: { width: 2 * borderWidth, ink, cap: "round", isExact: true },
    },
    gaps(sheet, floor),
    { type: "polygons", polygons: edge, fill: "paper" },
    ...(beneath ? [...tints(sheet, beneath), ...spots(sheet)] : []),
    ...route,
    { type: "polygons", polygons: inPoints(sheet, outline.details ?? []), fill: ink },
    roundedWalls(sheet, outlinedWalls(maze, floor)),
  ];
}
