/**
 * The book's ornament: Truchet tiles, each two quarter circles, which join into winding curves.
 * The longest curve that runs from edge to edge is picked out.
 */

import type { Drawing, Shape, Size } from "../../kit/drawing.ts";
import type { Role } from "../../kit/ink.ts";
import { seededRandom } from "../../kit/random.ts";

/** Sides run clockwise from the top. Corner `k` lies between sides `k` and `k + 1`. */
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CORNERS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];
/** As a share of a tile. */
const LINE_WIDTH = 0.17;

type Bend = readonly [x: number, y: number, corner: number];
/** Per tile, 0 where it bends round the even corners and 1 for the odd. */
type Tiles = readonly (readonly number[])[];

/** As wide as `room`, and as many whole tiles high as fit. */
export function ornament(seed: string, room: Size, roughTile: number): Drawing {
  const random = seededRandom(seed);
  const columns = Math.max(1, Math.round(room.width / roughTile));
  const tile = room.width / (columns + LINE_WIDTH);
  const rows = Math.max(1, Math.floor(room.height / tile - LINE_WIDTH));
  const tiles = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => random.below(2)),
  );
  const field = tiles.flatMap((row, y) =>
    row.flatMap((turn, x): Bend[] => [
      [x, y, turn],
      [x, y, turn + 2],
    ]),
  );
  const shapeOf = ([x, y, corner]: Bend, ink: Role): Shape => {
    const from = Math.PI * (1 + corner / 2);
    return {
      type: "arcs",
      x: tile * (x + CORNERS[corner][0] + LINE_WIDTH / 2),
      y: tile * (y + CORNERS[corner][1] + LINE_WIDTH / 2),
      arcs: [{ radius: tile / 2, from, to: from + Math.PI / 2 }],
      stroke: { width: tile * LINE_WIDTH, ink, cap: "round" },
    };
  };
  return {
    width: room.width,
    height: tile * (rows + LINE_WIDTH),
    shapes: [
      ...field.map((bend) => shapeOf(bend, "ornament")),
      ...longestCurve(tiles).map((bend) => shapeOf(bend, "ornament-accent")),
    ],
  };
}

function longestCurve(tiles: Tiles): Bend[] {
  const [right, bottom] = [tiles[0].length - 1, tiles.length - 1];
  return [
    ...tiles.flatMap((_, y) => [curve(tiles, 0, y, 3), curve(tiles, right, y, 1)]),
    ...tiles[0].flatMap((_, x) => [curve(tiles, x, 0, 0), curve(tiles, x, bottom, 2)]),
  ].reduce((longest, other) => (other.length > longest.length ? other : longest));
}

/** A curve that comes in from outside cannot close, so it leaves again. */
function curve(tiles: Tiles, firstX: number, firstY: number, firstSide: number): Bend[] {
  const bends: Bend[] = [];
  let [x, y, entry] = [firstX, firstY, firstSide];
  while (tiles[y]?.[x] !== undefined) {
    const isClockwise = entry % 2 === tiles[y][x];
    const exit = (entry + (isClockwise ? 1 : 3)) % 4;
    bends.push([x, y, isClockwise ? entry : exit]);
    [x, y, entry] = [x + STEPS[exit][0], y + STEPS[exit][1], (exit + 2) % 4];
  }
  return bends;
}
