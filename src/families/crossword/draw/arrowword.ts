/** An arrowword as magazines print it: tinted cells with the clues in them, and an arrow from each. */

import { centredText } from "../../../kit/compose.ts";
import {
  type Drawing,
  type Fitted,
  type Frame,
  POINTS_PER_MM,
  type Points,
  type Shape,
} from "../../../kit/drawing.ts";
import { cellSizes, RIM } from "../model/cell-sizes.ts";
import { byClueCell, CELL_EMS, CLUE_LEADING, roomIn } from "../model/clue-cells.ts";
import { cheapestFitting, clueSettings } from "../model/clue-lines.ts";
import { emsOf, hasKnownWidth } from "../model/clue-widths.ts";
import { BLOCK, type Diagram, diagramOf, EMPTY } from "../model/slots.ts";
import type { ArrowClue, ArrowwordPuzzle, LetterSolution } from "../schema.ts";
import { arrowOutline, type Band, isBent } from "./arrows.ts";
import { drawFilledGrid } from "./grid.ts";
import { secretMarks, secretRoom, withSecretBoxes, withSecretWord } from "./secret.ts";

/** A small grid on a large page gets cells of this size, unless its clues need more. */
const AMPLE_CELL = 18 * POINTS_PER_MM;
const LEAST_BOX = 10 * POINTS_PER_MM;
/** The side of a cell in ems, where the type is not at its least: a little more than clues need. */
const AIRY_EMS = 5.7;
/** In points. */
const TYPE_STEP = 0.25;
/** From the top of a line to its baseline, in ems. */
const ASCENT = 0.73;

type SetClue = ArrowClue & Band & { readonly lines: readonly string[] };

interface Scale {
  readonly cell: number;
  readonly size: number;
}

export function drawArrowword(puzzle: ArrowwordPuzzle, frame: Frame): Fitted {
  const diagram = diagramOf(puzzle.rows);
  const cells = byClueCell(puzzle.clues);
  const widest = largestCell(diagram, puzzle.secret?.length ?? 0, frame);
  let overfull: readonly ArrowClue[] = [];
  for (const scale of scalesUpTo(widest, frame)) {
    const set = cells.map((clues) => setCell(clues, scale, frame));
    if (set.every((clues) => clues !== undefined)) {
      const drawings = [drawGrid(puzzle, set.flat(), scale, frame)];
      return { status: "drawn", drawings, isRoomy: true };
    }
    overfull = cells[set.indexOf(undefined)];
  }
  const grid = `a ${diagram.width} x ${diagram.height} arrowword`;
  const quoted = overfull.map(({ clue }) => `"${clue}"`).join(" and ");
  const reason = quoted
    ? `a cell of ${grid} cannot hold ${quoted} in ${frame.leastType} pt type. Shorten that, lower width and height, or use a larger page.`
    : `the cells of ${grid} would be too small for clues in ${frame.leastType} pt type. Lower width and height, or use a larger page.`;
  return { status: "too-large", reason };
}

export function drawArrowwordAnswer(
  { secret }: ArrowwordPuzzle,
  { rows }: LetterSolution,
  frame: Frame,
): Fitted {
  return withSecretWord(secret, rows, frame, (room) => drawFilledGrid(diagramOf(rows), room));
}

/** The side of a cell, in points, where the grid and the boxes of its solution word fill the frame. */
export function largestCell(
  { width, height }: Pick<Diagram, "width" | "height">,
  secretLength: number,
  frame: Frame,
): number {
  const boxes = secretRoom(secretLength, width, frame);
  return Math.min(
    (frame.width - 2 * RIM) / width,
    (frame.height - 2 * RIM - boxes.points - boxes.cells * boxSide(frame)) / height,
  );
}

/** A box of the solution word holds no clue, and leaves the grid more room by being small. */
function boxSide(frame: Frame): number {
  return Math.max(LEAST_BOX, cellSizes(frame, true).roomy);
}

/** The best first. The last has the smallest type in the largest cells. */
function scalesUpTo(widest: number, { leastType }: Frame): Scale[] {
  if (widest < leastType * CELL_EMS.tight) return [];
  const cell = Math.min(widest, Math.max(AMPLE_CELL, leastType * CELL_EMS.tight));
  const scales: Scale[] = [];
  for (let size = cell / AIRY_EMS; size > leastType; size -= TYPE_STEP) scales.push({ cell, size });
  const larger = Math.min(widest, Math.max(cell, leastType * AIRY_EMS));
  return [...scales, ...[cell, larger, widest].map((side) => ({ cell: side, size: leastType }))];
}

