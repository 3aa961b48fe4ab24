/** The puzzles that a picture offers a slot, the most fitting first. Each is made when it is reached. */

import { sizeOf } from "../../../art/silhouette.ts";
import type { Budget } from "../../../kit/budget.ts";
import type { Size } from "../../../kit/drawing.ts";
import { type Gallery, ICON_CREDIT, PICTURE_CREDIT } from "../../../kit/gallery.ts";
import type { Mask } from "../../../kit/supplies.ts";
import type { Rendition } from "../pictures/collection.ts";
import { pictureOf, type RatedPicture, spanOf } from "./bundled.ts";
import { mended } from "./mending.ts";
import { centred, enlarged, pixelated, type Sketch, spanIn } from "./pixelate.ts";
import { ratePicture } from "./rating.ts";
import { type NonogramSettings, SIDES } from "./settings.ts";

/** Its rows are those of the whole grid. */
export interface Offer extends RatedPicture {
  readonly credits?: readonly string[];
}

/** Where no size is asked for: the sizes that suit a grade, then those that will do. */
const USUAL_SIDES = {
  easy: [[10, 15], [20], [25], [30]],
  medium: [[15, 20], [25], [10, 30]],
  hard: [[20, 25], [15, 30], [10]],
  any: [[15, 20], [25], [10, 30]],
};
/** An owner's picture has not been looked at, so it gets more cells to show itself in. */
const OWN_SIDES = {
  easy: [15, 20, 25, 30, 10],
  medium: [20, 25, 15, 30, 10],
  hard: [25, 30, 20, 15, 10],
  any: [20, 25, 30, 15, 10],
};
/** The lines of a grid are heavy at every fifth. */
const BLOCK = 5;
/** A bundled picture leaves at most so many lines blank one way, and fills this share the other. */
const FIT = { spare: 2, share: 0.65 };

const CREDITS = { icon: [ICON_CREDIT], silhouette: [PICTURE_CREDIT], pixels: undefined };

/** How well a rendition's size suits the slot: 0 is best, and -1 will not do. */
export function rankOf({ side }: Rendition, { grade, width, height }: NonogramSettings): number {
  if (!width || !height) return USUAL_SIDES[grade ?? "any"].findIndex((it) => it.includes(side));
  const spare = Math.max(width, height) - side;
  return spare >= 0 && side >= Math.min(width, height) - FIT.spare ? spare : -1;
}

export function bundledOffer(
  rendition: Rendition,
  settings: NonogramSettings,
  gallery: Gallery,
): Offer | undefined {
  const span = spanOf(rendition, gallery);
  const grid = gridFor(span, settings);
  const spare = Math.min(grid.width - span.width, grid.height - span.height);
  const share = Math.min(span.width / grid.width, span.height / grid.height);
  if (spare < 0 || spare > FIT.spare || (share < FIT.share && !settings.picture)) return undefined;
  const picture = pictureOf(rendition, gallery);
  return { ...picture, rows: centred(picture.rows, grid), credits: CREDITS[rendition.art] };
}

export function* ownOffers(
  mask: Mask,
  settings: NonogramSettings,
  budget: Budget,
): Generator<Offer> {
  const maySuppose = settings.grade === undefined || settings.grade === "hard";
  for (const sketch of sketchesOf(mask, settings)) {
    if (budget.left < 0) return;
    const found = mended(sketch, maySuppose, budget);
    if (!found?.rows.join("").includes("#")) continue;
    const rows = centred(found.rows, gridFor(sketch, settings));
    yield { ...found, rows, rating: ratePicture(rows) };
  }
}

/** A picture that is no finer than its grid is pixel art, and keeps its cells. */
function* sketchesOf(mask: Mask, { grade, width, height }: NonogramSettings): Generator<Sketch> {
  const own = sizeOf(mask);
  if (width && height) {
    const factor = Math.floor(Math.min(width / own.width, height / own.height));
    yield factor > 0 ? enlarged(mask, factor) : pixelated(mask, spanIn(own, { width, height }));
  } else if (Math.max(own.width, own.height) <= SIDES.most) {
    yield enlarged(mask, 1);
  } else {
    for (const side of OWN_SIDES[grade ?? "any"]) {
      yield pixelated(mask, spanIn(own, { width: side, height: side }));
    }
  }
}

function gridFor(span: Size, { width, height }: NonogramSettings): Size {
  const inBlocks = (cells: number): number => BLOCK * Math.ceil(cells / BLOCK);
  return { width: width ?? inBlocks(span.width), height: height ?? inBlocks(span.height) };
}
