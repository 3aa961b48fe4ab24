/** Everything that can be loaded, or refused, before a single puzzle exists. */

import { gallery } from "../art/pictures/gallery.ts";
import { pictureNotice } from "../art/pictures/load.ts";
import { syllablesOf } from "../io/hyphenation.ts";
import type { Frame } from "../kit/drawing.ts";
import { UserError, underKey } from "../kit/errors.ts";
import { localeOf } from "../kit/language.ts";
import { loadCover, ownLines } from "./cover/load.ts";
import { composeCover } from "./cover/wrap.ts";
import { designOf } from "./design.ts";
import { LOOKS, loadLook } from "./designs/load.ts";
import type { Look } from "./designs/look.ts";
import { type Book, DEFAULT_EDITIONS, type Edition, editionFiles, pdfNames } from "./edition.ts";
import { fontsOf, loadLettering } from "./lettering.ts";
import { loadOwnerPages } from "./owner-pages/load.ts";
import { puzzleSlots } from "./pages/puzzles.ts";
import { puzzleFrame } from "./pages/slot.ts";
import { titlePart } from "./pages/title-page.ts";
import { type Specification, specify } from "./specification.ts";
import { customsOf } from "./text/index.ts";
import { replacedTexts } from "./text/replacements.ts";
import { typesetBook, typesetEdition } from "./text/typeset.ts";

export interface Press {
  readonly book: Book;
  readonly editions: readonly Specification[];
  /** The room for one puzzle in the tightest edition. The kinds' default sizes follow it. */
  readonly page: Frame;
  /** The same for a puzzle that has its page to itself. */
  readonly wholePage: Frame;
  /** What the design's own pictures oblige the book to print. */
  readonly notices: readonly string[];
}

/**
 * Puzzles are planned for the gutter of a book this long, whatever their count, so that raising
 * the count changes none of them.
 */
const PLANNED_PAGES = 300;

/** Every book prints these, whatever its kinds. */
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,:-–·…";

/** Throws a `UserError`, with its key but no file, for whatever the config shows to be wrong. */
export async function prepareEditions(
  typed: Book,
  editions: readonly Edition[],
  { folder, isPrinted = true }: { readonly folder: string; readonly isPrinted?: boolean },
): Promise<Press> {
  const book = typesetBook(typed);
  requireDistinctFiles(editions);
  const look = await loadLook(book.design, folder);
  const specs: Specification[] = [];
  for (const [at, edition] of editions.entries()) {
    // A book that is not printed needs only the size of its pages.
    specs.push(
      await (isPrinted ? prepare : dressed)(book, edition, `editions[${at}]`, look, folder),
    );
  }
  const measured = await Promise.all(
    specs.length > 0
      ? specs.map(({ edition, key }) => dressed(book, edition, key, plannedLook(look), folder))
      : [dressed({ ...book, font: undefined }, DEFAULT_EDITIONS[0], "", LOOKS.plain, folder)],
  );
  return {
    book,
    editions: specs,
    notices: look.ornament === "pictures" ? [pictureNotice()] : [],
    page: tightest(measured.map((spec) => pageFrame(spec, spec.edition.perPage))),
    wholePage: tightest(measured.map((spec) => pageFrame(spec))),
  };
}

/** A change of design keeps a seed's puzzles, unless it sets margins that may leave them no room. */
function plannedLook({ margins }: Look): Look {
  return { ...LOOKS.plain, margins };
}

async function dressed(
  book: Book,
  edition: Edition,
  key: string,
  look: Look,
  folder: string,
): Promise<Specification> {
  const fonts = fontsOf(look, { ...edition, font: edition.font ?? book.font }, folder);
  return specify(book, edition, key, { look, lettering: await loadLettering(fonts) });
}

/** Some file systems tell neither capitals nor the forms of an accent apart. */
function requireDistinctFiles(editions: readonly Edition[]): void {
  const owners = new Map<string, number>();
  for (const [at, edition] of editions.entries()) {
    for (const file of editionFiles(edition)) {
      const folded = file.normalize("NFC").toLowerCase();
      if (owners.has(folded)) {
        throw new UserError(
          `editions[${owners.get(folded)}] writes ${file} too. Give each edition its own \`name\`.`,
          { key: `editions[${at}]` },
        );
      }
      owners.set(folded, at);
    }
  }
}

async function prepare(
  book: Book,
  edition: Edition,
  key: string,
  look: Look,
  folder: string,
): Promise<Specification> {
  const bare = await dressed(book, typesetEdition(edition, book.language), key, look, folder);
  const spec = {
    ...bare,
    ownerPages: await loadOwnerPages(bare, folder),
    cover: pdfNames(edition).cover ? await loadCover(bare, folder) : undefined,
  };
  requireGlyphs(spec);
  underKey(key, () => rehearse(spec));
  return spec;
}

function requireGlyphs({ book, edition, key, cover, lettering }: Specification): void {
  const { title, subtitle, author, publisher, copyright, introduction } = book;
  const texts = {
    ...{ title, subtitle, author, publisher, copyright, introduction },
    ...replacedTexts(book),
    [`${key}.isbn`]: edition.isbn,
    ...(cover && ownLines(cover, `${key}.cover`)),
    [`${key}.pupils`]: Array.isArray(edition.pupils) ? edition.pupils.join(" ") : undefined,
  };
  underKey(edition.font ? `${key}.font` : "font", () =>
    lettering.requireGlyphs(ALPHABET + customsOf(book.language).letters, "the book's own text"),
  );
  for (const [place, text = ""] of Object.entries(texts)) {
    underKey(place, () => lettering.requireGlyphs(text.replace(/[\t\r\n]/g, " "), "this text"));
  }
}

/** Lays out the pages that hold only the config's own text, to see that it fits. */
function rehearse(spec: Specification): void {
  const design = designOf(spec, PLANNED_PAGES);
  const title = spec.book.title ?? design.say("untitled");
  const tagline = design.say("tagline.with-answers");
  if (spec.edition.frontMatter !== false) titlePart(title, tagline, design);
  if (!spec.cover) return;
  composeCover({ title, entries: [], chapters: [] }, spec.cover, design, spec.leastPages);
}

function pageFrame(spec: Specification, perPage = 1): Frame {
  const design = designOf(spec, PLANNED_PAGES);
  return puzzleFrame(puzzleSlots(perPage, design)[0], design);
}

function tightest(frames: readonly Frame[]): Frame {
  const all = (key: "width" | "height" | "typeSize" | "leastType" | "leastLine"): number[] =>
    frames.map((frame) => frame[key]);
  return {
    ...localeOf(frames[0]),
    width: Math.min(...all("width")),
    height: Math.min(...all("height")),
    typeSize: Math.max(...all("typeSize")),
    leastType: Math.max(...all("leastType")),
    leastLine: Math.max(...all("leastLine")),
    mayContinue: frames.every((frame) => frame.mayContinue),
    gallery,
    syllablesOf,
    measure: (text, style) => Math.max(...frames.map((frame) => frame.measure(text, style))),
  };
}
