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

const figureSchema = z.object({
  role: z.enum(["puzzle", "answer"]),
  /** The record's place in the records file, from 1, which is also its printed number. */
  number: z.int().positive(),
  /** The first whole number in the text here is the printed number. */
  label: boxSchema.extend({
    page: pageSchema,
    /** How the number was set, from the left of the box. It shows if the page has since moved. */
    type: z.object({ size: z.number().positive(), baseline: z.number() }).optional(),
  }),
  regions: z.array(
    boxSchema.extend({
      name: z.string(),
      page: pageSchema,
      unit: z.tuple([z.number().positive(), z.number().positive()]).readonly(),
    }),
  ),
});
export type FigureLayout = z.infer<typeof figureSchema>;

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
  figures: z.array(figureSchema),
});
export type Layout = z.infer<typeof layoutSchema>;

export function layoutFileOf(pdf: string): string {
  return `${pdf.replace(/\.pdf$/i, "")}.layout.json`;
}