/** Two clues part their cell so that each has as much air. Nothing, if they do not fit. */
function setCell(clues: readonly ArrowClue[], scale: Scale, frame: Frame): SetClue[] | undefined {
  const cellEms = scale.cell / scale.size;
  const room = roomIn(cellEms);
  const widthOf = (text: string): number =>
    hasKnownWidth(text) ? emsOf(text) : frame.measure(text, { size: 1, face: "compact" });
  const choices = clues.map(({ clue }) => clueSettings(clue, room, { ...frame, emsOf: widthOf }));
  const settings = cheapestFitting(choices, ({ lines }) => lines.length, room);
  if (!settings) return undefined;
  const [upper, lower] = settings.map(({ lines }) => (lines.length * CLUE_LEADING) / cellEms);
  const edges = lower === undefined ? [0, 1] : [0, (1 + upper - lower) / 2, 1];
  return clues.map((clue, at) => ({
    ...clue,
    lines: settings[at].lines,
    top: edges[at],
    bottom: edges[at + 1],
  }));
}

function drawGrid(
  { rows, secret = [] }: ArrowwordPuzzle,
  clues: readonly SetClue[],
  scale: Scale,
  frame: Frame,
): Drawing {
  const { cell } = scale;
  const diagram = diagramOf(rows);
  const box = { x: RIM, y: RIM, width: diagram.width * cell, height: diagram.height * cell };
  const scaled = (points: Points): Points => points.map((value) => RIM + value * cell);
  const thin = { width: Math.max(frame.leastLine, 0.5), cap: "butt" } as const;
  const dividers = clues
    .filter(({ top }) => top > 0)
    .map(({ at: [x, y], top }) => [x, y + top, x + 1, y + top]);
  const arrows = clues.map((clue): Shape => {
    const others = clues.filter((it) => it !== clue && `${it.start}` === `${clue.start}`);
    return { type: "polygons", polygons: [scaled(arrowOutline(clue, clue, others))], fill: "mark" };
  });
  // A ring gives way to a bent arrow as it does to a crossword's number.
  const hooked = clues.filter(isBent).map(({ start: [x, y] }) => ({ x, y }));
  const grid: Drawing = {
    width: box.width + 2 * RIM,
    height: box.height + 2 * RIM,
    shapes: [
      { type: "rect", ...box, fill: "paper" },
      { type: "polygons", polygons: clueSquares(diagram).map(scaled), fill: "given" },
      { type: "lines", lines: [...ruling(diagram), ...dividers].map(scaled), stroke: thin },
      { type: "rect", ...box, stroke: { width: Math.max(frame.leastLine, RIM) } },
      ...secretMarks(secret, cell, frame, hooked),
      ...arrows,
      ...clues.flatMap((clue) => clueLines(clue, scale)),
      ...givenLetters(diagram, cell),
    ],
    regions: [{ name: "grid", ...box, unit: [cell, cell] }],
  };
  return withSecretBoxes(grid, secret.length, boxSide(frame), frame);
}

function clueSquares({ cells, width }: Diagram): Points[] {
  return cells.flatMap((symbol, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return symbol === BLOCK ? [[x, y, x + 1, y, x + 1, y + 1, x, y + 1]] : [];
  });
}

function ruling({ width, height }: Diagram): Points[] {
  return [
    ...Array.from({ length: height - 1 }, (_, y) => [0, y + 1, width, y + 1]),
    ...Array.from({ length: width - 1 }, (_, x) => [x + 1, 0, x + 1, height]),
  ];
}

function clueLines({ at: [x, y], top, bottom, lines }: SetClue, { cell, size }: Scale): Shape[] {
  const pitch = CLUE_LEADING * size;
  const first = RIM + (y + (top + bottom) / 2) * cell - (lines.length * pitch) / 2 + ASCENT * size;
  return lines.map((text, at) => ({
    type: "text",
    text,
    x: RIM + (x + 0.5) * cell,
    y: first + at * pitch,
    size,
    face: "compact",
    align: "centre",
  }));
}

function givenLetters({ cells, width }: Diagram, cell: number): Shape[] {
  return cells.flatMap((letter, at) => {
    if (letter === BLOCK || letter === EMPTY) return [];
    const [x, y] = [RIM + (at % width) * cell, RIM + Math.floor(at / width) * cell];
    return centredText(letter, { x, y, width: cell, height: cell }, { size: cell / 2 });
  });
}
