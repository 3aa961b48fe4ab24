/** Puts drawings in a real PDF, one to a page, and reads them back as a book's would be. */

import type { FigureLayout, Layout } from "../book/layout.ts";
import type { Typeface } from "../io/fonts.ts";
import type { Drawing, Frame } from "../kit/drawing.ts";
import { type Inks, PLAIN_INKS } from "../kit/ink.ts";
import type { Kind } from "../kit/kind.ts";
import { drain, openDocument } from "../pdf/document.ts";
import { greys, paint } from "../pdf/paint.ts";
import { readBack } from "../pdf/readback/index.ts";
import { checkersOf } from "../proof/checker.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import type { Verdict } from "../proof/verdict.ts";
import type { KnownKind } from "../registry/catalogue.ts";
import { drawnWithin } from "./within.ts";

/** In points. The figure's number stands in it. */
const MARGIN = 30;
/** The part of the margin in which a mark counts as the figure's. */
const AIR = 8;

/** What is printed under one number, and the record that it will be compared with. */
export interface Printing {
  readonly record: PuzzleRecord;
  readonly puzzle: readonly Drawing[];
  readonly answer: readonly Drawing[];
}

export function drawPuzzle(
  { page }: Kind,
  { puzzle }: PuzzleRecord,
  room: Frame,
): readonly Drawing[] {
  return drawnWithin(page.draw(puzzle, room), room);
}

export function drawAnswer(
  { page }: Kind,
  { puzzle, solution }: PuzzleRecord,
  room: Frame,
): readonly Drawing[] {
  const fitted = solution && page.drawAnswer?.(puzzle, solution, room);
  return fitted ? drawnWithin(fitted, room) : [];
}

export function printingOf(kind: Kind, record: PuzzleRecord, room: Frame): Printing {
  return { record, puzzle: drawPuzzle(kind, record, room), answer: drawAnswer(kind, record, room) };
}

/** A PDF with a page for each drawing. */
export function pdfOf(
  drawings: readonly Drawing[],
  inks: Inks = PLAIN_INKS,
  typeface?: Typeface,
): Buffer {
  const doc = openDocument(typeface);
  for (const drawing of drawings) {
    doc.addPage({ size: [drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN], margin: 0 });
    paint(doc, drawing, MARGIN, MARGIN, greys(inks));
  }
  doc.end();
  return drain(doc);
}

interface Press {
  readonly inks?: Inks;
  readonly weights?: Layout["weights"];
  readonly typeface?: Typeface;
  /** Whether the checker may be spared. */
  readonly isProved?: boolean;
}

/** One verdict for each printing. */
export async function printAndReadBack(
  kind: KnownKind,
  printings: readonly Printing[],
  { inks = PLAIN_INKS, weights, typeface, isProved }: Press = {},
): Promise<Verdict[]> {
  const pages: Drawing[] = [];
  const figures = printings.flatMap((printing, at) =>
    (["puzzle", "answer"] as const)
      .filter((role) => printing[role].length > 0)
      .map((role) => addFigure(pages, role, at + 1, printing[role])),
  );
  const layout: Layout = { format: 1, records: "", complete: [], inks, weights, figures };
  const catalogue = {
    members: [],
    checkers: checkersOf([kind.checker]),
    kinds: new Map([[kind.name, kind]]),
  };
  const records = printings.map(({ record }) => record);
  const verdicts: Verdict[] = [];
  const pdf = pdfOf(pages, inks, typeface);
  for await (const { verdict } of readBack(catalogue, pdf, layout, records, { isProved })) {
    verdicts.push(verdict);
  }
  return verdicts;
}

function addFigure(
  pages: Drawing[],
  role: FigureLayout["role"],
  number: number,
  drawings: readonly Drawing[],
): FigureLayout {
  const label = { page: pages.length + 1, x: MARGIN - 5, y: 0, width: 40, height: 20 };
  const numeral = { type: "text", text: `${number}`, x: 0, y: 15 - MARGIN, size: 10 } as const;
  const rooms = drawings.map(({ width, height }, at) => ({
    page: pages.length + 1 + at,
    x: MARGIN - AIR,
    y: MARGIN - AIR,
    width: width + 2 * AIR,
    height: height + 2 * AIR,
  }));
  const regions = drawings.flatMap((drawing) => {
    const page = pages.push({ ...drawing, shapes: [numeral, ...drawing.shapes] });
    return (drawing.regions ?? []).map((region) => ({
      ...region,
      page,
      x: region.x + MARGIN,
      y: region.y + MARGIN,
    }));
  });
  return { role, number, label, regions, rooms };
}
