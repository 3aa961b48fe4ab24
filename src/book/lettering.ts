/** The typeface of an edition: its design's, or a user's. */

import { resolve } from "node:path";
import { create, type Font } from "fontkit";
import { MEGABYTE, readUserFile } from "../io/files.ts";
import { bundledTypeface, type Typeface } from "../io/fonts.ts";
import { UserError } from "../kit/errors.ts";
import { unsettableScript } from "../kit/scripts.ts";
import type { FontSource, Look } from "./designs/look.ts";
import type { FontChoice } from "./edition.ts";
import { fontRuns, hasGlyphs } from "./faces.ts";
import { emsOf, shaperOf } from "./shaping.ts";
import type { Lettering } from "./specification.ts";

/** Fonts that cover Chinese run to about 20 MB. */
const MOST_FONT_BYTES = 50 * MEGABYTE;

const CONTAINERS = new Map([
  ["wOFF", "a WOFF web font"],
  ["wOF2", "a WOFF2 web font"],
  ["ttcf", "a collection of fonts"],
]);

/** Made for low vision. Large print has no italics, so it is bundled without them. */
const LARGE_PRINT_FAMILY = "atkinson";

/** `font` sets all of a book. Large print replaces a design's bundled fonts, but not an owner's files. */
export function fontsOf(
  { fonts }: Look,
  { font, largePrint }: { readonly font: FontChoice; readonly largePrint?: boolean },
  folder: string,
): Look["fonts"] {
  if (font !== undefined) {
    const { regular, bold } = typeof font === "string" ? { regular: font, bold: font } : font;
    const files = { regular: resolve(folder, regular), bold: resolve(folder, bold) };
    return { text: files, display: files };
  }
  const legible = (source: FontSource): FontSource =>
    largePrint && typeof source === "string" ? LARGE_PRINT_FAMILY : source;
  return { text: legible(fonts.text), display: legible(fonts.display) };
}

export async function loadLettering(fonts: Look["fonts"]): Promise<Lettering> {
  const text = await loadTypeface(fonts.text);
  const titles = fonts.display === fonts.text ? text : await loadTypeface(fonts.display);
  const typeface = { ...text, display: titles.display ?? titles.bold };
  return {
    typeface,
    measure: (line, style) =>
      style.size *
      fontRuns(line, style, typeface).reduce(
        (sum, run) => sum + emsOf(run.text, shaperOf(run.file)),
        0,
      ),
    requireGlyphs(line, where, styles = [{}, { bold: true }]) {
      const script = unsettableScript(line);
      if (script) {
        throw new UserError(
          `${where} is in ${script}, which Puzzlepress cannot set. Change the text.`,
        );
      }
      for (const run of styles.flatMap((style) => fontRuns(line, style, typeface))) {
        const lacking = [...run.text].find((character) => !hasGlyphs(run.file, character));
        if (lacking)
          throw missingGlyph(shaperOf(run.file).font, lacking.codePointAt(0) ?? 0, where);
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

async function loadTypeface(source: FontSource): Promise<Typeface> {
  if (typeof source === "string") return bundledTypeface(source);
  const load = (file: string): Promise<Buffer> => readUserFile(file, MOST_FONT_BYTES, checkFont);
  const regular = await load(source.regular);
  const other = async (file?: string): Promise<Buffer | undefined> =>
    file === source.regular ? regular : file === undefined ? undefined : load(file);
  return {
    regular,
    bold: (await other(source.bold)) ?? regular,
    italic: await other(source.italic),
    boldItalic: await other(source.boldItalic),
  };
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
