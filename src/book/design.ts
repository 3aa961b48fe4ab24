/** The margins, sizes of type and inks that follow from an edition and its page count. */

import { gallery } from "../art/pictures/gallery.ts";
import type { FontFamily } from "../io/fonts.ts";
import { syllablesOf } from "../io/hyphenation.ts";
import type { Frame } from "../kit/drawing.ts";
import type { Inks } from "../kit/ink.ts";
import { localeOf } from "../kit/language.ts";
import { inksOf } from "./designs/inks.ts";
import type { Look, Margins } from "./designs/look.ts";
import type { Show } from "./edition.ts";
import { leastGutter, OFFICE_MARGIN } from "./printers.ts";
import type { Specification } from "./specification.ts";
import { BOOK_TEXT, type BookWords } from "./text/index.ts";
import { INCH } from "./trim.ts";

export interface Design {
  readonly spec: Specification;
  /** Its name, its styles, and its colours whether or not this edition prints them. */
  readonly look: Look;
  readonly say: BookWords;
  readonly show: Show;
  /** From the trim to the nearest ink. */
  readonly margins: Margins;
  /** The band at the top or the foot that holds the running head and the page number. */
  readonly folioHeight: number;
  /** The page without that band. */
  readonly body: Frame;
  readonly type: Readonly<Record<"tiny" | "small" | "text" | "heading" | "display", number>>;
  /** How dark each role prints. */
  readonly inks: Inks;
  /** The colours of the inside, which are none in a black edition. */
  readonly colours: Look["colours"];
}

/** Beyond a printer's least, in inches: for the shift of the knife, and for a pencil at the fold. */
const SPARE = { edge: 0.04, gutter: 0.2 };
/** Thinner lines break up on an office printer. */
const LEAST_OFFICE_LINE = 0.5;
/** Wide faces are set smaller, to look as large as Source Sans and to take no more room. */
const TEXT_SCALES: Partial<Record<FontFamily, number>> = { literata: 0.91, inter: 0.9 };

export function designOf(spec: Specification, pages: number): Design {
  const { trim, leastType, edition, book, look } = spec;
  const margins = marginsOf(spec, pages);
  // 0 for a pocket book and 1 for a full sheet.
  const largeness = Math.min(1, Math.max(0, (Math.min(trim.width, trim.height) - 360) / 235));
  const size = (pocket: number, sheet: number, largePrint: number): number =>
    edition.largePrint ? largePrint : Math.round(2 * (pocket + largeness * (sheet - pocket))) / 2;
  const scale = edition.largePrint || edition.font || book.font ? 1 : textScaleOf(look);
  const type = {
    tiny: leastType,
    small: Math.max(leastType, scale * size(8, 9, 16)),
    text: edition.largePrint ? 16 : look.proseScale * size(10, 11.5, 16),
    heading: size(13, 16, 20),
    display: Math.max(size(22, 32, 0), edition.largePrint ? 26 + 6 * largeness : 0),
  };
  const inks = inksOf(look, spec.isInColour);
  const { colours: all } = look;
  const colours = !spec.isInColour ? {} : edition.largePrint ? { ...all, muted: all.text } : all;
  const folioHeight = size(8, 9, 16) + size(12, 18, 12);
  return {
    spec,
    look,
    colours,
    margins,
    folioHeight,
    type,
    show: { ids: true, grades: true, about: true, credit: true, ...book.show },
    say: BOOK_TEXT.in(book),
    inks: edition.largePrint ? { ...inks, muted: inks.text } : inks,
    body: {
      width: trim.width - margins.inside - margins.outside,
      height: trim.height - margins.top - margins.bottom - folioHeight,
      ...localeOf(book),
      typeSize: scale * size(9.5, 10.5, 16),
      leastType,
      leastLine: Math.max(spec.house?.leastLine ?? 0, LEAST_OFFICE_LINE),
      mayContinue: true,
      gallery,
      syllablesOf,
      measure: spec.lettering.measure,
    },
  };
}

function textScaleOf({ fonts: { text } }: Look): number {
  return (typeof text === "string" && TEXT_SCALES[text]) || 1;
}

/** An owner's margins hold down to the least that the printer takes. */
function marginsOf(spec: Specification, pages: number): Margins {
  const { house, look } = spec;
  const usual = usualMargins(spec, pages);
  const edge = house?.leastMargin ?? OFFICE_MARGIN;
  const gutter = house ? leastGutter(house, pages) : edge;
  const side = (name: keyof Margins, leastInches: number): number =>
    Math.max(look.margins[name] ?? usual[name], (leastInches + SPARE.edge) * INCH);
  return {
    top: side("top", edge),
    bottom: side("bottom", edge),
    inside: side("inside", gutter),
    outside: side("outside", edge),
  };
}

function usualMargins({ trim, house }: Specification, pages: number): Margins {
  const least = house ? (house.leastMargin + SPARE.edge) * INCH : 0;
  const outside = Math.max(least, 0.42 * INCH, 0.078 * Math.min(trim.width, trim.height));
  const top = Math.max(least, 0.42 * INCH, 0.85 * outside);
  if (!house) return { top, bottom: top, inside: outside, outside };
  const gutter = leastGutter(house, pages);
  const spare = gutter >= 1 ? SPARE.edge : SPARE.gutter;
  // The inside margin grows with the outer one, so that it is always the wider.
  const inside = (gutter + spare) * INCH + Math.max(0, outside - 0.5 * INCH);
  return { top, bottom: top, inside, outside };
}
