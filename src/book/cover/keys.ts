/** The config keys of a cover. */

import { z } from "zod";
import { didYouMean } from "../../kit/errors.ts";
import { source, text, wholeNumber, yesOrNo } from "../../kit/params.ts";
import { NAMED_COLOURS } from "./colours.ts";

const MOST = { badges: 3, pictures: 4, samples: 3, contents: 30 };

/** A name, or `#rrggbb` however it was typed. */
function readColour(value: unknown): unknown {
  if (typeof value !== "string" && typeof value !== "number") return value;
  const typed = String(value).trim().toLowerCase();
  if (/^#[\da-f]{3}$/.test(typed)) return typed.replace(/\w/g, "$&$&");
  return /^[\da-f]{6}$/.test(typed) ? `#${typed}` : typed;
}

function colour(): z.ZodType<string> {
  const names = Object.keys(NAMED_COLOURS);
  const error = ({ input }: { input?: unknown }): string =>
    `"${input}" is not a colour. ${didYouMean(String(input), names)} Or give one as "#7a1f5c".`;
  const isKnown = (typed: string): boolean => names.includes(typed) || /^#[\da-f]{6}$/.test(typed);
  return z.preprocess(readColour, z.string({ error }).refine(isKnown, { error }));
}

/** `false`, `none` and nothing at all leave a thing out. */
function orLeftOut<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | false>> {
  const read = (value: unknown): unknown =>
    /^(|false|none|off)$/i.test(`${value}`) ? false : value;
  const error = ({ input }: { input?: unknown }): string =>
    `${schema.safeParse(input).error?.issues[0].message}, or false to leave it out`;
  return z.preprocess(read, z.union([z.literal(false), schema], { error })).optional();
}

/** One item needs no brackets. */
function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  const read = (value: unknown): unknown => (Array.isArray(value) ? value : [value]);
  return z.preprocess(read, z.array(item).max(most, `must be at most ${most}`));
}

const coverSchema = z.strictObject({
  colour: colour().optional().describe('A name, or as "#7a1f5c"; default: the design\'s'),
  accent: colour().optional().describe("The second colour, of badges and ornaments"),
  title: orLeftOut(text(200)).describe("Default: the book's"),
  subtitle: orLeftOut(text(300)).describe("Default: the book's"),
  author: orLeftOut(text(200)).describe("Default: the book's"),
  publisher: orLeftOut(text(200)).describe("On the back; default: the book's"),
  volume: orLeftOut(text(30)).describe("Default: the book's, as in Volume 2"),
  tagline: orLeftOut(text(120)).describe("Default: the grades, and that there are answers"),
  badges: orLeftOut(listOf(text(40), MOST.badges)).describe(
    "Default: the number of puzzles, and Large print",
  ),
  headline: orLeftOut(text(200)).describe("At the top of the back; default: the title"),
  blurb: orLeftOut(text(1500)).describe("The text on the back"),
  contents: orLeftOut(listOf(text(120), MOST.contents)).describe(
    "The list on the back; default: the sections",
  ),
  spineText: orLeftOut(text(200)).describe("Default: the title and the author"),
  text: yesOrNo().optional().describe("false leaves out every line that is not given here"),
  samples: orLeftOut(listOf(wholeNumber(1, 1_000_000), MOST.samples)).describe(
    "The numbers of the puzzles on the front",
  ),
  pictures: orLeftOut(listOf(source(), MOST.pictures)).describe(
    "Bundled pictures by name, or JPEG or PNG files, beside the puzzles",
  ),
  image: source().optional().describe("A JPEG or PNG under the title, in place of the puzzles"),
  front: source().optional().describe("A JPEG or PNG that is the whole front, title and all"),
  wrap: source().optional().describe("A JPEG or PNG across back, spine and front"),
  barcode: yesOrNo()
    .optional()
    .describe("Print the ISBN's barcode; default: where the house does not add it"),
});
export type CoverChoice = z.infer<typeof coverSchema>;

/** A fault inside the braces says more than that the value is neither of two things. */
function coverFault({ input }: { readonly input?: unknown }): string {
  const [issue] = (typeof input === "object" && coverSchema.safeParse(input).error?.issues) || [];
  if (issue?.path.length) return `${issue.path.join(".")}: ${issue.message}`;
  return "must be false, or { } with keys such as colour, blurb and image, as in { image: art.png }";
}

export const coverKey = z
  .preprocess(
    (value) => yesOrNo().safeParse(value).data ?? value,
    z.union([z.boolean(), coverSchema], { error: coverFault }),
  )
  .optional()
  .describe("Print houses: { colour, blurb, badges, pictures, ... }, or false for no cover");
