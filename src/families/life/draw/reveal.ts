/** What a solved board reveals: the name of a picture, or a letter of a secret word. */

import { labelOf } from "../../../art/picture-labels.ts";
import { PICTURE_NAMES } from "../../../art/picture-names.ts";
import { PIXEL_ART } from "../../../art/pixel-art.ts";
import { column, paragraph } from "../../../kit/compose.ts";
import { type Drawing, type Frame, POINTS_PER_MM, type Shape } from "../../../kit/drawing.ts";
import type { Secret } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { findable } from "./panels.ts";

/** A capital is written at ease in the largest box. The boxes wrap before they pass the smallest. */
const BOX_MM = { smallest: 5.5, largest: 8 };
const LINE_PITCH = 1.25;
const NAMED = new Set([...PICTURE_NAMES, ...PIXEL_ART].map(({ name }) => name));

/** A box for each letter, with a gap between words. This puzzle's own is shaded and bold. */
export function secretBoxes({ lengths, place }: Secret, frame: Frame): Drawing {
  const rim = Math.max(frame.leastLine, 1.6);
  const most = Math.max(1, Math.floor((frame.width - rim) / (BOX_MM.smallest * POINTS_PER_MM)));
  const boxes = inLines(lengths, most);
  const across = Math.min(most, boxes.length);
  const side = Math.min(BOX_MM.largest * POINTS_PER_MM, (frame.width - rim) / across);
  const pitch = side * LINE_PITCH;
  const shapes = Array.from(boxes.matchAll(/#/g), ({ index }, at): Shape => {
    const [x, y] = [
      rim / 2 + (index % across) * side,
      rim / 2 + Math.floor(index / across) * pitch,
    ];
    const paint =
      at + 1 === place
        ? ({ fill: "given", stroke: { width: rim } } as const)
        : ({ fill: "paper", stroke: { width: Math.max(frame.leastLine, 0.6) } } as const);
    return { type: "rect", x, y, width: side, height: side, ...paint };
  });
  const area = { width: across * side, height: Math.ceil(boxes.length / across) * pitch };
  const drawing: Drawing = {
    width: area.width + rim,
    height: area.height + rim,
    // The bold box comes last, so that its neighbours do not paint over its edge.
    shapes: [...shapes.toSpliced(place - 1, 1), ...shapes.slice(place - 1, place)],
    regions: [{ name: "secret", x: rim / 2, y: rim / 2, ...area, unit: [side, pitch] }],
  };
  const style = { size: frame.typeSize, bold: true, align: "centre" } as const;
  return column([paragraph(TEXT.in(frame)("secret.prompt"), frame, style), drawing], rim);
}

/** A `#` for each letter, to be cut into lines of this length. Only a word too long for one is broken. */
function inLines(lengths: readonly number[], lineLength: number): string {
  let boxes = "";
  for (const length of lengths) {
    const left = lineLength - (boxes.length % lineLength);
    const padding = length > left && length <= lineLength ? left : 0;
    boxes += `${" ".repeat(padding)}${"#".repeat(length)} `;
  }
  return boxes.trimEnd();
}

/** Only the answer to its last letter gives the whole secret away. */
export function secretCaption(
  { lengths, place }: Secret,
  words: string | undefined,
  frame: Frame,
): Drawing | undefined {
  if (!words || place < lengths.reduce((sum, length) => sum + length)) return undefined;
  return findable(caption(words, frame), "secret");
}

export function pictureCaption(shows: string | undefined, frame: Frame): Drawing | undefined {
  if (shows === undefined || !NAMED.has(shows)) return undefined;
  const label = labelOf(shows, frame.language);
  return findable(caption(label[0].toUpperCase() + label.slice(1), frame), "caption");
}

function caption(text: string, frame: Frame): Drawing {
  return paragraph(text, frame, { size: frame.leastType, bold: true, align: "centre" });
}
