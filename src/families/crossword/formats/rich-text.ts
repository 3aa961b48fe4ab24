/** Clues in HTML and in xd's markup, as the plain text that a book prints. */

import { htmlToText, scripted } from "../../../words/html.ts";

const PICTURE_NOTE = "a picture in a clue was left out, and its description kept.";

export function fromHtml(html: string, notes: Set<string>): string {
  if (/<img\s/i.test(html)) notes.add(PICTURE_NOTE);
  return htmlToText(html);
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
