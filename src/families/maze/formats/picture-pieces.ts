/** A picture's ink, parted into pieces that do not touch. */

import type { Greys } from "../../../kit/artwork.ts";

/** In pixels. `right` and `bottom` lie just outside. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Piece extends Bounds {
  /** How many unbroken stretches of a row it is made of. */
  runs: number;
}

export interface Ink extends Greys {
  /** A pixel is inked from this value on. */
  readonly threshold: number;
  readonly pieces: readonly Piece[];
  pieceAt(x: number, y: number): Piece | undefined;
}

/** Joins each run of ink to those that it touches in the row above, corners included. */
export function inkOf(greys: Greys, threshold: number): Ink {
  const { starts, ends, firstInRow } = runsOf(greys, threshold);
  const parents = Int32Array.from(starts, (_, run) => run);
  const rootOf = (first: number): number => {
    let run = first;
    while (parents[run] !== run) run = parents[run] = parents[parents[run]];
    return run;
  };
  for (let y = 1; y < greys.height; y++) {
    let [above, run] = [firstInRow[y - 1], firstInRow[y]];
    while (above < firstInRow[y] && run < firstInRow[y + 1]) {
      if (starts[above] <= ends[run] && starts[run] <= ends[above]) {
        parents[rootOf(run)] = rootOf(above);
      }
      if (ends[above] < ends[run]) above++;
      else run++;
    }
  }

  const pieces = new Map<number, Piece>();
  for (let y = 0; y < greys.height; y++) {
    for (let run = firstInRow[y]; run < firstInRow[y + 1]; run++) {
      const root = rootOf(run);
      const piece = pieces.get(root) ?? { left: Infinity, top: y, right: 0, bottom: 0, runs: 0 };
      if (piece.runs++ === 0) pieces.set(root, piece);
      piece.left = Math.min(piece.left, starts[run]);
      piece.right = Math.max(piece.right, ends[run]);
      piece.bottom = y + 1;
    }
  }
  return {
    ...greys,
    threshold,
    pieces: [...pieces.values()].sort((a, b) => areaOf(b) - areaOf(a)),
    pieceAt(x, y) {
      let [low, high] = [firstInRow[y], firstInRow[y + 1]];
      while (low < high) {
        const run = (low + high) >> 1;
        if (x < starts[run]) high = run;
        else if (x >= ends[run]) low = run + 1;
        else return pieces.get(rootOf(run));
      }
      return undefined;
    },
  };
}

function runsOf(
  { width, height, ink }: Greys,
  threshold: number,
): Record<"starts" | "ends" | "firstInRow", number[]> {
  const [starts, ends, firstInRow]: number[][] = [[], [], [0]];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    for (let x = 0; x < width; x++) {
      if (ink[row + x] < threshold) continue;
      starts.push(x);
      while (x < width && ink[row + x] >= threshold) x++;
      ends.push(x);
    }
    firstInRow.push(starts.length);
  }
  return { starts, ends, firstInRow };
}

export function areaOf({ left, top, right, bottom }: Bounds): number {
  return (right - left) * (bottom - top);
}

export function overlaps(a: Bounds, b: Bounds): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function around(all: readonly Bounds[]): Bounds {
  return all.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}
