// Other programs spell the same record in other ways. This gives it our spelling, before any schema
// sees it. Whatever it cannot make sense of is left as it is, for the schemas to refuse.

type Keys = Readonly<Record<string, unknown>>;

/** A record's puzzle and solution, of which nothing is known yet. */
export interface Parts {
  readonly puzzle: Keys;
  readonly solution: Keys | undefined;
}

export type Respell = (parts: Parts) => Partial<Parts>;

export function inOurSpelling(
  json: unknown,
  kinds: ReadonlyMap<unknown, { readonly respell?: Respell }>,
): unknown {
  if (!hasKeys(json)) return json;
  const record = withoutNulls(json);
  const { id, kind, puzzle, solution } = record;
  if (!hasKeys(puzzle) || (solution !== undefined && !hasKeys(solution))) return record;
  const parts = { puzzle: withoutNulls(puzzle), solution: solution && withoutNulls(solution) };
  return {
    ...record,
    ...(typeof id === "number" && { id: String(id) }),
    ...parts,
    ...kinds.get(kind)?.respell?.(parts),
  };
}

export function hasKeys(value: unknown): value is Keys {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function withoutNulls(keys: Keys): Keys {
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== null));
}

export function eachText(list: unknown, change: (text: string) => string): unknown {
  if (!Array.isArray(list)) return list;
  return list.map((item) => (typeof item === "string" ? change(item) : item));
}

/** A letter whose capital is two letters, as that of `ß` is, stays as it is: it has only one cell. */
export function capitals(text: string): string {
  return text.normalize("NFC").replaceAll(/\p{Ll}/gu, (letter) => {
    const capital = letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  });
}
