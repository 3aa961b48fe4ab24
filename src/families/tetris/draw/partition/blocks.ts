/** What a compact puzzle and its answer share: strips two squares wide, with one block for each unit. */

import { centredText } from "../../../../kit/compose.ts";
import type { Drawing, Frame, TextStyle } from "../../../../kit/drawing.ts";
import { drawTiles, pensFor } from "../tiles.ts";

/** A block has four squares, so it fills two rows of a strip. */
export const STRIP_COLUMNS = 2;
export const BLOCK_ROWS = 2;

/**
 * Ways to fill whole rows with blocks that drop straight, in the order of their digits, top row
 * first. They use the four pieces of the reduction's own strips: O, L, J and I.
 */
const SQUARE = "11/11";
const COURSES = ["22/12/12/11", SQUARE, "22/21/21/11", "33/23/23/21/21/11", "12/12/12/12"];

function blocksIn(course: string): number {
  return course.split("/").length / BLOCK_ROWS;
}

/** The blocks of a strip, numbered from 1 as they fall, top row first. Equal strips look the same. */
export function stripBlocks(height: number): number[][] {
  const rows: number[][] = [];
  for (let at = height, laid = 0; laid < height; at++) {
    const next = COURSES[at % COURSES.length];
    const course = blocksIn(next) <= height - laid ? next : SQUARE;
    rows.unshift(...course.split("/").map((row) => Array.from(row, (mark) => laid + Number(mark))));
    laid += blocksIn(course);
  }
  return rows;
}

/** An odd strip is darker, so that a reader can count them at a glance. */
export function drawBlocks(height: number, square: number, frame: Frame): Drawing {
  const { thin } = pensFor(frame);
  return drawTiles(
    stripBlocks(height),
    { width: square, height: square },
    { inkOf: () => (height % 2 === 1 ? "shaded-piece" : "piece"), seam: () => thin },
  );
}

/** A figure or a letter to go under something, on a line of its own. */
export function drawLabel(text: string, width: number, style: TextStyle): Drawing {
  const size = { width, height: labelHeight(style) };
  return { ...size, shapes: [centredText(text, { x: 0, y: 0, ...size }, style)] };
}

export function labelHeight({ size }: TextStyle): number {
  return 1.35 * size;
}
