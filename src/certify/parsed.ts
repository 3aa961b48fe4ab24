/** Users' files as typed records, one at a time, for the commands that go on to use the puzzles. */

import { type Place, UserError } from "../kit/errors.ts";
import { parseRecord } from "../proof/index.ts";
import { ignoredKeys } from "../proof/parse.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { asRecord } from "./examine.ts";
import type { Reading } from "./import.ts";
import {
  fault,
  keyNoter,
  placeOf,
  type Remark,
  type SubmittedRecord,
  submissionsIn,
} from "./submissions.ts";

/** Well-formed, but not yet checked. */
export interface ParsedRecord {
  readonly type: "record";
  readonly record: PuzzleRecord;
  /** Its id or, where it has none, a name from its file and line. */
  readonly id: string;
  readonly place: Place;
}

export async function* recordsIn(
  catalogue: Catalogue,
  paths: readonly string[],
  reading: Reading = {},
): AsyncGenerator<ParsedRecord | Remark> {
  const notesOn = keyNoter();
  for await (const submission of submissionsIn(catalogue, paths, reading)) {
    if (submission.type === "record") yield* parsed(submission, catalogue, notesOn);
    else if (submission.type !== "book") yield submission;
    else if (submission.isNamed) {
      yield fault(new UserError("this is a book. Name its puzzles.jsonl instead.", submission));
    }
  }
}

function parsed(
  submitted: SubmittedRecord,
  catalogue: Catalogue,
  notesOn: ReturnType<typeof keyNoter>,
): (ParsedRecord | Remark)[] {
  const place = placeOf(submitted);
  try {
    const json = asRecord(catalogue, submitted);
    const result = parseRecord(catalogue.checkers, json);
    if (!result.ok) throw new UserError(result.message);
    return [
      ...notesOn(ignoredKeys(catalogue.checkers, json), place),
      { type: "record", record: result.record, id: result.record.id || submitted.name, place },
    ];
  } catch (error) {
    if (error instanceof UserError) return [fault(error.at(place))];
    throw error;
  }
}
