import { expect } from "vitest";
import type { Frame } from "../../src/kit/drawing.ts";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { frame } from "../../src/testing/frames.ts";
import { drawAnswer, drawPuzzle, printAndReadBack } from "../../src/testing/printing.ts";
import { kindNamed } from "./catalogue.ts";

export { pdfOf } from "../../src/testing/printing.ts";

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
  const kind = kindNamed(printed.kind);
  const puzzle = drawPuzzle(kind, printed, room);
  const answer = drawAnswer(kind, answered, answerRoom);
  return (await printAndReadBack(kind, [{ record, puzzle, answer }]))[0];
}

export async function expectReadBack(record: PuzzleRecord, room: Frame = frame()) {
  const verdict = await readBackVerdict(record, record, room);
  expect("detail" in verdict ? verdict.detail : verdict.status).toBe("verified");
}
