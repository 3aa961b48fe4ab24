/** The typeface of an edition: the bundled one, or a user's. */

import { resolve } from "node:path";
import { create, type Font } from "fontkit";
import { MEGABYTE, readUserFile } from "../io/files.ts";
import { bundledTypeface, type Typeface } from "../io/fonts.ts";
import { UserError } from "../kit/errors.ts";
import type { FontChoice } from "./edition.ts";
import { emsOf, shaperOf } from "./shaping.ts";
import type { Lettering } from "./specification.ts";

/** Fonts that cover Chinese run to about 20 MB. */
const MOST_FONT_BYTES = 50 * MEGABYTE;

const CONTAINERS = new Map([
  ["wOFF", "a WOFF web font"],
  ["wOF2", "a WOFF2 web font"],
  ["ttcf", "a collection of fonts"],
]);

export async function loadLettering(choice: FontChoice, folder: string): Promise<Lettering> {
  const typeface = await loadTypeface(choice, folder);
  const [regular, bold] = [typeface.regular, typeface.bold].map(shaperOf);
  const present = new Set<string>();
  return {
    typeface,
    measure: (text, style) => style.size * emsOf(text, style.bold ? bold : regular),
    requireGlyphs(text, where) {
      for (const character of text) {
        if (present.has(character)) continue;
        const code = character.codePointAt(0) ?? 0;
        const lacking = [regular.font, bold.font].find((font) => !font.hasGlyphForCodePoint(code));
        if (lacking) throw missingGlyph(lacking, code, where);
        present.add(character);
      }
    },
  };
}

function missingGlyph(font: Font, code: number, where: string): UserError {
  const number = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  const character = String.fromCodePoint(code);
  const shown = /\p{C}/u.test(character) ? number : `"${character}" (${number})`;
  return new UserError(
    `${where} holds ${shown}, which the font ${font.familyName} lacks. ` +
      "Change the text, or set `font` to a font that has it.",
  );
}

async function loadTypeface(choice: FontChoice, folder: string): Promise<Typeface> {
  if (choice === undefined) return bundledTypeface();
  const load = (file: string): Promise<Buffer> =>
    readUserFile(resolve(folder, file), MOST_FONT_BYTES, checkFont);
  if (typeof choice !== "string") {
    return { regular: await load(choice.regular), bold: await load(choice.bold) };
  }
  const regular = await load(choice);
  return { regular, bold: regular };
}

/** Tries all that typesetting will ask of the font, so that a bad one is refused before any work. */
export function checkFont(file: Buffer): Buffer {
  const container = CONTAINERS.get(file.toString("latin1", 0, 4));
  if (container) throw new UserError(`this is ${container}. Use a single .ttf or .otf file.`);
  const font = opened(file);
  if (!font) throw new UserError("this is not a font, or it is damaged. Use a .ttf or .otf file.");
  if (font["OS/2"]?.fsType.noEmbedding) {
    throw new UserError("this font's licence forbids embedding it in a PDF. Use another font.");
  }
  return file;
}

function opened(file: Buffer): Font | undefined {
  try {
    const font = create(file) as Font;
    const subset = font.createSubset();
    for (const glyph of font.layout("Puzzle 0123456789").glyphs) subset.includeGlyph(glyph);
    subset.encode();
    const metrics = [font.unitsPerEm, font.ascent, font.italicAngle, font.bbox.maxX];
    return font.unitsPerEm > 0 && metrics.every(Number.isFinite) ? font : undefined;
  } catch {
    return undefined;
  }
}
