/** A design as data: everything that tells one book's look from another's. */

import type { FontFamily } from "../../io/fonts.ts";
import type { Role } from "../../kit/ink.ts";

export const DESIGN_NAMES = ["plain", "classic", "modern", "kids"] as const;
export type DesignName = (typeof DESIGN_NAMES)[number];

/** The parts of a design that are chosen from a list. The pages draw each choice. */
export const STYLES = {
  titlePage: ["field", "framed", "block", "parade"],
  /** The titles of sections and of the other parts. */
  titles: ["rule", "flourish", "band", "wave"],
  contents: ["ruled", "leaders", "numbered", "bubbles"],
  /** Above each puzzle and each answer. */
  headings: ["line", "centred", "tab", "bubble"],
  gradeMark: ["dots", "diamonds", "bars", "stars"],
  folio: ["head", "centred", "corner", "bubble"],
  /** Round each puzzle. */
  frame: ["none", "line", "double", "rounded", "dashed"],
  ornament: ["curves", "diamonds", "tiles", "pictures", "none"],
  /** The ends and bends of a maze's walls. */
  corners: ["square", "round"],
} as const;

export type Styles = { readonly [Part in keyof typeof STYLES]: (typeof STYLES)[Part][number] };

/** Only `regular` is needed. */
export type FontFiles = Readonly<
  { regular: string } & Partial<Record<"bold" | "italic" | "boldItalic", string>>
>;
export type FontSource = FontFamily | FontFiles;

export type Margins = Readonly<Record<"top" | "bottom" | "inside" | "outside", number>>;

type ByRole<Value> = Readonly<Partial<Record<Role, Value>>>;

export interface Look extends Styles {
  /** The bundled design that it is, or that it started from. */
  readonly name: DesignName;
  readonly fonts: { readonly text: FontSource; readonly display: FontSource };
  /** The size of rules, captions and other prose, as a multiple of the plain design's. */
  readonly proseScale: number;
  /** In points. Those left out follow the trim and the printer. */
  readonly margins: Partial<Margins>;
  /** The weight of a role's lines, as a multiple of what its kind drew. */
  readonly weights: ByRole<number>;
  /** Where they differ from `PLAIN_INKS`. */
  readonly inks: ByRole<number>;
  /** As `#rrggbb`, for editions in colour. A role without one keeps its grey. */
  readonly colours: ByRole<string>;
}
