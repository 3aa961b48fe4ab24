import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { UserError } from "../../kit/errors.ts";
import { type Pixels, requireSize } from "./pixels.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

export function isPng(bytes: Buffer): boolean {
  return bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE);
}

function chunksNamed(bytes: Buffer, name: string): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = SIGNATURE.length; at + 8 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString("latin1", at + 4, at + 8) !== name) continue;
    chunks.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  return chunks;
}

/** Sizes are checked before decoding, since a tiny file can declare or unpack to any size at all. */
export function decodePng(bytes: Buffer): Pixels {
  const damaged = new UserError("this PNG is damaged. Save it again from an image editor.");
  const headers = chunksNamed(bytes, "IHDR");
  if (headers.length !== 1 || headers[0].length !== 13) throw damaged;
  const [width, height] = [0, 4].map((at) => headers[0].readUInt32BE(at));
  if (width * height === 0) throw damaged;
  requireSize(width, height);
  try {
    // Four channels of two bytes, and a filter byte for each row of each interlaced pass.
    const maxOutputLength = (8 * width + 7) * height;
    inflateSync(Buffer.concat(chunksNamed(bytes, "IDAT")), { maxOutputLength });
    return PNG.sync.read(bytes);
  } catch {
    throw damaged;
  }
}
