/** Matching a spread's scales asks for each of its puzzles several times in the same frame. */

import type { Fitted, Frame } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import type { BookPuzzle } from "../manuscript.ts";

/** Two pages of six puzzles, each at a few sizes. */
const MOST_KEPT = 48;

type Recent = Map<string, { readonly entry: BookPuzzle; readonly fitted: Fitted }>;

const recentOn = new WeakMap<Design["body"], Recent>();

/** The frame must be the design's body in all but its sizes and `mayContinue`. */
export function puzzleDrawn(entry: BookPuzzle, frame: Frame, { body }: Design): Fitted {
  const recent: Recent = recentOn.get(body) ?? new Map();
  recentOn.set(body, recent);
  const { width, height, typeSize, mostCell, mayContinue } = frame;
  const key = [entry.number, width, height, typeSize, mostCell, mayContinue].join();
  const known = recent.get(key);
  if (known?.entry === entry) return known.fitted;
  const fitted = entry.kind.page.draw(entry.record.puzzle, frame);
  // A map keeps the order of insertion.
  if (recent.size >= MOST_KEPT) recent.delete(recent.keys().next().value as string);
  recent.set(key, { entry, fitted });
  return fitted;
}
