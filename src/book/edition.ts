/** The config keys that describe a book and its editions. Their values stay plain JSON. */

import { z } from "zod";
import { LETTERS, type Locale } from "../kit/language.ts";
import { choice, source, text, wholeNumber, yesOrNo } from "../kit/params.ts";
import { OPENERS } from "../proof/record.ts";
import { isbnKey } from "./cover/isbn.ts";
import { coverKey } from "./cover/keys.ts";
import { designSchema } from "./designs/keys.ts";
import { layoutFileOf } from "./layout.ts";
import { pagesSchema } from "./owner-pages/keys.ts";
import { INCH, parseLength, parseTrim } from "./trim.ts";

const PRINT_HOUSES = ["kdp", "ingram", "lulu"] as const;
export type PrintHouse = (typeof PRINT_HOUSES)[number];

const PROFILES = ["home", "booklet", "screen", ...PRINT_HOUSES] as const;
export type Profile = (typeof PROFILES)[number];

export const PER_PAGE = [6, 4, 2, 1] as const;
export const ANSWERS_PER_PAGE = [12, 9, 8, 6, 4, 3, 2, 1] as const;

const MOST_PUPILS = 500;

const fontSchema = z
  .union([source(), z.strictObject({ regular: source(), bold: source() })], {
    error: "must be a .ttf or .otf file, or { regular: FILE, bold: FILE }",
  })
  .optional();
export type FontChoice = z.infer<typeof fontSchema>;

const showSchema = z.strictObject({
  ids: yesOrNo().optional().describe("The code beside each puzzle's number"),
  grades: yesOrNo().optional().describe("Each puzzle's grade"),
  about: yesOrNo().optional().describe('The page "About this book"'),
  credit: yesOrNo().optional().describe('The line "Made with Puzzlepress"'),
});
export type Show = Readonly<Required<z.infer<typeof showSchema>>>;

export const bookFields = {
  title: text(200).optional().describe("The book's title"),
  subtitle: text(300).optional().describe("Printed under the title"),
  author: text(200).optional().describe("Printed on the title page and the cover"),
  publisher: text(200).optional().describe("Printed on the title and copyright pages"),
  year: wholeNumber(1900, 2999).optional().describe("The year of the copyright line"),
  copyright: text(5000).optional().describe("Replaces the copyright line"),
  introduction: text(50_000)
    .optional()
    .describe("Text before the first section; an empty line starts a paragraph"),
  font: fontSchema.describe("A .ttf or .otf file, or { regular, bold }"),
  design: designSchema
    .optional()
    .describe("plain, classic, modern, kids, a file, or { from, ... }"),
  letters: choice(LETTERS)
    .optional()
    .describe("Whether accented letters keep a cell of their own; default: the language's custom"),
  opener: choice(OPENERS).optional().describe("How sections open: page (default), inline or none"),
  volume: wholeNumber(1, 9999).optional().describe("The book's number in its series"),
  show: showSchema.optional().describe("{ ids, grades, about, credit }: false hides each"),
  pages: pagesSchema.optional().describe("{ front, back }: your own pages, as Markdown files"),
};

export type Book = z.infer<z.ZodObject<typeof bookFields>> & Locale;

function isSpine(typed: string): boolean {
  const width = parseLength(typed) ?? 0;
  return width > 0 && width <= 4 * INCH;
}

