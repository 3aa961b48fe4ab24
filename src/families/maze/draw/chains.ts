/** Joins short walls into long ones, and rounds the corners at which only two of them meet. */

import { pointsAlong } from "../../../art/curves.ts";
import type { Shape } from "../../../kit/drawing.ts";
import { distance, type Point } from "../model/grids/lattice.ts";
import { allPlaced, between, type Sheet } from "./sheet.ts";

export type Wall = readonly [from: Point, to: Point];

/** In cells: where the corner of a thick wall begins to bend. */
const RADIUS = 0.36;
/** In cells: how far a rounded corner may stray from its curve. */
const TOLERANCE = 0.003;
/** A corner takes no more of a wall than this, so the wall's middle stays where it was. */
const MOST_ROUNDED = 0.36;

const keyOf = ([x, y]: Point): string => `${Math.round(x * 997)},${Math.round(y * 997)}`;

export function roundedWalls(sheet: Sheet, walls: readonly Wall[]): Shape {
  return {
    type: "lines",
    lines: chained(walls, sheet.isThick ? RADIUS : 0).map((chain) => allPlaced(sheet, chain)),
    stroke: { width: sheet.wallWidth, ink: sheet.wallInk, cap: "round", isExact: true },
  };
}

function chained(walls: readonly Wall[], radius: number): Point[][] {
  const meeting = new Map<string, Wall[]>();
  for (const wall of walls) {
    for (const key of wall.map(keyOf)) meeting.set(key, [...(meeting.get(key) ?? []), wall]);
  }
  const left = new Set(walls);
  const extend = (chain: Point[]): Point[] => {
    for (;;) {
      const key = keyOf(chain[chain.length - 1]);
      const here = meeting.get(key) ?? [];
      const next = here.length === 2 ? here.find((wall) => left.has(wall)) : undefined;
      if (!next) return chain;
      left.delete(next);
      chain.push(next[keyOf(next[0]) === key ? 1 : 0]);
    }
  };
  const chains: Point[][] = [];
  for (const wall of left) {
    left.delete(wall);
    chains.push(rounded(extend(extend([...wall]).reverse()), radius));
  }
  return chains;
}

function rounded(chain: readonly Point[], radius: number): Point[] {
  return chain.flatMap((corner, at): Point[] => {
    const [before, after] = [chain[at - 1], chain[at + 1]];
    if (!before || !after) return [corner];
    const detour = distance(before, corner) + distance(corner, after) - distance(before, after);
    if (detour < 1e-9) return [];
    if (radius === 0) return [corner];
    const [from, to] = [before, after].map((end) =>
      between(corner, end, Math.min(MOST_ROUNDED, radius / distance(corner, end))),
    );
    const curve = [...from, ...pointsAlong([...from, ...corner, ...to], TOLERANCE)];
    return Array.from({ length: curve.length / 2 }, (_, i) => [curve[2 * i], curve[2 * i + 1]]);
  });
}
