/** The box that the layout search tries after it has done well enough in one. */

import type { Extent } from "./board.ts";

/** How many times wider or narrower than the first box's shape another may be, to have the right area. */
const MOST_STRETCH = 1.3;
/** A box with up to so many times the sought area is hardly easier, so it is passed over. */
const NEAR = 1.02;

interface Confines {
  /** The box that the search began in. */
  readonly first: Extent;
  /** The letters of the longest word. */
  readonly longest: number;
  /** In cells: the most that has the density which the search aims at. */
  readonly soughtArea: number;
}

/**
 * Usually one row or column less than the layout's bounds. That can be a twentieth of the area, and
 * the last steps are by far the slowest, so the one that reaches the aim goes no further than it must.
 */
export function nextBox(bounds: Extent, confines: Confines): Extent | undefined {
  const { width, height } = bounds;
  const { first, longest, soughtArea } = confines;
  const holdsWords = (box: Extent): boolean =>
    Math.min(box.width, box.height) >= 2 && Math.max(box.width, box.height) >= longest;
  const cuts = [
    { width: width - 1, height },
    { width, height: height - 1 },
  ];
  const cut = (width * first.height > height * first.width ? cuts : cuts.reverse()).find(
    holdsWords,
  );
  if (!cut || areaOf(bounds) <= soughtArea || areaOf(cut) > NEAR * soughtArea) return cut;
  const reaching = [cut, ...fittedBoxes(confines).filter(holdsWords)]
    .filter((box) => areaOf(box) <= soughtArea)
    .sort((a, b) => areaOf(b) - areaOf(a));
  return reaching[0] ?? cut;
}

/** For each width that keeps the shape, the tallest box within the sought area. */
function fittedBoxes({ first, soughtArea }: Confines): Extent[] {
  return Array.from({ length: first.width }, (_, at) => ({
    width: at + 1,
    height: Math.min(first.height, Math.floor(soughtArea / (at + 1))),
  })).filter(({ width, height }) => {
    const stretch = (width * first.height) / (height * first.width);
    return Math.max(stretch, 1 / stretch) <= MOST_STRETCH;
  });
}

function areaOf({ width, height }: Extent): number {
  return width * height;
}
