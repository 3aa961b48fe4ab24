/** Thin lines between cells, and heavy ones between regions and round the whole. */

import type { Box, Points, Shape } from "../../../kit/drawing.ts";

type Counts = readonly [columns: number, rows: number];
type RegionAt = (x: number, y: number) => number;

export function ruling(
  whole: Box,
  counts: Counts,
  regionAt: RegionAt,
  { thin, heavy }: { readonly thin: number; readonly heavy: number },
): Shape[] {
  const scaled = (line: Points): Points =>
    line.map((cells, at) =>
      at % 2
        ? whole.y + (cells * whole.height) / counts[1]
        : whole.x + (cells * whole.width) / counts[0],
    );
  const ownRegion: RegionAt = (x, y) => y * counts[0] + x;
  return [
    {
      type: "lines",
      lines: borders(counts, ownRegion).map(scaled),
      stroke: { width: thin, ink: "grid", cap: "butt" },
    },
    { type: "lines", lines: borders(counts, regionAt).map(scaled), stroke: { width: heavy } },
    { type: "rect", ...whole, stroke: { width: heavy } },
  ];
}

/** The edges between regions, joined into straight lines and measured in cells. */
function borders([columns, rows]: Counts, regionAt: RegionAt): Points[] {
  const level = stretches(rows, columns, (y, x) => regionAt(x, y - 1) !== regionAt(x, y));
  const upright = stretches(columns, rows, (x, y) => regionAt(x - 1, y) !== regionAt(x, y));
  return [
    ...level.map(([y, from, to]) => [from, y, to, y]),
    ...upright.map(([x, from, to]) => [x, from, x, to]),
  ];
}

/** Where `holds` along each inner line, as the line, the start and the end. */
function stretches(
  lines: number,
  length: number,
  holds: (line: number, at: number) => boolean,
): number[][] {
  const found: number[][] = [];
  for (let line = 1; line < lines; line++) {
    for (let from = 0, to = 0; to <= length; to++) {
      if (to < length && holds(line, to)) continue;
      if (to > from) found.push([line, from, to]);
      from = to + 1;
    }
  }
  return found;
}
