/**
 * A PDF says which letter each glyph stands for, and a solver sees only its shape. So each shape is
 * compared with the letters of the bundled fonts. No likeness is asked of an owner's own typeface:
 * a glyph is false only if it is blank, or far more like another letter than like its own.
 */

import type { Font } from "fontkit";
import { rasterOf } from "../../art/raster.ts";
import { shaperOf } from "../../book/shaping.ts";
import { bundledTypeface, FONT_FAMILIES, fontFilesOf } from "../../io/fonts.ts";
import { boundsOfAll, type Glyph, type GlyphShape } from "./marks.ts";
import { IDENTITY, outlinesOf, pathOf } from "./outlines.ts";

/** A shape is stretched over this grid. */
const GRID = { width: 16, height: 20 };
/** Differences, as shares of the grid. Rounding moves a few cells, and letters differ by more. */
const SAME = 0.02;
const LEAST_FALSE = 0.04;
/** A false glyph is at least so many times nearer to another letter. */
const NEARER = 5;
const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"];
/** Letters that honest typefaces draw alike. */
const TWINS = ["IlJj1i", "O0oD", "g9q"];

interface Look {
  readonly cells: ArrayLike<number>;
  /** In ems, upwards from the baseline. */
  readonly sizes: readonly [width: number, foot: number, head: number];
}

/** Gives what is wrong with the first false glyph, such as `draws "7" where it says "1"`. */
export function falseGlyphFinder(): (glyphs: readonly Glyph[]) => string | undefined {
  const faults = new Map<GlyphShape, string | undefined>();
  return (glyphs) => {
    for (const { shape, text } of glyphs) {
      if (!shape) continue;
      if (!faults.has(shape)) faults.set(shape, faultIn(shape, text));
      if (faults.get(shape)) return faults.get(shape);
    }
    return undefined;
  };
}

function faultIn({ path, font: name }: GlyphShape, letter: string): string | undefined {
  if (!/^[\p{Lu}\p{Ll}\p{Nd}]$/u.test(letter)) return undefined;
  const look = lookOf(path);
  if (!look) return `draws nothing where it says "${letter}"`;
  const distanceTo = (other: string, font: Font): number => distance(look, knownLook(other, font));
  let own = Infinity;
  for (const font of fontsFrom(name)) {
    own = Math.min(own, distanceTo(letter, font));
    if (own < SAME) return undefined;
  }
  if (own < LEAST_FALSE || own === Infinity) return undefined;
  const fonts = [...fontsFrom(name)];
  const [nearest] = ALPHABET.map((other) => ({
    other,
    gap: Math.min(...fonts.map((font) => distanceTo(other, font))),
  })).sort((a, b) => a.gap - b.gap);
  if (NEARER * nearest.gap > own || areTwins(letter, nearest.other)) return undefined;
  return `draws "${nearest.other}" where it says "${letter}"`;
}

/** Some typefaces have only capitals, or leave accents off them. */
function areTwins(letter: string, other: string): boolean {
  const [base] = letter.normalize("NFD");
  return (
    base.toUpperCase() === other.toUpperCase() ||
    TWINS.some((twins) => twins.includes(base) && twins.includes(other))
  );
}

/** The bundled fonts, opened one by one. Those that the name suggests come first. */
function* fontsFrom(name: string): Generator<Font> {
  const isNamed = (family: (typeof FONT_FAMILIES)[number]): boolean =>
    name.includes(fontFilesOf(family)[0].name.split("_")[0]);
  for (const family of FONT_FAMILIES.toSorted((a, b) => +isNamed(b) - +isNamed(a))) {
    for (const file of Object.values(bundledTypeface(family))) yield shaperOf(file).font;
  }
}

const looks = new WeakMap<Font, Map<string, Look | undefined>>();

function knownLook(letter: string, font: Font): Look | undefined {
  const known = looks.get(font) ?? new Map<string, Look | undefined>();
  looks.set(font, known);
  if (!known.has(letter)) {
    const code = letter.codePointAt(0) ?? 0;
    const path = font.hasGlyphForCodePoint(code) && font.glyphForCodePoint(code).path;
    known.set(letter, path ? lookOf(pathOf(path.commands, 1 / font.unitsPerEm)) : undefined);
  }
  return known.get(letter);
}

/** Curves are flattened to a fraction of a point, so a glyph is looked at in type of this size. */
const TYPE_SIZE = 20;

function lookOf(path: ArrayLike<number>): Look | undefined {
  const outlines = outlinesOf(
    path,
    Array.from(IDENTITY, (it) => it * TYPE_SIZE),
  );
  const { left, top, right, bottom } = boundsOfAll(outlines);
  const [width, height] = [right - left, bottom - top];
  if (!(width > 0 && height > 0)) return undefined;
  const layers = outlines.map((points) => points.map((it, at) => it - (at % 2 ? top : left)));
  const { cells } = rasterOf({ width, height, layers: [layers] }, GRID);
  return { cells, sizes: [width / TYPE_SIZE, top / TYPE_SIZE, bottom / TYPE_SIZE] };
}

function distance(one: Look, other: Look | undefined): number {
  if (!other) return Infinity;
  let unlike = 0;
  for (let at = 0; at < one.cells.length; at++) unlike += Number(one.cells[at] !== other.cells[at]);
  const resized = one.sizes.reduce((sum, size, at) => sum + Math.abs(size - other.sizes[at]), 0);
  return unlike / one.cells.length + resized / 4;
}
