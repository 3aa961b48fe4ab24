/** A puzzle or its answer, as large as the frame allows. Diagonals that count are shaded. */

import { centredText } from "../../../kit/compose.ts";
import {
  type Box,
  type Drawing,
  type Fitted,
  type Frame,
  POINTS_PER_MM,
  type Shape,
} from "../../../kit/drawing.ts";
import type { Rows } from "../../../proof/grid.ts";
import { layoutOf } from "../model/layout.ts";
import { EMPTY } from "../model/symbols.ts";
import type { SudokuPuzzle, SudokuSolution } from "../schema.ts";
import { ruling } from "./ruling.ts";

/** As shares of a cell's side. */
const TYPE = { puzzle: 0.64, answer: 0.7 };
const HEAVY_LINE = 0.075;
/** Left free beside a grid, or two that stand side by side would look like one. */
const AIR = 0.4;
/** A heavy line is at least so many times as wide as a thin one. */
const LINE_CONTRAST = 2.4;

/** Sides of a cell, in points. */
interface CellSizes {
  readonly least: number;
  readonly roomy: number;
  readonly most: number;
}

/** A roomy cell holds pencil marks. Small grids are for children, who write large. */
function puzzleCells(size: number, { leastType }: Frame): CellSizes {
  const least = Math.max(4.5 * POINTS_PER_MM, leastType / TYPE.puzzle);
  const roomy = Math.max((size < 9 ? 12 : 9) * POINTS_PER_MM, 1.3 * least);
  return { least, roomy, most: (size < 9 ? 24 : 19) * POINTS_PER_MM };
}

function answerCells({ leastType }: Frame): CellSizes {
  const least = leastType / TYPE.answer;
  return { least, roomy: 1.15 * least, most: Math.max(22, 1.5 * least) };
}

function roomForCell(size: number, { width, height }: Frame): number {
  return Math.min(width, height) / (size + AIR);
}

export function misfit(size: number, frame: Frame): string | undefined {
  const fits = roomForCell(size, frame) >= puzzleCells(size, frame).least;
  return fits ? undefined : tooSmall(size);
}

function tooSmall(size: number): string {
  return `the cells of a ${size} x ${size} sudoku would be too small. Lower size.`;
}

export function drawSudoku(puzzle: SudokuPuzzle, frame: Frame): Fitted {
  return fitted(puzzle, undefined, frame, puzzleCells(puzzle.rows.length, frame));
}

export function drawSudokuAnswer(
  puzzle: SudokuPuzzle,
  { rows }: SudokuSolution,
  frame: Frame,
): Fitted {
  return fitted(puzzle, rows, frame, answerCells(frame));
}

function fitted(
  puzzle: SudokuPuzzle,
  answer: Rows | undefined,
  frame: Frame,
  sizes: CellSizes,
): Fitted {
  const size = puzzle.rows.length;
  const cell = Math.min(roomForCell(size, frame), Math.max(sizes.most, sizes.roomy));
  if (cell < sizes.least) return { status: "too-large", reason: tooSmall(size) };
  const drawings = [drawGrid(puzzle, answer, cell, frame)];
  return { status: "drawn", drawings, isRoomy: cell >= sizes.roomy };
}

/** In an answer the givens are bold, so that the eye finds its place. */
function drawGrid(
  puzzle: SudokuPuzzle,
  answer: Rows | undefined,
  cell: number,
  frame: Frame,
): Drawing {
  const { size, regionOf, houses } = layoutOf(puzzle);
  const thin = Math.max(frame.leastLine, cell / 70);
  const heavy = Math.max(LINE_CONTRAST * thin, HEAVY_LINE * cell);
  const rim = heavy / 2;
  const whole = { x: rim, y: rim, width: size * cell, height: size * cell };
  const boxOf = (at: number): Box => ({
    x: rim + (at % size) * cell,
    y: rim + Math.floor(at / size) * cell,
    width: cell,
    height: cell,
  });
  const shaded = houses.flatMap(({ type, cells }) => (type === "diagonal" ? [...cells] : []));
  const givens = puzzle.rows.join("");
  const typeSize = Math.max(frame.leastType, cell * (answer ? TYPE.answer : TYPE.puzzle));
  const symbols = [...(answer?.join("") ?? givens)].flatMap((symbol, at) => {
    const bold = answer !== undefined && givens[at] !== EMPTY;
    return symbol === EMPTY ? [] : [centredText(symbol, boxOf(at), { size: typeSize, bold })];
  });
  return {
    width: whole.width + heavy,
    height: whole.height + heavy,
    shapes: [
      { type: "rect", ...whole, fill: "paper" },
      ...shaded.map((at): Shape => ({ type: "rect", ...boxOf(at), fill: "shaded-cell" })),
      ...ruling(whole, [size, size], (x, y) => regionOf[y * size + x], { thin, heavy }),
      ...symbols,
    ],
    regions: [{ name: "grid", ...whole, unit: [cell, cell] }],
  };
}
