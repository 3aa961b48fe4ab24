import { createHash, hash } from "node:crypto";
import { chunksOf, fileError } from "../io/files.ts";

/** In hex digits: 96 bits. */
const FINGERPRINT_LENGTH = 24;

export function contentHash(content: string | Uint8Array): string {
  return hash("sha256", content);
}

/** The same for a file. It is read as a stream, since a million records do not fit in memory. */
export async function hashOfFile(file: string): Promise<string> {
  const running = createHash("sha256");
  try {
    for await (const chunk of chunksOf(file)) running.update(chunk);
  } catch (error) {
    throw fileError(error, file);
  }
  return running.digest("hex");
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
