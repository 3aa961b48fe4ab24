/** From a reader's places to points on the page, and from there to words for a person. */

import { POINTS_PER_MM, type Points } from "../../../kit/drawing.ts";
import { Illegible, type Place } from "../../../kit/reader.ts";
import { type Bounds, boundsOf } from "../marks.ts";
import type { Spot } from "./cover.ts";

/** In points: how far a mark may lie from its place. Programs round coordinates as they save. */
export const TOLERANCE = 0.25;

export function onPage({ origin, unit }: Place, points: Points): number[] {
  const placed = new Array<number>(points.length);
  for (let at = 0; at < points.length; at += 2) {
    placed[at] = origin.x + points[at] * unit[0];
    placed[at + 1] = origin.y + points[at + 1] * unit[1];
  }
  return placed;
}

export function boundsOfPlace(place: Place): Bounds {
  return boundsOf(onPage(place, [0, 0, place.width, place.height]));
}

export function grown({ left, top, right, bottom }: Bounds, x: number, y = x): Bounds {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

export function encloses(outer: Bounds, { left, top, right, bottom }: Bounds): boolean {
  return left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;
}

export function overlaps(one: Bounds, { left, top, right, bottom }: Bounds): boolean {
  return left < one.right && right > one.left && top < one.bottom && bottom > one.top;
}

export function middleOf({ left, top, right, bottom }: Bounds): Spot {
  return [(left + right) / 2, (top + bottom) / 2];
}

/** A mark that should not be there, or is not as it should be. */
export class WrongMark extends Illegible {
  readonly page: number;

  constructor(what: string, page: number, spot: Spot) {
    const [x, y] = spot.map((points) => Math.round(points / POINTS_PER_MM));
    super(`${what}, ${x} mm from the left of the page and ${y} mm from the top`);
    this.page = page;
  }

  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Illegible && "page" in error;
  }
}
