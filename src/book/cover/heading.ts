/** The lines of a front, sized alike in every layout. */

import { SHARE_LEFT, type TextStyle } from "../../kit/drawing.ts";
import type { Colour } from "./colours.ts";
import type { Panel } from "./layout.ts";
import { around, block } from "./scene.ts";
import { type Column, fitted, type Setting, type Tier, typeTier } from "./type.ts";

type Face = Omit<TextStyle, "size">;

export const DISPLAY: Face = { face: "display", bold: true };

export interface Heading {
  readonly title: Setting;
  /** A lesser line, of up to so many units, and never larger than the title. */
  line(text: string, units: number, face?: Face, width?: number): Setting;
}

/** `share` is the most of the front's height that the title may take. */
export function headingOf(panel: Panel, width: number, share: number, leading = 1.02): Heading {
  const { copy, trim, design, typeScale } = panel;
  const unit = typeScale * panel.unit;
  const room = { width, height: typeScale * share * trim.height };
  const title = fitted(copy.title, { size: 24 * unit, ...DISPLAY }, room, design.body, leading);
  return {
    title,
    line(text, units, face = {}, within = width) {
      const size = Math.min(units * unit, title.style.size);
      const height = size * (text.length > 45 ? 3 : 1.7);
      return fitted(text, { size, ...face }, { width: within, height }, design.body);
    },
  };
}

/** A line on a plate that fits it. `roundness` is 1 for round ends. */
export function plated(
  setting: Setting,
  colours: { readonly plate: Colour; readonly type: Colour },
  column: Column,
  roundness: number,
): Tier {
  const { size } = setting.style;
  const [width, height] = [setting.width + 1.4 * size, setting.height + 0.5 * size];
  const x = column.x + width / 2 + (column.width - width) * SHARE_LEFT[column.align];
  const words = typeTier(setting, colours.type, { x, width: 0, align: "centre" });
  return {
    height: setting.height && height,
    at: (y) =>
      setting.height === 0
        ? []
        : [
            block(colours.plate, around({ x, y: y + height / 2 }, width, height), roundness * size),
            ...words.at(y + size / 4),
          ],
  };
}
