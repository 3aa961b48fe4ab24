/** For readers: whether texts stand where they were meant to, and not merely near it. */

import { Illegible, type Place, type Scan, type ScannedText } from "./reader.ts";

/** In points. */
const MOST_ASTRAY = 0.5;

/** Throws unless the middle of a text is here, in the cells of its place. */
export function requireAt(
  { unit }: Place,
  found: Pick<ScannedText, "text" | "x" | "y">,
  { x = found.x, y = found.y }: { x?: number; y?: number },
): void {
  if (Math.hypot((found.x - x) * unit[0], (found.y - y) * unit[1]) <= MOST_ASTRAY) return;
  throw new Illegible(`its text "${found.text}" is out of place`);
}

/** Texts that stand level with each other, as one. A program may part a line as it saves a PDF. */
export function linesIn(texts: readonly ScannedText[]): ScannedText[] {
  const lines: ScannedText[] = [];
  for (const next of texts) {
    const line = lines.at(-1);
    if (!line || Math.abs(line.y - next.y) > 0.01) {
      lines.push(next);
      continue;
    }
    const left = Math.min(line.left, next.left);
    const right = Math.max(2 * line.x - line.left, 2 * next.x - next.left);
    lines.splice(-1, 1, {
      ...line,
      text: `${line.text} ${next.text}`,
      left,
      x: (left + right) / 2,
    });
  }
  return lines;
}

/** Each line is centred between the sides of its region. */
export function requireCentred(scan: Scan): void {
  for (const line of linesIn(scan.texts)) requireAt(scan, line, { x: scan.width / 2 });
}

export function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
