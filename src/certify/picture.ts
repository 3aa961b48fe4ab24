/** A puzzle drawn by itself, on a sheet as large as it needs. */

import { gallery } from "../art/pictures/gallery.ts";
import { measureBundled } from "../io/fonts.ts";
import { syllablesOf } from "../io/hyphenation.ts";
import type { Drawing, Fitted, Frame } from "../kit/drawing.ts";
import { UserError } from "../kit/errors.ts";
import type { Language } from "../kit/language.ts";

/** The text area of an A4 page, in points. Larger sheets keep its shape. */
const FIRST_SHEET = { width: 490, height: 700 };
const GROWTH = 1.25;
/** Seven metres wide: room for a grid of 1000 x 1000 cells. */
const MOST_SCALE = 40;

export function sheet(language: Language = "en", scale = 1): Frame {
  return {
    width: FIRST_SHEET.width * scale,
    height: FIRST_SHEET.height * scale,
    language,
    typeSize: 10.5,
    leastType: 6,
    leastLine: 0.5,
    mayContinue: false,
    gallery,
    syllablesOf,
    measure: measureBundled,
  };
}

/** What `draw` makes of the smallest sheet that it fits. */
export function onSmallestSheet(draw: (frame: Frame) => Fitted, language?: Language): Drawing {
  for (let scale = 1; ; scale *= GROWTH) {
    const fitted = draw(sheet(language, scale));
    if (fitted.status === "drawn") return fitted.drawings[0];
    if (scale > MOST_SCALE) throw new UserError(`it is too large to draw: ${fitted.reason}`);
  }
}
