import { hash } from "node:crypto";

/** SHA-256 of a text or of bytes. */
export function digest(content: string | Uint8Array): Buffer {
  return hash("sha256", content, "buffer");
}
