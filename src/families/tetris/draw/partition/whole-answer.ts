/** The answer on the whole board: each bucket's sum, over its tiling. */

import { centredText, column, compose, LEADING, row } from "../../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Shape, Size } from "../../../../kit/drawing.ts";
import {
  dimensionsOf,
  heightsOf,
  LID_ROWS,
  piecesOf,
  sum,
  UNIT_ROWS,
} from "../../model/reduction.ts";
import { tilesWith } from "../../model/tiles.ts";
import { bucketFilling } from "../../model/winning-play.ts";
import type { PartitionPuzzle, PartitionSolution } from "../../schema.ts";
import { asRegion, drawTiles, pensFor } from "../tiles.ts";
import { bucketName, type Folding, folded, type Panel, rowsOf } from "./panels.ts";
import { piecesLook } from "./scale.ts";
import { drawSolvedSums } from "./sums.ts";

/** Points. An answer is only looked at, and at the least its pieces still show as a pattern. */
const SQUARE = {
  leastHeight: 0.9,
  roomyHeight: 1,
  usualHeight: 1.2,
  mostHeight: 5,
  leastWidth: 2,
  mostWidth: 5,
};
/** In a taller frame an answer still takes only about this many lines of type. */
const USUAL_LINES = 18;
const MOST_PANELS = 4;
/** The open columns of a bucket. */
const COLUMNS = 3;
/** In ems, before and after the figures, which keeps them nearer to their bucket than to the next. */
const FIGURE_GAP = 0.3;
const LANE_GAP = 0.45;

interface Marks {
  readonly frame: Frame;
  readonly type: number;
  /** The width of the figures beside a bucket, with their bracket. */
  readonly margin: number;
}

interface Style extends Marks {
  readonly cell: Size;
}

/** Places for labels of one height, in rising order, each as near its wish as the others allow. */
function spread(wishes: readonly number[], height: number, room: number): number[] {
  const places: number[] = [];
  for (const wish of wishes) places.push(Math.max(wish, (places.at(-1) ?? -height / 2) + height));
  for (let at = places.length - 1; at >= 0; at--) {
    places[at] = Math.min(places[at], (places[at + 1] ?? room + height / 2) - height);
  }
  return places;
}

/** Beside each strip a bracket from end to end, with its height in the middle. */
function brackets(numbers: readonly number[], panel: Panel, style: Style): Shape[] {
  const { cell, type, margin } = style;
  const [left, room] = [COLUMNS * cell.width, (panel.to - panel.from) * cell.height];
  const heights = heightsOf(numbers);
  const levelOf = (units: number): number => (UNIT_ROWS * units - panel.from) * cell.height;
  const ends = [0, ...heights].map((_, at) => levelOf(sum(heights.slice(0, at))));
  const labelled = heights
    .map((height, at) => ({ text: String(height), middle: (ends[at] + ends[at + 1]) / 2 }))
    .filter(({ middle }) => middle > 0 && middle <= room);
  const middles = labelled.map(({ middle }) => middle);
  const boxes = spread(middles, type, room).map((middle) => ({
    x: left + FIGURE_GAP * type,
    y: room - middle - type / 2,
    width: margin - FIGURE_GAP * type,
    height: type,
  }));
  const spine = left + (margin + FIGURE_GAP * type) / 2;
  const ticks = ends
    .filter((end) => end >= 0 && end <= room)
    .map((end) => [left, room - end, spine, room - end]);
  const top = Math.max(0, room - ends[heights.length]);
  const stroke = { ...pensFor(style.frame).thin, ink: "guide" } as const;
  return [
    { type: "lines", lines: [...ticks, [spine, top, spine, room]], stroke },
    ...boxes.map((box): Shape => ({ type: "rect", ...box, fill: "paper" })),
    ...boxes.map((box, at) => centredText(labelled[at].text, box, { size: type, bold: true })),
  ];
}

function drawBucket(
  numbers: readonly number[],
  bucket: number,
  panel: Panel,
  style: Style,
): Drawing {
  const { cell, frame, type } = style;
  const top = UNIT_ROWS * sum(heightsOf(numbers)) + LID_ROWS;
  const squares = bucketFilling(
    numbers,
    numbers.map(() => 0),
  ).map((placed) => placed.squares);
  const tiles = rowsOf(tilesWith(Array(top).fill("..."), squares), top, panel);
  const look = piecesLook(`${numbers.map(piecesOf).join("")}L`, cell, frame);
  const tiling = drawTiles(tiles, cell, look);
  const shapes = [...tiling.shapes, ...brackets(numbers, panel, style)];
  const drawing = asRegion(
    { ...tiling, width: tiling.width + style.margin, shapes },
    "bucket",
    cell,
  );
  const text = bucketName(bucket);
  const name: Shape = {
    type: "text",
    text,
    x: tiling.width / 2,
    y: 1.1 * type,
    size: type,
    bold: true,
    align: "centre",
  };
  const caption = { width: drawing.width, height: LEADING * type, shapes: [name] };
  return compose([
    { drawing, x: 0, y: 0 },
    { drawing: caption, x: 0, y: tiling.height },
  ]);
}

/** The largest squares that a compact answer may have, where they are legible at all. */
function cellIn(
  room: Size,
  { panels, above }: Folding,
  lanes: number,
  style: Marks,
): Size | undefined {
  const { frame, type, margin } = style;
  const lane = (room.width - (panels.length - 1) * type) / (panels.length * lanes);
  const widest = (lane - margin - LANE_GAP * type) / COLUMNS;
  const compact = Math.max(SQUARE.usualHeight, (USUAL_LINES * frame.typeSize) / above);
  const height = Math.min(
    (room.height - LEADING * type) / above,
    widest,
    compact,
    SQUARE.mostHeight,
  );
  const width = Math.min(widest, SQUARE.mostWidth);
  return height < SQUARE.leastHeight || width < SQUARE.leastWidth ? undefined : { width, height };
}

export function drawWholeAnswer(
  puzzle: PartitionPuzzle,
  solution: PartitionSolution,
  frame: Frame,
): Fitted {
  const { buckets, capacity } = dimensionsOf(puzzle);
  const type = Math.max(frame.leastType, 0.85 * frame.typeSize);
  const margin = frame.measure(String(capacity), { size: type, bold: true }) + FIGURE_GAP * type;
  const contents = Array.from({ length: buckets }, (_, bucket) =>
    puzzle.numbers.filter((_number, at) => solution.buckets[at] === bucket),
  );
  const sums = drawSolvedSums(contents.map(heightsOf), frame);
  const room = { width: frame.width, height: frame.height - sums.height - type / 2 };
  for (let count = 1; count <= MOST_PANELS; count++) {
    const folding = folded(capacity, 0, count);
    const cell = cellIn(room, folding, buckets, { frame, type, margin });
    if (!cell) continue;
    const style = { cell, frame, type, margin };
    const drawPanel = (panel: Panel): Drawing =>
      row(
        contents.map((numbers, bucket) => drawBucket(numbers, bucket, panel, style)),
        LANE_GAP * type,
      );
    const tiling = row(folding.panels.map(drawPanel), type, "bottom");
    return {
      status: "drawn",
      drawings: [column([sums, tiling], type / 2)],
      isRoomy: count === 1 && cell.height >= SQUARE.roomyHeight,
    };
  }
  const reason = `the tiling of ${buckets} buckets, ${capacity} units tall, is too large to print here. Lower \`buckets\` or \`target\`.`;
  return { status: "too-large", reason };
}
