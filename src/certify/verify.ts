/** Verdicts for everything in a user's files, in the order of the input, on all cores. */

import { availableParallelism } from "node:os";
import { MEGABYTE } from "../io/files.ts";
import { type Place, UserError } from "../kit/errors.ts";
import type { Pictured } from "../kit/formats.ts";
import { parseRecord } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import type { BookOptions } from "./book.ts";
import type { Examination, ExamineOptions } from "./examine.ts";
import { Examiners } from "./examiners.ts";
import type { Reading } from "./import.ts";
import {
  fault,
  keyNoter,
  placeOf,
  type Remark,
  type SubmittedRecord,
  submissionsIn,
} from "./submissions.ts";

export interface VerifyOptions extends ExamineOptions, BookOptions, Reading {
  /** Default: one for each core. */
  readonly workers?: number;
}

export interface Finding extends Examination, Pick<Pictured, "trace"> {
  readonly type: "verdict";
  readonly id: string;
  readonly place: Place;
  /** A refuted record that is well-formed, to show the evidence on. */
  readonly record?: PuzzleRecord;
}

export type Outcome = Finding | Remark;

/** Keeps a run of very large records from piling up in the window. */
const MOST_BATCH_BYTES = MEGABYTE;

/** `paths` are files, folders, or `-` for standard input. One bad file or line never stops the rest. */
export async function* verifyFiles(
  catalogue: Catalogue,
  paths: readonly string[],
  {
    workers = availableParallelism(),
    words,
    claim,
    kind,
    start,
    goal,
    ...options
  }: VerifyOptions = {},
): AsyncGenerator<Outcome> {
  const examiners = new Examiners(catalogue, options, workers);
  const notesOn = keyNoter();
  const awaited: Promise<Outcome[]>[] = [];
  let batch: SubmittedRecord[] = [];
  let bytes = 0;
  async function* flush(window: number): AsyncGenerator<Outcome> {
    if (batch.length > 0) awaited.push(outcomesOf(batch, examiners, notesOn));
    // A failure is thrown when its turn comes, not reported as unhandled before then.
    awaited.at(-1)?.catch(() => {});
    [batch, bytes] = [[], 0];
    for (const outcomes of awaited.splice(0, awaited.length - window)) yield* await outcomes;
  }
  const reading = { words, claim, kind, start, goal, layout: options.layout };
  try {
    for await (const submission of submissionsIn(catalogue, paths, reading)) {
      if (submission.type === "record") {
        batch.push(submission);
        bytes += submission.text.length;
        if (batch.length >= examiners.batchSize || bytes > MOST_BATCH_BYTES)
          yield* flush(examiners.window);
        continue;
      }
      yield* flush(0);
      if (submission.type === "book")
        yield* (await import("./book.ts")).verifyBook(catalogue, submission, options, workers);
      else yield submission;
    }
    yield* flush(0);
  } finally {
    await examiners.close();
  }
}

async function outcomesOf(
  batch: readonly SubmittedRecord[],
  examiners: Examiners,
  notesOn: ReturnType<typeof keyNoter>,
): Promise<Outcome[]> {
  const examined = await examiners.examine(batch.map(({ text }) => ({ text })));
  return batch.flatMap((submitted, index) => {
    const [result, place] = [examined[index], placeOf(submitted)];
    if ("fault" in result) return fault(new UserError(result.fault, place));
    const finding = findingOf(submitted, result.examination, examiners.catalogue);
    return [...notesOn(result.ignored, place), finding];
  });
}

function findingOf(
  submitted: SubmittedRecord,
  examined: Examination,
  { checkers }: Catalogue,
): Finding {
  const [{ name, text, trace }, place] = [submitted, placeOf(submitted)];
  const parsed =
    examined.verdict.status === "refuted" ? parseRecord(checkers, JSON.parse(text)) : undefined;
  const record = parsed?.ok ? parsed.record : undefined;
  return {
    type: "verdict",
    ...examined,
    id: examined.id || name,
    place,
    record,
    ...(trace && { trace }),
  };
}
