/** A page's marks as the eye sees them, one region at a time. */

import { recognise } from "../../art/pictures/recognise.ts";
import type { Box } from "../../kit/drawing.ts";
import { type Inks, PLAIN_INKS, type Role } from "../../kit/ink.ts";
import { Illegible, type Scan, type ScannedText } from "../../kit/reader.ts";
import { contains, type Glyph, type Marks } from "./marks.ts";
import { middleHeight, type Run, runsOf } from "./runs.ts";
import { type Surface, surfaceOf } from "./surface.ts";

/** Text whose ink is nearer than this to what lies behind it cannot be read. */
const LEAST_CONTRAST = 0.2;

/** Programs shift greys a little as they convert colours. */
const INK_TOLERANCE = 0.05;
const UNPRINTED = 0;

/** In points. Nobody reads smaller type. */
const SMALLEST_TYPE = 3;

export interface PrintedPage {
  /** As the layout counts pages. */
  readonly number: number;
  readonly marks: Marks;
  readonly inks: Inks;
  readonly surface: Surface;
  readonly runs: readonly Run[];
  /** The glyphs that leave ink, but are too small, too pale or covered. */
  readonly unreadable: readonly Glyph[];
  scan(this: void, box: Box, unit?: readonly [number, number]): Scan;
}

export function isInk(ink: number, due: number): boolean {
  return Math.abs(ink - due) < INK_TOLERANCE;
}

export function printedPage(marks: Marks, inks: Inks = PLAIN_INKS, number = 1): PrintedPage {
  const surface = surfaceOf(marks);
  const [visible, unreadable]: Glyph[][] = [[], []];
  for (const glyph of marks.glyphs) {
    if (isVisible(glyph, surface)) visible.push(glyph);
    else if (glyph.ink > UNPRINTED && /[^\s\p{M}]/u.test(glyph.text)) unreadable.push(glyph);
  }
  const runs = runsOf(visible);
  const scan: PrintedPage["scan"] = (box, unit = [1, 1]) => {
    const [unitX, unitY] = unit;
    const { x: cornerX, y: cornerY } = box;
    const texts = textsWithin(runs, box).map(({ text, x, y, left, size }) => ({
      text,
      x: (x - box.x) / unitX,
      y: (y - box.y) / unitY,
      left: (left - box.x) / unitX,
      size,
    }));
    const inkAt = (x: number, y: number): number => {
      const ink = surface(cornerX + x * unitX, cornerY + y * unitY)?.ink ?? UNPRINTED;
      if (Number.isNaN(ink)) throw new Illegible("a picture lies over it");
      return ink;
    };
    const shows: Scan["shows"] = (role, x, y) => isInk(inkAt(x, y), inks[role]);
    const [width, height] = [box.width / unitX, box.height / unitY];
    return {
      width,
      height,
      origin: { page: number, x: box.x, y: box.y },
      unit,
      texts,
      shows,
      picture: () => recognise(box, (x, y) => shows("picture", x * width, y * height)),
      roleAt(x, y, among) {
        const ink = inkAt(x, y);
        const gap = (role: Role): number => Math.abs(ink - inks[role]);
        return among.reduce((nearest, role) => (gap(role) < gap(nearest) ? role : nearest));
      },
      textIn: (x, y, width, height) =>
        textsWithin(texts, { x, y, width, height })
          .map(({ text }) => text)
          .join(" "),
    };
  };
  return { number, marks, inks, surface, runs, unreadable, scan };
}

function textsWithin(texts: readonly ScannedText[], box: Box): ScannedText[] {
  return texts.filter(
    ({ x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
  );
}

function isVisible(glyph: Glyph, surface: Surface): boolean {
  const [x, y] = [(glyph.left + glyph.right) / 2, middleHeight(glyph)];
  const fill = surface(x, y, "fill");
  const isCovered = fill !== undefined && fill.order > glyph.order;
  const contrast = Math.abs(glyph.ink - (fill?.ink ?? UNPRINTED));
  const isFit = contrast >= LEAST_CONTRAST && glyph.size >= SMALLEST_TYPE;
  return isFit && contains(glyph.clip, x, y) && !isCovered;
}
