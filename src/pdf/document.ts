import { deflateSync } from "node:zlib";
import PDFDocument from "pdfkit";
import { embeddableFont } from "../book/shaping.ts";
import { bundledTypeface, type Typeface } from "../io/fonts.ts";

/** Stands in for the clock, so that a book is the same bytes whenever it is printed. */
const FIXED_DATE = new Date("2000-01-01T00:00:00Z");

/** An empty document for `paint`. Add each page with `doc.addPage({ size, margin: 0 })`. */
export function openDocument(
  typeface: Typeface = bundledTypeface(),
  options: PDFKit.PDFDocumentOptions = {},
): PDFKit.PDFDocument {
  const doc = new PDFDocument({
    ...options,
    autoFirstPage: false,
    // An empty name keeps out Helvetica, which is never embedded.
    font: "",
    info: { Creator: "Puzzlepress", CreationDate: FIXED_DATE, ...options.info },
  });
  for (const weight of ["regular", "bold"] as const) {
    // pdfkit takes an open font in place of a file.
    doc.registerFont(weight, embeddableFont(typeface[weight]) as unknown as Buffer);
  }
  return doc;
}

/** The bytes written since the last call. After `doc.end()`, that is the rest of the file. */
export function drain(doc: PDFKit.PDFDocument): Buffer {
  const chunks: Buffer[] = [];
  for (let chunk = doc.read(); chunk !== null; chunk = doc.read()) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

/** On pages of mazes this is seven times as fast as pdfkit's level, for an eighth more bytes. */
const COMPRESSION_LEVEL = 1;

/** Compresses the current page, on which nothing more may be painted. */
export function sealPage(doc: PDFKit.PDFDocument): void {
  const content = doc.page.content as unknown as { buffer: Uint8Array[]; compress: boolean };
  content.buffer = [deflateSync(Buffer.concat(content.buffer), { level: COMPRESSION_LEVEL })];
  content.compress = false;
}
