/** Which font sets each character: the face that a style names, or else the bundled one. */

import { bundledTypeface, type Face, type Typeface } from "../io/fonts.ts";
import type { TextStyle } from "../kit/drawing.ts";
import { shaperOf } from "./shaping.ts";

/** A stretch of text in one font. */
export interface FontRun {
  readonly text: string;
  readonly file: Buffer;
}

type Cut = Omit<TextStyle, "size">;

/** The faces that can stand for a style, the best first. Every typeface has the last. */
function facesFor({ bold, italic, face }: Cut): Face[] {
  if (face === "display") return ["display", "bold"];
  if (bold) return italic ? ["boldItalic", "bold"] : ["bold"];
  return italic ? ["italic", "regular"] : ["regular"];
}

export function fontFor(typeface: Typeface, style: Cut): Buffer {
  return typeface[facesFor(style).find((face) => typeface[face]) ?? "regular"] as Buffer;
}

const coverage = new WeakMap<Buffer, Map<string, boolean>>();

export function hasGlyphs(file: Buffer, text: string): boolean {
  const known = coverage.get(file) ?? new Map<string, boolean>();
  coverage.set(file, known);
  for (const character of text) {
    const has =
      known.get(character) ??
      shaperOf(file).font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
    known.set(character, has);
    if (!has) return false;
  }
  return true;
}

/** A letter and its accents stay in one font. What neither font has stays in the typeface's own. */
export function fontRuns(text: string, style: Cut, typeface: Typeface): FontRun[] {
  const own = fontFor(typeface, style);
  if (hasGlyphs(own, text)) return [{ text, file: own }];
  const spare = fontFor(bundledTypeface(), style);
  const runs: FontRun[] = [];
  for (const [letter] of text.matchAll(/.\p{M}*/gsu)) {
    const file = !hasGlyphs(own, letter) && hasGlyphs(spare, letter) ? spare : own;
    const before = runs.at(-1)?.file === file ? runs.pop() : undefined;
    runs.push({ text: (before?.text ?? "") + letter, file });
  }
  return runs;
}
