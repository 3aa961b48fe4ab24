/** Reads a word list in whatever form it was typed or saved. */

import { isUtf8 } from "node:buffer";
import { decodeText, utf16Order } from "../../io/text.ts";
import { UserError } from "../../kit/errors.ts";
import type { Language, Letters } from "../../kit/language.ts";
import type { ParsedList } from "./columns.ts";
import { regularList } from "./regular-list.ts";
import { share, type Table } from "./table.ts";

/** Files that people mistake for lists, by their first bytes. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^\xd0\xcf.\xe0/, "an old or password-protected Office file"],
  [/^%PDF-/, "a PDF"],
  [/^\{\\rtf/, "rich text"],
  [/^\s*<(?:!doctype|html|\?xml)/i, "a web page or XML"],
  [/^\s*(?:\[\s*["{[]|\{\s*")/, "JSON"],
];

export function isSpreadsheet(bytes: Uint8Array): boolean {
  return opening(bytes).startsWith("PK\x03\x04");
}

export async function readWordList(
  bytes: Uint8Array,
  language: Language,
  letters?: Letters,
): Promise<ParsedList> {
  const other = OTHER_FORMATS.find(([signature]) => signature.test(opening(bytes)));
  if (other) throw new UserError(`this is ${other[1]}. Save it as plain text, CSV or .xlsx.`);
  let table: Table;
  if (isSpreadsheet(bytes)) {
    table = (await import("./sheet-table.ts")).sheetTable(bytes, language);
  } else {
    const text = textOf(bytes);
    const regular = regularList(text);
    if (regular) return regular;
    table = (await import("./text-table.ts")).textTable(text);
  }
  // The general reader takes longer to load than the short cut takes to read a whole dictionary.
  return (await import("./table-list.ts")).tableList(table, language, letters);
}

/** Read as Windows-1252, the older encodings of other alphabets give nothing but accented letters. */
function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (isUtf8(bytes) || utf16Order(bytes)) return text;
  const words = text.slice(0, 10_000).match(/[A-Za-z\xc0-\xff]{3,}/g) ?? [];
  if (share(words, (word) => !/[A-Za-z]/.test(word)) <= 0.3) return text;
  throw new UserError("its encoding is an older one for another alphabet. Save it as UTF-8.");
}

function opening(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 32));
}
