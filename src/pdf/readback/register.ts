/**
 * Some programs shrink or shift a page a little as they save it: poppler does wherever its sides are
 * not whole points. That is enough to miss a thin line, so a figure's number serves as its register mark.
 */

import type { FigureLayout } from "../../book/layout.ts";
import { CAP_HEIGHT } from "../../kit/compose.ts";
import type { ScannedText } from "../../kit/reader.ts";

/** The figure's regions, moved and scaled as its number was. `number` was scanned in the label's box. */
export function inRegister(
  { label, regions }: FigureLayout,
  number: ScannedText,
): FigureLayout["regions"] {
  if (!label.type) return regions;
  const scale = number.size / label.type.size;
  const left = label.x + number.left;
  const baseline = label.y + number.y + (number.size * CAP_HEIGHT) / 2;
  const [dx, dy] = [left - scale * label.x, baseline - scale * label.type.baseline];
  return regions.map((region) => ({
    ...region,
    x: dx + scale * region.x,
    y: dy + scale * region.y,
    width: scale * region.width,
    height: scale * region.height,
    unit: [scale * region.unit[0], scale * region.unit[1]],
  }));
}
