/** Each word is ringed and bold among paler spare letters, so an answer needs no colour and no list. */

import { column, paragraph } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Points } from "../../../kit/drawing.ts";
import { mirrored } from "../../../kit/mirror.ts";
import { Grid } from "../model/grid.ts";
import { isFromRight } from "../model/labels.ts";
import type { Placement, WordSearchPuzzle, WordSearchSolution } from "../schema.ts";
import { drawLetters, FRINGE } from "./letters.ts";

/** In cells. */
const RING_RADIUS = 0.37;
/** A letter's size, as a share of its cell. It leaves room for a diagonal ring to pass. */
const TYPE = 0.54;
/** The straight pieces of a ring's rounded end. */
const END_PIECES = 12;
/** Sides of a cell, in sizes of the smallest type. A ring must clear the widest letter. */
const CELL = { least: 1.3, most: 3 };
/** In points. In smaller cells, rings that cross are hard to follow. */
const ROOMY_CELL = 12.5;

export function drawAnswer(
  puzzle: WordSearchPuzzle,
  { placements }: WordSearchSolution,
  frame: Frame,
): Fitted {
  const grid = new Grid(puzzle.rows);
  const spare = grid.spareCells(placements.map((placement) => grid.runOf(placement)));
  const message =
    puzzle.secret &&
    drawMessage(
      spare.map((at) => grid.symbolAt(at)),
      puzzle.secret,
      frame,
    );
  const gap = frame.leastType / 3;
  const height = frame.height - (message ? message.height + gap : 0);
  const cell = Math.min(
    CELL.most * frame.leastType,
    frame.width / (grid.width + 2 * FRINGE),
    height / (grid.height + 2 * FRINGE),
  );
  if (cell < CELL.least * frame.leastType) {
    const reason = `the letters of a ${grid.width} x ${grid.height} answer would be too small. Lower width and height.`;
    return { status: "too-large", reason };
  }
  const isSpare = new Set(spare);
  const stroke = { width: Math.max(frame.leastLine, cell / 26), cap: "round" } as const;
  const polygons = placements.map((placement) => ringOf(placement, cell));
  const letters = drawLetters(puzzle.rows, cell, frame, {
    type: TYPE,
    marks: [
      { type: "polygons", polygons, rule: "nonzero", fill: "given" },
      { type: "polygons", polygons, stroke },
    ],
    styleAt: (x, y) => (isSpare.has(grid.cellAt([x, y])) ? { ink: "muted" } : { bold: true }),
  });
  const facing = isFromRight(puzzle) ? mirrored(letters) : letters;
  const drawing = message ? column([facing, message], gap) : facing;
  return { status: "drawn", drawings: [drawing], isRoomy: cell >= ROOMY_CELL };
}

function ringOf({ from, to }: Placement, cell: number): Points {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return [to, from].flatMap(([x, y], end) =>
    Array.from({ length: END_PIECES + 1 }, (_, piece) => {
      const angle = heading + Math.PI * (end - 0.5 + piece / END_PIECES);
      const point = [x + RING_RADIUS * Math.cos(angle), y + RING_RADIUS * Math.sin(angle)];
      return point.map((value) => (FRINGE + 0.5 + value) * cell);
    }).flat(),
  );
}

function drawMessage(spare: string[], lengths: readonly number[], frame: Frame): Drawing {
  const words = lengths.map((length) => spare.splice(0, length).join(""));
  const text = paragraph(words.join(" "), frame, {
    size: frame.leastType,
    bold: true,
    align: "centre",
  });
  const { width, height } = text;
  return {
    ...text,
    regions: [{ name: "message", x: 0, y: 0, width, height, unit: [width, height] }],
  };
}
