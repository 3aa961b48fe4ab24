/** Stills of a game side by side, for lessons. */

import { column, paragraph, row } from "../../../kit/compose.ts";
import type { Drawing, Frame } from "../../../kit/drawing.ts";

export interface Still {
  readonly caption: string;
  /** In squares. */
  readonly columns: number;
  readonly rows: number;
  draw(square: number): Drawing;
}

/** The stills stand on one floor, with squares as large as the frame allows, up to `mostSquare`. */
export function drawFilm(stills: readonly Still[], frame: Frame, mostSquare: number): Drawing {
  const size = Math.max(frame.leastType, 0.85 * frame.typeSize);
  const gap = 0.6 * size;
  const slot = (frame.width - gap * (stills.length - 1)) / stills.length;
  const captions = stills.map(({ caption }) =>
    paragraph(caption, { ...frame, width: slot }, { size, align: "centre" }),
  );
  const room = frame.height - gap - Math.max(...captions.map(({ height }) => height));
  const square = Math.min(
    mostSquare,
    ...stills.flatMap(({ columns, rows }) => [(0.95 * slot) / columns, room / rows]),
  );
  const height = square * Math.max(...stills.map(({ rows }) => rows));
  const strut = (width: number, tall: number): Drawing => ({ width, height: tall, shapes: [] });
  const drawn = stills.map((still, at) => {
    const picture = row([strut(0, height), still.draw(square)], 0, "bottom");
    return column([column([strut(slot, 0), picture], 0), captions[at]], gap);
  });
  return row(drawn, gap, "top");
}
