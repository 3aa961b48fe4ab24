import type { z } from "zod";
import type { Checkers } from "./checker.ts";
import { hasKeys, inOurSpelling } from "./dialects.ts";
import { envelopeSchema, type PuzzleRecord } from "./record.ts";
import { unquoted } from "./shapes.ts";
import { type StrayKey, strayKeys } from "./stray-keys.ts";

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
  const respelt = inOurSpelling(json, checkers);
  const slip = straysOf(checkers, json, respelt).find(({ meant }) => meant);
  if (slip) {
    const message = `${shown(slip.key)}: there is no such key. Did you mean "${slip.meant}"?`;
    return { ok: false, message };
  }
  const parsed = parseAsWritten(checkers, respelt);
  const checker = hasKeys(respelt) && checkers.get(respelt.kind as string);
  if (parsed.ok || !checker || !hasKeys(json)) return parsed;
  // Copying a large record takes time, so only one that has failed is searched for quoted numbers.
  const plain = {
    ...json,
    format: unquoted(envelopeSchema.shape.format, json.format),
    puzzle: unquoted(checker.puzzle, respelt.puzzle),
    solution: unquoted(checker.solution, json.solution),
  };
  return parseAsWritten(checkers, inOurSpelling(plain, checkers));
}

/** The keys in a record's puzzle or solution that its kind does not know, each once. */
export function ignoredKeys(checkers: Checkers, json: unknown): string[] {
  const strays = straysOf(checkers, json, inOurSpelling(json, checkers));
  return [...new Set(strays.map(({ key }) => shown(key)))];
}

function straysOf(checkers: Checkers, json: unknown, respelt: unknown): StrayKey[] {
  if (!hasKeys(json) || !hasKeys(respelt)) return [];
  const checker = checkers.get(json.kind as string);
  return checker ? strayKeys(checker, json, respelt) : [];
}

/** A key is a stranger's text. */
function shown(key: string): string {
  return key.slice(0, 60).replace(/\p{Cc}/gu, "?");
}

function parseAsWritten(checkers: Checkers, json: unknown): Parsed {
  const envelope = envelopeSchema.safeParse(json);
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
