/** The board of a Buckets page, with its ruler. */

import { CAP_HEIGHT, compose } from "../../../../kit/compose.ts";
import type { Drawing, Frame, Shape } from "../../../../kit/drawing.ts";
import { BUCKET_COLUMNS, LID_ROWS, UNIT_ROWS } from "../../model/reduction.ts";
import { tilesOf } from "../../model/tiles.ts";
import type { PartitionPuzzle } from "../../schema.ts";
import { asRegion, drawTiles, drawWell, pensFor } from "../tiles.ts";
import { bucketName, type Panel, rowsOf } from "./panels.ts";
import { caption, floorOf, piecesLook, type Scale, sheet } from "./scale.ts";

/** The length of a ruler's long tick, in points. */
const TICK = 4;

export function rulerWidth(capacity: number, frame: Frame): number {
  return frame.measure(String(capacity), { size: frame.typeSize, bold: true }) + 2 * TICK + 2;
}

/** The ticks and figures beside a panel whose left edge is at `left`, and a rule across each unit. */
function ruler(panel: Panel, left: number, scale: Scale): Shape[] {
  const { size, cell, frame } = scale;
  const { thin, faint } = pensFor(frame);
  const yOf = (unit: number): number =>
    floorOf(scale) - (UNIT_ROWS * unit - panel.floor) * cell.height;
  const units = Array.from({ length: size.capacity + 1 }, (_, unit) => unit).filter(
    (unit) => UNIT_ROWS * unit >= panel.from && UNIT_ROWS * unit <= panel.to,
  );
  const isClearOfTop = (unit: number): boolean => yOf(unit) - yOf(size.capacity) > frame.typeSize;
  const isFigured = (unit: number): boolean =>
    unit === size.capacity || (unit % 5 === 0 && isClearOfTop(unit));
  const right = left + BUCKET_COLUMNS * size.buckets * cell.width;
  const across = (unit: number, from: number, to: number): number[] => [
    from,
    yOf(unit),
    to,
    yOf(unit),
  ];
  const figures = units.filter(isFigured).map(
    (unit): Shape => ({
      type: "text",
      text: String(unit),
      x: left - 2 * TICK,
      y: yOf(unit) + (frame.typeSize * CAP_HEIGHT) / 2,
      size:
        unit === size.capacity ? frame.typeSize : Math.max(frame.leastType, 0.8 * frame.typeSize),
      bold: unit === size.capacity,
      align: "right",
    }),
  );
  const ticks = units.map((unit) =>
    across(unit, left - TICK * (isFigured(unit) ? 1.5 : 0.75), left),
  );
  const brim = units.filter((unit) => unit === size.capacity);
  return [
    { type: "lines", lines: units.map((unit) => across(unit, left, right)), stroke: faint },
    {
      type: "lines",
      lines: [...ticks, ...brim.map((unit) => across(unit, left, right))],
      stroke: thin,
    },
    ...figures,
  ];
}

/** One panel of the real board, with its ruler and the names of its buckets. */
export function drawPanel(puzzle: PartitionPuzzle, panel: Panel, scale: Scale): Drawing {
  const { size, cell, frame } = scale;
  const left = rulerWidth(size.capacity, frame);
  const rows = rowsOf(puzzle.board, UNIT_ROWS * size.capacity + LID_ROWS, panel);
  const board = asRegion(
    drawTiles(tilesOf(rows), cell, piecesLook("", cell, frame)),
    "board",
    cell,
  );
  const names = Array.from({ length: panel.to > 0 ? size.buckets : 0 }, (_, bucket) =>
    caption(bucketName(bucket), left + (BUCKET_COLUMNS * bucket + 1.5) * cell.width, scale),
  );
  return compose([
    sheet(left + board.width, [...ruler(panel, left, scale), ...names], scale),
    {
      drawing: drawWell(board, frame, panel === scale.panels[0]),
      x: left,
      y: floorOf(scale) - (panel.to - panel.floor) * cell.height,
    },
  ]);
}
