import { expect } from "vitest";
import type { FigureLayout, Layout } from "../../src/book/layout.ts";
import type { Drawing, Frame } from "../../src/kit/drawing.ts";
import { drain, openDocument } from "../../src/pdf/document.ts";
import { paint } from "../../src/pdf/paint.ts";
import { readBack } from "../../src/pdf/readback/index.ts";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { catalogue, kindNamed } from "./catalogue.ts";
import { frame } from "./frames.ts";
import { drawn, expectWithin } from "./kind.ts";

const MARGIN = 30;

/** A PDF with a page for each drawing. */
export function pdfOf(drawings: readonly Drawing[]) {
  const doc = openDocument();
  for (const drawing of drawings) {
    doc.addPage({ size: [drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN], margin: 0 });
    paint(doc, drawing, MARGIN, MARGIN);
  }
  doc.end();
  return drain(doc);
}

/**
 * Prints `printed` and its answer in a real PDF, and reads them back against `record`. The last
 * argument gives the answer another record or room.
 */
export async function readBackVerdict(
  printed: PuzzleRecord,
  record = printed,
  room = frame(),
  {
    record: answered = printed,
    room: answerRoom = room,
  }: { record?: PuzzleRecord; room?: Frame } = {},
) {
  const { page } = kindNamed(printed.kind);
  const answer =
    answered.solution && page.drawAnswer?.(answered.puzzle, answered.solution, answerRoom);
  const parts = {
    puzzle: drawn(page.draw(printed.puzzle, room)),
    answer: answer ? drawn(answer) : [],
  };
  const pages: Drawing[] = [];
  const figures: FigureLayout[] = [];
  for (const role of ["puzzle", "answer"] as const) {
    if (parts[role].length === 0) continue;
    const label = { page: pages.length + 1, x: MARGIN - 5, y: 0, width: 40, height: 20 };
    const regions = parts[role].flatMap((drawing) => {
      expectWithin(drawing, room);
      const number = { type: "text", text: "1", x: 0, y: 15 - MARGIN, size: 10 } as const;
      const at = pages.push({ ...drawing, shapes: [number, ...drawing.shapes] });
      return (drawing.regions ?? []).map((region) => ({
        ...region,
        page: at,
        x: region.x + MARGIN,
        y: region.y + MARGIN,
      }));
    });
    figures.push({ role, number: 1, label, regions });
  }
  const layout: Layout = { format: 1, records: "puzzles.jsonl", complete: ["puzzle"], figures };
  for await (const { verdict } of readBack(catalogue, pdfOf(pages), layout, [record]))
    return verdict;
  throw new Error("Nothing was read back");
}

export async function expectReadBack(record: PuzzleRecord, room: Frame = frame()) {
  const verdict = await readBackVerdict(record, record, room);
  expect("detail" in verdict ? verdict.detail : verdict.status).toBe("verified");
}
