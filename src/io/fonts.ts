import { readFileSync } from "node:fs";
import { join } from "node:path";
import { create, type Font } from "fontkit";
import type { Frame, TextStyle } from "../kit/drawing.ts";
import { packagePath } from "./package-path.ts";

/** The TrueType or OpenType files of a typeface. */
export interface Typeface {
  readonly regular: Buffer;
  readonly bold: Buffer;
  readonly italic?: Buffer;
  readonly boldItalic?: Buffer;
  /** For titles. */
  readonly display?: Buffer;
}

export type Face = keyof Typeface;

export const BUNDLED_FAMILY = "Source Sans 3";

const FOUR_CUTS = {
  regular: "400Regular",
  bold: "700Bold",
  italic: "400Regular_Italic",
  boldItalic: "700Bold_Italic",
};

/** Each family's package in `@expo-google-fonts`, the stem of its files, and the cut of each face. */
const FAMILIES = {
  "source-sans": ["source-sans-3", "SourceSans3", FOUR_CUTS],
  literata: ["literata", "Literata", FOUR_CUTS],
  "playfair-display": [
    "playfair-display",
    "PlayfairDisplay",
    { regular: "400Regular", bold: "700Bold" },
  ],
  inter: ["inter", "Inter", { ...FOUR_CUTS, display: "800ExtraBold" }],
  fredoka: ["fredoka", "Fredoka", { regular: "400Regular", bold: "600SemiBold" }],
  atkinson: [
    "atkinson-hyperlegible-next",
    "AtkinsonHyperlegibleNext",
    { regular: "400Regular", bold: "700Bold", display: "800ExtraBold" },
  ],
} as const;

export type FontFamily = keyof typeof FAMILIES;
export const FONT_FAMILIES = Object.keys(FAMILIES) as FontFamily[];

/** Where the build puts the families. */
export const COPIED_FONTS = packagePath("dist/assets/fonts");

export function fontFilesOf(family: FontFamily): { face: string; cut: string; name: string }[] {
  const [, stem, cuts] = FAMILIES[family];
  return Object.entries(cuts).map(([face, cut]) => ({ face, cut, name: `${stem}_${cut}.ttf` }));
}

export function packageOf(family: FontFamily): string {
  return `@expo-google-fonts/${FAMILIES[family][0]}`;
}

const typefaces = new Map<FontFamily, Typeface>();

export function bundledTypeface(family: FontFamily = "source-sans"): Typeface {
  const read = (): Typeface => {
    const files = fontFilesOf(family).map(({ face, name }) => [
      face,
      readFileSync(join(COPIED_FONTS, family, name)),
    ]);
    return Object.fromEntries(files);
  };
  const typeface = typefaces.get(family) ?? read();
  typefaces.set(family, typeface);
  return typeface;
}

let bundledMeasure: Frame["measure"] | undefined;

export function measureBundled(text: string, style: TextStyle): number {
  bundledMeasure ??= measureWith(bundledTypeface());
  return bundledMeasure(text, style);
}

/** Measures text in a typeface. Shaping is slow, so it is done a word at a time and remembered. */
function measureWith(typeface: Typeface): Frame["measure"] {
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
