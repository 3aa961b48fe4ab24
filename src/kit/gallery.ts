/** The bundled pictures, as a kind is handed them in its `Supplies` and in each `Frame`. */

import type { Rows } from "../proof/grid.ts";
import type { Drawing, Points, Size } from "./drawing.ts";
import type { Language } from "./language.ts";
import type { Mask } from "./supplies.ts";

/** A puzzle that prints a bundled picture, or is made from one, lists this in its `credits`. */
export const PICTURE_CREDIT = "fluent-emoji";
/** The same for a puzzle that is made from an icon. */
export const ICON_CREDIT = "material-design-icons";
/** The region that `Gallery.draw` lays over a picture, for `Scan.picture`. */
export const PICTURE_REGION = "picture";

/** Closed outlines, filled by the even-odd rule. */
export type Outlines = readonly Points[];

/** Cropped to its ink. Later layers paint over earlier ones. */
export interface Artwork<Layer> extends Size {
  readonly layers: readonly Layer[];
}

export interface ColouredLayer {
  /** As `#rrggbb`. */
  readonly colour: string;
  readonly outlines: Outlines;
}

export interface Picture {
  readonly name: string;
  /** In one ink, for the pages. */
  readonly line: Artwork<Outlines>;
  /** For covers, and for the silhouette. */
  readonly coloured: Artwork<ColouredLayer>;
}

/** Shapes are bold enough to be filled with cells. Silhouettes are known by their outline alone. */
export type Collection = "pictures" | "shapes" | "silhouettes";

/** A `Slot` will do. */
export interface Turn {
  readonly index: number;
  readonly sectionSeed: string;
}

/** Whatever takes a `name` throws `UserError` if no picture has it. */
export interface Gallery {
  /** The names in a group, such as `animals`. Default: all. */
  names(collection: Collection, group?: string): readonly string[];
  /**
   * A slot's share of what a user has asked for: names, groups and files. Groups are shuffled and
   * lists keep their order. Nothing comes twice until all has come once.
   */
  deal(collection: Collection, sources: string | readonly string[], turn: Turn): string;
  /** What it is called, as in the middle of a sentence and with no article. */
  label(name: string, language: Language): string;
  picture(name: string): Picture;
  /** All that it covers, finely enough to be scaled to any grid. The styles are those of `cells`. */
  silhouette(name: string, style?: "solid" | "detailed"): Mask;
  /** A solid sign with its details cut out. Icons have names of their own, in `art/icon-names.ts`. */
  icon(name: string): Mask;
  /**
   * As large as fits a grid, centred, in `#` and `.`. With `detailed`, dark details such as an eye
   * are left blank.
   */
  cells(name: string, grid: Size, style?: "solid" | "detailed"): Rows;
  /** As large as fits the room, in the role `picture` and under a region of that name. */
  draw(name: string, room: Size, facing?: "as-drawn" | "mirrored"): Drawing;
}
