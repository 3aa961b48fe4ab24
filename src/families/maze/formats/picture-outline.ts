/** Where a maze's outer wall runs, among the lines of a ruling. */

import type { Bounds } from "./picture-pieces.ts";
import { type Axis, lineAt } from "./picture-ruling.ts";
import { glanceAt, type RuledInk, reachesCorner, type Slot } from "./picture-slots.ts";

/** The first and the last line of each axis. */
export type Outline = [[number, number], [number, number]];

/** Fewer cells each way could be a letter. */
const LEAST_CELLS = 3;
/** The narrowest maze with a gap has two walls in three. */
const LEAST_WALLED = 0.6;
const MOST_SOLID = 0.7;

const SIDES = [
  { axis: 0, end: 0, inward: 1 },
  { axis: 0, end: 1, inward: -1 },
  { axis: 1, end: 0, inward: 1 },
  { axis: 1, end: 1, inward: -1 },
] as const;

/** Draws in from `bounds`, past headings, arrows and solid margins, until every side is a wall. */
export function outlineWithin(ruled: RuledInk, bounds: Bounds): Outline | undefined {
  const linesIn = (axis: Axis, from: number, to: number): [number, number] => {
    const { origin, pitch } = ruled.rulings[axis];
    return [Math.round((from - origin) / pitch - 0.2), Math.round((to - origin) / pitch + 0.2)];
  };
  const outline: Outline = [
    linesIn(0, bounds.left, bounds.right),
    linesIn(1, bounds.top, bounds.bottom),
  ];
  while (outline.every(([first, last]) => last - first >= LEAST_CELLS)) {
    const [worst] = SIDES.map((side) => ({ side, walled: walledShare(ruled, outline, side) })).sort(
      (a, b) => a.walled - b.walled,
    );
    if (worst.walled >= LEAST_WALLED) return outline;
    outline[worst.side.axis][worst.side.end] += worst.side.inward;
  }
  return undefined;
}

/** Nothing counts as wall where the cells behind it are solid too. */
function walledShare(
  ruled: RuledInk,
  outline: Outline,
  { axis, end, inward }: (typeof SIDES)[number],
): number {
  const [line, [first, last]] = [outline[axis][end], outline[1 - axis]];
  let [walls, solid] = [0, 0];
  for (let cell = first; cell < last; cell++) {
    if (glanceAt(ruled, { axis, line, cell }).isInked) walls++;
    if (isSolid(ruled, axis, line + inward / 2, cell + 0.5)) solid++;
  }
  return solid > MOST_SOLID * (last - first) ? 0 : walls / (last - first);
}

/** Whether a cell is inked at its middle and on two diagonals, which a route would miss. */
function isSolid({ ink, rulings }: RuledInk, axis: Axis, at: number, along: number): boolean {
  const place = axis ? [along, at] : [at, along];
  return [-0.3, 0, 0.3].every((aside) => {
    const [x, y] = rulings.map((ruling, it) =>
      Math.floor(lineAt(ruling, place[it]) + aside * (ruling.pitch - ruling.weight)),
    );
    const isOffPicture = x < 0 || y < 0 || x >= ink.width || y >= ink.height;
    return !isOffPicture && ink.ink[y * ink.width + x] >= ink.threshold;
  });
}

/** The walls that stand out from an outline. They show that the maze goes on beyond it. */
export function wallsBeyond(ruled: RuledInk, outline: Outline): Slot[] {
  return SIDES.flatMap(({ axis, end, inward }) => {
    const [first, last] = outline[1 - axis];
    const cell = outline[axis][end] - (inward > 0 ? 1 : 0);
    return Array.from(
      { length: last - first + 1 },
      (_, step): Slot => ({ axis: axis ? 0 : 1, line: first + step, cell }),
    ).filter(
      (slot) =>
        glanceAt(ruled, slot).isInked &&
        // The letters of a heading stand clear of the wall.
        reachesCorner(ruled, slot, inward > 0 ? 1 : 0) &&
        ![-0.5, 0.5].some((aside) => isSolid(ruled, axis, cell + 0.5, slot.line + aside)),
    );
  });
}
