// A schema passes over keys that it does not know. If such a key was meant for one that it does
// know, the verdict would be about another puzzle than the one that was written.

import type { Checker } from "./checker.ts";
import { hasKeys } from "./dialects.ts";
import { envelopeSchema } from "./record.ts";
import { type Schema, shapeOf } from "./shapes.ts";

export interface StrayKey {
  /** With the keys around it, as in `puzzle.across[].hint`. */
  readonly key: string;
  /** The key that the record lacks, and that this one nearly is. */
  readonly meant?: string;
}

type Keys = Readonly<Record<string, unknown>>;

const SOLUTION_NAMES = ["solution", "answer", "solved", "soln", "sol", "answerKey"];

/** `written` is the record as it came, and `respelt` the same with its kind's defaults. */
export function strayKeys(checker: Checker, written: Keys, respelt: Keys): StrayKey[] {
  const strays = [
    ...straysIn(checker.puzzle, respelt.puzzle, "puzzle", written.puzzle),
    ...straysIn(checker.solution, respelt.solution, "solution", written.solution),
  ];
  const { puzzle } = respelt;
  const inPuzzle = (key: string): unknown => (hasKeys(puzzle) ? puzzle[key.slice(7)] : undefined);
  const keysOf = (schema: Schema, value: unknown): string[] => {
    const shape = shapeOf(schema, value);
    return shape.type === "object" ? Object.keys(shape.shape) : [];
  };
  // Beside the puzzle, other programs keep notes of their own. Only two of our keys there matter.
  const outerKeyFor = (name: string, value: unknown): string | undefined => {
    if (typeof value === "string" && respelt.claim === undefined && isNear(name, "claim"))
      return "claim";
    if (typeof value !== "object" || respelt.solution !== undefined) return undefined;
    if (SOLUTION_NAMES.some((known) => isNear(name, known))) return "solution";
    const isItsPart = keysOf(checker.solution, undefined).includes(name);
    return isItsPart && !keysOf(checker.puzzle, puzzle).includes(name)
      ? `solution.${name}`
      : undefined;
  };
  const beside = Object.keys(respelt)
    .filter((key) => !Object.hasOwn(envelopeSchema.shape, key))
    .map((key) => ({ key, meant: outerKeyFor(key, respelt[key]) }))
    .filter(({ key, meant }) => meant || keysOf(checker.puzzle, puzzle).includes(key));
  const within = strays.map(({ key, meant }) => ({
    key,
    meant:
      meant ?? (key.startsWith("puzzle.") ? outerKeyFor(key.slice(7), inPuzzle(key)) : undefined),
  }));
  return [...within, ...beside];
}

function straysIn(schema: Schema, value: unknown, path: string, written = value): StrayKey[] {
  const shape = shapeOf(schema, value);
  if (shape.type === "array" && Array.isArray(value) && hasKeys(value[0])) {
    return value.flatMap((item) => straysIn(shape.element, item, `${path}[]`));
  }
  if (shape.type !== "object" || shape.catchall || !hasKeys(value) || !hasKeys(written)) return [];
  return Object.keys(value).flatMap((name) => {
    const [key, item] = [`${path}.${name}`, value[name]];
    if (item === undefined || item === null) return [];
    if (Object.hasOwn(shape.shape, name)) return straysIn(shape.shape[name], item, key);
    const near = Object.keys(shape.shape).filter(
      (known) => (written[known] ?? null) === null && isNear(name, known),
    );
    const meant = near.find((known) => known[0] === name[0]) ?? near.at(0);
    // The kind's own `respell` has taken it over.
    if (meant && typeof item === "object" && value[meant] === item) return [];
    return { key, meant: meant && `${path}.${meant}` };
  });
}

/** The same but for case and word marks, a slip or two of the fingers, or an abbreviation. */
function isNear(typed: string, known: string): boolean {
  const [one, other] = [typed, known].map((key) => key.toLowerCase().replace(/[\s_-]/g, ""));
  if (other.length < 4 || one.length > 2 * other.length) return one === other;
  const slips = slipsBetween(one, other);
  const isShortened = slips === other.length - one.length && one.length >= 0.7 * other.length;
  return isShortened || slips <= (other.length < 8 ? 1 : 2);
}

/** Letters added, dropped or changed, and neighbours swapped. */
function slipsBetween(one: string, other: string): number {
  const table = [Array.from({ length: other.length + 1 }, (_, at) => at)];
  for (let row = 1; row <= one.length; row++) {
    table.push([row]);
    for (let at = 1; at <= other.length; at++) {
      const isSwap = row > 1 && one[row - 1] === other[at - 2] && one[row - 2] === other[at - 1];
      table[row][at] = Math.min(
        table[row - 1][at] + 1,
        table[row][at - 1] + 1,
        table[row - 1][at - 1] + Number(one[row - 1] !== other[at - 1]),
        isSwap ? table[row - 2][at - 2] + 1 : Number.POSITIVE_INFINITY,
      );
    }
  }
  return table[one.length][other.length];
}
