/** Text as outlines, for where it is part of a picture: in a sample, under a barcode, in a PNG. */

import type { Glyph } from "fontkit";
import { pointsAlong } from "../../art/curves.ts";
import { type Points, SHARE_LEFT, type Shape, type Text } from "../../kit/drawing.ts";
import { fontRuns } from "../faces.ts";
import { shaperOf } from "../shaping.ts";
import type { Lettering } from "../specification.ts";

/** How far an outline may stray from its curve, in points. */
const TOLERANCE = 0.04;

/** A glyph with its origin on the page, and the points that one unit of its font comes to. */
export interface PlacedGlyph {
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export function glyphsOf(text: Text, { typeface, measure }: Lettering): PlacedGlyph[] {
  const share = SHARE_LEFT[text.align ?? "left"];
  let pen = text.x - share * measure(text.text, text);
  return fontRuns(text.text, text, typeface).flatMap((run) => {
    const { font, shape } = shaperOf(run.file);
    const scale = text.size / font.unitsPerEm;
    const glyphs = run.text.split(/(?<= )/).flatMap((word) => shape(word));
    return glyphs.flatMap(({ id, position }) => {
      const [x, y] = [pen + position.xOffset * scale, text.y - position.yOffset * scale];
      pen += position.xAdvance * scale;
      return { glyph: font.getGlyph(id), x, y, scale };
    });
  });
}

export function outlined(text: Text, lettering: Lettering): Shape {
  const polygons = glyphsOf(text, lettering).flatMap(contoursOf);
  return { type: "polygons", polygons, rule: "nonzero", fill: text.ink ?? "text" };
}

function contoursOf({ glyph, x, y, scale }: PlacedGlyph): Points[] {
  const contours: number[][] = [];
  for (const { command, args } of glyph.path.commands) {
    const points = args.map((value, at) => (at % 2 ? y - value * scale : x + value * scale));
    if (command === "moveTo") contours.push([]);
    const contour = contours[contours.length - 1];
    const isCurve = points.length > 2;
    contour.push(...(isCurve ? pointsAlong([...contour.slice(-2), ...points], TOLERANCE) : points));
  }
  return contours;
}
