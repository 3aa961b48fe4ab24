/** Which font sets each character: the face that a style names, or else the bundled one. */

import { bundledTypeface, type Face, type Typeface } from "../io/fonts.ts";
import type { TextStyle } from "../kit/drawing.ts";
import { DIRECTION_MARKS, hasRightToLeft, LINE_MARKS } from "../kit/scripts.ts";
import { piecesOf } from "./directions.ts";
import { FROM_RIGHT, shaperOf } from "./shaping.ts";

/** A stretch of text in one font. */
export interface FontRun {
  /** It begins with `FROM_RIGHT` if it runs that way. */
  readonly text: string;
  readonly file: Buffer;
  /** Its place in the order of reading, in a line that holds right-to-left text. */
  readonly turn?: number;
}

type Cut = Omit<TextStyle, "size">;

/** The faces that can stand for a style, the best first. Every typeface has the last. */
function facesFor({ bold, italic, face }: Cut): Face[] {
  if (face === "display") return ["display", "bold"];
  if (bold) return italic ? ["boldItalic", "bold"] : ["bold"];
  return italic ? ["italic", "regular"] : ["regular"];
}

function fontFor(typeface: Typeface, style: Cut): Buffer {
  return typeface[facesFor(style).find((face) => typeface[face]) ?? "regular"] as Buffer;
}

const coverage = new WeakMap<Buffer, Map<string, boolean>>();

export function hasGlyphs(file: Buffer, text: string): boolean {
  const known = coverage.get(file) ?? new Map<string, boolean>();
  coverage.set(file, known);
  for (const character of text) {
    if (character === FROM_RIGHT) continue;
    const has =
      known.get(character) ??
      shaperOf(file).font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
    known.set(character, has);
    if (!has) return false;
  }
  return true;
}

/** From left to right. */
export function fontRuns(line: string, style: Cut, typeface: Typeface): FontRun[] {
  if (!hasRightToLeft(line) && !line.startsWith(LINE_MARKS.rtl)) {
    return runsByFont(line.replace(DIRECTION_MARKS, ""), style, typeface);
  }
  return piecesOf(line).flatMap(({ text, isRightToLeft, start }) => {
    const runs = runsByFont(text, style, typeface).map((run, at) => ({
      text: isRightToLeft ? FROM_RIGHT + run.text : run.text,
      file: run.file,
      turn: start + at,
    }));
    return isRightToLeft ? runs.reverse() : runs;
  });
}

/** A letter and its accents stay in one font. What neither font has stays in the first. */
function runsByFont(text: string, style: Cut, typeface: Typeface): FontRun[] {
  const [first, second] =
    style.face === "compact" ? [bundledTypeface(), typeface] : [typeface, bundledTypeface()];
  const own = fontFor(first, style);
  if (hasGlyphs(own, text)) return [{ text, file: own }];
  const spare = fontFor(second, style);
  const runs: FontRun[] = [];
  for (const [letter] of text.matchAll(/.\p{M}*/gsu)) {
    const file = !hasGlyphs(own, letter) && hasGlyphs(spare, letter) ? spare : own;
    const before = runs.at(-1)?.file === file ? runs.pop() : undefined;
    runs.push({ text: (before?.text ?? "") + letter, file });
  }
  return runs;
}
