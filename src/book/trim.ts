/** Sizes of paper as people type them: `8.5x11`, `8,5 x 11`, `148x210mm`, `A4`. */

import { POINTS_PER_MM, type Size } from "../kit/drawing.ts";

export const INCH = 72;

const NAMED_SIZES = new Map([
  ["a3", "297x420mm"],
  ["a4", "210x297mm"],
  ["a5", "148x210mm"],
  ["b5", "176x250mm"],
  ["letter", "8.5x11"],
  ["usletter", "8.5x11"],
  ["legal", "8.5x14"],
  ["tabloid", "11x17"],
]);

const LENGTH = /^(\d*[.,]?\d+)(mm|cm|pt|in|inch|inches|"|″|”)?$/;
const POINTS_PER_UNIT: Readonly<Record<string, number>> = {
  mm: POINTS_PER_MM,
  cm: 10 * POINTS_PER_MM,
  pt: 1,
};

function squeezed(typed: string): string {
  return typed.toLowerCase().replace(/[\s_-]+/g, "");
}

/** In points. A number with no unit is in `usualUnit`. */
export function parseLength(typed: string, usualUnit = "in"): number | undefined {
  const match = LENGTH.exec(typed.toLowerCase().replace(/\s+/g, ""));
  if (!match) return undefined;
  return Number(match[1].replace(",", ".")) * (POINTS_PER_UNIT[match[2] ?? usualUnit] ?? INCH);
}

/** In points. A unit after the height holds for the width too. */
export function parseTrim(typed: string): Size | undefined {
  const sides = (NAMED_SIZES.get(squeezed(typed).replace(/^din/, "")) ?? typed).split(/[x×*]|by/i);
  if (sides.length !== 2) return undefined;
  const unit = LENGTH.exec(squeezed(sides[1]))?.[2];
  const [width, height] = sides.map((side) => parseLength(side, unit));
  return width && height ? { width, height } : undefined;
}

export function inches(points: number, decimals = 3): number {
  return Number((points / INCH).toFixed(decimals));
}

export function describeSize({ width, height }: Size): string {
  return `${inches(width, 2)}x${inches(height, 2)} in`;
}
