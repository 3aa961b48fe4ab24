/** The strips of a Buckets page, each over its height. */

import { compose, paragraph } from "../../../../kit/compose.ts";
import type { Drawing, Frame, Shape } from "../../../../kit/drawing.ts";
import { UNIT_ROWS } from "../../model/reduction.ts";
import { type Tiles, tilesWith } from "../../model/tiles.ts";
import { stripOf } from "../../model/winning-play.ts";
import { TEXT } from "../../text/index.ts";
import { drawTiles, pensFor } from "../tiles.ts";
import { type Folding, rowsOf } from "./panels.ts";
import { baseOf, caption, floorOf, headHeight, piecesLook, type Scale, sheet } from "./scale.ts";

/** Three columns of pieces and one of paper. */
export const LANE_COLUMNS = 4;
/** The I that ends a strip stands this far above its last unit, where the next L hooks round it. */
const OVERHANG_ROWS = 2;

/** A strip that is taller than a panel goes on in the next lane. */
export function lanesFor(number: number, { panelRows }: Folding): number {
  return Math.ceil((UNIT_ROWS * (number + 1)) / panelRows);
}

function stripTiles(number: number): { tiles: Tiles; pieces: string } {
  const strip = stripOf(number);
  const blank = Array(UNIT_ROWS * (number + 1) + OVERHANG_ROWS).fill("...");
  const squares = strip.map((placement) => placement.squares);
  return { tiles: tilesWith(blank, squares), pieces: strip.map(({ piece }) => piece).join("") };
}

/** The real pieces of one number over its height. A bracket joins the lanes of a folded strip. */
function drawStrip(number: number, line: number, scale: Scale): Drawing {
  const { cell, frame, panelRows } = scale;
  const { tiles, pieces } = stripTiles(number);
  const lanes = lanesFor(number, scale);
  const [floor, pitch] = [floorOf(scale), LANE_COLUMNS * cell.width];
  const parts = Array.from({ length: lanes }, (_, lane) => {
    const from = lane * panelRows;
    const to = lane === lanes - 1 ? tiles.length : from + panelRows;
    const part = rowsOf(tiles, tiles.length, { from, to, floor: from });
    const drawing = drawTiles(part, cell, piecesLook(pieces, cell, frame));
    return { drawing, x: lane * pitch + cell.width / 2, y: floor - drawing.height };
  });
  const middle = (lanes * pitch) / 2;
  const marks = [caption(String(number + 1), middle, scale, line)];
  if (line > 0) {
    const leader = [
      middle,
      floor + 0.35 * frame.typeSize,
      middle,
      baseOf(scale) + 1.4 * frame.typeSize,
    ];
    marks.push({
      type: "lines",
      lines: [leader],
      stroke: { ...pensFor(frame).thin, ink: "guide" },
    });
  }
  if (lanes > 1) {
    const [left, right] = [cell.width / 2, lanes * pitch - cell.width / 2];
    const y = floor + 0.35 * frame.typeSize;
    const lines = [[left, floor, left, y, right, y, right, floor]];
    marks.push({ type: "lines", lines, stroke: pensFor(frame).thin });
  }
  return compose([sheet(lanes * pitch, marks, scale), ...parts]);
}

/** On either side of the strips, for heights that are wider than their lanes. */
export function stripsMargin(frame: Frame, figureLines: number): number {
  return (figureLines - 1) * 0.3 * frame.typeSize;
}

/** The task, where the strips leave room for it, and rules that carry the ruler's figures across. */
function taskAndRules(numbers: readonly number[], width: number, scale: Scale): Shape[] {
  const { size, cell, frame, panels } = scale;
  if (panels.length > 1) return [];
  const levelOf = (units: number): number => floorOf(scale) - UNIT_ROWS * units * cell.height;
  const style = { size: frame.typeSize };
  const words = TEXT.in(frame)("partition.task", { capacity: size.capacity });
  const task = paragraph(words, { ...frame, width }, style);
  const hasTask = task.height < levelOf(Math.max(...numbers) + 2);
  const lines = Array.from({ length: Math.floor(size.capacity / 5) + 1 }, (_, at) =>
    levelOf(5 * at),
  )
    .filter((y) => !hasTask || y > task.height)
    .map((y) => [0, y, width, y]);
  return [{ type: "lines", lines, stroke: pensFor(frame).faint }, ...(hasTask ? task.shapes : [])];
}

/** The strips in the order that they fall. */
export function drawStrips(numbers: readonly number[], scale: Scale): Drawing {
  const margin = stripsMargin(scale.frame, scale.figureLines);
  let width = 0;
  const strips = compose(
    numbers.map((number, at) => {
      const placed = { drawing: drawStrip(number, at % scale.figureLines, scale), x: width, y: 0 };
      width += placed.drawing.width;
      return placed;
    }),
  );
  const [floor, unit] = [floorOf(scale), [scale.cell.width, scale.cell.height] as const];
  const top = headHeight(scale.frame);
  const regions = [
    { name: "strips", x: 0, y: top, width, height: floor - top, unit },
    { name: "heights", x: 0, y: floor, width, height: strips.height - floor, unit },
  ];
  const drawing = {
    ...strips,
    shapes: [...taskAndRules(numbers, width, scale), ...strips.shapes],
    regions,
  };
  return { ...compose([{ drawing, x: margin, y: 0 }]), width: width + 2 * margin };
}
