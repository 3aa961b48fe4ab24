/** An edition with nothing left open. */

import type { Typeface } from "../io/fonts.ts";
import type { Frame, Size, TextStyle } from "../kit/drawing.ts";
import { UserError } from "../kit/errors.ts";
import type { CoverSpecification } from "./cover/load.ts";
import type { Look } from "./designs/look.ts";
import { answersOf, type Book, type Edition, type PrintHouse } from "./edition.ts";
import type { OwnerPages } from "./owner-pages/load.ts";
import { HOUSES, type HouseRules } from "./printers.ts";
import { describeSize, INCH, parseTrim } from "./trim.ts";

export interface Lettering {
  readonly typeface: Typeface;
  readonly measure: Frame["measure"];
  /** Throws a `UserError` that names `where` if the typeface lacks a character of the text. */
  requireGlyphs(text: string, where: string, styles?: readonly Omit<TextStyle, "size">[]): void;
}

export interface Specification {
  readonly book: Book;
  readonly edition: Edition;
  readonly name: string;
  /** Where the edition stands in the config. */
  readonly key: string;
  /** One page as the reader holds it. */
  readonly trim: Size;
  /** The paper that takes two pages of a booklet. */
  readonly sheet?: Size;
  readonly house?: HouseRules;
  readonly leastPages: number;
  readonly mostPages: number;
  readonly leastType: number;
  readonly isTwoSided: boolean;
  readonly hasNameLine: boolean;
  readonly hasAnswersAtBack: boolean;
  readonly look: Look;
  /** Whether the inside has its design's colours. */
  readonly isInColour: boolean;
  readonly lettering: Lettering;
  readonly cover?: CoverSpecification;
  readonly ownerPages?: OwnerPages;
}

/** KDP's least size, and the least that UKAAF counts as large print. */
export const LEAST_TYPE = { usual: 7, largePrint: 16 };
/** From A6 to beyond A2, in points. */
const PAGE_SIDES = { least: 4 * INCH, most: 24 * INCH };
/** Trims this close, in points, are the same: A4 is listed as 8.27x11.69. */
const SAME_TRIM = 1;

export function specify(
  book: Book,
  edition: Edition,
  key: string,
  { look, lettering }: Pick<Specification, "look" | "lettering">,
): Specification {
  const { profile } = edition;
  const house: HouseRules | undefined = HOUSES[profile as PrintHouse];
  const answers = answersOf(edition);
  if (house && !house.spine && !edition.spine && edition.cover !== false) {
    throw new UserError(
      `${house.label} gives no formula for the spine. Copy its width from their cover template, ` +
        "as in `spine: 0.35`. To learn the page count first, set `cover: false`.",
      { key: `${key}.spine` },
    );
  }
  return {
    book,
    edition,
    key,
    house,
    look,
    isInColour: edition.colour ?? (profile === "home" || profile === "screen"),
    lettering,
    name: edition.name ?? profile,
    ...(house ? houseTrim(house, edition, key) : officeTrim(edition, key)),
    leastPages: house?.leastPages ?? 0,
    leastType: edition.largePrint ? LEAST_TYPE.largePrint : LEAST_TYPE.usual,
    isTwoSided: edition.twoSided ?? profile !== "screen",
    hasNameLine: edition.nameLine ?? profile === "home",
    hasAnswersAtBack: answers === "back" || answers === "both",
  };
}

/** The edition's separate answer key, which is printed in an office whatever the book is. */
export function keySpecification(spec: Specification): Specification {
  const trim = spec.sheet ? { width: spec.sheet.height, height: spec.sheet.width } : spec.trim;
  return { ...looseSheets(spec), trim };
}

/** Pages that are handed out, not bound. */
export function looseSheets(spec: Specification): Specification {
  const unbound = { house: undefined, sheet: undefined, leastPages: 0, mostPages: Infinity };
  return { ...spec, ...unbound, isTwoSided: false };
}

type Extent = Pick<Specification, "trim" | "sheet" | "mostPages">;

/** The schema has already refused a trim that cannot be read. */
function sizeOf(trim: string): Size {
  return parseTrim(trim) as Size;
}

function officeTrim({ profile, trim: typed = "A4" }: Edition, key: string): Extent {
  const paper = sizeOf(typed);
  const [short, long] = [paper.width, paper.height].sort((a, b) => a - b);
  const sheet = profile === "booklet" ? { width: long, height: short } : undefined;
  const trim = sheet ? { width: long / 2, height: short } : paper;
  if (Math.min(trim.width, trim.height) < PAGE_SIDES.least || long > PAGE_SIDES.most) {
    throw new UserError(
      `pages of ${describeSize(trim)} are out of range: each side must be 4 to 24 inches. ` +
        "Write other units out, as in 148x210mm.",
      { key: `${key}.trim` },
    );
  }
  return { trim, sheet, mostPages: Infinity };
}

function houseTrim(house: HouseRules, edition: Edition, key: string): Extent {
  const { trim: typed = "8.5x11", paper = "white" } = edition;
  const wanted = sizeOf(typed);
  const isWithin = (least: Size, most: Size): boolean =>
    (["width", "height"] as const).every(
      (side) => wanted[side] > least[side] - SAME_TRIM && wanted[side] < most[side] + SAME_TRIM,
    );
  const listed = house.listed.flatMap(({ trims, mostPages: { [paper]: mostPages } }) =>
    mostPages ? trims.map((name) => ({ name, trim: sizeOf(name), mostPages })) : [],
  );
  const found = listed.find(({ trim }) => isWithin(trim, trim));
  if (found) return { trim: found.trim, mostPages: found.mostPages };
  const { custom } = house;
  if (custom && isWithin(sizeOf(custom.least), sizeOf(custom.most[paper]))) {
    return { trim: wanted, mostPages: custom.mostPages[paper] };
  }
  const choices = custom
    ? `from ${custom.least} to ${custom.most[paper]}`
    : `of ${listed.map(({ name }) => name).join(", ")}`;
  const stock = edition.paper ? ` on ${paper} paper` : "";
  throw new UserError(
    `${house.label} does not print ${describeSize(wanted)}${stock}. Choose a trim ${choices} inches.`,
    { key: `${key}.trim` },
  );
}
