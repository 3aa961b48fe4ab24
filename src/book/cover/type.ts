/** Lines of display type, each as large as its room allows. */

import { wrap } from "../../kit/compose.ts";
import {
  type Box,
  type Frame,
  SHARE_LEFT,
  type Size,
  type Text,
  type TextStyle,
} from "../../kit/drawing.ts";
import type { Colour } from "./colours.ts";
import { inked, type Layer } from "./scene.ts";

export type Gauge = Pick<Frame, "measure" | "leastType">;

export interface Setting extends Size {
  readonly lines: readonly string[];
  readonly style: TextStyle;
  readonly leading: number;
}

/** From the top of a line's box to its baseline, in ems, where the leading is 1. */
const BASELINE = 0.83;
const SHRINKAGE = 0.97;

/**
 * The largest setting, up to the style's size, that stays in the room and breaks no word. At the
 * least size it may do neither, so callers hold its height against what they have.
 */
export function fitted(
  text: string,
  wish: TextStyle,
  room: Size,
  { measure, leastType }: Gauge,
  leading = 1.2,
): Setting {
  for (let size = wish.size; ; size *= SHRINKAGE) {
    const style = { ...wish, size: Math.max(size, leastType) };
    const lines = linesOf(text, room.width, style, measure);
    const height = lines.length * style.size * leading;
    const isWhole = text.split(/\s+/).every((word) => measure(word, style) <= room.width);
    if (size > leastType && (height > room.height || !isWhole)) continue;
    const width = Math.max(0, ...lines.map((line) => measure(line, style)));
    return { lines, style, leading, width, height };
  }
}

/** Keeps the owner's line breaks, and evens out the others, so that no short word stands alone. */
function linesOf(
  text: string,
  width: number,
  style: TextStyle,
  measure: Gauge["measure"],
): string[] {
  return text.split("\n").flatMap((part) => {
    const longestWord = Math.max(...part.split(/\s+/).map((word) => measure(word, style)));
    let lines = wrap(part, width, style, measure);
    for (let narrower = width; lines.length > 1 && narrower >= longestWord; narrower *= SHRINKAGE) {
      const evener = wrap(part, narrower, style, measure);
      if (evener.length > lines.length) break;
      lines = evener;
    }
    return lines;
  });
}

export type Align = NonNullable<Text["align"]>;

export function textsOf(setting: Setting, at: Omit<Box, "height">, align: Align): Text[] {
  const { lines, style, leading } = setting;
  const x = at.x + at.width * SHARE_LEFT[align];
  return lines.map((text, line) => {
    const y = at.y + style.size * (line * leading + (leading - 1) / 2 + BASELINE);
    return { type: "text", text, x, y, align, ...style };
  });
}

/** Something in a stack, which is drawn once its top is known. */
export interface Tier {
  readonly height: number;
  at(y: number): Layer[];
}

export type Column = Pick<Box, "x" | "width"> & { readonly align: Align };

export function typeTier(setting: Setting, colour: Colour, column: Column): Tier {
  return {
    height: setting.height,
    at: (y) => [inked(colour, textsOf(setting, { ...column, y }, column.align))],
  };
}

/** One under the other. An empty tier takes no gap. */
export function stack(tiers: readonly Tier[], gap: number): Tier {
  const present = tiers.filter(({ height }) => height > 0);
  const topOf = (count: number): number =>
    present.slice(0, count).reduce((sum, { height }) => sum + height + gap, 0);
  return {
    height: Math.max(0, topOf(present.length) - gap),
    at: (y) => present.flatMap((tier, at) => tier.at(y + topOf(at))),
  };
}
