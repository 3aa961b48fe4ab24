/**
 * Mazes on a square grid, from a picture or the pages of a PDF. Like a typed maze, each is read as
 * drawn and left to the checker. One that is not clear is refused with its place.
 */

import type { Artwork } from "../../../kit/artwork.ts";
import type { Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Imported, ImportedPuzzle, Pictured } from "../../../kit/formats.ts";
import { counted } from "../../../kit/plural.ts";
import { type EndFlags, type Ends, endsAmong, flaggedEnds, gapsIn, puzzleOf } from "./ends.ts";
import type { Bounds } from "./picture-pieces.ts";
import { lineAt } from "./picture-ruling.ts";
import { isOrnament, isTooFine, mazesIn, type Sighting } from "./picture-search.ts";
import { type Traced, tracingOf } from "./picture-tracing.ts";
import type { Doubt } from "./picture-walls.ts";

const MOST_GAPS_NAMED = 6;

export async function readPictures(
  artworks: AsyncIterable<Artwork>,
  flags: EndFlags,
): Promise<Imported> {
  const puzzles: (ImportedPuzzle | (UserError & Pictured))[] = [];
  const notes: string[] = [];
  const pages: Record<"empty" | "unseen" | "marked", (number | undefined)[]> = {
    empty: [],
    unseen: [],
    marked: [],
  };
  let hasMaze = false;
  for await (const artwork of artworks) {
    const sighting = await sightingOn(artwork);
    const { mazes, others, size } = sighting;
    hasMaze ||= mazes.length > 0;
    const { page } = artwork;
    for (const [at, maze] of mazes.entries()) {
      const label = [page && `p${page}`, mazes.length > 1 && at + 1].filter(Boolean).join("-");
      puzzles.push(Object.assign(puzzleFrom({ artwork, size, maze }, flags), { label }));
    }
    const tangles = others.filter((tangle) => !isOrnament(tangle, sighting));
    puzzles.push(...tangles.map((tangle) => unread(tangle, artwork, size)));
    if (mazes.some(({ markedCells }) => markedCells > 0)) pages.marked.push(page);
    if (artwork.hasUnseenPart) pages.unseen.push(page);
    else if (mazes.length + others.length === 0) pages.empty.push(page);
  }
  const remarks = {
    marked: "marks inside a maze, such as letters or a route, were left out.",
    unseen: "a picture inside a PDF is not read. If it is a maze, save the page as PNG.",
    empty: "no maze was found.",
  };
  for (const topic of ["marked", "unseen", "empty"] as const) {
    if (pages[topic].length > 0) notes.push(on(pages[topic]) + remarks[topic]);
  }
  if (hasMaze) return { puzzles, notes };
  // A file with no maze at all may be any picture, which a folder is allowed to hold.
  const drawings = puzzles.filter((it) => it instanceof UserError);
  const reasons = drawings.map(({ place, reason }) => on([place.page]) + reason);
  return { puzzles: [], notes: [...reasons, ...notes] };
}

/** It may be a maze of another sort, so the file must not pass as if all of it were proved. */
function unread({ left, top, right, bottom }: Bounds, artwork: Artwork, size: Size): UserError {
  const spot = artwork.spot((left + right) / 2 / size.width, (top + bottom) / 2 / size.height);
  return new UserError(
    `the drawing at ${spot} is not a clear, upright, rectangular maze on a square grid, so it has no verdict.`,
    { page: artwork.page },
  );
}

/** Such as `on pages 1-3, 7, `. A picture has no pages. */
function on(pages: readonly (number | undefined)[]): string {
  const numbers = pages.filter((page) => page !== undefined);
  const ranges = numbers.map((page, at) => {
    const [follows, leads] = [numbers[at - 1] === page - 1, numbers[at + 1] === page + 1];
    if (follows) return leads ? "" : `-${page}`;
    return at > 0 ? `, ${page}` : page;
  });
  return numbers.length > 0 ? `on page${numbers.length > 1 ? "s" : ""} ${ranges.join("")}, ` : "";
}

async function sightingOn(artwork: Artwork): Promise<Sighting & { size: Size }> {
  let best: Sighting & { size: Size } = { mazes: [], others: [], size: { width: 1, height: 1 } };
  for await (const greys of artwork.renderings()) {
    const sighting = mazesIn(greys);
    if (sighting.mazes.length >= best.mazes.length) {
      best = { ...sighting, size: { width: greys.width, height: greys.height } };
    }
    if (!isTooFine(best)) break;
  }
  return best;
}

function puzzleFrom(seen: Traced, flags: EndFlags): ImportedPuzzle | (UserError & Pictured) {
  const { page } = seen.artwork;
  try {
    requireClear(seen);
    const ends = endsOf(seen, flags);
    return {
      record: { kind: "maze", puzzle: puzzleOf(seen.maze.sides, ends) },
      page,
      trace: (evidence) => tracingOf({ ...seen, ends }, evidence),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return Object.assign(error.at({ page }), { trace: () => tracingOf(seen) });
  }
}

function requireClear(seen: Traced): void {
  const [first, ...more] = seen.maze.doubts;
  if (!first) return;
  const others = more.length > 0 ? ` It is in doubt at ${counted(more.length, "more place")}.` : "";
  throw new UserError(
    `the maze is not clear ${placeOf(first, seen)}: ${first.what}.${others} To see where, use verify --evidence DIR.`,
  );
}

function placeOf({ at }: Doubt, { artwork, size, maze }: Traced): string {
  const [x, y] = at.map((value, axis) => lineAt(maze.rulings[axis], value));
  const last = [maze.sides[0].length - 1, maze.sides.length - 1];
  const cell = at.map((value, axis) => Math.max(0, Math.min(last[axis], Math.floor(value))));
  return `by cell [${cell.join(", ")}], at ${artwork.spot(x / size.width, y / size.height)}`;
}

function endsOf({ maze: { sides } }: Traced, flags: EndFlags): Ends {
  const ends = endsAmong(flaggedEnds(flags, sides), sides);
  if (ends) return ends;
  const gaps = gapsIn(sides).map(({ cell }) => `[${cell.join(", ")}]`);
  const named = gaps.length > 0 && gaps.length <= MOST_GAPS_NAMED ? `, at ${gaps.join(", ")}` : "";
  throw new UserError(
    `the outer wall of the ${sides[0].length} x ${sides.length} maze has ${counted(gaps.length, "gap")}${named}, so its ends are not clear. Name them, as in --start 0,0 --goal bottom-right.`,
  );
}
