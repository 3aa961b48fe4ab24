/** `{date}` in a seed, a title or a subtitle. */

import type { Book } from "../book/edition.ts";

/** The local date as `2027-01-31`, since a nightly job is scheduled by the local clock. */
export function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function dated(text: string, date: string): string {
  return text.replaceAll("{date}", date);
}

export function datedBook(book: Book, date: string): Book {
  const { title, subtitle } = book;
  return {
    ...book,
    title: title && dated(title, date),
    subtitle: subtitle && dated(subtitle, date),
  };
}
