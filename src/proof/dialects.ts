// Other programs spell the same record in other ways. This gives it our spelling, before any schema
// sees it. Whatever it cannot make sense of is left as it is, for the schemas to refuse.

import { UNSTATED } from "../families/life/check/clues.ts";
import { bucketsPlayed } from "../families/tetris/check/reduction.ts";
import type { KindName } from "./record.ts";

type Keys = Readonly<Record<string, unknown>>;

interface Parts {
  readonly puzzle: Keys;
  readonly solution: Keys | undefined;
}

export function inOurSpelling(json: unknown): unknown {
  if (!hasKeys(json)) return json;
  const record = withoutNulls(json);
  const { id, kind, puzzle, solution } = record;
  if (!hasKeys(puzzle) || (solution !== undefined && !hasKeys(solution))) return record;
  const parts = { puzzle: withoutNulls(puzzle), solution: solution && withoutNulls(solution) };
  return {
    ...record,
    ...(typeof id === "number" && { id: String(id) }),
    ...parts,
    ...(typeof kind === "string" && RESPELLINGS.get(kind as KindName)?.(parts)),
  };
}

const RESPELLINGS = new Map<KindName, (parts: Parts) => Partial<Parts>>([
  ["maze", ({ puzzle }) => ({ puzzle: { grid: "square", ...puzzle } })],
  ["kriss-kross", inCapitals],
  ["crossword", inCapitals],
  ["tetris-partition", withBuckets],
  ["life-forward", ({ puzzle }) => ({ puzzle: { edges: "dead", ...puzzle } })],
  ["life-reverse", withGivens],
]);

/** A reader tells no `a` from an `A`, so a puzzle that only case makes unique is not unique. */
function inCapitals({ puzzle, solution }: Parts): Parts {
  const clues = (list: unknown): unknown =>
    Array.isArray(list) ? list.map((clue) => (hasKeys(clue) ? withoutNulls(clue) : clue)) : list;
  return {
    puzzle: {
      ...puzzle,
      rows: eachText(puzzle.rows, capitals),
      words: eachText(puzzle.words, (word) => capitals(word).replaceAll(/[\s'’-]/g, "")),
      across: clues(puzzle.across),
      down: clues(puzzle.down),
    },
    solution: solution && { rows: eachText(solution.rows, capitals) },
  };
}

/** A letter whose capital is two letters, as that of `ß` is, stays as it is: it has only one cell. */
function capitals(text: string): string {
  return text.normalize("NFC").replaceAll(/\p{Ll}/gu, (letter) => {
    const capital = letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  });
}

function withGivens({ puzzle }: Parts): Partial<Parts> {
  const givens = puzzle.givens ?? eachText(puzzle.next, (row) => UNSTATED.repeat(row.length));
  return { puzzle: { edges: "dead", ...puzzle, givens } };
}

function withBuckets({ puzzle: { numbers }, solution }: Parts): Partial<Parts> {
  const placements = solution?.placements;
  if (solution?.buckets !== undefined || !Array.isArray(numbers) || !Array.isArray(placements)) {
    return {};
  }
  const columns = placements.map((squares) => squares?.[0]?.[0]);
  const asNumbers = (list: unknown[]): number[] =>
    list.map((item) => (Number.isSafeInteger(item) ? (item as number) : 0));
  return {
    solution: { ...solution, buckets: bucketsPlayed(asNumbers(numbers), asNumbers(columns)) },
  };
}

function hasKeys(value: unknown): value is Keys {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function withoutNulls(keys: Keys): Keys {
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== null));
}

function eachText(list: unknown, change: (text: string) => string): unknown {
  if (!Array.isArray(list)) return list;
  return list.map((item) => (typeof item === "string" ? change(item) : item));
}
