/**
 * The answer to a crossword. No type may be smaller than the edition's least, so a rebus is seldom
 * able to fit its cell: the cell gets a key such as `*1`, which is spelt out below the grid.
 */

import { CAP_HEIGHT, column, compose, type Placed } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame } from "../../../kit/drawing.ts";
import { solvedDiagram } from "../model/marks.ts";
import type { CrosswordPuzzle, CrosswordSolution } from "../schema.ts";
import { drawFilledGrid } from "./grid.ts";

/** In ems. */
const LINE_HEIGHT = 1.3;
const BETWEEN_KEYS = 1.2;
/** An answer's smallest cell, in the least type, with a little room at the sides. */
const SMALLEST_ROOM = 1.05;

export function drawWithRebus(
  puzzle: CrosswordPuzzle,
  { rows, rebus = [] }: CrosswordSolution,
  frame: Frame,
): Fitted {
  const size = frame.leastType;
  const fits = (text: string): boolean => frame.measure(text, { size }) <= SMALLEST_ROOM * size;
  const spelt = [...new Set(rebus.map(({ text }) => text))].filter((text) => !fits(text));
  const keys = new Map(spelt.map((text, at) => [text, `*${(at + 1).toString(36)}`]));
  const keyed = rebus.map(({ at, text }) => ({ at, text: keys.get(text) ?? text }));
  const diagram = solvedDiagram(puzzle, { rows, rebus: keyed });
  if (keys.size === 0) return drawFilledGrid(diagram, frame);

  const legend = legendOf(
    [...keys].map(([text, key]) => `${key} = ${text}`),
    frame,
  );
  if (legend.width > frame.width) {
    return { status: "too-large", reason: "a rebus is wider than its answer. Shorten it." };
  }
  const gap = size / 2;
  const grid = drawFilledGrid(diagram, { ...frame, height: frame.height - legend.height - gap });
  if (grid.status !== "drawn") return grid;
  return { ...grid, drawings: [column([grid.drawings[0], legend], gap)] };
}

/** The entries side by side, in as many lines as they need. */
function legendOf(entries: readonly string[], frame: Frame): Drawing {
  const size = frame.leastType;
  const height = LINE_HEIGHT * size;
  const placed: Placed[] = [];
  let [x, y] = [0, 0];
  for (const text of entries) {
    const width = frame.measure(text, { size });
    if (x > 0 && x + width > frame.width) [x, y] = [0, y + height];
    const drawing: Drawing = {
      width,
      height,
      shapes: [{ type: "text", text, x: 0, y: (height + size * CAP_HEIGHT) / 2, size }],
      regions: [{ name: "rebus", x: 0, y: 0, width, height, unit: [width, height] }],
    };
    placed.push({ drawing, x, y });
    x += width + BETWEEN_KEYS * size;
  }
  return compose(placed);
}
