/** A maze in characters: plain for a still picture, and in coloured half blocks when it moves. */

import { setTimeout } from "node:timers/promises";
import { UserError } from "../../../kit/errors.ts";
import { printResult } from "../../../terminal/output.ts";
import { type Grid, listSides, type Point } from "../model/grids/lattice.ts";
import type { Maze } from "../model/maze.ts";
import type { Move } from "../model/search.ts";
import {
  type Canvas,
  FLOOR,
  GOAL,
  paintCentre,
  paintHalf,
  paintMove,
  play,
  START,
  WALL,
} from "./canvas.ts";

/** Pixels to a unit, across and down: the fewest that keep corridors apart and centres on pixels. */
const SCALES: Readonly<Record<Grid, Point>> = {
  square: [2, 2],
  weave: [4, 4],
  hex: [4, 8 / Math.sqrt(3)],
  triangle: [4 / Math.sqrt(3), 4],
  polar: [4, 4],
};

/** For floor, tried, snake, start, goal and wall. The colours are of the 256 that terminals share. */
const CHARACTERS = " .oSG#";
const COLOURS = [231, 223, 34, 27, 196, 236];

/** Corridors cut out of solid wall. */
function canvasOf(maze: Maze): Canvas {
  const { grid, geometry, inside } = maze.lattice;
  const [across, down] = SCALES[grid];
  // The nudge makes points halfway between two pixels all round the same way.
  const pixelOf = ([x, y]: Point): Point => [x * across + 1e-6, y * down + 1e-6];
  const [width, height] = pixelOf([geometry.width, geometry.height]).map(
    (side) => Math.round(side) + 1,
  );
  const pixels = new Uint8Array(width * height).fill(WALL);
  const canvas: Canvas = { maze, width, height, pixels, radius: 0, fixed: WALL + 1, pixelOf };
  for (let cell = 0; cell < inside.length; cell++) {
    if (!inside[cell]) continue;
    paintCentre(canvas, cell, FLOOR);
    const sides = listSides(maze.open[cell]).filter((side) => geometry.around(cell).includes(side));
    for (const side of sides) paintHalf(canvas, cell, side, FLOOR);
  }
  paintCentre(canvas, maze.start, START);
  paintCentre(canvas, maze.goal, GOAL);
  return { ...canvas, fixed: START };
}

export async function printRoute(maze: Maze, route: readonly number[]): Promise<void> {
  const canvas = canvasOf(maze);
  for (let at = 1; at < route.length; at++)
    paintMove(canvas, { from: route[at - 1], to: route[at], isBack: false });
  for (let first = 0; first < canvas.pixels.length; first += canvas.width) {
    const row = canvas.pixels.subarray(first, first + canvas.width);
    await printResult(
      Array.from(row, (pixel) => CHARACTERS[pixel])
        .join("")
        .trimEnd(),
    );
  }
}

/** Two rows of pixels to a line. Colours are named only where they change. */
function colouredLines({ pixels, width, height }: Canvas): string[] {
  return Array.from({ length: Math.ceil(height / 2) }, (_, line) => {
    let [text, inUse] = ["", ""];
    for (let at = 2 * line * width; at < (2 * line + 1) * width; at++) {
      const below = at + width < pixels.length ? `48;5;${COLOURS[pixels[at + width]]}` : "49";
      const colours = `\x1b[38;5;${COLOURS[pixels[at]]};${below}m`;
      text += colours === inUse ? "▀" : `${colours}▀`;
      inUse = colours;
    }
    return `${text}\x1b[0m`;
  });
}

/** Where standard output is not a terminal, the frames are written without a pause. */
export async function animateInTerminal(
  maze: Maze,
  moves: readonly Move[],
  seconds: number,
): Promise<void> {
  const canvas = canvasOf(maze);
  const { isTTY, columns, rows } = process.stdout;
  const lineCount = Math.ceil(canvas.height / 2);
  if (isTTY && columns > 0 && (canvas.width > columns || lineCount >= rows)) {
    throw new UserError(
      `this maze needs a terminal of ${canvas.width} x ${lineCount + 1}, and this one is ${columns} x ${rows}. Enlarge it, or add --out FILE.gif.`,
    );
  }
  let shown: string[] = [];
  for (const milliseconds of play(canvas, moves, seconds)) {
    const lines = colouredLines(canvas);
    const toTop = shown.length > 0 ? `\x1b[${lineCount}A` : "";
    await printResult(toTop + lines.map((line, at) => (line === shown[at] ? "" : line)).join("\n"));
    shown = lines;
    if (isTTY) await setTimeout(milliseconds);
  }
}
