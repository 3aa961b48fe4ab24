/** The files in a zip archive. A small one can unpack to gigabytes, so sizes are checked first. */

import { crc32 } from "node:zlib";
import { unzipSync } from "fflate";
import { MEGABYTE } from "../../../io/files.ts";
import { utf16Order } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";

/** 500,000 words with clues unpack to about 100 MB. */
const MOST_UNPACKED_BYTES = 256 * MEGABYTE;
/** A workbook has a few for each sheet. */
const MOST_FILES = 20_000;
/** Packing adds a few bytes to what it cannot shrink. Any more, and a size is false. */
const MOST_GROWTH = 1024;

/**
 * The text of each file that `isWanted`, by its name in lower case. Throws a `UserError` for an
 * archive over the limit, and another error for a damaged one.
 */
export function zippedTexts(
  archive: Uint8Array,
  isWanted: (name: string) => boolean,
): Map<string, string> {
  let [count, total] = [0, 0];
  const files = unzipSync(archive, {
    filter({ name, size, originalSize }) {
      if (++count > MOST_FILES) {
        throw new UserError(
          `it holds more than ${MOST_FILES.toLocaleString("en")} files. Save the list as CSV.`,
        );
      }
      if (!isWanted(plainName(name))) return false;
      if (size > 1.01 * originalSize + MOST_GROWTH) throw new RangeError("false size");
      total += originalSize;
      if (total <= MOST_UNPACKED_BYTES) return true;
      throw new UserError(
        `it unpacks to more than ${MOST_UNPACKED_BYTES / MEGABYTE} MB. Save the list as CSV.`,
      );
    },
  });
  const packed = Buffer.from(archive.buffer, archive.byteOffset, archive.length);
  return new Map(
    Object.entries(files).map(([name, bytes]) => {
      if (!holdsChecksum(packed, bytes)) throw new RangeError("damaged file");
      return [plainName(name), new TextDecoder(utf16Order(bytes) ?? "utf-8").decode(bytes)];
    }),
  );
}

/** Some programs write names in another case, with backslashes, or from the root. */
export function plainName(name: string): string {
  return name.toLowerCase().replaceAll("\\", "/").replace(/^\//, "");
}

/** fflate neither checks a file's checksum nor tells it, but the archive must hold the right one. */
function holdsChecksum(archive: Buffer, file: Uint8Array): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(file));
  return archive.lastIndexOf(checksum) >= 0;
}
