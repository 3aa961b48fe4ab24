import { decode } from "jpeg-js";
import { UserError } from "../../kit/errors.ts";
import { type Pixels, requireSize } from "./pixels.ts";

/** The markers of baseline, extended and progressive frames, and of a camera's own data. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const EXIF = 0xe1;
const ORIENTATION_TAG = 0x112;

/** The right way up, however the camera was held. */
export function decodeJpeg(bytes: Buffer): Pixels {
  try {
    const segments = segmentsOf(bytes);
    for (const { marker, body } of segments) {
      if (FRAMES.includes(marker)) requireSize(body.readUInt16BE(3), body.readUInt16BE(1));
    }
    const picture = decode(bytes, {
      useTArray: true,
      maxResolutionInMP: 25,
      maxMemoryUsageInMB: 800,
    });
    if (picture.width * picture.height === 0) throw new RangeError("no pixels");
    const exif = segments.find(({ marker, body }) => marker === EXIF && body.indexOf("Exif") === 0);
    return upright(picture, exif ? orientationIn(exif.body.subarray(6)) : 1);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError("this JPEG is damaged, or of a rare kind. Save it again, or as PNG.");
  }
}

/** Those before the first scan. */
function segmentsOf(bytes: Buffer): { marker: number; body: Buffer }[] {
  const segments = [];
  for (let at = 2; bytes[at] === 0xff && bytes[at + 1] !== 0xda && segments.length < 1000; ) {
    const end = at + 2 + bytes.readUInt16BE(at + 2);
    segments.push({ marker: bytes[at + 1], body: bytes.subarray(at + 4, end) });
    at = end;
  }
  return segments;
}

/** From 1 to 8, as in the first directory of a TIFF file. */
function orientationIn(tiff: Buffer): number {
  const read = (at: number, size: number): number => {
    if (at + size > tiff.length) return 0;
    return tiff[0] === 0x49 ? tiff.readUIntLE(at, size) : tiff.readUIntBE(at, size);
  };
  const directory = read(4, 4);
  for (let entry = 0; entry < read(directory, 2); entry++) {
    const at = directory + 2 + 12 * entry;
    if (read(at, 2) === ORIENTATION_TAG) return read(at + 8, 2);
  }
  return 1;
}

function upright(picture: Pixels, orientation: number): Pixels {
  if (orientation < 2 || orientation > 8) return picture;
  const isTurned = orientation > 4;
  const [flipsX, flipsY] = [
    [2, 3, 7, 8],
    [3, 4, 6, 7],
  ].map((it) => it.includes(orientation));
  const [width, height] = isTurned
    ? [picture.height, picture.width]
    : [picture.width, picture.height];
  const stored = new Uint32Array(picture.data.slice().buffer);
  const pixels = stored.map((_, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    const [x, y] = isTurned ? [row, column] : [column, row];
    return stored[
      (flipsY ? picture.height - 1 - y : y) * picture.width + (flipsX ? picture.width - 1 - x : x)
    ];
  });
  return { width, height, data: new Uint8Array(pixels.buffer) };
}
