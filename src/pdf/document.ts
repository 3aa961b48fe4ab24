import { promisify } from "node:util";
import { deflate } from "node:zlib";
import PDFDocument from "pdfkit";
import { embeddableFont } from "../book/shaping.ts";
import { bundledTypeface, type Typeface } from "../io/fonts.ts";
import { CREATOR } from "./creator.ts";
import { type EmbeddedFont, writeUnicodeMap } from "./unicode-map.ts";

/** Stands in for the clock, so that a book is the same bytes whenever it is printed. */
const FIXED_DATE = new Date("2000-01-01T00:00:00Z");

interface Fonts {
  readonly typeface: Typeface;
  /** Those in use, by the names that pdfkit knows them under. */
  readonly names: Map<Buffer, string>;
}

const fonts = new WeakMap<PDFKit.PDFDocument, Fonts>();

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
    info: { Creator: CREATOR, CreationDate: FIXED_DATE, ...options.info },
  });
  fonts.set(doc, { typeface, names: new Map() });
  return doc;
}

export function typefaceOf(doc: PDFKit.PDFDocument): Typeface {
  return (fonts.get(doc) as Fonts).typeface;
}

/** A font is opened, and so embedded, only once it is used. */
export function selectFont(doc: PDFKit.PDFDocument, file: Buffer): PDFKit.PDFDocument {
  const { names } = fonts.get(doc) as Fonts;
  const name = names.get(file) ?? `font-${names.size}`;
  // pdfkit takes an open font in place of a file.
  if (!names.has(file)) doc.registerFont(name, embeddableFont(file) as unknown as Buffer);
  names.set(file, name);
  (doc.font(name) as unknown as { _font: EmbeddedFont })._font.toUnicodeCmap = writeUnicodeMap;
  return doc;
}

/** The bytes written since the last call. After `doc.end()`, that is the rest of the file. */
export function drain(doc: PDFKit.PDFDocument): Buffer {
  const chunks: Buffer[] = [];
  for (let chunk = doc.read(); chunk !== null; chunk = doc.read()) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

/** On pages of mazes this level is seven times as fast as pdfkit's, for an eighth more bytes. */
const COMPRESSION = { level: 1, chunkSize: 1 << 17 };

/**
 * Compresses the current page, on which nothing more may be painted. That is done on another thread,
 * and what it gives adds the page's content to the file, at a place that no clock decides.
 */
export function sealPage(doc: PDFKit.PDFDocument): () => Promise<void> {
  const content = doc.page.content as unknown as Stream;
  Object.assign(doc.page, { content: { end() {} } });
  const packed = promisify(deflate)(Buffer.concat(content.buffer), COMPRESSION);
  return async () => Object.assign(content, { buffer: [await packed], compress: false }).end();
}

/** The members of pdfkit's object that are used here. */
interface Stream {
  readonly buffer: readonly Uint8Array[];
  end(): void;
}
