import { hash } from "node:crypto";

/** In hex digits: 96 bits. */
const FINGERPRINT_LENGTH = 24;

export function contentHash(content: string | Uint8Array): string {
  return hash("sha256", content);
}

/** A short hash of plain data. */
export function fingerprintOf(...parts: readonly unknown[]): string {
  return contentHash(JSON.stringify(parts)).slice(0, FINGERPRINT_LENGTH);
}

const hashedBytes = new WeakMap<Uint8Array, string>();

/** The same for data that holds files, such as fonts. Its functions and the order of its keys do not count. */
export function deepHash(data: unknown): string {
  const plain = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Uint8Array) {
      if (!hashedBytes.has(value)) hashedBytes.set(value, contentHash(value));
      return hashedBytes.get(value);
    }
    if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, plain);
    const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, item]) => [key, plain(item)]));
  };
  return fingerprintOf(plain(data));
}
