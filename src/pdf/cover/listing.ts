/** The front as it looks once trimmed, as a PNG for a shop's listing. */

import { outlined } from "../../book/cover/glyphs.ts";
import { layerElements } from "../../book/cover/svg.ts";
import type { Cover } from "../../book/cover/wrap.ts";
import { rasterise } from "../../io/png.ts";
import { element, shapeElement } from "../../io/svg.ts";

/** Shops let a buyer zoom into a picture of this height. */
const PIXELS_HIGH = 1600;

export function listingPng({ front, frontLayers, lettering }: Cover): Promise<Uint8Array> {
  const { x, y, width, height } = front;
  const content = layerElements(frontLayers, (shape, colourOf) =>
    shapeElement(shape.type === "text" ? outlined(shape, lettering) : shape, colourOf),
  );
  const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: `${x} ${y} ${width} ${height}` };
  return rasterise(element("svg", root, content), {
    fitTo: { mode: "height", value: PIXELS_HIGH },
  });
}
