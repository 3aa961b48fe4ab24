/** Holds a finished file against its profile. Nothing here trusts the layout that made the file. */

import {
  BARCODE,
  BLEED,
  COVER_SAFETY,
  type HouseRules,
  leastGutter,
  MOST_FILE_MEGABYTES,
  OFFICE_MARGIN,
} from "../../book/printers.ts";
import { LEAST_TYPE, type Specification } from "../../book/specification.ts";
import { INCH, inches } from "../../book/trim.ts";
import { MEGABYTE } from "../../io/files.ts";
import { type Check, type Limit, least, measure, most } from "./checks.ts";
import { type Inspection, inspect } from "./inspection.ts";
import type { Extent } from "./survey.ts";

const LIGHTEST_GREY_PERCENT = 10;
const MOST_BLANKS_IN_A_ROW = 2;

export function preflightInterior(pdf: Buffer, spec: Specification): Check[] {
  const file = inspect(pdf);
  const { house } = spec;
  const hasColours = spec.isInColour && Object.keys(spec.look.colours).length > 0;
  const limits: Limit[] = [
    ...letteringGauges(spec),
    ...(hasColours ? [] : [most("colour but black ink", 0, "", (page) => page.colours)]),
    least("margins", house?.leastMargin ?? OFFICE_MARGIN, "in", ({ painted, trim, media }) =>
      Math.min(...Object.values(marginsOf(painted, trim ?? media))),
    ),
    ...(house ? bindingGauges(house, spec, file.pageCount) : []),
  ];
  const bound = house ? [pageCount(file, spec), ...fileChecks(file, house)] : [];
  return [fontsEmbedded(file), ...bound, ...measure(file, limits)];
}

/** `spine` is in points. */
export function preflightCover(
  pdf: Buffer,
  spec: Specification,
  house: HouseRules,
  spine: number,
): Check[] {
  const file = inspect(pdf);
  const { width, height } = spec.trim;
  const bleed = BLEED * INCH;
  const fold = bleed + width;
  const right = fold - BARCODE.inset * INCH;
  const bottom = bleed + BARCODE.inset * INCH;
  const barcode = {
    left: right - BARCODE.width * INCH,
    right,
    bottom,
    top: bottom + BARCODE.height * INCH,
  };
  const limits = [
    // The spine of a large-print book may be too thin for large type.
    ...letteringGauges({ ...spec, leastType: LEAST_TYPE.usual }),
    most("error in the cover's size", 0, "in", ({ media }) =>
      sizeError(media, 2 * fold + spine, height + 2 * bleed),
    ),
    least("text inside the trim", COVER_SAFETY, "in", ({ texts, trim, media }) =>
      Math.min(...Object.values(marginsOf(texts, trim ?? media))),
    ),
    most(
      "text in the barcode area",
      0,
      "",
      ({ texts }) => texts.filter((text) => overlap(text, barcode)).length,
    ),
    most(
      "total ink outside pictures",
      100 * (house.mostInk ?? 4),
      "%",
      (page) => 100 * page.mostInk,
    ),
  ];
  return [fontsEmbedded(file), ...fileChecks(file, house), ...measure(file, limits)];
}

function letteringGauges({ leastType, house }: Specification): Limit[] {
  return [
    least("type size", leastType, "pt", (page) => page.leastType),
    most("missing glyph", 0, "", (page) => page.missingGlyphs),
    ...(house ? [least("line weight", house.leastLine, "pt", (page) => page.leastLine)] : []),
  ];
}

function bindingGauges(house: HouseRules, { trim }: Specification, pages: number): Limit[] {
  let blanks = 0;
  const onLastPage = most("mark on the last page", 0, "", ({ number, painted }) =>
    number === pages ? painted.length : 0,
  );
  return [
    least("gutter", leastGutter(house, pages), "in", (page) => {
      const { left, right } = marginsOf(page.painted, page.trim ?? page.media);
      return page.number % 2 === 1 ? left : right;
    }),
    most("error in the TrimBox", 0, "in", (page) =>
      page.trim ? sizeError(page.trim, trim.width, trim.height) : inches(trim.height),
    ),
    least("lightest grey", LIGHTEST_GREY_PERCENT, "%", (page) => 100 * page.lightestGrey),
    most("blank pages in a row", MOST_BLANKS_IN_A_ROW, "", ({ painted }) => {
      blanks = painted.length === 0 ? blanks + 1 : 0;
      return blanks;
    }),
    ...(house.endsBlank ? [onLastPage] : []),
  ];
}

/** In inches, from each edge of `box` to the nearest mark. */
function marginsOf(marks: readonly Extent[], box: Extent): Extent {
  const nearest = (distance: (mark: Extent) => number): number =>
    inches(marks.reduce((best, mark) => Math.min(best, distance(mark)), Infinity));
  return {
    left: nearest((mark) => mark.left - box.left),
    right: nearest((mark) => box.right - mark.right),
    top: nearest((mark) => box.top - mark.top),
    bottom: nearest((mark) => mark.bottom - box.bottom),
  };
}

function sizeError({ left, right, top, bottom }: Extent, width: number, height: number): number {
  return inches(Math.max(Math.abs(right - left - width), Math.abs(top - bottom - height)));
}

function overlap(one: Extent, other: Extent): boolean {
  const across = one.left < other.right && other.left < one.right;
  return across && one.bottom < other.top && other.bottom < one.top;
}

function fontsEmbedded({ unembeddedFonts }: Inspection): Check {
  const found = unembeddedFonts === 0 ? "all" : `${unembeddedFonts} missing`;
  return { rule: "fonts embedded", passed: unembeddedFonts === 0, found };
}

function pageCount({ pageCount: pages }: Inspection, spec: Specification): Check {
  return {
    rule: `page count: even, from ${spec.leastPages} to ${spec.mostPages}`,
    passed: pages % 2 === 0 && pages >= spec.leastPages && pages <= spec.mostPages,
    found: `${pages}`,
  };
}

function fileChecks(file: Inspection, { needsPdfX }: HouseRules): Check[] {
  const noneOf = (rule: string, found: readonly string[]): Check => ({
    rule,
    passed: found.length === 0,
    found: found.join(", ") || "none",
  });
  const absent = (rule: string, entries: readonly string[]): Check =>
    noneOf(rule, entries.filter(file.has));
  const megabytes = file.bytes / MEGABYTE;
  const keys = ["GTS_PDFXVersion", "OutputIntents", "Title", "ModDate", "Trapped", "TrimBox"];
  const pdfX = [
    noneOf(
      "no PDF/X-1a key missing (conformance itself is not validated)",
      keys.filter((key) => !file.has(key)),
    ),
    absent("no RGB picture", ["ColorSpace /DeviceRGB"]),
  ];
  return [
    absent("no transparency", ["SMask", "ca", "CA", "S /Transparency"]),
    absent("no bookmark or annotation", ["Outlines", "Annots"]),
    {
      rule: `file size: at most ${MOST_FILE_MEGABYTES} MB`,
      passed: megabytes <= MOST_FILE_MEGABYTES,
      found: `${megabytes.toFixed(1)} MB`,
    },
    ...(needsPdfX ? pdfX : []),
  ];
}
