/** Text as people save it, made plain. */

import { UserError } from "../kit/errors.ts";

/** What Windows-1252 has at 0x80 to 0x9f. Some Node releases decode these bytes as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Decodes UTF-8, UTF-16 or Windows-1252, with no byte-order mark and `\n` for every line end. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text.includes("\0")) throw new UserError("this is not a text file. Save it as UTF-8 text.");
  // A Ctrl-Z ends files from DOS, and joined files have byte-order marks in the middle.
  const plain = text.replace(/\r\n?/g, "\n").replaceAll("\ufeff", "");
  return plain.endsWith("\x1a") ? plain.slice(0, -1) : plain;
}

/** The start of a file that may be cut anywhere, or not be text at all: enough to recognise it by. */
export function decodeStart(bytes: Uint8Array): string {
  return new TextDecoder(utf16Order(bytes) ?? "utf-8").decode(bytes);
}

export function decodeWindows1252(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .toString("latin1")
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
}

/** The byte order of UTF-16 text, told by its mark or by the zero bytes of Latin letters. */
export function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 512);
  const zeros = [0, 0];
  for (const [at, byte] of sample.entries()) if (byte === 0) zeros[at % 2]++;
  if (zeros[0] === 0 && zeros[1] > sample.length / 4) return "utf-16le";
  if (zeros[1] === 0 && zeros[0] > sample.length / 4) return "utf-16be";
  return undefined;
}

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}
