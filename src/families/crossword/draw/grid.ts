/** The grid of either kind, empty or filled in. */

import { CAP_HEIGHT, centredText } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Points, Shape } from "../../../kit/drawing.ts";
import { cellSizes, RIM } from "../model/cell-sizes.ts";
import { BLOCK, type Diagram, EMPTY, lengthOf } from "../model/slots.ts";
import { bars, circles, shading } from "./marks.ts";

/** A grid with more of its box open than this is drawn with black blocks. Free-form ones have less. */
const DENSE = 0.62;
/** So is a symmetric one with more than this, as a small lattice can be sparser than that. */
const DENSE_IF_SYMMETRIC = 0.45;

export function drawGrid(
  diagram: Diagram,
  cell: number,
  frame: Frame,
  isNumbered = false,
): Drawing {
  const box = { x: RIM, y: RIM, width: diagram.width * cell, height: diagram.height * cell };
  return {
    width: box.width + 2 * RIM,
    height: box.height + 2 * RIM,
    shapes: [
      ...ruling(diagram, cell, frame),
      ...circles(diagram, cell, frame, isNumbered),
      ...bars(diagram, cell, frame),
      ...(isNumbered ? numbers(diagram, cell, frame) : []),
      ...letters(diagram, cell, frame, isNumbered),
    ],
    regions: [{ name: "grid", ...box, unit: [cell, cell] }],
  };
}

export function drawFilledGrid(diagram: Diagram, frame: Frame): Fitted {
  const cell = Math.min(
    cellSizes(frame, false).roomy,
    (frame.width - 2 * RIM) / diagram.width,
    (frame.height - 2 * RIM) / diagram.height,
  );
  if (cell < frame.leastType * 1.15) {
    const size = `${diagram.width} x ${diagram.height}`;
    const reason = `the letters of a ${size} answer would be too small. Lower width and height.`;
    return { status: "too-large", reason };
  }
  const drawings = [drawGrid(diagram, cell, frame)];
  return { status: "drawn", drawings, isRoomy: cell >= frame.leastType * 1.3 };
}

function hasBlocks({ cells, marks }: Diagram): boolean {
  // A grey backdrop would be taken for more shaded cells.
  if (marks?.shaded?.length) return true;
  const isOpen = cells.map((it) => it !== BLOCK);
  const isSymmetric = isOpen.every((it, at) => it === isOpen[isOpen.length - 1 - at]);
  return isOpen.filter(Boolean).length > (isSymmetric ? DENSE_IF_SYMMETRIC : DENSE) * cells.length;
}

function ruling(diagram: Diagram, cell: number, { leastLine }: Frame): Shape[] {
  const { width, height, cells } = diagram;
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x] !== BLOCK;
  const scaled = (points: Points): Points => points.map((value) => RIM + value * cell);
  const edges = (openSides: number): Points[] =>
    [
      ...runs(height + 1, width, (y, x) => +isOpen(x, y - 1) + +isOpen(x, y) === openSides).map(
        ([y, from, to]) => [from, y, to, y],
      ),
      ...runs(width + 1, height, (x, y) => +isOpen(x - 1, y) + +isOpen(x, y) === openSides).map(
        ([x, from, to]) => [x, from, x, to],
      ),
    ].map(scaled);
  const isDense = hasBlocks(diagram);
  const squares = (holds: (x: number, y: number) => boolean): Points[] =>
    runs(height, width, (y, x) => !isOpen(x, y) && holds(x, y)).map(([y, from, to]) =>
      scaled([from, y, to, y, to, y + 1, from, y + 1]),
    );
  const blocks = squares(() => true);
  // Where a design has no backdrop, a gap with cells all round it would be taken for more of them.
  const outside = outsideOf(diagram);
  const gaps = squares((x, y) => !outside.has(y * width + x));
  const thin = { width: Math.max(leastLine, 0.5), cap: "butt" } as const;
  const heavy = { width: Math.min(2 * RIM, Math.max(leastLine, cell / 16)) };
  const box = { x: RIM, y: RIM, width: width * cell, height: height * cell };
  const shapes: Shape[] = [
    { type: "rect", ...box, fill: "paper" },
    { type: "polygons", polygons: blocks, fill: isDense ? "block" : "backdrop" },
    { type: "polygons", polygons: isDense ? [] : gaps, fill: "gap" },
    ...shading(diagram, cell),
    { type: "lines", lines: edges(2), stroke: thin },
    isDense
      ? { type: "rect", ...box, stroke: heavy }
      : { type: "lines", lines: edges(1), stroke: heavy },
  ];
  return shapes.filter((shape) => shape.type !== "polygons" || shape.polygons.length > 0);
}

/** The squares without a cell that can be reached from the edge of the grid. */
function outsideOf({ width, height, cells }: Diagram): Set<number> {
  const outside = new Set<number>();
  const reach = (x: number, y: number): void => {
    if (x >= 0 && x < width && cells[y * width + x] === BLOCK) outside.add(y * width + x);
  };
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) reach(x, y);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) reach(x, y);
  // A set's iterator also visits what is added on the way.
  for (const at of outside) {
    const [x, y] = [at % width, Math.floor(at / width)];
    for (const by of [-1, 1]) {
      reach(x + by, y);
      reach(x, y + by);
    }
  }
  return outside;
}

/** The unbroken stretches of each line where `holds`, as the line, the start and the end. */
function runs(
  lines: number,
  length: number,
  holds: (line: number, at: number) => boolean,
): [number, number, number][] {
  const found: [number, number, number][] = [];
  for (let line = 0; line < lines; line++) {
    for (let at = 0; at < length; at++) {
      if (!holds(line, at)) continue;
      const last = found.at(-1);
      if (last?.[0] === line && last[2] === at) last[2]++;
      else found.push([line, at, at + 1]);
    }
  }
  return found;
}

function numbers({ slots, marks }: Diagram, cell: number, { leastType }: Frame): Shape[] {
  const size = Math.max(leastType, cell * 0.27);
  const inset = Math.max(1.8, cell * (marks?.bars?.length ? 0.12 : 0.09));
  return slots
    .filter((slot, at) => slot.number !== slots[at - 1]?.number)
    .map(({ number, x, y }) => ({
      type: "text",
      text: String(number),
      x: RIM + x * cell + inset,
      y: RIM + y * cell + inset + size * CAP_HEIGHT,
      size,
    }));
}

function letters(diagram: Diagram, cell: number, frame: Frame, isNumbered: boolean): Shape[] {
  const size = Math.max(frame.leastType, cell * (isNumbered ? 0.55 : 0.68));
  const drop = isNumbered ? cell * 0.15 : 0;
  return diagram.cells.flatMap((letter, at) => {
    if (letter === BLOCK || letter === EMPTY) return [];
    const x = RIM + (at % diagram.width) * cell;
    const y = RIM + Math.floor(at / diagram.width) * cell + drop;
    const rebusSize = Math.max(frame.leastType, size * 0.8);
    const style = { size: lengthOf(letter) > 1 ? rebusSize : size };
    return [centredText(letter, { x, y, width: cell, height: cell }, style)];
  });
}
