/** Straight paths as PDF operators. A maze has ten thousand numbers, so no string is made for any. */

import type { Points } from "../kit/drawing.ts";

const [SPACE, NEWLINE, MINUS, MOVE, LINE, CLOSE] = Buffer.from(" \n-mlh");

/** A sign, ten digits, a point, a space and a share of the operators. */
const MOST_BYTES_PER_NUMBER = 16;

/** Shared, as a new one for each path would keep the garbage collector busy. */
let bytes = Buffer.alloc(0);

export function polylines(lines: readonly Points[], isClosed: boolean): string {
  const numbers = lines.reduce((sum, points) => sum + points.length, 0);
  if (bytes.length < numbers * MOST_BYTES_PER_NUMBER)
    bytes = Buffer.allocUnsafe(2 * numbers * MOST_BYTES_PER_NUMBER);
  let end = 0;
  for (const points of lines) {
    if (points.length < 4) continue;
    for (let at = 0; at < points.length; at += 2) {
      end = writeNumber(writeNumber(end, points[at]), points[at + 1]);
      bytes[end++] = at === 0 ? MOVE : LINE;
      bytes[end++] = NEWLINE;
    }
    if (!isClosed) continue;
    bytes[end++] = CLOSE;
    bytes[end++] = NEWLINE;
  }
  return bytes.toString("latin1", 0, end);
}

/** For each whole number up to 999: its digits, from the lowest byte up, and their count in the highest. */
const WHOLES = Int32Array.from({ length: 1000 }, (_, whole) => packed(`${whole}`));
/** The same for what follows them: any hundredths. */
const FRACTIONS = Int32Array.from({ length: 100 }, (_, part) => packed(`${part / 100}`.slice(1)));

function packed(text: string): number {
  return Buffer.from(text).reduce((sum, byte, at) => sum | (byte << (8 * at)), text.length << 24);
}

/** Writes a number to two decimals and a space, and gives the place after them. */
function writeNumber(start: number, value: number): number {
  const signed = Math.round(value * 100) | 0;
  const hundredths = Math.abs(signed);
  const whole = (hundredths / 100) | 0;
  let end = start;
  if (signed < 0) bytes[end++] = MINUS;
  if (whole < WHOLES.length) end = writePacked(end, WHOLES[whole]);
  else end += bytes.write(`${whole}`, end, "latin1");
  end = writePacked(end, FRACTIONS[hundredths - 100 * whole]);
  bytes[end] = SPACE;
  return end + 1;
}

/** It writes three bytes whatever their count, since that is hard to predict. */
function writePacked(at: number, digits: number): number {
  bytes[at] = digits;
  bytes[at + 1] = digits >> 8;
  bytes[at + 2] = digits >> 16;
  return at + (digits >> 24);
}
