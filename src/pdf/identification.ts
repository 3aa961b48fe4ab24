/** What a PDF says about itself: its title, its boxes, and the keys of PDF/X. */

import type { Specification } from "../book/specification.ts";
import type { Box, Size } from "../kit/drawing.ts";
import { openDocument } from "./document.ts";

/** pdfkit writes a text as a name, and a `String` object as a text. */
function pdfText(text: string): object {
  return Object(text);
}

/** In the document's information pdfkit quotes every text, but writes other objects as they print. */
function pdfName(name: string): object {
  return { [Symbol.toStringTag]: "Name", toString: () => `/${name}` };
}

type Dictionary = Record<string, unknown>;

export function openEdition(spec: Specification, title: string): PDFKit.PDFDocument {
  const { book, edition, house, lettering, sheet } = spec;
  // KDP asks for a file without metadata.
  const names =
    edition.profile === "kdp" ? {} : { Title: title, ...(book.author && { Author: book.author }) };
  const date = book.year && { CreationDate: new Date(Date.UTC(book.year, 0)) };
  const doc = openDocument(lettering.typeface, {
    lang: book.language,
    info: { ...names, ...date },
  });
  const catalogue = (doc as unknown as { _root: { data: Dictionary } })._root.data;
  if (house?.needsPdfX) declarePdfX(doc, catalogue);
  if (sheet && (edition.sheetOrder ?? "duplex") === "duplex") {
    catalogue.ViewerPreferences = doc.ref({ Duplex: "DuplexFlipShortEdge", PrintScaling: "None" });
  }
  return doc;
}

/** A registered printing condition needs no embedded colour profile. */
function declarePdfX(doc: PDFKit.PDFDocument, catalogue: Dictionary): void {
  Object.assign(doc.info, {
    ModDate: doc.info.CreationDate,
    Trapped: pdfName("False"),
    GTS_PDFXVersion: "PDF/X-1:2001",
    GTS_PDFXConformance: "PDF/X-1a:2001",
  });
  catalogue.OutputIntents = [
    {
      Type: "OutputIntent",
      S: "GTS_PDFX",
      OutputConditionIdentifier: pdfText("CGATS TR 001"),
      OutputCondition: pdfText("SWOP"),
      RegistryName: pdfText("http://www.color.org"),
    },
  ];
}

export function addSheet(doc: PDFKit.PDFDocument, { width, height }: Size, trim?: Box): void {
  doc.addPage({ size: [width, height], margin: 0 });
  const page = doc.page.dictionary.data as unknown as Dictionary;
  // pdfkit always writes this key of PDF 1.6, which has no place in a file of version 1.3.
  delete page.UserUnit;
  if (!trim) return;
  page.BleedBox = [0, 0, width, height];
  page.TrimBox = [trim.x, height - trim.y - trim.height, trim.x + trim.width, height - trim.y];
}
