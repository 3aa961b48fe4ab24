/** Evidence as a picture, with the marks in red. */

import { toSvg } from "../io/svg.ts";
import { column, paragraph, row } from "../kit/compose.ts";
import type { Shape } from "../kit/drawing.ts";
import { HIGHLIGHT, type Panel } from "../kit/evidence.ts";
import { sheet } from "./picture.ts";

/** In points. */
const GAP = 18;

export function evidenceSvg(caption: string, panels: readonly Panel[]): string {
  const frame = sheet();
  const titled = panels.map((panel) =>
    column([paragraph(panel.title, frame, { size: 11, bold: true }), panel.draw(frame)], GAP / 3),
  );
  const drawing = column(
    [paragraph(caption, frame, { size: 12 }), row(titled, 2 * GAP, "top")],
    GAP,
  );
  const highlights = (drawing.regions ?? [])
    .filter(({ name }) => name === HIGHLIGHT)
    .map(
      ({ x, y, width, height }): Shape => ({
        type: "rect",
        x,
        y,
        width,
        height,
        radius: width / 5,
        fill: "mark",
      }),
    );
  return toSvg(drawing, { margin: GAP, highlights });
}
