import type { z } from "zod";
import type { Checkers } from "./checker.ts";
import { inOurSpelling } from "./dialects.ts";
import { envelopeSchema, type PuzzleRecord } from "./record.ts";

export type Parsed =
  | { readonly ok: true; readonly record: PuzzleRecord }
  | { readonly ok: false; readonly message: string };

/** Gives JSON the type of a record, or names the key that is wrong. It proves nothing. */
export function parseRecord(checkers: Checkers, json: unknown): Parsed {
  try {
    return applySchemas(checkers, json);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ok: false, message: "record: a row or a list of moves is too long to read" };
  }
}

/** Throws a `RangeError` if a string of many millions exhausts the engine's regular expressions. */
export function applySchemas(checkers: Checkers, json: unknown): Parsed {
  const envelope = envelopeSchema.safeParse(inOurSpelling(json, checkers));
  if (!envelope.success) return refusal(envelope.error, []);
  const { puzzle: rawPuzzle, solution: rawSolution, ...notes } = envelope.data;
  const schemas = checkers.get(notes.kind);
  if (!schemas) return { ok: false, message: `kind: ${unknownKind(notes.kind)}` };

  const puzzle = schemas.puzzle.safeParse(rawPuzzle);
  if (!puzzle.success) return refusal(puzzle.error, ["puzzle"]);
  // The kind chose the schemas, which is a link that the compiler cannot follow.
  const record = { ...notes, puzzle: puzzle.data } as PuzzleRecord;
  if (rawSolution === undefined) return { ok: true, record };

  const solution = schemas.solution.safeParse(rawSolution);
  if (!solution.success) return refusal(solution.error, ["solution"]);
  return { ok: true, record: { ...record, solution: solution.data } as PuzzleRecord };
}

/** `hint` may offer the kind that was meant. */
export function unknownKind(name: string, hint = ""): string {
  const remedy = "If a plug-in brings it, load that with --plugin.";
  return [`"${name.slice(0, 60)}" is not a kind of puzzle.`, hint, remedy]
    .filter(Boolean)
    .join(" ");
}

function refusal({ issues: [issue] }: z.ZodError, within: readonly string[]): Parsed {
  const key = [...within, ...issue.path]
    .map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`))
    .join("");
  return { ok: false, message: `${key.slice(1) || "record"}: ${issue.message}` };
}
