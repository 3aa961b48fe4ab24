/** Small pictures on a cover: bundled ones in colour, or the owner's on a white card. */

import { filled, scaleToFit } from "../../art/picture.ts";
import type { Box, Shape } from "../../kit/drawing.ts";
import type { Picture } from "../../kit/gallery.ts";
import { WHITE } from "./colours.ts";
import type { CoverImage } from "./image.ts";
import { around, block, group, inked, inset, type Layer, middleOf } from "./scene.ts";

export type CoverPicture = Picture | CoverImage;

/** The white edge, as a share of the picture's room. It sets any colour off from any ground. */
const EDGE = 0.035;

export function isBundled(picture: CoverPicture): picture is Picture {
  return "coloured" in picture;
}

export function sticker(picture: CoverPicture, room: Box, degrees = 0): Layer {
  const edge = EDGE * Math.min(room.width, room.height);
  const art = isBundled(picture) ? picture.coloured : picture;
  const scale = scaleToFit(art, inset(room, edge));
  const box = around({ x: 0, y: 0 }, art.width * scale, art.height * scale);
  const pose = { ...middleOf(room), degrees };
  if (!isBundled(picture)) {
    const card = block(WHITE, inset(box, -edge), edge);
    return group(pose, [card, { type: "image", image: picture, box }]);
  }
  const layers = picture.coloured.layers.map(({ colour, outlines }) => ({
    colour,
    shape: filled(outlines, scale, "mark"),
  }));
  const stroke = { width: Math.max(1, 2 * edge), cap: "round" } as const;
  const halo = layers.map(({ shape }) => ({ ...shape, stroke }) as Shape);
  const painted = layers.map(({ colour, shape }) => inked(colour, [shape]));
  return group(pose, [group({ x: box.x, y: box.y }, [inked(WHITE, halo), ...painted])]);
}
