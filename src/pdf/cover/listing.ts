/** The front as it looks once trimmed, as a PNG for a shop's listing. */

import { outlined } from "../../book/cover/glyphs.ts";
import type { CoverImage } from "../../book/cover/image.ts";
import { around, type Layer, middleOf, ORIGIN } from "../../book/cover/scene.ts";
import type { Cover } from "../../book/cover/wrap.ts";
import { rasterise } from "../../io/png.ts";
import { element, shapeElement } from "../../io/svg.ts";
import type { Box } from "../../kit/drawing.ts";

/** Shops let a buyer zoom into a picture of this height. */
const PIXELS_HIGH = 1600;
/** What turns a JPEG upright, by its EXIF orientation from 1 to 8. */
const UPRIGHT = [
  "1 0 0 1",
  "-1 0 0 1",
  "-1 0 0 -1",
  "1 0 0 -1",
  "0 1 1 0",
  "0 1 -1 0",
  "0 -1 -1 0",
  "0 -1 1 0",
];

export function listingPng({ front, frontLayers, lettering }: Cover): Promise<Uint8Array> {
  const { x, y, width, height } = front;
  let clips = 0;
  const clipped = (box: Box, content: string): string => {
    const id = `clip${clips++}`;
    const { x, y, width, height } = box;
    const path = element("clipPath", { id }, element("rect", { x, y, width, height }));
    return path + element("g", { "clip-path": `url(#${id})` }, content);
  };
  const draw = (layer: Layer): string => {
    if (layer.type === "image") return clipped(layer.box, imageElement(layer.image, layer.box));
    if (layer.type === "shapes") {
      return layer.shapes
        .map((shape) => (shape.type === "text" ? outlined(shape, lettering) : shape))
        .map((shape) => shapeElement(shape, layer.colourOf))
        .join("");
    }
    const transform = `translate(${layer.x} ${layer.y}) rotate(${layer.degrees}) scale(${layer.scale})`;
    const content = layer.layers.map(draw).join("");
    return element("g", { transform }, layer.clip ? clipped(layer.clip, content) : content);
  };
  const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: `${x} ${y} ${width} ${height}` };
  const svg = element("svg", root, frontLayers.map(draw).join(""));
  return rasterise(svg, { fitTo: { mode: "height", value: PIXELS_HIGH } });
}

function imageElement({ file, orientation, ...size }: CoverImage, box: Box): string {
  const scale = Math.max(box.width / size.width, box.height / size.height);
  const sides = [size.width * scale, size.height * scale];
  const [width, height] = orientation > 4 ? sides.reverse() : sides;
  const place = around(ORIGIN, width, height);
  const { x, y } = middleOf(box);
  const href = `data:image/${file[0] === 0xff ? "jpeg" : "png"};base64,${file.toString("base64")}`;
  return element(
    "g",
    { transform: `matrix(${UPRIGHT[orientation - 1] ?? UPRIGHT[0]} ${x} ${y})` },
    element("rect", { ...place, fill: "#fff" }) + element("image", { ...place, href }),
  );
}
