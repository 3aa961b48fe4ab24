/** The title and the author of an imported crossword, above its grid. */

import { column, paragraph } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame } from "../../../kit/drawing.ts";
import { typographic } from "../../../kit/typography.ts";
import type { CrosswordPuzzle } from "../schema.ts";

/** Between the byline and the grid, in ems. */
const GAP = 0.7;

/** `draw` is given the room that is left. */
export function underByline(
  puzzle: CrosswordPuzzle,
  frame: Frame,
  draw: (room: Frame) => Fitted,
): Fitted {
  const size = frame.typeSize;
  const lines = (["title", "author"] as const).flatMap((name): Drawing[] => {
    const text = typographic((puzzle[name] ?? "").replace(/\s+/g, " ").trim(), frame.language);
    if (text === "") return [];
    const drawing = paragraph(text, frame, { size, bold: name === "title", align: "centre" });
    const { width, height } = drawing;
    return [{ ...drawing, regions: [{ name, x: 0, y: 0, width, height, unit: [size, size] }] }];
  });
  if (lines.length === 0) return draw(frame);
  const byline = column(lines, 0);
  const fitted = draw({ ...frame, height: frame.height - byline.height - GAP * size });
  if (fitted.status !== "drawn") return fitted;
  const [first, ...rest] = fitted.drawings;
  return { ...fitted, drawings: [column([byline, first], GAP * size), ...rest] };
}
