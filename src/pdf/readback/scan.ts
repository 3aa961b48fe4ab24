/** A page's marks as the eye sees them, one region at a time. */

import { recognise } from "../../art/pictures/recognise.ts";
import type { Box } from "../../kit/drawing.ts";
import { type Inks, PLAIN_INKS, type Role } from "../../kit/ink.ts";
import { Illegible, type Scan, type ScannedText } from "../../kit/reader.ts";
import { contains, type Glyph, type Marks } from "./marks.ts";
import { middleHeight, runsOf } from "./runs.ts";
import { type Surface, surfaceOf } from "./surface.ts";

/** Text whose ink is nearer than this to what lies behind it cannot be read. */
const LEAST_CONTRAST = 0.2;

/** Programs shift greys a little as they convert colours. */
const INK_TOLERANCE = 0.05;
const UNPRINTED = 0;

export type PageScanner = (box: Box, unit?: readonly [number, number]) => Scan;

export function scannerOf(marks: Marks, inks: Inks = PLAIN_INKS): PageScanner {
  const surface = surfaceOf(marks);
  const runs = runsOf(marks.glyphs.filter((glyph) => isVisible(glyph, surface)));
  return (box, [unitX, unitY] = [1, 1]) => {
    const texts = textsWithin(runs, box).map((run) => ({
      ...run,
      x: (run.x - box.x) / unitX,
      y: (run.y - box.y) / unitY,
      left: (run.left - box.x) / unitX,
    }));
    const inkAt = (x: number, y: number): number => {
      const ink = surface(box.x + x * unitX, box.y + y * unitY)?.ink ?? UNPRINTED;
      if (Number.isNaN(ink)) throw new Illegible("a picture lies over it");
      return ink;
    };
    const shows: Scan["shows"] = (role, x, y) => Math.abs(inkAt(x, y) - inks[role]) < INK_TOLERANCE;
    const [width, height] = [box.width / unitX, box.height / unitY];
    return {
      width,
      height,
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
  return contains(glyph.clip, x, y) && !isCovered && contrast >= LEAST_CONTRAST;
}
