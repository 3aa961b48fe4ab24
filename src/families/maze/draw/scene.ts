/** What stands round a maze for children: a caption, and a picture at each end. */

import { compose, type Placed, paragraph } from "../../../kit/compose.ts";
import type { Box, Drawing, Frame, Size } from "../../../kit/drawing.ts";
import { rayThrough, stepsAlong } from "../model/floor.ts";
import { distance, type Point } from "../model/grids/lattice.ts";
import { gates } from "../model/maze.ts";
import { captionKeyOf, FACING_RIGHT } from "../model/pairs.ts";
import type { Art } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { arrowSpan } from "./marks.ts";
import { between, placed, type Sheet } from "./sheet.ts";

/** A picture's side, as a share of the frame's width or height, whichever gives less. */
const PICTURE_SHARE = { width: 0.16, height: 0.105 };
/** Paper round a picture, as a share of its side. */
const CLEARANCE = 0.06;
const CAPTION_SIZE = 1.6;
/** In cells: the square that fits the middle of a round maze. */
const CENTRE_SIDE = 1.25;

function captionOf(art: Art, frame: Frame): Drawing {
  const say = TEXT.in(frame);
  const [start, goal] = [art.start, art.goal].map((it) => frame.gallery.label(it, frame.language));
  const text = say(captionKeyOf(art), { start, goal });
  const size = Math.max(frame.typeSize, Math.min(CAPTION_SIZE * 10.5, frame.width / 26));
  const lines = paragraph(text, frame, { size, bold: true, align: "centre" });
  return { ...lines, height: lines.height && lines.height + 0.4 * size };
}

function pictureSide({ width, height }: Size): number {
  return Math.min(PICTURE_SHARE.width * width, PICTURE_SHARE.height * height);
}

/** The frame less the caption, and a band for a picture above and below. */
export function roomForMaze(art: Art | undefined, frame: Frame): Frame {
  if (!art) return frame;
  const bands = 2 * (1 + 2 * CLEARANCE) * pictureSide(frame);
  return { ...frame, height: frame.height - captionOf(art, frame).height - bands };
}

/** A point that a picture must keep away from, by `reach` points. */
interface Obstacle {
  readonly at: Point;
  readonly reach: number;
}

/** From the gate outwards, in the drawing. */
function arrowOf(sheet: Sheet, cell: number): Point[] {
  const [side] = gates(sheet.maze, cell);
  if (side === undefined) return [];
  const at = rayThrough(sheet.maze.lattice, cell, side);
  const [near, far] = arrowSpan(sheet, cell, side);
  return stepsAlong(near, far, 0.3).map((ahead) => placed(sheet, at(ahead)));
}

function obstaclesOn(sheet: Sheet): Obstacle[] {
  const { maze, scale, outline, borderWidth } = sheet;
  const { inside, geometry, grid } = maze.lattice;
  const cells = [...inside.keys()].filter((cell) => inside[cell]).map(geometry.centre);
  const edge = (outline?.edge ?? []).flatMap((points) =>
    stepsAlong(0, points.length / 2 - 1, 1).flatMap((index) => {
      const [from, to] = [index, (index + 1) % (points.length / 2)].map(
        (at): Point => [points[2 * Math.round(at)], points[2 * Math.round(at) + 1]],
      );
      return stepsAlong(0, 1, 0.5 / distance(from, to)).map((share) => between(from, to, share));
    }),
  );
  const tile = outline ? 0 : (grid === "square" || grid === "weave" ? 0.6 : 1) * scale;
  const arrows = [maze.start, maze.goal].flatMap((cell) => arrowOf(sheet, cell).slice(0, -1));
  return [
    ...cells.map((centre) => ({ at: placed(sheet, centre), reach: tile })),
    ...edge.map((point) => ({ at: placed(sheet, point), reach: borderWidth })),
    ...arrows.map((at) => ({ at, reach: 0.25 * scale })),
  ];
}

/** The middle of the free spot within `area` that is nearest to `wanted`. */
function nearestFree(wanted: Point, size: Size, area: Box, obstacles: readonly Obstacle[]): Point {
  const [across, down] = [size.width / 2, size.height / 2];
  const step = Math.max(across, down) / 4;
  const columns = stepsAlong(area.x + across, area.x + area.width - across, step);
  const straight = Math.max(columns[0], Math.min(columns[columns.length - 1], wanted[0]));
  const spots = stepsAlong(area.y + down, area.y + area.height - down, step)
    .flatMap((y) => [straight, ...columns].map((x): Point => [x, y]))
    .sort((a, b) => distance(a, wanted) - distance(b, wanted));
  const isFree = ([x, y]: Point): boolean =>
    !obstacles.some(
      ({ at, reach }) => Math.abs(at[0] - x) < across + reach && Math.abs(at[1] - y) < down + reach,
    );
  return spots.find(isFree) ?? spots[0];
}

export function withArt(maze: Drawing, sheet: Sheet, art: Art, frame: Frame): Drawing {
  const side = pictureSide(frame);
  const band = (1 + 2 * CLEARANCE) * side;
  const left = (frame.width - maze.width) / 2;
  const area = { x: -left, y: -band, width: frame.width, height: maze.height + 2 * band };
  const obstacles = obstaclesOn(sheet);
  const { start, goal, lattice } = sheet.maze;

  const pictureAt = (cell: number, name: string): Placed => {
    const arrow = arrowOf(sheet, cell);
    const centre = placed(sheet, lattice.geometry.centre(cell));
    const room = arrow.length > 0 ? side : CENTRE_SIDE * sheet.scale;
    // Whoever sets out looks towards the maze.
    const turns = cell === start && centre[0] < maze.width / 2 !== FACING_RIGHT.has(name);
    const facing = turns ? "mirrored" : "as-drawn";
    const drawing = frame.gallery.draw(name, { width: room, height: room }, facing);
    const [width, height] = [drawing.width, drawing.height].map((it) => it + 2 * CLEARANCE * side);
    let [x, y] = centre;
    if (arrow.length > 0) {
      const tip = arrow[arrow.length - 1];
      const wanted = between(centre, tip, 1 + height / 2 / distance(centre, tip));
      [x, y] = nearestFree(wanted, { width, height }, area, obstacles);
      obstacles.push({ at: [x, y], reach: side / 2 });
    }
    return { drawing, x: x - drawing.width / 2, y: y - drawing.height / 2 };
  };

  const parts = [
    { drawing: maze, x: 0, y: 0 },
    pictureAt(start, art.start),
    pictureAt(goal, art.goal),
  ];
  const caption = captionOf(art, frame);
  const top = Math.min(...parts.map(({ y }) => y)) - caption.height;
  const scene = compose([
    { drawing: caption, x: (frame.width - caption.width) / 2, y: 0 },
    ...parts.map((part) => ({ ...part, x: part.x + left, y: part.y - top })),
  ]);
  return { ...scene, width: frame.width };
}
