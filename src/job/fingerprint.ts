import { digest } from "../kit/hash.ts";

/** In hex digits: 96 bits. */
const FINGERPRINT_LENGTH = 24;

export function contentHash(content: string | Uint8Array): string {
  return digest(content).toString("hex");
}

/** A short hash of plain data. */
export function fingerprintOf(...parts: readonly unknown[]): string {
  return contentHash(JSON.stringify(parts)).slice(0, FINGERPRINT_LENGTH);
}
