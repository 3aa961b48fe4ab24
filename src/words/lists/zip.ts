/** The files in a zip archive. A small one can unpack to gigabytes, so sizes are checked first. */

import { crc32, inflateRawSync } from "node:zlib";
import { MEGABYTE } from "../../io/files.ts";
import { UserError } from "../../kit/errors.ts";

/** 500,000 words with clues unpack to about 100 MB. */
const MOST_UNPACKED_BYTES = 256 * MEGABYTE;
const STORED = 0;

/**
 * Each file by its name, to be unpacked when called. Throws a `UserError` for an archive over the
 * limit, and another error for a damaged one. The offsets are those of the zip specification.
 */
export function zippedFiles(archive: Buffer): Map<string, () => Buffer> {
  const files = new Map<string, () => Buffer>();
  const end = archive.lastIndexOf("PK\x05\x06");
  let at = archive.readUInt32LE(end + 16);
  let total = 0;
  for (let left = archive.readUInt16LE(end + 10); left > 0; left--) {
    const [method, nameLength, extra, comment] = [10, 28, 30, 32].map((offset) =>
      archive.readUInt16LE(at + offset),
    );
    const [checksum, packedSize, size, local] = [16, 20, 24, 42].map((offset) =>
      archive.readUInt32LE(at + offset),
    );
    total += size;
    if (total > MOST_UNPACKED_BYTES) {
      throw new UserError(
        `it unpacks to more than ${MOST_UNPACKED_BYTES / MEGABYTE} MB. Save the list as CSV.`,
      );
    }
    const start = local + 30 + archive.readUInt16LE(local + 26) + archive.readUInt16LE(local + 28);
    const packed = archive.subarray(start, start + packedSize);
    files.set(archive.toString("utf8", at + 46, at + 46 + nameLength), () => {
      const bytes =
        method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
      if (bytes.length !== size || crc32(bytes) !== checksum) throw new RangeError("damaged file");
      return bytes;
    });
    at += 46 + nameLength + extra + comment;
  }
  return files;
}
