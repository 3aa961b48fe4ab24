import type { z } from "zod";
import { inOurSpelling } from "./dialects.ts";
import { envelopeSchema, KIND_SCHEMAS, type PuzzleRecord } from "./record.ts";

export type Parsed =
  | { readonly ok: true; readonly record: PuzzleRecord }
  | { readonly ok: false; readonly message: string };

/** Gives JSON the type of a record, or names the key that is wrong. It proves nothing. */
export function parseRecord(json: unknown): Parsed {
  try {
    return applySchemas(json);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ok: false, message: "record: a row or a list of moves is too long to read" };
  }
}

/** Throws a `RangeError` if a string of many millions exhausts the engine's regular expressions. */
export function applySchemas(json: unknown): Parsed {
  const envelope = envelopeSchema.safeParse(inOurSpelling(json));
  if (!envelope.success) return refusal(envelope.error, []);
  const { puzzle: rawPuzzle, solution: rawSolution, ...notes } = envelope.data;
  const schemas = KIND_SCHEMAS[notes.kind];

  const puzzle = schemas.puzzle.safeParse(rawPuzzle);
  if (!puzzle.success) return refusal(puzzle.error, ["puzzle"]);
  // The kind chose the schemas, which is a link that the compiler cannot follow.
  const record = { ...notes, puzzle: puzzle.data } as PuzzleRecord;
  if (rawSolution === undefined) return { ok: true, record };

  const solution = schemas.solution.safeParse(rawSolution);
  if (!solution.success) return refusal(solution.error, ["solution"]);
  return { ok: true, record: { ...record, solution: solution.data } as PuzzleRecord };
}

function refusal({ issues: [issue] }: z.ZodError, within: readonly string[]): Parsed {
  const key = [...within, ...issue.path]
    .map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`))
    .join("");
  return { ok: false, message: `${key.slice(1) || "record"}: ${issue.message}` };
}
