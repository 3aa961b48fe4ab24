/** Where each puzzle sits and how it is scaled, never what it holds. It is in a PDF and beside it. */

import { z } from "zod";

export const RECORDS_FILE = "puzzles.jsonl";

/** Points from the top left of the page. */
const boxSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
});

/** Pages count from 1 in the file, whatever number is printed on them. */
const pageSchema = z.int().positive();

const placedSchema = boxSchema.extend({ page: pageSchema });
export type PlacedBox = z.infer<typeof placedSchema>;

/** A record's place in the records file, from 1, which is also its printed number. */
const recordNumber = z.int().positive();

/** The first whole number in the text here is the printed number. */
const numberSchema = placedSchema.extend({
  /** How the number was set, from the left of the box. It shows if the page has since moved. */
  type: z.object({ size: z.number().positive(), baseline: z.number() }).optional(),
});
export type NumberLayout = z.infer<typeof numberSchema>;

const drawingSchema = z.object({
  role: z.enum(["puzzle", "answer"]),
  regions: z.array(
    placedSchema.extend({
      name: z.string(),
      unit: z.tuple([z.number().positive(), z.number().positive()]).readonly(),
    }),
  ),
  /** Its part of each page. Every mark there must be accounted for. */
  rooms: z.array(placedSchema).optional(),
});
export type DrawingLayout = z.infer<typeof drawingSchema>;

const figureSchema = drawingSchema.extend({ number: recordNumber, label: numberSchema });
export type FigureLayout = z.infer<typeof figureSchema>;

/** Text that gives a page number. A fault in it counts against the record `number`. */
const referenceSchema = placedSchema.extend({
  number: recordNumber,
  /** The anchor, such as `answer-3`. */
  to: z.string(),
  /** The page on which that was painted. It is used only where no figure or hint shows it. */
  due: z.int(),
  /** Set where that page is in another file. */
  isElsewhere: z.boolean().optional(),
});
export type ReferenceLayout = z.infer<typeof referenceSchema>;

/** Prose that the manuscript has for a puzzle, or for the section that it begins. */
const passageSchema = z.object({
  type: z.enum(["hint", "note", "lesson"]),
  number: recordNumber,
  /** Its paragraphs. */
  text: z.array(z.string()),
  boxes: z.array(placedSchema),
});
export type PassageLayout = z.infer<typeof passageSchema>;

/** A lesson's example, which is of the kind of the record `number`. */
const exampleSchema = z.object({
  number: recordNumber,
  puzzle: z.unknown(),
  solution: z.unknown().optional(),
  drawings: z.array(drawingSchema).min(1),
});
export type ExampleLayout = z.infer<typeof exampleSchema>;

export const layoutSchema = z.object({
  format: z.literal(1),
  /** The name of the records file, in the same folder. */
  records: z.string(),
  /** The roles that every record must have here. Sheets dealt to pupils promise none. */
  complete: z.array(figureSchema.shape.role),
  /** How much black ink the design gave each role. Those left out are as in the plain design. */
  inks: z.record(z.string(), z.number().min(0).max(1)).optional(),
  /** The owner's wording, which readers need where a puzzle holds a phrase. */
  text: z
    .record(z.string(), z.union([z.string(), z.object({ one: z.string(), other: z.string() })]))
    .optional(),
  /** What the design multiplies the weight of each role's lines by. */
  weights: z.record(z.string(), z.number().positive()).optional(),
  figures: z.array(figureSchema),
  /** The PDF as it was printed: the count of its pages, and their size. */
  file: z.object({ pages: z.int().positive(), width: z.number(), height: z.number() }).optional(),
  /** The book's pages in order, each with its page number if it shows one. */
  leaves: z.array(placedSchema.extend({ folio: numberSchema.optional() })).optional(),
  references: z.array(referenceSchema).optional(),
  passages: z.array(passageSchema).optional(),
  examples: z.array(exampleSchema).optional(),
});
export type Layout = z.infer<typeof layoutSchema>;

export function layoutFileOf(pdf: string): string {
  return `${pdf.replace(/\.pdf$/i, "")}.layout.json`;
}
