/** Shares a room between one large thing and some small squares beside it or under it. */

import type { Box } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import { around, middleOf } from "./scene.ts";

export interface Arrangement {
  readonly middle: Box;
  readonly places: readonly Box[];
}

/** How much a point of the squares' side is worth, against a point of the middle's height. */
const SQUARE_WORTH = 0.9;
const SIDES_TRIED = 6;

/** The lines of a front leave no room for the rest, as it is. */
export class Crowded extends UserError {
  constructor() {
    super(
      "the title, subtitle, author and badges do not fit the cover. Shorten them, or leave some out.",
    );
  }

  /** `UserError` would take any error of its name for one of these. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && error.constructor === Crowded;
  }
}

export interface Wishes {
  /** The middle's width over its height, and the least that its longer side may be. */
  readonly aspect: number;
  readonly leastMiddle: number;
  readonly count: number;
  readonly leastSide: number;
  readonly mostSide: number;
  readonly gap: number;
}

/** All stands together in the centre of the room. */
export function arranged(room: Box, wishes: Wishes): Arrangement {
  const { leastMiddle, leastSide, mostSide } = wishes;
  const step = Math.max(0, mostSide - leastSide) / (SIDES_TRIED - 1);
  const sides = Array.from({ length: SIDES_TRIED }, (_, at) => leastSide + at * step);
  const fits = ({ middle, places }: Arrangement): boolean =>
    Math.min(middle.width, middle.height) >= 0 &&
    Math.max(middle.width, middle.height) >= leastMiddle &&
    places.every(({ width }) => width <= Math.min(room.width, room.height));
  const worth = ({ middle, places }: Arrangement): number =>
    middle.height + SQUARE_WORTH * (places[0]?.width ?? 0);
  const [best] = sides
    .flatMap((side) => [beside(room, side, wishes), under(room, side, wishes)])
    .filter(fits)
    .sort((a, b) => worth(b) - worth(a));
  if (!best) throw new Crowded();
  return best;
}

/** For each square, its line and how far it lies from the middle of that line. */
function inLines(
  count: number,
  length: number,
  side: number,
  gap: number,
): { lines: number; seats: { line: number; along: number }[] } {
  const lines = Math.ceil(count / Math.max(1, Math.floor(length / side)));
  const seats = Array.from({ length: count }, (_, at) => {
    const line = at % lines;
    const inLine = Math.ceil((count - line) / lines);
    const pitch = Math.min(length / inLine, side + gap);
    return { line, along: (Math.floor(at / lines) - (inLine - 1) / 2) * pitch };
  });
  return { lines, seats };
}

/** Columns take turns at the right and the left. */
function beside(room: Box, side: number, { aspect, count, gap }: Wishes): Arrangement {
  const { lines, seats } = inLines(count, room.height, side, gap);
  const step = side + gap / 2;
  const width = Math.min(room.height * aspect, room.width - lines * step);
  const { x: centre, y } = middleOf(room);
  const x = centre - ((lines % 2) * step) / 2;
  const places = seats.map(({ line, along }) => {
    const reach = width / 2 + step * (Math.floor(line / 2) + 1) - side / 2;
    return around({ x: line % 2 ? x - reach : x + reach, y: y + along }, side);
  });
  return { middle: around({ x, y }, width, width / aspect), places };
}

function under(room: Box, side: number, { aspect, count, gap }: Wishes): Arrangement {
  const { lines, seats } = inLines(count, room.width, side, gap);
  const depth = lines && lines * side + gap / 2;
  const height = Math.min(room.width / aspect, room.height - depth);
  const { x, y } = middleOf(room);
  const foot = y + (height + depth) / 2;
  const places = seats.map(({ line, along }) =>
    around({ x: x + along, y: foot - (line + 0.5) * side }, side),
  );
  return { middle: around({ x, y: y - depth / 2 }, height * aspect, height), places };
}
