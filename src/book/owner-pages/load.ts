/** Reads the owner's pages for one edition, and refuses all that it could not print. */

import { dirname, resolve } from "node:path";
import { MEGABYTE, readUserFile } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";
import type { Drawing } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import { typographic } from "../../kit/typography.ts";
import { type CoverImage, readCoverImage, readGreyImage } from "../cover/image.ts";
import type { Specification } from "../specification.ts";
import { type Element, type Picture, type Prose, parseMarkdown } from "./markdown.ts";
import { qrDrawing } from "./qr.ts";
import { type RichText, typographicSpans } from "./rich-text.ts";

/** About fifteen pages. Some damaged Markdown takes time by the square of its length. */
const MOST_CHARACTERS = 50_000;
const MOST_PICTURES = 30;
const MOST_PICTURE_BYTES = 100 * MEGABYTE;

export type Matter =
  | Prose
  | (Picture & { readonly image: CoverImage })
  | { readonly type: "qr"; readonly drawing: Drawing; readonly caption?: string }
  | { readonly type: "writing-line" }
  | { readonly type: "divider" };

export interface OwnerPage {
  /** Its place in the config, such as `pages.front[0]`. */
  readonly key: string;
  readonly matter: readonly Matter[];
}

export type OwnerPages = Readonly<Record<"front" | "back", readonly OwnerPage[]>>;

export async function loadOwnerPages(spec: Specification, folder: string): Promise<OwnerPages> {
  const pages = { front: [] as OwnerPage[], back: [] as OwnerPage[] };
  for (const end of ["front", "back"] as const) {
    for (const [at, name] of (spec.book.pages?.[end] ?? []).entries()) {
      const file = resolve(folder, name);
      const read = (bytes: Buffer): Promise<Matter[]> => matterIn(bytes, dirname(file), spec);
      const matter = await readUserFile(file, MEGABYTE, read);
      pages[end].push({ key: `pages.${end}[${at}]`, matter });
    }
  }
  return pages;
}

async function matterIn(bytes: Buffer, folder: string, spec: Specification): Promise<Matter[]> {
  const text = decodeText(bytes);
  if (text.length > MOST_CHARACTERS) {
    throw new UserError(`it is longer than the limit of ${MOST_CHARACTERS} characters. Split it.`);
  }
  const elements = parseMarkdown(text);
  if (elements.length === 0)
    throw new UserError("it is empty. Fill it, or take it out of `pages`.");
  if (elements.filter(({ type }) => type === "picture").length > MOST_PICTURES) {
    throw new UserError(`it has more than the limit of ${MOST_PICTURES} pictures. Split it.`);
  }
  const matter: Matter[] = [];
  for (const element of elements) {
    try {
      matter.push(await matterOf(element, folder, spec));
    } catch (error) {
      throw error instanceof UserError
        ? new UserError(error.message, { line: element.line })
        : error;
    }
  }
  return matter;
}

async function matterOf(element: Element, folder: string, spec: Specification): Promise<Matter> {
  switch (element.type) {
    case "heading":
    case "paragraph":
      return { ...element, spans: printable(element.spans, spec) };
    case "picture": {
      const file = unescaped(element.file);
      const image = await loadPicture(file, folder, spec);
      return { ...element, file, image, caption: captionOf(element, spec) };
    }
    case "qr":
      return { type: "qr", drawing: qrDrawing(element.content), caption: captionOf(element, spec) };
    default:
      return element;
  }
}

function printable(spans: RichText, { book, lettering }: Specification): RichText {
  const set = typographicSpans(spans, book.language);
  for (const span of set) {
    lettering.requireGlyphs(span.text.replace(/[\t\n]/g, " "), "this text", [span]);
  }
  return set;
}

function captionOf({ caption = "" }: { caption?: string }, spec: Specification): string {
  printable([{ text: caption }], spec);
  return typographic(caption, spec.book.language);
}

/** A print house prints the inside in black. */
function loadPicture(name: string, folder: string, { house }: Specification): Promise<CoverImage> {
  if (/^[a-z]{2,}:/i.test(name)) {
    throw new UserError(
      "a picture must be a file. Save it beside this page, or put qr: before an address for a QR code.",
    );
  }
  return readUserFile(resolve(folder, name), MOST_PICTURE_BYTES, (bytes) =>
    house ? readGreyImage(bytes) : readCoverImage(bytes, false),
  );
}

/** Editors write a space in a name as `%20`. */
function unescaped(name: string): string {
  try {
    return decodeURI(name.replaceAll("%00", "%2500"));
  } catch {
    return name;
  }
}
