/** The search as a GIF, over the maze as a book prints it. */

import { PNG } from "pngjs";
import { type Colour, type GifFrame, toGif } from "../../../io/gif.ts";
import { toPng } from "../../../io/png.ts";
import { drawSheet, sheetFor } from "../draw/draw.ts";
import { placed } from "../draw/sheet.ts";
import type { Maze } from "../model/maze.ts";
import { CORRIDOR } from "../model/scale.ts";
import type { Move } from "../model/search.ts";
import { type Canvas, FLOOR, play, START, WALL } from "./canvas.ts";

/** The picture's longer side, unless cells would then be under the second figure, in pixels. */
const SIDE = 720;
const LEAST_CELL = 7;
/** Enough shades to keep slanting walls smooth. */
const GREYS = 8;
const LAST_FRAME_MILLISECONDS = 3000;

const grey = (level: number): Colour => [level, level, level];

/** Floor, tried and snake, then two that only terminals use, then walls from pale to black. */
const PALETTE: readonly Colour[] = [
  grey(255),
  [250, 215, 170],
  [20, 150, 70],
  grey(255),
  grey(255),
  ...Array.from({ length: GREYS }, (_, at) => grey(Math.round(255 * (1 - (at + 1) / GREYS)))),
];

async function canvasOf(maze: Maze): Promise<Canvas> {
  const { grid, geometry } = maze.lattice;
  const [width, height] = [geometry.width, geometry.height].map((cells) =>
    Math.max(SIDE, LEAST_CELL * cells),
  );
  const sheet = sheetFor(maze, { width, height, leastLine: 1 });
  // At 72 dots to the inch, a point is a pixel.
  const picture = PNG.sync.read(
    Buffer.from(await toPng(drawSheet(sheet, 1), { dpi: 72, margin: 0 })),
  );
  const pixels = new Uint8Array(picture.width * picture.height).map((_, at) => {
    const shade = Math.round(GREYS * (1 - picture.data[4 * at] / 255));
    return shade === 0 ? FLOOR : WALL + shade - 1;
  });
  return {
    maze,
    width: picture.width,
    height: picture.height,
    pixels,
    radius: 0.28 * sheet.scale * Math.min(1, CORRIDOR[grid]),
    fixed: START,
    pixelOf(point) {
      const [x, y] = placed(sheet, point);
      return [x - 0.5, y - 0.5];
    },
  };
}

export async function gifOf(
  maze: Maze,
  moves: readonly Move[],
  seconds: number,
): Promise<Uint8Array> {
  const canvas = await canvasOf(maze);
  const { width, height, pixels } = canvas;
  function* frames(): Generator<GifFrame> {
    for (const milliseconds of play(canvas, moves, seconds)) yield { pixels, milliseconds };
    yield { pixels, milliseconds: LAST_FRAME_MILLISECONDS };
  }
  return toGif({ width, height, palette: PALETTE, frames: frames() });
}
