/** A maze and its answer on the page. */

import type { Drawing, Fitted, Frame, Region, Shape, Size } from "../../../kit/drawing.ts";
import type { Cell } from "../../../proof/grid.ts";
import { takesOutline } from "../model/floor.ts";
import type { Point } from "../model/grids/lattice.ts";
import { TILINGS } from "../model/grids/tilings.ts";
import { cellAt, fromPuzzle, type Maze } from "../model/maze.ts";
import {
  CORRIDOR,
  isRoomy,
  marginCells,
  marginIn,
  scaleIn,
  THICK_WALL,
  tooNarrow,
} from "../model/scale.ts";
import type { MazePuzzle, MazeSolution } from "../schema.ts";
import { drawArrows, drawEnds } from "./marks.ts";
import { drawOutlined } from "./outlined.ts";
import { routeLines } from "./route-line.ts";
import { roomForMaze, withArt } from "./scene.ts";
import { placed, type Sheet } from "./sheet.ts";
import { drawWalls } from "./walls.ts";

/** An answer's corridors in points: below the first, the route would touch the walls. */
const LEAST_ANSWER_CORRIDOR = 2.2;
const ROOMY_ANSWER_CORRIDOR = 3.4;
/** Those suit an eye that reads type of this size. They grow with an edition's least type. */
const SMALL_TYPE = 7;

/** In points. Smaller cells, which only answers have, are too small to hold the marks of the ends. */
const LEAST_MARKED_SCALE = 5;
/** The share of a corridor that the route takes where it draws a picture. */
const SHADING = 0.72;

export function sheetFor(
  maze: Maze,
  frame: Size & Pick<Frame, "leastLine">,
  { walls, outline: given }: Pick<MazePuzzle, "walls" | "outline"> = {},
): Sheet {
  const { grid, geometry } = maze.lattice;
  const [isThick, outline] = [walls === "thick", takesOutline(grid) ? given : undefined];
  const look = { isThick, isOutlined: outline !== undefined };
  const scale = scaleIn(grid, geometry, frame, look);
  const corridor = scale * CORRIDOR[grid];
  // A reader finds the walls within an outline by looking at points this close together.
  const thin = Math.max(outline ? 0.05 * scale : 0, Math.min(2, 0.085 * corridor));
  const wallWidth = Math.max(
    frame.leastLine,
    isThick ? THICK_WALL * Math.min(scale, corridor) : thin,
  );
  const heavier = Math.min(1.9 * wallWidth, Math.max(wallWidth, 0.25 * scale));
  const borderWidth = isThick ? wallWidth : heavier;
  const margin = Math.max(marginIn(frame), marginCells(look) * scale);
  return { maze, scale, margin, wallInk: "wall", wallWidth, borderWidth, isThick, outline };
}

/** The maze's box, named for its grid, and a box for each polar ring that gives its cells' size. */
function regionsOf({ maze, scale, margin, outline }: Sheet): Region[] {
  const { grid, geometry } = maze.lattice;
  const box = {
    x: margin,
    y: margin,
    width: geometry.width * scale,
    height: geometry.height * scale,
  };
  if (grid !== "polar") {
    const { pitch, stride } = TILINGS[grid];
    const unit = [pitch[0] * stride[0] * scale, pitch[1] * stride[1] * scale] as const;
    return [grid, ...(outline ? ["outline"] : [])].map((name) => ({ name, ...box, unit }));
  }
  const sizes = geometry.rowStarts.slice(1).map((end, ring) => end - geometry.rowStarts[ring]);
  const splits = sizes.flatMap((size, ring): Region[] => {
    if (ring < 2 || size === sizes[ring - 1]) return [];
    const [corner, side] = [margin + (sizes.length - ring) * scale, 2 * ring * scale];
    return [
      { name: "split", x: corner, y: corner, width: side, height: side, unit: [scale, scale] },
    ];
  });
  return [{ name: grid, ...box, unit: [scale, scale] }, ...splits];
}

function isBlank(shape: Shape): boolean {
  if (shape.type === "lines") return shape.lines.length === 0;
  if (shape.type === "arcs") return shape.arcs.length === 0;
  return shape.type === "polygons" && shape.polygons.length === 0;
}

/** The walls, then `under`, then the marks of the ends. */
function shapesOf(sheet: Sheet, leastLine: number, under: readonly Shape[]): Shape[] {
  const { scale, outline, isThick, wallWidth } = sheet;
  const markLine = outline || isThick ? Math.max(leastLine, 0.3 * wallWidth) : leastLine;
  // An answer's star has the grey of its walls, and within an outline would be read as one.
  const isMarked = scale >= LEAST_MARKED_SCALE && !(outline && sheet.wallInk === "answer-wall");
  const ends = isMarked ? drawEnds(sheet, markLine) : [];
  const body = outline ? drawOutlined(sheet, outline, under) : [...drawWalls(sheet), ...under];
  return [...body, drawArrows(sheet), ...ends].filter((shape) => !isBlank(shape));
}

