/** The sum of each bucket: blank under a puzzle, and filled in over its answer. */

import { compose, paragraph } from "../../../../kit/compose.ts";
import type { Drawing, Frame, Shape } from "../../../../kit/drawing.ts";
import { type Dimensions, sum } from "../../model/reduction.ts";
import { asRegion, pensFor } from "../tiles.ts";
import { bucketName } from "./panels.ts";

export function drawBlankSums({ buckets, capacity }: Dimensions, frame: Frame): Drawing {
  const size = frame.typeSize;
  const rowsAt = (ems: number): number =>
    Math.ceil(buckets / Math.max(1, Math.floor(frame.width / (ems * size))));
  // Long lines are easier to write on, but every row of them makes the board shorter.
  const rows = Math.max(rowsAt(8), Math.min(2, rowsAt(14)));
  const columns = Math.ceil(buckets / rows);
  const [gap, leading] = [1.2 * size, Math.max(2 * size, 22)];
  const pitch = Math.min((frame.width + gap) / columns, 24 * size);
  const total = `= ${capacity}`;
  const shapes = Array.from({ length: buckets }, (_, bucket): Shape[] => {
    const [x, y] = [(bucket % columns) * pitch, (Math.floor(bucket / columns) + 1) * leading - 2];
    const end = x + pitch - gap;
    const line = [x + size, y + 1, end - frame.measure(total, { size }) - 3, y + 1];
    return [
      { type: "text", text: bucketName(bucket), x, y, size, bold: true },
      { type: "lines", lines: [line], stroke: { ...pensFor(frame).thin, ink: "guide" } },
      { type: "text", text: total, x: end, y, size, align: "right" },
    ];
  });
  return { width: columns * pitch - gap, height: rows * leading, shapes: shapes.flat() };
}

/** In as few rows as the frame allows. `contents` has the heights in each bucket. */
export function drawSolvedSums(contents: readonly (readonly number[])[], frame: Frame): Drawing {
  const size = Math.max(frame.leastType, 0.9 * frame.typeSize);
  const sums = contents.map((heights, bucket) =>
    paragraph(`${bucketName(bucket)}: ${heights.join(" + ")} = ${sum(heights)}`, frame, { size }),
  );
  const pitch = Math.max(...sums.map(({ width }) => width)) + size;
  const leading = Math.max(...sums.map(({ height }) => height));
  const rows = Math.ceil(sums.length / Math.max(1, Math.floor((frame.width + size) / pitch)));
  const placed = sums.map((drawing, at) => ({
    drawing,
    x: Math.floor(at / rows) * pitch,
    y: (at % rows) * leading,
  }));
  return asRegion(compose(placed), "sums", { width: size, height: size });
}
