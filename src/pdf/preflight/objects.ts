/** The objects of a PDF as we write it: one plain cross-reference table, and no object streams. */

import { inflateSync } from "node:zlib";

export interface PdfObjects {
  /** Every object's source up to its stream, by number. */
  readonly sources: readonly string[];
  /** The numbers of the pages, in order. */
  readonly pages: readonly number[];
  stream(object: number): Buffer;
}

export function readObjects(pdf: Buffer): PdfObjects {
  const table = Number(/\d+/.exec(pdf.toString("latin1", pdf.lastIndexOf("startxref")))?.[0]);
  const rows = pdf.toString("latin1", table).matchAll(/^(\d{10}) \d{5} [nf]/gm);
  const offsets = Array.from(rows, ([, offset]) => Number(offset));
  const sources = offsets.map((offset, object) => {
    if (object === 0) return "";
    const whole = pdf.subarray(offset, pdf.indexOf("\nendobj", offset));
    const end = whole.indexOf("\nstream\n");
    return whole.toString("latin1", 0, end < 0 ? whole.length : end);
  });
  const tree = sources.find((source) => /^\/Type \/Pages$/m.test(source)) ?? "";
  return {
    sources,
    pages: Array.from(tree.matchAll(/(\d+) 0 R/g), ([, page]) => Number(page)),
    stream(object) {
      const start = offsets[object] + sources[object].length + "\nstream\n".length;
      const [length] = numbersAt(sources[object], "Length");
      return inflateSync(pdf.subarray(start, start + length));
    },
  };
}

/** The numbers after a key, through any opening brackets. A reference gives its object first. */
export function numbersAt(source: string, key: string): number[] {
  const value = new RegExp(`/${key} ([-\\d.[ ]+)`).exec(source)?.[1] ?? "";
  return value.match(/[-\d.]+/g)?.map(Number) ?? [];
}
