import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import type { Frame, TextStyle } from "../kit/drawing.ts";

/** The TrueType or OpenType files of a typeface. */
export interface Typeface {
  readonly regular: Buffer;
  readonly bold: Buffer;
}

export const BUNDLED_FAMILY = "Source Sans 3";

let bundled: Typeface | undefined;

export function bundledTypeface(): Typeface {
  const read = (weight: string): Buffer => {
    const file = `@expo-google-fonts/source-sans-3/${weight}/SourceSans3_${weight}.ttf`;
    return readFileSync(createRequire(import.meta.url).resolve(file));
  };
  bundled ??= { regular: read("400Regular"), bold: read("700Bold") };
  return bundled;
}

let bundledMeasure: Frame["measure"] | undefined;

export function measureBundled(text: string, style: TextStyle): number {
  bundledMeasure ??= measureWith(bundledTypeface());
  return bundledMeasure(text, style);
}

/** Measures text in a typeface. Shaping is slow, so it is done a word at a time and remembered. */
export function measureWith(typeface: Typeface): Frame["measure"] {
  const [regular, bold] = [typeface.regular, typeface.bold].map(emsIn);
  return (text, style) => {
    const emsOf = style.bold ? bold : regular;
    return style.size * text.split(/(?<= )/).reduce((sum, word) => sum + emsOf(word), 0);
  };
}

function emsIn(file: Buffer): (word: string) => number {
  const font = create(file) as Font;
  const known = new Map<string, number>();
  return (word) => {
    const ems = known.get(word) ?? font.layout(word).advanceWidth / font.unitsPerEm;
    known.set(word, ems);
    return ems;
  };
}
