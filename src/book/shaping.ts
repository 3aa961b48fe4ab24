/**
 * Shaping a word takes half a millisecond, so each is shaped once, for measuring and for every PDF.
 * No two numbers or ids are the same word, but they need no kerning and are set glyph by glyph.
 */

import { create, type Font, type GlyphPosition, type GlyphRun } from "fontkit";

interface ShapedGlyph {
  readonly id: number;
  /** What it maps back to: several for a letter with its accent. */
  readonly codePoints: readonly number[];
  readonly position: GlyphPosition;
}

interface Shaper {
  readonly font: Font;
  shape(word: string): readonly ShapedGlyph[];
  /** In ems. A text is wrapped at many sizes and widths before one is chosen. */
  readonly widths: Map<string, number>;
}

/** A few megabytes. */
const MOST_WIDTHS = 30_000;

const CODE = /^(?=.*\d)(?:\d+|[a-z-]*[0-9a-z]{12}) ?$/;

/** Ghostscript forgets which letters a ligature stands for, so a re-saved clue would be misread. */
const NO_LIGATURES = { liga: false, clig: false };

/** Before a word, this has it set from the right: pdfkit hands a font nothing but the word. */
export const FROM_RIGHT = "\u202e";

const shapers = new WeakMap<Buffer, Shaper>();

export function shaperOf(file: Buffer): Shaper {
  const shaper = shapers.get(file) ?? newShaper(create(file) as Font);
  shapers.set(file, shaper);
  return shaper;
}

function newShaper(font: Font): Shaper {
  const known = new Map<string, readonly ShapedGlyph[]>();
  return {
    font,
    widths: new Map(),
    shape(word) {
      if (CODE.test(word)) return unshaped(font, word);
      const glyphs =
        known.get(word) ??
        (word[0] === FROM_RIGHT ? fromRight(font, word.slice(1)) : shaped(font, word));
      known.set(word, glyphs);
      return glyphs;
    },
  };
}

function unshaped(font: Font, word: string): ShapedGlyph[] {
  return font.glyphsForString(word).map(({ id, advanceWidth }, at) => ({
    id,
    codePoints: [word.charCodeAt(at)],
    position: { xAdvance: advanceWidth, yAdvance: 0, xOffset: 0, yOffset: 0 },
  }));
}

/** The glyphs stay in the order of reading, which is how text is copied, and each is moved to its place. */
function fromRight(font: Font, word: string): ShapedGlyph[] {
  const laid = shaped(font, word, "rtl");
  // fontkit turns a run round only in a font that has layout tables.
  const isTurned = ["GSUB", "GPOS", "morx"].some((table) => table in font);
  // What only steers the joining of letters, as Persian's half space does, is left as an empty glyph.
  const glyphs = (isTurned ? laid.reverse() : laid).filter(
    ({ id, position }) => position.xAdvance !== 0 || id !== font.glyphForCodePoint(32).id,
  );
  const width = glyphs.reduce((sum, { position }) => sum + position.xAdvance, 0);
  let pen = 0;
  return glyphs.map((glyph) => {
    const { xAdvance, yAdvance, xOffset, yOffset } = glyph.position;
    const shift = width - pen - xAdvance - pen;
    pen += xAdvance;
    return { ...glyph, position: { xAdvance, yAdvance, xOffset: xOffset + shift, yOffset } };
  });
}

/** Brackets come already mirrored, so a font's own mirroring is turned off. */
function shaped(font: Font, word: string, direction = "ltr"): ShapedGlyph[] {
  const features = { ...NO_LIGATURES, rtlm: false };
  const { glyphs, positions } = font.layout(word, features, undefined, undefined, direction);
  const codes = Array.from(word, (character) => character.codePointAt(0) ?? 0);
  return glyphs.map(({ id, codePoints }, at) => {
    // A glyph that serves several characters remembers whichever came first, in any book.
    const own = codes.find((code) => font.glyphForCodePoint(code).id === id);
    return { id, codePoints: own === undefined ? codePoints : [own], position: positions[at] };
  });
}

/** As pdfkit will set it: a word at a time, each with the space after it. */
export function emsOf(text: string, { font, shape, widths }: Shaper): number {
  const known = widths.get(text);
  if (known !== undefined) return known;
  let units = 0;
  for (const word of text.split(/(?<= )/))
    for (const { position } of shape(word)) units += position.xAdvance;
  if (widths.size >= MOST_WIDTHS) widths.clear();
  widths.set(text, units / font.unitsPerEm);
  return units / font.unitsPerEm;
}

/** A font for one PDF, since embedding a font leaves traces in it. */
export function embeddableFont(file: Buffer): Font {
  const font = create(file) as Font;
  font.layout = (word): GlyphRun => {
    const run = shaperOf(file).shape(word);
    const positions = run.map(({ position }) => ({ ...position }));
    return {
      glyphs: run.map(({ id, codePoints }) => font.getGlyph(id, [...codePoints])),
      positions,
      // pdfkit scales the positions in place, and then asks for their sum.
      get advanceWidth() {
        return positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
      },
    } as GlyphRun;
  };
  return font;
}
