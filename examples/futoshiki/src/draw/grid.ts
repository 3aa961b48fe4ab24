/** Boxes with gaps between them, and in some gaps a sign that points at the smaller digit. */

import { centredText, type Fitted, type Frame, type Rows, type Shape } from "puzzlepress/kit";
import type { Puzzle, Sign, Solution } from "../schema.ts";

/** As shares of the pitch, which is the distance from one box to the next. */
const BOX = 0.68;
/** Left free around the grid, or two that stand side by side would look like one. */
const AIR = 0.5;
const TYPE = 0.46;
const SIGN = { reach: 0.07, spread: 0.11, stroke: 0.032 };

/** Pitches in points. A solver needs room in a box to note the digits that are left. */
const PUZZLE_PITCH = { least: 26, roomy: 35, most: 64 };
const ANSWER_PITCH = { least: 16, roomy: 18, most: 24 };

export function drawPuzzle(puzzle: Puzzle, frame: Frame): Fitted {
  return drawGrid(puzzle, puzzle.rows, frame, PUZZLE_PITCH);
}

export function drawAnswer(puzzle: Puzzle, { rows }: Solution, frame: Frame): Fitted {
  return drawGrid(puzzle, rows, frame, ANSWER_PITCH);
}

function drawGrid(
  puzzle: Puzzle,
  digits: Rows,
  frame: Frame,
  pitches: typeof PUZZLE_PITCH,
): Fitted {
  const size = digits.length;
  const least = Math.max(pitches.least, frame.leastType / TYPE);
  const room = Math.min(frame.width, frame.height) / (size + AIR);
  if (room < least) {
    return { status: "too-large", reason: `${size} boxes a side would be too small. Lower size.` };
  }
  // Large print gets larger boxes as well as larger digits.
  const scale = least / pitches.least;
  const pitch = Math.min(room, pitches.most * scale);
  const stroke = { width: Math.max(frame.leastLine, pitch / 60) };
  const boxes = digits.flatMap((row, y) =>
    [...row].flatMap((digit, x): Shape[] => {
      const [left, top] = [x, y].map((place) => (place + (1 - BOX) / 2) * pitch);
      const box = { x: left, y: top, width: BOX * pitch, height: BOX * pitch };
      const isGiven = puzzle.rows[y][x] !== ".";
      const outline: Shape = { type: "rect", ...box, stroke, fill: isGiven ? "given" : "paper" };
      if (digit === ".") return [outline];
      return [outline, centredText(digit, box, { size: TYPE * pitch, bold: isGiven })];
    }),
  );
  const signs: Shape = {
    type: "lines",
    lines: puzzle.signs.map((sign) => chevron(sign).map((length) => length * pitch)),
    stroke: { width: Math.max(frame.leastLine, SIGN.stroke * pitch), ink: "mark", cap: "round" },
  };
  const whole = { width: size * pitch, height: size * pitch };
  const grid = { name: "grid", x: 0, y: 0, ...whole, unit: [pitch, pitch] as const };
  return {
    status: "drawn",
    drawings: [{ ...whole, shapes: [...boxes, signs], regions: [grid] }],
    isRoomy: pitch >= pitches.roomy * scale,
  };
}

/** From the end of one arm, by the tip, to the end of the other. */
function chevron({ smaller, larger }: Sign): number[] {
  const [x, y] = [0, 1].map((axis) => (smaller[axis] + larger[axis] + 1) / 2);
  const [dx, dy] = [0, 1].map((axis) => smaller[axis] - larger[axis]);
  const point = (along: number, across: number): number[] => [
    x + along * dx + across * dy,
    y + along * dy + across * dx,
  ];
  const { reach, spread } = SIGN;
  return [...point(-reach, spread), ...point(reach, 0), ...point(-reach, -spread)];
}
