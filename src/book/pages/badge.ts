/** A puzzle's number as its design shows it: bare, on a solid tab, or in a bubble. */

import { CAP_HEIGHT } from "../../kit/compose.ts";
import type { Design } from "../design.ts";
import type { Look } from "../designs/look.ts";
import type { Item } from "./flow.ts";
import { bubbleAt, HAIRLINE, panelAt } from "./marks.ts";
import { type Style, textAt } from "./prose.ts";

export interface Badge {
  readonly width: number;
  /** The text comes last. */
  readonly items: readonly Item[];
}

/** The baseline that puts capitals of this size in the middle of a strip. */
export function middleBaseline(height: number, size: number): number {
  return (height + size * (CAP_HEIGHT + 0.04)) / 2;
}

/** It stands at the left of a strip of this height. */
export function badgeOf(
  text: string,
  style: Look["headings"],
  { size, height, ...meaning }: { size: number; height: number } & Pick<Item, "figure" | "content">,
  { body }: Design,
): Badge {
  const type: Style = { size, bold: true, ink: style === "tab" ? "paper" : "heading" };
  const digits = { ...textAt(text, 0, middleBaseline(height, size), type, body), ...meaning };
  if (style !== "tab" && style !== "bubble")
    return { width: digits.drawing.width, items: [digits] };
  const pad = /\D/.test(text) ? 1.4 : style === "tab" ? 0.9 : 0.6;
  const width = Math.max(height, digits.drawing.width + size * pad);
  const box = { x: 0, y: 0, width, height };
  const ground =
    style === "tab"
      ? panelAt(box, { fill: "accent" })
      : bubbleAt(box, Math.max(HAIRLINE, size / 11));
  return { width, items: [ground, { ...digits, x: (width - digits.drawing.width) / 2 }] };
}