/** Only the latest are kept. A getter's closure is long-lived, and would hold every page's until then. */
let latest: { readonly drawing: Drawing; readonly shapes: readonly Shape[] } | undefined;

/** Its shapes are made when they are first asked for, since planning a book needs only its size. */
export function drawSheet(
  sheet: Sheet,
  leastLine: number,
  under: () => readonly Shape[] = () => [],
): Drawing {
  const { maze, scale, margin } = sheet;
  return {
    width: maze.lattice.geometry.width * scale + 2 * margin,
    height: maze.lattice.geometry.height * scale + 2 * margin,
    get shapes() {
      if (latest?.drawing !== this)
        latest = { drawing: this, shapes: shapesOf(sheet, leastLine, under()) };
      return latest.shapes;
    },
    regions: regionsOf(sheet),
  };
}

/**
 * A maze at whatever scale fits, sound or not, for showing on a screen. `centreOf` finds a cell in
 * the drawing, and `scale` is the points from one cell to the next.
 */
export function sketchMaze(
  puzzle: MazePuzzle,
  frame: Size & Pick<Frame, "leastLine">,
): { drawing: Drawing; scale: number; centreOf(cell: Cell): Point } {
  const sheet = sheetFor(fromPuzzle(puzzle), frame);
  const { lattice } = sheet.maze;
  return {
    drawing: drawSheet(sheet, frame.leastLine),
    scale: sheet.scale,
    centreOf: (cell) => placed(sheet, lattice.geometry.centre(cellAt(lattice, cell))),
  };
}

/** A book tries each puzzle and answer in several frames. */
const mazes = new WeakMap<MazePuzzle, Maze>();

function mazeOf(puzzle: MazePuzzle): Maze {
  const maze = mazes.get(puzzle) ?? fromPuzzle(puzzle);
  mazes.set(puzzle, maze);
  return maze;
}

export function drawMaze(puzzle: MazePuzzle, frame: Frame): Fitted {
  const { grid, art, outline } = puzzle;
  const maze = mazeOf(puzzle);
  const sheet: Sheet = {
    ...sheetFor(maze, roomForMaze(art, frame), puzzle),
    beneath: outline?.shape === undefined ? undefined : frame.gallery.picture(outline.shape),
    hasCentrePicture: art && !puzzle.enclosed && grid === "polar" && maze.goal === 0,
  };
  const reason = tooNarrow(grid, sheet.scale, frame, sheet);
  if (reason) return { status: "too-large", reason };
  const drawing = drawSheet(sheet, frame.leastLine);
  const drawings = [art && !puzzle.enclosed ? withArt(drawing, sheet, art, frame) : drawing];
  // What is made for a child's hand should not be shrunk to share a page.
  const roomNeeded = sheet.isThick ? 2 : 1;
  return { status: "drawn", drawings, isRoomy: isRoomy(grid, sheet.scale / roomNeeded, frame) };
}

export function drawMazeAnswer(puzzle: MazePuzzle, { path }: MazeSolution, frame: Frame): Fitted {
  const maze = mazeOf(puzzle);
  const sheet: Sheet = { ...sheetFor(maze, frame, puzzle), wallInk: "answer-wall" };
  const corridor = sheet.scale * Math.min(1, CORRIDOR[puzzle.grid]);
  const enlargement = Math.max(1, frame.leastType / SMALL_TYPE);
  if (corridor < Math.max(enlargement * LEAST_ANSWER_CORRIDOR, 2.5 * frame.leastLine)) {
    const reason =
      "its answer would be too small to follow. Lower width and height, or print fewer answers to a page.";
    return { status: "too-large", reason };
  }
  const pencil = Math.min(0.42 * corridor, 1.5 + 0.2 * corridor);
  const width = Math.max(frame.leastLine, puzzle.picture ? SHADING * corridor : pencil);
  const cap = puzzle.grid === "weave" ? "butt" : "round";
  const line = (): Shape[] => {
    const route = path.map((place) => cellAt(maze.lattice, place));
    const lines = routeLines(sheet, route);
    return [{ type: "lines", lines, stroke: { width, ink: "route", cap } }];
  };
  const drawings = [drawSheet(sheet, frame.leastLine, line)];
  return { status: "drawn", drawings, isRoomy: corridor >= enlargement * ROOMY_ANSWER_CORRIDOR };
}
