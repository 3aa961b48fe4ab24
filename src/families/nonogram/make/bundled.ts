/** The cells of a bundled picture. They follow from the rendition alone, so they are the ones chosen. */

import { cropped, sizeOf } from "../../../art/silhouette.ts";
import { stepBudget } from "../../../kit/budget.ts";
import type { Size } from "../../../kit/drawing.ts";
import type { Gallery } from "../../../kit/gallery.ts";
import type { Mask } from "../../../kit/supplies.ts";
import type { Rendition } from "../pictures/collection.ts";
import { type Mended, mended } from "./mending.ts";
import { enlarged, pixelated, spanIn } from "./pixelate.ts";
import { type NonogramRating, ratePicture } from "./rating.ts";

export interface RatedPicture extends Mended {
  readonly rating: NonogramRating;
}

/** A slot may look through hundreds before one has its grade, and the next slot through the same. */
const pictures = new WeakMap<Rendition, RatedPicture>();

export function pictureOf(rendition: Rendition, gallery: Gallery): RatedPicture {
  const known = pictures.get(rendition);
  if (known) return known;
  const mask = maskOf(rendition, gallery);
  const sketch =
    rendition.art === "pixels" ? enlarged(mask, 1) : pixelated(mask, spanOf(rendition, gallery));
  const found = mended(sketch, true, stepBudget(Infinity));
  if (!found) throw new Error(`${rendition.name} cannot be mended at size ${rendition.side}.`);
  const picture = { ...found, rating: ratePicture(found.rows) };
  pictures.set(rendition, picture);
  return picture;
}

export function spanOf(rendition: Rendition, gallery: Gallery): Size {
  const square = { width: rendition.side, height: rendition.side };
  return rendition.art === "pixels" ? square : spanIn(sizeOf(maskOf(rendition, gallery)), square);
}

const trimmed = new WeakMap<Mask, Mask>();

function maskOf(rendition: Rendition, gallery: Gallery): Mask {
  if (rendition.art === "pixels") return rendition;
  const { art, name } = rendition;
  const whole = art === "icon" ? gallery.icon(name) : gallery.silhouette(name, "detailed");
  const mask = trimmed.get(whole) ?? cropped(whole.rows) ?? whole;
  trimmed.set(whole, mask);
  return mask;
}
