/** What a design's cover layout is given, and what it gives back. */

import type { Box, Size } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import type { Colour, Scheme } from "./colours.ts";
import type { Copy } from "./copy.ts";
import type { CoverImage } from "./image.ts";
import type { CoverPicture } from "./pictures.ts";
import type { Sample } from "./samples.ts";
import type { Layer } from "./scene.ts";
import type { Align } from "./type.ts";

/** The front or the back, in points from the top left of its trim. */
export interface Panel {
  readonly design: Design;
  readonly trim: Size;
  /** With the bleed, which the side at the spine lacks. */
  readonly whole: Box;
  /** Where type may stand. */
  readonly safe: Box;
  /** A hundredth of the width of an upright book, so that a layout serves every trim. */
  readonly unit: number;
  /** Under 1 where the front's lines must be smaller than the layout would like. */
  readonly typeScale: number;
  readonly scheme: Scheme;
  readonly copy: Copy;
  /** The best first. The front shows the first `shown`, and the back some of the rest. */
  readonly samples: readonly Sample[];
  readonly shown: number;
  readonly pictures: readonly CoverPicture[];
  /** In place of the samples. */
  readonly image?: CoverImage;
}

export interface CoverLayout {
  readonly colour: Colour;
  readonly accent: Colour;
  /** Names of bundled pictures, for an owner who chooses none. */
  readonly pictures: readonly string[];
  readonly align: Align;
  /** Of cards and plates, in units. */
  readonly cornerRadius: number;
  front(panel: Panel): Layer[];
  /** What lies behind the back's text, the colour that the text stands on, and its room. */
  back(panel: Panel): { readonly layers: Layer[]; readonly paper: Colour; readonly room: Box };
}
