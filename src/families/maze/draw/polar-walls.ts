/** The walls of a round maze, as arcs and spokes. */

import type { Arc, Points, Shape } from "../../../kit/drawing.ts";
import type { Point } from "../model/grids/lattice.ts";
import { ANTICLOCKWISE, CLOCKWISE, INWARD, OUTWARD } from "../model/grids/polar.ts";
import { placed, type Sheet, wallStrokes } from "./sheet.ts";

/** Walls of one weight. Those that carry on from the last are merged with it as they come. */
interface Walls {
  readonly outerArcs: Arc[];
  readonly innerArcs: Arc[];
  /** By angle, the radii at which each straight wall begins and ends. */
  readonly spokes: Map<number, [number, number][]>;
}

function addArc(arcs: Arc[], arc: Arc): void {
  const last = arcs.at(-1);
  if (last?.radius !== arc.radius || last.to !== arc.from) arcs.push(arc);
  else arcs[arcs.length - 1] = { ...last, to: arc.to };
}

function addSpoke({ spokes }: Walls, angle: number, ring: number): void {
  const spans = spokes.get(angle) ?? [];
  const last = spans.at(-1);
  if (last?.[1] === ring) last[1]++;
  else spans.push([ring, ring + 1]);
  spokes.set(angle, spans);
}

/** A wall between two cells is added by the inner or the more clockwise of them. */
function addWallsOf({ maze, scale }: Sheet, cell: number, inner: Walls, border: Walls): void {
  const { exits, geometry } = maze.lattice;
  const [index, ring] = geometry.placeOf(cell);
  const size = geometry.rowStarts[ring + 1] - geometry.rowStarts[ring];
  const angle = (along: number): number => 2 * Math.PI * ((index + along) / size);
  const sides = geometry.around(cell);
  const outward = cell === 0 ? sides : sides.filter((side) => side >= OUTWARD);
  for (const side of sides.filter((side) => !(maze.open[cell] & (1 << side)))) {
    const walls = exits[cell] & (1 << side) ? inner : border;
    const part = outward.indexOf(side);
    if (part >= 0) {
      const [from, to] = [angle(part / outward.length), angle((part + 1) / outward.length)];
      addArc(walls.outerArcs, { radius: (ring + 1) * scale, from, to });
    } else if (side === ANTICLOCKWISE) addSpoke(walls, angle(0), ring);
    else if (side === CLOCKWISE && walls === border) addSpoke(walls, angle(1), ring);
    else if (side === INWARD && walls === border) {
      addArc(walls.innerArcs, { radius: ring * scale, from: angle(0), to: angle(1) });
    }
  }
}

function spokeLines({ spokes }: Walls, [x, y]: Point, scale: number): Points[] {
  return [...spokes].flatMap(([angle, spans]) =>
    spans.map((span) =>
      span.flatMap((ring) => [
        x + ring * scale * Math.sin(angle),
        y - ring * scale * Math.cos(angle),
      ]),
    ),
  );
}

export function polarWalls(sheet: Sheet): Shape[] {
  const { inside, geometry } = sheet.maze.lattice;
  const weights = [0, 1].map((): Walls => ({ outerArcs: [], innerArcs: [], spokes: new Map() }));
  for (let cell = 0; cell < inside.length; cell++) {
    if (inside[cell]) addWallsOf(sheet, cell, weights[0], weights[1]);
  }
  const [x, y] = placed(sheet, geometry.centre(0));
  return wallStrokes(sheet, "round").flatMap((stroke, at): Shape[] => [
    { type: "arcs", x, y, arcs: [...weights[at].outerArcs, ...weights[at].innerArcs], stroke },
    { type: "lines", lines: spokeLines(weights[at], [x, y], sheet.scale), stroke },
  ]);
}
