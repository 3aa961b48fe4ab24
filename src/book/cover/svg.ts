/** A cover's layers, and an owner's pictures, as SVG elements. */

import { element } from "../../io/svg.ts";
import type { Box, Shape } from "../../kit/drawing.ts";
import type { Role } from "../../kit/ink.ts";
import type { CoverImage } from "./image.ts";
import { around, type Layer, middleOf, ORIGIN } from "./scene.ts";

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

export function layerElements(
  layers: readonly Layer[],
  shapeElement: (shape: Shape, colourOf: (role: Role) => string) => string,
): string {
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
      return layer.shapes.map((shape) => shapeElement(shape, layer.colourOf)).join("");
    }
    const transform = `translate(${layer.x} ${layer.y}) rotate(${layer.degrees}) scale(${layer.scale})`;
    const content = layer.layers.map(draw).join("");
    return element("g", { transform }, layer.clip ? clipped(layer.clip, content) : content);
  };
  return layers.map(draw).join("");
}

export function imageElement({ file, orientation, ...size }: CoverImage, box: Box): string {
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
