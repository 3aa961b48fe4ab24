/** ISBNs as people type them: with a label, with any dashes or spaces, with 10 digits or 13. */

import { z } from "zod";
import { text } from "../../kit/params.ts";

const LABEL = /^ISBN(?:[\s-]?1[03](?=[:\s]))?:?\s*/i;

function digitsOf(typed: string): string {
  return typed.replace(/[\s\p{Pd}]/gu, "").toUpperCase();
}

function checkDigit(body: string): string {
  const sum = (weight: (at: number) => number): number =>
    [...body].reduce((total, digit, at) => total + Number(digit) * weight(at), 0);
  return body.length === 9
    ? "0123456789X"[sum((at) => at + 1) % 11]
    : String((10 - (sum((at) => (at % 2 ? 3 : 1)) % 10)) % 10);
}

function faultOf(typed: string): string | undefined {
  const digits = digitsOf(typed);
  if (!/^(\d{9}[\dX]|97[89]\d{10})$/.test(digits)) {
    return "must have 13 digits that start with 978 or 979, or 10 digits, as in 978-0-306-40615-7";
  }
  if (digits.endsWith(checkDigit(digits.slice(0, -1)))) return undefined;
  return `${typed} has a wrong check digit, so one of its digits is mistyped. Copy it again`;
}

export function isbnKey(): z.ZodType<string> {
  return z.preprocess(
    (typed) => (typeof typed === "string" ? typed.trim().replace(LABEL, "") : typed),
    text(30).superRefine((typed, context) => {
      const message = faultOf(typed);
      if (message) context.addIssue({ code: "custom", message });
    }),
  );
}

/** The 13 digits of a valid ISBN's barcode. */
export function eanOf(isbn: string): string {
  const digits = digitsOf(isbn);
  const body = (digits.length === 10 ? `978${digits}` : digits).slice(0, 12);
  return body + checkDigit(body);
}
