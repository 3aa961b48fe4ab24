/** The `design` key of a config, which is also the whole of a design's file. */

import { z } from "zod";
import { PLAIN_INKS, type Role } from "../../kit/ink.ts";
import { choice, decimal, source, text } from "../../kit/params.ts";
import { INCH, parseLength } from "../trim.ts";
import { STYLES } from "./look.ts";

const MOST_MARGIN_INCHES = 2;

/** Paper is what the printer leaves alone. */
const ROLES = Object.keys(PLAIN_INKS).filter((role) => role !== "paper") as Role[];

function byRole<Value>(value: z.ZodType<Value>): z.ZodType<Partial<Record<Role, Value>>> {
  return z.strictObject(Object.fromEntries(ROLES.map((role) => [role, value.optional()])));
}

/** A name alone stands for `{ [key]: name }`, so that a fault inside the braces keeps its place. */
function orItsKey<Schema extends z.ZodType>(key: string, schema: Schema) {
  const read = (value: unknown): unknown => (typeof value === "string" ? { [key]: value } : value);
  return z.preprocess(read, schema.meta({ type: ["string", "object"] }));
}

const font = orItsKey(
  "regular",
  z.strictObject({
    regular: source(),
    bold: source().optional(),
    italic: source().optional(),
    boldItalic: source().optional(),
  }),
).optional();

const margin = text(20)
  .refine(
    (typed) => (parseLength(typed) ?? Infinity) <= MOST_MARGIN_INCHES * INCH,
    `must be a length up to ${MOST_MARGIN_INCHES} inches, such as 0.75 or 18mm`,
  )
  .optional();

const ink = decimal(0, 1).refine(
  (share) => share === 0 || share >= 0.1,
  "is too pale for a press. Give 0 for none, or 0.1 to 1",
);

const NO_COLOUR = 'must be a colour such as "#7a1f5c", in quotes';
const colour = z
  .string(NO_COLOUR)
  .trim()
  .regex(/^#?([0-9a-f]{3}){1,2}$/i, NO_COLOUR);

/** YAML takes an unquoted colour for a comment, and leaves its key without a value. */
const colours = z
  .preprocess(
    (value) =>
      typeof value === "object" && value !== null && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).map(([role, typed]) => [role, typed ?? ""]))
        : value,
    byRole(colour),
  )
  .optional();

function style<const Part extends keyof typeof STYLES>(part: Part, about: string) {
  const options: readonly (typeof STYLES)[Part][number][] = STYLES[part];
  return choice(options).optional().describe(about);
}

export const designSchema = orItsKey(
  "from",
  z.strictObject({
    from: source().optional().describe("The design to start from, or its file; default: plain"),
    fonts: z
      .strictObject({ text: font, display: font })
      .optional()
      .describe("{ text, display }: each a bundled font's name, a file, or { regular, bold, ... }"),
    proseScale: decimal(0.8, 1.5).optional().describe("Multiplies the size of rules and captions"),
    margins: z
      .strictObject({ top: margin, bottom: margin, inside: margin, outside: margin })
      .optional()
      .describe("{ top, bottom, inside, outside }, in inches or as 18mm"),
    weights: byRole(decimal(0.5, 2.5)).optional().describe("Multiplies each role's line weight"),
    inks: byRole(ink).optional().describe("Each role's black ink, from 0 to 1"),
    colours: colours.describe("Each role's colour, in editions that have colour"),
    titlePage: style("titlePage", "The layout of the title page"),
    titles: style("titles", "The titles of sections"),
    contents: style("contents", "The lines of the contents"),
    headings: style("headings", "The heading of each puzzle and answer"),
    gradeMark: style("gradeMark", "The sign of a puzzle's grade"),
    folio: style("folio", "The page number"),
    frame: style("frame", "The frame round each puzzle"),
    ornament: style("ornament", "The ornament of the title page and the openers"),
    corners: style("corners", "The corners of a maze's walls"),
  }),
);

export type DesignChoice = z.infer<typeof designSchema>;
