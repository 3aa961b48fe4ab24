/** What is left when a pattern has settled: objects that repeat for ever and never meet. */

import { Plane } from "../engine/plane.ts";
import { boxOf, type Cells, inReadingOrder, type Rule, shifted } from "../model/pattern.ts";
import { historyOf, type Orbit, orbitOf } from "./orbit.ts";
import { clusters, independentParts } from "./separation.ts";

/** An object whose orbit starts now, moved by `x` and `y`. */
export interface Sighting {
  readonly orbit: Orbit;
  readonly x: number;
  readonly y: number;
}

/** Some tens of megabytes. Past it, the memory starts afresh, which changes no result. */
const MOST_SHAPES_REMEMBERED = 50_000;

/** Finds the objects in ash. It remembers shapes, as the same few make up nearly all of it. */
export class Surveyor {
  private readonly plane: Plane;
  private readonly shapes = new Map<string, readonly Sighting[] | undefined>();

  constructor(kernel: WebAssembly.Module, rule: Rule) {
    this.plane = new Plane(kernel, rule);
  }

  /** Quick, but fails on an object whose pieces now lie apart, as a pulsar's may. */
  glance(cells: Cells, longestPeriod: number): Sighting[] | undefined {
    return this.objectsOfAll(clusters(cells), longestPeriod);
  }

  /** The objects at the end of this history, which must be longer than their periods. */
  study(history: readonly Cells[]): Sighting[] | undefined {
    return this.objectsOfAll(independentParts(history, this.plane.rule), history.length);
  }

  private objectsOfAll(groups: readonly Cells[], longestPeriod: number): Sighting[] | undefined {
    const sightings: Sighting[] = [];
    if (this.shapes.size > MOST_SHAPES_REMEMBERED) this.shapes.clear();
    for (const group of groups) {
      const corner = boxOf(group);
      const shape = inReadingOrder(group, corner);
      const key = `${longestPeriod} ${shape.join()}`;
      if (!this.shapes.has(key)) this.shapes.set(key, this.objectsOf(shape, longestPeriod));
      const objects = this.shapes.get(key);
      if (!objects) return undefined;
      for (const { orbit, x, y } of objects) {
        sightings.push({ orbit, x: x + corner.x, y: y + corner.y });
      }
    }
    return sightings;
  }

  private objectsOf(shape: Cells, longestPeriod: number): Sighting[] | undefined {
    const whole = orbitOf(shape, this.plane, longestPeriod);
    if (!whole) return undefined;
    // Two periods, so that a spark at the start of one is seen to come from the one before.
    const history = historyOf(this.plane.load(shape), 2 * whole.period);
    const parts = independentParts(history, this.plane.rule);
    const orbits =
      parts.length > 1 ? parts.map((part) => orbitOf(part, this.plane, whole.period)) : [];
    if (orbits.length > 0 && orbits.every((orbit) => orbit !== undefined)) {
      return orbits.map((orbit) => ({ orbit, x: -2 * whole.dx, y: -2 * whole.dy }));
    }
    return [{ orbit: whole, x: 0, y: 0 }];
  }
}

/** The cells of the ash so many generations on, or back, if each object keeps to its orbit. */
export function extrapolated(ash: readonly Sighting[], generations: number): Cells {
  const cells = ash.flatMap(({ orbit, x, y }) => {
    const laps = Math.floor(generations / orbit.period);
    const phase = orbit.phases[generations - laps * orbit.period];
    return [...shifted(phase, x + laps * orbit.dx, y + laps * orbit.dy)];
  });
  return Int32Array.from(cells);
}

/** Errs towards yes: a ship that will only just miss something counts until it has passed. */
export function mayCollide(ash: readonly Sighting[]): boolean {
  const ships = ash.filter(({ orbit }) => orbit.type === "spaceship");
  return ships.some((ship) =>
    ash.some((other) => {
      const [across, down] = [timesNear(ship, other, "x"), timesNear(ship, other, "y")];
      const isInConvoy = across.speed === 0 && down.speed === 0;
      return !isInConvoy && Math.max(0, across.from, down.from) <= Math.min(across.to, down.to);
    }),
  );
}

/** The generations during which two objects are near enough, along one axis, to affect each other. */
function timesNear(
  one: Sighting,
  other: Sighting,
  axis: "x" | "y",
): Record<"speed" | "from" | "to", number> {
  const [length, move] = axis === "x" ? (["width", "dx"] as const) : (["height", "dy"] as const);
  const speed = one.orbit[move] / one.orbit.period - other.orbit[move] / other.orbit.period;
  const slack = 2 + Math.abs(one.orbit[move]) + Math.abs(other.orbit[move]);
  const gap = other[axis] + other.orbit.reach[axis] - one[axis] - one.orbit.reach[axis];
  const [near, far] = [
    gap - one.orbit.reach[length] - slack,
    gap + other.orbit.reach[length] + slack,
  ];
  if (speed === 0) return { speed, from: 0, to: near <= 0 && far >= 0 ? Infinity : -1 };
  return {
    speed,
    from: Math.min(near / speed, far / speed),
    to: Math.max(near / speed, far / speed),
  };
}
