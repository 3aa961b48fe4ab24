/** Joins short edges between the points of a grid into few long lines. */

import type { Points } from "../../../kit/drawing.ts";
import type { Point } from "../model/grids/lattice.ts";

export interface Strokes {
  /** Adds the edge from `(x, y)` to `(x + dx, y + dy)`. Neither `dx` nor `dy` is beyond 2. */
  add(x: number, y: number, dx: number, dy: number): void;
  /** Each edge once, with point `(x, y)` drawn at `origin + (x, y) * pitch`. It uses the edges up. */
  lines(origin: Point, pitch: Point): Points[];
}

/** Moves are numbered as the squares of a 5x5 board, from its middle; opposite moves sum to 24. */
const moveOf = (dx: number, dy: number): number => (dy + 2) * 5 + dx + 2;
const LAST_MOVE = 24;

export function strokesOn(columns: number, rows: number): Strokes {
  /** For each point, the set of moves that follow an edge. */
  const edges = new Int32Array(columns * rows);
  const steps = Int32Array.from(
    { length: LAST_MOVE + 1 },
    (_, move) => (Math.floor(move / 5) - 2) * columns + (move % 5) - 2,
  );

  /** Goes straight on where it can, and otherwise round a corner, until no edge is left to take. */
  function trace(first: number, origin: Point, pitch: Point): Points {
    const line: number[] = [];
    for (let point = first; ; ) {
      line.push(origin[0] + (point % columns) * pitch[0]);
      line.push(origin[1] + Math.floor(point / columns) * pitch[1]);
      if (edges[point] === 0) return line;
      const move = 31 - Math.clz32(edges[point]);
      while (edges[point] & (1 << move)) {
        edges[point] ^= 1 << move;
        point += steps[move];
        edges[point] ^= 1 << (LAST_MOVE - move);
      }
    }
  }

  return {
    add(x, y, dx, dy) {
      const move = moveOf(dx, dy);
      edges[y * columns + x] |= 1 << move;
      edges[y * columns + x + steps[move]] |= 1 << (LAST_MOVE - move);
    },
    lines(origin, pitch) {
      const lines: Points[] = [];
      for (let point = 0; point < edges.length; point++) {
        while (edges[point] !== 0) lines.push(trace(point, origin, pitch));
      }
      return lines;
    },
  };
}
