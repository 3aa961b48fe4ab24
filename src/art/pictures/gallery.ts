/** The bundled pictures as kinds see them. */

import { type Gallery, PICTURE_REGION, type Picture } from "../../kit/gallery.ts";
import type { Mask } from "../../kit/supplies.ts";
import { deal } from "../deal.ts";
import { drawPicture, flipped } from "../picture.ts";
import { labelOf } from "../picture-labels.ts";
import { detailedOf, silhouetteOf } from "../picture-masks.ts";
import { namesIn } from "../picture-names.ts";
import { fitMask } from "../silhouette.ts";
import { isIcon, loadIcon } from "./icons.ts";
import { loadPicture } from "./load.ts";

/** The same name gives the same object, as with any other supply. */
function kept(maskOf: (picture: Picture) => Mask): (name: string) => Mask {
  const masks = new Map<Picture, Mask>();
  return (name) => {
    const picture = loadPicture(name);
    const mask = masks.get(picture) ?? maskOf(picture);
    masks.set(picture, mask);
    return mask;
  };
}

const MASKS = { solid: kept(silhouetteOf), detailed: kept(detailedOf) };

export const gallery: Gallery = {
  names: namesIn,
  deal,
  label: (name, language) => labelOf(isIcon(name) ? name : loadPicture(name).name, language),
  picture: loadPicture,
  silhouette: (name, style = "solid") => MASKS[style](name),
  icon: loadIcon,
  cells: (name, grid, style = "solid") => fitMask(MASKS[style](name), grid),
  draw(name, room, facing) {
    const picture = loadPicture(name);
    const line = facing === "mirrored" ? flipped(picture.line) : picture.line;
    const drawing = drawPicture({ ...picture, line }, room, "picture");
    const { width, height } = drawing;
    const unit = [width, height] as const;
    return { ...drawing, regions: [{ name: PICTURE_REGION, x: 0, y: 0, width, height, unit }] };
  },
};
