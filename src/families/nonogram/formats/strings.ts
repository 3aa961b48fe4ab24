/** A .non file puts text in quotes, with HTML's escapes. */

import { decodeHTMLStrict } from "entities/decode";

export function quoted(text: string): string {
  return `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replace(/\s+/g, " ")}"`;
}

export function unquoted(value: string): string {
  return decodeHTMLStrict(value.replace(/^["“](.*)["”]$/, "$1"))
    .replace(/[\p{Cc}\u00a0]/gu, " ")
    .normalize("NFC")
    .trim();
}
