/**
 * The print houses' rules for black-and-white paperbacks. Lengths are inches. Printers change these
 * rules, and most figures were read second-hand: see docs/printing.md.
 */

import type { PrintHouse } from "./edition.ts";

export const RULES_DATE = "2026-12";

type Paper = "white" | "cream";
type MostPages = Readonly<Record<Paper, number>>;

interface TrimGroup {
  readonly trims: readonly string[];
  /** Only for the papers that these trims come in. */
  readonly mostPages: Partial<MostPages>;
}

export interface HouseRules {
  readonly label: string;
  readonly listed: readonly TrimGroup[];
  /** Where unlisted trims are taken: from the least to the most width and height. */
  readonly custom?: {
    readonly least: string;
    readonly most: Readonly<Record<Paper, string>>;
    readonly mostPages: MostPages;
  };
  readonly leastPages: number;
  /** At the top, bottom and outer edge. */
  readonly leastMargin: number;
  /** The least inside margin, by the most pages that it serves. */
  readonly gutters: readonly (readonly [pages: number, inches: number])[];
  /** Points. */
  readonly leastLine: number;
  /** The most ink on one spot of the cover, where 1 is one solid ink. */
  readonly mostInk?: number;
  readonly bleedsAtSpine: boolean;
  readonly endsBlank: boolean;
  readonly needsPdfX: boolean;
  /** Whether the house prints the ISBN's barcode on a cover that has none. */
  readonly addsBarcode: boolean;
  /** Absent where the house gives no formula. */
  spine?(pages: number, paper: Paper): number;
  readonly spineText: { readonly leastPages: number; readonly clearance: number };
}

export const BLEED = 0.125;
/** KDP's area at the lower right of the back, which holds Ingram's smaller one too. */
export const BARCODE = { width: 2, height: 1.2, inset: 0.25 };
/** How far inside the trim a cover's text stays. */
export const COVER_SAFETY = 0.25;
/** KDP's limit, which the others' are no lower than. */
export const MOST_FILE_MEGABYTES = 650;

const KDP_SMALL_TRIMS =
  "5x8 5.06x7.81 5.25x8 5.5x8.5 6x9 6.14x9.21 6.69x9.61 7x10 7.44x9.69 7.5x9.25 8x10";
const LULU_TRIMS =
  "4.25x6.875 5x8 5.5x8.5 5.83x8.27 6x9 6.14x9.21 6.625x10.25 7x10 7.44x9.68 7.5x7.5 " +
  "8.5x8.5 8.27x11.69 8.5x11 9x7 11x8.5 11.69x8.27";

export const HOUSES: Readonly<Record<PrintHouse, HouseRules>> = {
  kdp: {
    label: "KDP",
    listed: [
      { trims: KDP_SMALL_TRIMS.split(" "), mostPages: { white: 828, cream: 776 } },
      { trims: ["8.25x6", "8.25x8.25"], mostPages: { white: 800, cream: 750 } },
      { trims: ["8.5x8.5", "8.5x11"], mostPages: { white: 590, cream: 550 } },
      { trims: ["8.27x11.69"], mostPages: { white: 780, cream: 730 } },
    ],
    // No page limit was found for custom trims, so they get the lowest of the listed ones.
    custom: {
      least: "4x6",
      most: { white: "8.5x11.69", cream: "8.5x11.69" },
      mostPages: { white: 590, cream: 550 },
    },
    leastPages: 24,
    leastMargin: 0.25,
    gutters: [
      [150, 0.375],
      [300, 0.5],
      [500, 0.625],
      [700, 0.75],
      [Infinity, 0.875],
    ],
    leastLine: 0.75,
    bleedsAtSpine: false,
    endsBlank: false,
    needsPdfX: false,
    addsBarcode: true,
    spine: (pages, paper) => pages * { white: 0.002252, cream: 0.0025 }[paper],
    spineText: { leastPages: 80, clearance: 0.0625 },
  },
  ingram: {
    label: "IngramSpark",
    // Its other standard trims all lie in the custom range.
    listed: [{ trims: ["8.27x11.69"], mostPages: { white: 1200 } }],
    custom: {
      least: "4x6",
      most: { white: "8.5x11", cream: "6.14x9.25" },
      mostPages: { white: 1200, cream: 1050 },
    },
    leastPages: 18,
    leastMargin: 0.5,
    gutters: [[Infinity, 0.5]],
    leastLine: 0.125,
    mostInk: 2.4,
    bleedsAtSpine: false,
    endsBlank: true,
    needsPdfX: true,
    addsBarcode: false,
    spineText: { leastPages: 48, clearance: 0.0625 },
  },
  lulu: {
    label: "Lulu",
    listed: [{ trims: LULU_TRIMS.split(" "), mostPages: { white: 800, cream: 800 } }],
    leastPages: 32,
    leastMargin: 0.5,
    gutters: [
      [59, 0.5],
      [150, 0.625],
      [400, 1],
      [600, 1.125],
      [Infinity, 1.25],
    ],
    leastLine: 0.125,
    mostInk: 2.7,
    bleedsAtSpine: true,
    endsBlank: false,
    needsPdfX: false,
    addsBarcode: false,
    spine: (pages) => pages / 444 + 0.06,
    spineText: { leastPages: 81, clearance: 0.125 },
  },
};

export function leastGutter({ gutters }: HouseRules, pages: number): number {
  return gutters[gutters.findIndex(([most]) => pages <= most)][1];
}

/** What KDP charges to print one copy in black ink for amazon.com, in US dollars. */
export function kdpCost(pages: number, width: number, height: number): number {
  const isLarge = width > 6.12 || height > 9;
  const byPage = 1 + pages * (isLarge ? 0.017 : 0.012);
  return Math.round(100 * (pages < 110 ? (isLarge ? 2.84 : 2.3) : byPage)) / 100;
}

/** In inches: office printers leave up to 6 mm unprinted. */
export const OFFICE_MARGIN = 0.24;
