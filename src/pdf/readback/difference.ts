/** Says where what was read from a page first departs from its record. */

/** The first field of `read` that is not the same in `stored`, and the place in it. */
export function firstDifference(read: object, stored: object): string | undefined {
  for (const [field, value] of Object.entries(read)) {
    const difference = differenceAt(field, value, (stored as Record<string, unknown>)[field]);
    if (difference) return difference;
  }
  return undefined;
}

function differenceAt(path: string, read: unknown, stored: unknown): string | undefined {
  if (read === stored) return undefined;
  if (isObject(read) && isObject(stored)) {
    const isList = Array.isArray(read) && Array.isArray(stored);
    const keys = isList
      ? (read.length > stored.length ? read : stored).keys()
      : Object.keys({ ...read, ...stored });
    for (const key of keys) {
      if (read[key] === stored[key]) continue;
      const difference = differenceAt(
        isList ? `${path}[${key}]` : `${path}.${key}`,
        read[key],
        stored[key],
      );
      if (difference) return difference;
    }
    return undefined;
  }
  return `${path} is ${quote(read, stored)} on the page and ${quote(stored, read)} in the record`;
}

function isObject(value: unknown): value is Record<string | number, unknown> {
  return typeof value === "object" && value !== null;
}

/** Characters kept on each side of the first difference between two long texts. */
const CONTEXT = 20;

function quote(value: unknown, other: unknown): string {
  if (value === undefined) return "missing";
  const [text, otherText] = [value, other].map((item) => JSON.stringify(item) ?? "");
  let same = 0;
  while (same < text.length && text[same] === otherText[same]) same++;
  const [from, to] = [Math.max(0, same - CONTEXT), same + CONTEXT];
  return `${from > 0 ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`;
}