const editionKeys = z.strictObject({
  profile: choice(PROFILES).default("home").describe("Where the edition will be printed or read"),
  name: text(60)
    .refine(
      (name) => /^[\p{L}\p{N}][\p{L}\p{N} ._-]*$/u.test(name) && !name.endsWith("."),
      "is used as a file name: start with a letter or digit, and use only those, spaces and . _ -",
    )
    .refine(
      (name) => !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name),
      "is not allowed as a file name on Windows. Choose another",
    )
    .optional()
    .describe("The name of its files; default: the profile"),
  trim: text(40)
    .refine(
      (trim) => parseTrim(trim) !== undefined,
      "must be a size such as 6x9, 148x210mm, A4 or Letter",
    )
    .optional()
    .describe("The page size, or a booklet's sheet; default: A4, or 8.5x11 at a print house"),
  largePrint: yesOrNo().optional().describe("Nothing under 16 pt"),
  perPage: wholeNumber(1, 6)
    .refine((count) => PER_PAGE.some((known) => known === count), "must be 1, 2, 4 or 6")
    .optional()
    .describe("Puzzles on a page: 1, 2, 4 or 6; default: as many as have room"),
  answersPerPage: wholeNumber(1, 12)
    .refine(
      (count) => ANSWERS_PER_PAGE.some((known) => known === count),
      "must be 1, 2, 3, 4, 6, 8, 9 or 12",
    )
    .optional()
    .describe("Answers on a page: 1, 2, 3, 4, 6, 8, 9 or 12; default: as many as have room"),
  singleSided: yesOrNo().optional().describe("Leave the back of each page of puzzles bare"),
  answers: choice(["back", "separate", "both", "none"])
    .optional()
    .describe("At the back, in <name>-answers.pdf, both or none; default: back, and both for home"),
  hints: yesOrNo().optional().describe("Print the first steps of each puzzle that has a hint"),
  background: yesOrNo().optional().describe("Print each kind's further reading"),
  font: fontSchema.describe("Replaces the book's font"),
  readBack: yesOrNo()
    .optional()
    .describe("Prove the puzzles again from the finished PDF; default: yes"),
  colour: yesOrNo().optional().describe("home, screen: false prints the design in black"),
  twoSided: yesOrNo()
    .optional()
    .describe("home, screen: lay out left and right pages; default: for home"),
  frontMatter: yesOrNo()
    .optional()
    .describe("home, booklet, screen: false leaves out the title page and contents"),
  nameLine: yesOrNo()
    .optional()
    .describe("home, booklet: a line for the solver's name; default: for home"),
  pupils: z
    .union([wholeNumber(1, MOST_PUPILS), z.array(text(60)).min(1).max(MOST_PUPILS)], {
      error: `must be a number from 1 to ${MOST_PUPILS}, or a list of as many names`,
    })
    .optional()
    .describe("home: a number of pupils or their names, for <name>-pupils.pdf"),
  perPupil: wholeNumber(1, 100)
    .optional()
    .describe("home: the puzzles that a pupil gets from each section; default: an equal share"),
  sheetOrder: choice(["duplex", "manual", "manual-forward"])
    .optional()
    .describe("booklet: manual puts all fronts first, then the backs from last to first"),
  paper: choice(["white", "cream"]).optional().describe("Print houses: default white"),
  bleed: yesOrNo().optional().describe("Print houses: add the bleed to each interior page"),
  isbn: isbnKey().optional().describe("Print houses: for the copyright page and the barcode"),
  spine: text(20)
    .refine(isSpine, "must be a width up to 4 inches, such as 0.35 or 9mm")
    .optional()
    .describe("Print houses: the spine's width, in inches or as 9mm; ingram needs it"),
  cover: coverKey,
});

export type Edition = z.infer<typeof editionKeys>;

const PROFILES_OF_KEY: { readonly [Key in keyof Edition]?: readonly Profile[] } = {
  colour: ["home", "screen"],
  twoSided: ["home", "screen"],
  frontMatter: ["home", "booklet", "screen"],
  nameLine: ["home", "booklet"],
  singleSided: ["home", "booklet", ...PRINT_HOUSES],
  pupils: ["home"],
  perPupil: ["home"],
  sheetOrder: ["booklet"],
  paper: PRINT_HOUSES,
  bleed: PRINT_HOUSES,
  isbn: PRINT_HOUSES,
  spine: PRINT_HOUSES,
  cover: PRINT_HOUSES,
};

export const editionSchema = editionKeys.superRefine((edition, context) => {
  const refuse = (key: string, message: string): void =>
    context.addIssue({ code: "custom", path: [key], message });
  for (const [key, profiles] of Object.entries(PROFILES_OF_KEY)) {
    if (edition[key as keyof Edition] === undefined || profiles.includes(edition.profile)) continue;
    refuse(key, `is for ${profiles.join(", ")}, not for ${edition.profile}. Remove it`);
  }
  if (edition.perPupil && !edition.pupils) refuse("perPupil", "needs pupils as well");
});

/** What a config gets that names no editions. */
export const DEFAULT_EDITIONS: readonly Edition[] = [{ profile: "home" }];

/** The files that an edition may write, by what they hold. Each PDF but the cover has a layout file. */
export function pdfNames(edition: Edition): { main: string } & Partial<Record<Companion, string>> {
  const { profile, name = profile, pupils, cover } = edition;
  const hasCover = PRINT_HOUSES.some((house) => house === profile) && cover !== false;
  return {
    main: `${name}.pdf`,
    ...(["separate", "both"].includes(answersOf(edition)) && { answers: `${name}-answers.pdf` }),
    ...(pupils && { pupils: `${name}-pupils.pdf` }),
    ...(hasCover && { cover: `${name}-cover.pdf` }),
  };
}

type Companion = "answers" | "pupils" | "cover";

/** The cover comes with a picture of its front, and a guide for owners who draw their own. */
export function coverFiles(pdf: string): Record<"pdf" | "listing" | "guide", string> {
  return { pdf, listing: pdf.replace(/pdf$/, "png"), guide: pdf.replace(/\.pdf$/, "-guide.pdf") };
}

export function editionFiles(edition: Edition): string[] {
  const { cover, ...withPuzzles } = pdfNames(edition);
  const files = Object.values(withPuzzles).flatMap((pdf) => [pdf, layoutFileOf(pdf)]);
  return cover ? [...files, ...Object.values(coverFiles(cover))] : files;
}

export function answersOf({ answers, profile }: Edition): NonNullable<Edition["answers"]> {
  return answers ?? (profile === "home" ? "both" : "back");
}
