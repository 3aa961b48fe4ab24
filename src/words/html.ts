/** HTML in a word or a clue, as the plain text that a book prints. */

import { decodeHTMLStrict } from "entities/decode";

const BREAKS = "br|p|div|center|li|ul|ol|tr|td|th|h[1-6]|hr|blockquote";
const INLINE =
  "[abisuq]|em|strong|span|font|su[pb]|small|big|mark|tt|code|cite|strike|del|ins|abbr|nobr|img|o:p";
const BREAK = new RegExp(`^(?:${BREAKS})$`, "i");

/**
 * Gives a tag's slash, its name and the rest. Only HTML's own names count, with well-formed
 * attributes: neither `<gasp>` nor `a <b and c> d` holds a tag.
 */
export const TAG = new RegExp(
  `<(/?)(${BREAKS}|${INLINE})((?:\\s{1,9}[\\w:-]{1,40}=[^<>]+)?\\s{0,9}/?)>`,
  "gi",
);

const SCRIPTS = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹", sub: "₀₁₂₃₄₅₆₇₈₉" };

/** Without its place above the line, the 2 of x² would say something else. */
export function scripted(text: string, script: keyof typeof SCRIPTS): string {
  return text.replace(/\d/g, (digit) => SCRIPTS[script][Number(digit)]);
}

/** A picture gives way to its description. */
export function htmlToText(html: string): string {
  const text = html
    .replace(/<(su[pb])>(\d{1,9})<\/\1>/gi, (_, tag, digits) => scripted(digits, tag.toLowerCase()))
    .replace(TAG, (_, __, name, rest) =>
      BREAK.test(name) ? " " : (/\balt=(["'])(.*?)\1/.exec(rest)?.[2] ?? ""),
    );
  return decodeHTMLStrict(text);
}
