/** The answer to a compact puzzle: its strips stacked in their buckets, each beside its height. */

import { centredText, column, row } from "../../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Shape, TextStyle } from "../../../../kit/drawing.ts";
import { dimensionsOf, heightsOf } from "../../model/reduction.ts";
import type { PartitionPuzzle, PartitionSolution } from "../../schema.ts";
import { asRegion, pensFor } from "../tiles.ts";
import { BLOCK_ROWS, drawBlocks, drawLabel, labelHeight, STRIP_COLUMNS } from "./blocks.ts";
import { bucketName } from "./panels.ts";

/** Points. An answer is only looked at. */
const SQUARE = { least: 1.8, roomy: 2.1, usual: 2.6 };
/** In ems: the least height of a strip that has a figure beside it, and the paper round a figure. */
const FIGURE_HEIGHT = 0.95;
const FIGURE_MARGIN = 0.4;
const BUCKET_GAP = 0.35;

interface Style {
  readonly square: number;
  readonly lane: number;
  readonly type: TextStyle;
  readonly frame: Frame;
}

/** A line at each end of the strip runs on into the lane, so the figure stands between the two. */
function drawStacked(height: number, { square, lane, type, frame }: Style): Drawing {
  const blocks = drawBlocks(height, square, frame);
  const beside = { x: blocks.width, y: 0, width: lane, height: blocks.height };
  const ends = [0, blocks.height].map((y) => [0, y, blocks.width + lane, y]);
  const marks: Shape[] = [
    { type: "lines", lines: ends, stroke: { ...pensFor(frame).thin, cap: "butt" } },
    centredText(String(height), beside, type),
  ];
  const strip = { ...blocks, width: blocks.width + lane, shapes: [...blocks.shapes, ...marks] };
  return asRegion(strip, "stacked", { width: square, height: square });
}

/** From the top down. */
function drawBucket(heights: readonly number[], bucket: number, style: Style): Drawing {
  const strips = heights.toReversed().map((height) => drawStacked(height, style));
  const stack = column(strips, 0);
  const whole = asRegion(stack, "full-bucket", { width: style.square, height: style.square });
  const regions = [stack, whole].flatMap((each) => each.regions ?? []);
  return column([{ ...stack, regions }, drawLabel(bucketName(bucket), stack.width, style.type)], 0);
}

/** Nothing where it does not fit. */
export function drawCompactAnswer(
  puzzle: PartitionPuzzle,
  solution: PartitionSolution,
  frame: Frame,
): Fitted | undefined {
  const { buckets, capacity } = dimensionsOf(puzzle);
  const heights = heightsOf(puzzle.numbers);
  const type = { size: Math.max(frame.leastType, 0.8 * frame.typeSize), bold: true };
  const lane = frame.measure(String(Math.max(...heights)), type) + FIGURE_MARGIN * type.size;
  const gap = BUCKET_GAP * type.size;
  const needed = (FIGURE_HEIGHT * type.size) / (BLOCK_ROWS * Math.min(...heights));
  const square = Math.min(
    Math.max(SQUARE.usual, needed),
    (frame.height - labelHeight(type)) / (BLOCK_ROWS * capacity),
    ((frame.width + gap) / buckets - gap - lane) / STRIP_COLUMNS,
  );
  if (square < Math.max(SQUARE.least, needed)) return undefined;
  const filled = Array.from({ length: buckets }, (_, bucket) => {
    const contents = heights.filter((_height, at) => solution.buckets[at] === bucket);
    return drawBucket(contents, bucket, { square, lane, type, frame });
  });
  return {
    status: "drawn",
    drawings: [row(filled, gap, "bottom")],
    isRoomy: square >= SQUARE.roomy,
  };
}
