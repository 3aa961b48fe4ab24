/** Clues in HTML and in xd's markup, as the plain text that a book prints. */

import { decodeHTMLStrict } from "entities/decode";

/** Other words in angle brackets are a clue's own, as in "<gasp>". */
const INLINE_TAG =
  /<\/?(?:[abisuq]|em|strong|big|small|su[pb]|span|font|tt|code|cite|strike|del|ins|mark|abbr|nobr)(?:\s[^<>]*)?\/?>/gi;
const BREAKING_TAG = /<\/?(?:br|p|div|li|ul|ol|center|hr|h[1-6])(?:\s[^<>]*)?\/?>/gi;

const SCRIPTS = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹", sub: "₀₁₂₃₄₅₆₇₈₉" };

const PICTURE_NOTE = "a picture in a clue was left out, and its description kept.";

/** Without its place above the line, the 2 of x² would say something else. */
function scripted(text: string, script: keyof typeof SCRIPTS): string {
  return text.replace(/\d/g, (digit) => SCRIPTS[script][Number(digit)]);
}

export function fromHtml(html: string, notes: Set<string>): string {
  const text = html
    .replace(/<(su[pb])>(\d{1,9})<\/\1>/gi, (_, tag, digits) => scripted(digits, tag.toLowerCase()))
    .replace(/<img\s[^<>]*>/gi, (tag) => {
      notes.add(PICTURE_NOTE);
      return /\balt=(["'])(.*?)\1/.exec(tag)?.[2] ?? "";
    })
    .replace(BREAKING_TAG, " ")
    .replace(INLINE_TAG, "");
  return decodeHTMLStrict(text);
}

/** Quotation marks are left alone, since many programs show ipuz texts as they are. */
export function toHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** A span such as `{/italic/}`, or a backslash outside any. Spans nest only if their marks differ. */
const XD_SPAN = /\{([\\/*_~^=@!#-])(.{0,2000}?)\1\}|\\/gs;

export function fromXdMarkup(marked: string, notes: Set<string>): string {
  return marked.replace(XD_SPAN, (_, mark: string | undefined, content: string) => {
    if (mark === undefined) {
      notes.add("a backslash was read as a line break. Write one that is meant as {\\\\\\}.");
      return " ";
    }
    if (mark === "\\") return content || " ";
    if (mark === "!") notes.add(PICTURE_NOTE);
    // A link, a picture or a colour has its attributes after a bar. An older picture is [url|text].
    const older = mark === "!" && /^!?\[[^|\]]*\|?([^|\]]*)/.exec(content);
    const shown = older ? older[1] : "@!#".includes(mark) ? content.split("|")[0].trim() : content;
    const text = fromXdMarkup(shown, notes);
    if (mark === "^" || mark === "~") return scripted(text, mark === "^" ? "sup" : "sub");
    return text;
  });
}

export function toXdMarkup(text: string): string {
  return text.replace(/\{(?=[\\/*_~^=@!#-])|\\|(?<= )~(?= |$)/g, (sign) => `{\\${sign}\\}`);
}
