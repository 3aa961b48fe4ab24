/** `{date}` in a seed, a title or a subtitle. */

import { z } from "zod";
import type { Book } from "../book/edition.ts";

export const DATE_MARK = "{date}";
export const DATE = /\d{4}-\d\d-\d\d/;

export const dateSchema = z.iso.date("must be a day of the calendar, written as 2027-01-31");

/** The local date as `2027-01-31`, since a nightly job is scheduled by the local clock. */
export function today(now = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function dated(text: string, date: string): string {
  return text.replaceAll(DATE_MARK, date);
}

/** The date that `dated` turned `pattern` into `text` with, if there is one. */
export function dateIn(text: string | null, pattern: string | undefined): string | undefined {
  if (!pattern?.includes(DATE_MARK)) return undefined;
  const [date] = text?.slice(pattern.indexOf(DATE_MARK)).match(DATE) ?? [];
  return date && dated(pattern, date) === text ? date : undefined;
}

export function hasDatedText(book: Book): boolean {
  return JSON.stringify(datedBook(book, "")) !== JSON.stringify(datedBook(book, DATE_MARK));
}

export function datedBook(book: Book, date: string): Book {
  const { title, subtitle } = book;
  return {
    ...book,
    title: title && dated(title, date),
    subtitle: subtitle && dated(subtitle, date),
  };
}
