/** The owner's text as it is printed. Pages and covers get it from here, ready to set. */

import type { Language } from "../../kit/language.ts";
import { typographic } from "../../kit/typography.ts";
import type { StoredRecord } from "../../proof/record.ts";
import type { Book, Edition } from "../edition.ts";

const BOOK_TEXTS = ["title", "subtitle", "author", "publisher", "copyright", "introduction"];
const COVER_TEXTS = [
  "title",
  "subtitle",
  "author",
  "publisher",
  "volume",
  "tagline",
  "badges",
  "headline",
  "blurb",
  "contents",
  "spineText",
];

export function typesetBook(book: Book): Book {
  return typeset(book, BOOK_TEXTS, book.language);
}

export function typesetEdition(edition: Edition, language: Language): Edition {
  const named = typeset(edition, ["pupils"], language);
  const { cover } = edition;
  return typeof cover === "object"
    ? { ...named, cover: typeset(cover, COVER_TEXTS, language) }
    : named;
}

/** A copy for the page. What is inside the puzzle is for its kind to set. */
export function typesetRecord(record: StoredRecord, language: Language): StoredRecord {
  return typeset(record, ["section", "title", "caption"], language);
}

/** Only the texts under these keys change, since others may be the names of files. */
function typeset<Fields extends object>(
  fields: Fields,
  keys: readonly string[],
  language: Language,
): Fields {
  const set = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(set);
    return typeof value === "string" ? typographic(value, language) : value;
  };
  const changed = Object.entries(fields).filter(([key]) => keys.includes(key));
  return { ...fields, ...Object.fromEntries(changed.map(([key, value]) => [key, set(value)])) };
}
