/** What a finished file shows, found from its bytes alone. */

import { numbersAt, type PdfObjects, readObjects } from "./objects.ts";
import { type Extent, type Survey, surveyContent } from "./survey.ts";

export interface InspectedPage extends Survey {
  /** From 1. */
  readonly number: number;
  readonly media: Extent;
  readonly trim?: Extent;
}

export interface Inspection {
  readonly bytes: number;
  readonly pageCount: number;
  /** Surveyed one at a time. */
  pages(): Iterable<InspectedPage>;
  readonly unembeddedFonts: number;
  /** Whether any dictionary has this key, or this key and value such as `Subtype /Link`. */
  has(entry: string): boolean;
}

export function inspect(pdf: Buffer): Inspection {
  const objects = readObjects(pdf);
  const { sources, pages } = objects;
  // pdfkit starts a line with each key, and escapes the line ends in users' text.
  const count = (entry: string): number => {
    const pattern = new RegExp(`^/${entry}\\b`, "m");
    return sources.filter((source) => pattern.test(source)).length;
  };
  const fonts = count("Type /Font") - count("Subtype /Type0");
  return {
    bytes: pdf.length,
    pageCount: pages.length,
    unembeddedFonts: fonts - count("FontFile[23]"),
    has: (entry) => count(entry) > 0,
    pages: () => inspectPages(objects),
  };
}

function* inspectPages({ sources, pages, stream }: PdfObjects): Generator<InspectedPage> {
  const follow = (source: string, key: string): string => sources[numbersAt(source, key)[0]] ?? "";
  const widths = new Map<string, number[]>();
  for (const [at, object] of pages.entries()) {
    const page = sources[object];
    const widthsOf = (name: string): number[] => {
      const known = widths.get(name);
      if (known) return known;
      const font = follow(follow(follow(page, "Resources"), name), "DescendantFonts");
      // The list starts with the number of its first glyph.
      const found = numbersAt(font, "W").slice(1);
      widths.set(name, found);
      return found;
    };
    const trim = numbersAt(page, "TrimBox");
    yield {
      ...surveyContent(stream(numbersAt(page, "Contents")[0]), widthsOf),
      number: at + 1,
      media: extentOf(numbersAt(page, "MediaBox")),
      trim: trim.length > 0 ? extentOf(trim) : undefined,
    };
  }
}

function extentOf([left, bottom, right, top]: readonly number[]): Extent {
  return { left, bottom, right, top };
}
