/**
 * The table that says which letters a font's glyphs stand for. pdfkit writes it as ranges, from
 * which Ghostscript misreads every letter past U+00FF, so that a book it has saved anew no longer
 * reads back. This writes one entry for each glyph.
 */

/** The members of pdfkit's embedded font that are used here. */
export interface EmbeddedFont {
  readonly document: PDFKit.PDFDocument;
  /** The code points of each glyph. */
  readonly unicode: readonly (readonly number[])[];
  toUnicodeCmap(): PDFKit.PDFKitReference;
}

/** The most that the format allows in one block. */
const BLOCK = 100;

export function writeUnicodeMap(this: EmbeddedFont): PDFKit.PDFKitReference {
  const entries = Array.from(this.unicode, (codePoints = [0], glyph) => {
    const text = Buffer.from(String.fromCodePoint(...codePoints), "utf16le").swap16();
    return `<${glyph.toString(16).padStart(4, "0")}> <${text.toString("hex")}>`;
  });
  const blocks = Array.from({ length: Math.ceil(entries.length / BLOCK) }, (_, at) => {
    const block = entries.slice(at * BLOCK, (at + 1) * BLOCK);
    return [`${block.length} beginbfchar`, ...block, "endbfchar"];
  });
  const map = this.document.ref({});
  map.end(
    [
      "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
      "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
      "1 begincodespacerange <0000> <ffff> endcodespacerange",
      ...blocks.flat(),
      "endcmap CMapName currentdict /CMap defineresource pop end end",
    ].join("\n"),
  );
  return map;
}
