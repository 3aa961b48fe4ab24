/** Straight paths as PDF operators. A maze has ten thousand numbers, so no string is made for any. */

import type { Points } from "../kit/drawing.ts";

const [SPACE, NEWLINE, MINUS, POINT, ZERO, MOVE, LINE, CLOSE] = Buffer.from(" \n-.0mlh");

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
      end = writeNumber(bytes, writeNumber(bytes, end, points[at]), points[at + 1]);
      bytes[end++] = at === 0 ? MOVE : LINE;
      bytes[end++] = NEWLINE;
    }
    if (!isClosed) continue;
    bytes[end++] = CLOSE;
    bytes[end++] = NEWLINE;
  }
  return bytes.toString("latin1", 0, end);
}

/** Writes a number to two decimals and a space, and gives the place after them. */
function writeNumber(bytes: Buffer, start: number, value: number): number {
  const signed = Math.round(value * 100) | 0;
  const hundredths = Math.abs(signed);
  const whole = (hundredths / 100) | 0;
  let end = start;
  if (signed < 0) bytes[end++] = MINUS;
  let digits = 1;
  for (let power = 10; power <= whole; power *= 10) digits++;
  for (let at = end + digits - 1, rest = whole; at >= end; at--, rest = (rest / 10) | 0)
    bytes[at] = ZERO + (rest % 10);
  end += digits;
  if (hundredths % 100 !== 0) {
    bytes[end++] = POINT;
    bytes[end++] = ZERO + (((hundredths / 10) | 0) % 10);
    if (hundredths % 10 !== 0) bytes[end++] = ZERO + (hundredths % 10);
  }
  bytes[end++] = SPACE;
  return end;
}
