/** Joins glyphs by where they stand, since programs group them differently when they save a PDF. */

import { CAP_HEIGHT } from "../../kit/compose.ts";
import type { ScannedText } from "../../kit/reader.ts";
import { hasRightToLeft } from "../../kit/scripts.ts";
import type { Glyph } from "./marks.ts";
import { textAsRead } from "./right-to-left.ts";

/** In ems. Kerning moves a glyph by less than this; the narrowest space is 0.2. */
const WIDEST_KERN = 0.16;
const TIGHTEST_KERN = -0.3;

/** In points on the page. */
export interface Run extends ScannedText {
  readonly right: number;
  /** That of its palest glyph. */
  readonly ink: number;
}

export function middleHeight({ baseline, size }: Glyph): number {
  return baseline - (size * CAP_HEIGHT) / 2;
}

export function runsOf(glyphs: readonly Glyph[]): Run[] {
  return grouped(withMarksAttached(glyphs), isLevel)
    .flatMap((level) =>
      level.some(({ text }) => hasRightToLeft(text))
        ? mixedRuns(level)
        : grouped(level, follows).map((run) => scanned(run, run.map(({ text }) => text).join(""))),
    )
    .filter(({ text }) => text !== "");
}

/** An accent or a vowel point sits above or below the line, and belongs to the letter before it. */
function withMarksAttached(glyphs: readonly Glyph[]): Glyph[] {
  const letters: Glyph[] = [];
  for (const glyph of glyphs) {
    const base = letters.at(-1);
    const isMark =
      base !== undefined &&
      glyph.text >= "\u0300" &&
      /^\p{M}+$/u.test(glyph.text) &&
      Math.hypot(glyph.left - base.left, glyph.baseline - base.baseline) < 2 * base.size;
    if (isMark) letters[letters.length - 1] = { ...base, text: base.text + glyph.text };
    else letters.push(glyph);
  }
  return letters;
}

/** Where text runs both ways, neighbours on the page are not written one after the other. */
function mixedRuns(level: readonly Glyph[]): Run[] {
  const turns = new Map(level.map((glyph, at) => [glyph, at]));
  const byTurn = (a: Glyph, b: Glyph): number => (turns.get(a) ?? 0) - (turns.get(b) ?? 0);
  return grouped(
    level.toSorted((a, b) => a.left + a.right - b.left - b.right),
    follows,
  )
    .map((standing) => ({ standing, written: standing.toSorted(byTurn) }))
    .sort((a, b) => byTurn(a.written[0], b.written[0]))
    .map(({ standing, written }) => scanned(standing, textAsRead(written, standing)));
}

function scanned(run: readonly Glyph[], text: string): Run {
  const [first, last] = [run[0], run[run.length - 1]];
  return {
    text: text.normalize("NFC").trim(),
    x: (first.left + last.right) / 2,
    y: middleHeight(first),
    left: first.left,
    right: last.right,
    size: first.size,
    ink: run.reduce((palest, { ink }) => Math.min(palest, ink), 1),
  };
}

function grouped(
  glyphs: readonly Glyph[],
  joins: (before: Glyph, glyph: Glyph) => boolean,
): Glyph[][] {
  const groups: Glyph[][] = [];
  for (const [at, glyph] of glyphs.entries()) {
    if (at > 0 && joins(glyphs[at - 1], glyph)) groups[groups.length - 1].push(glyph);
    else groups.push([glyph]);
  }
  return groups;
}

/** The font may change within a word, where one lacks a letter. */
function isLevel(before: Glyph, glyph: Glyph): boolean {
  const isSameLine = Math.abs(glyph.baseline - before.baseline) < 0.1 * glyph.size;
  return isSameLine && Math.abs(glyph.size - before.size) < 0.1;
}

function follows(before: Glyph, glyph: Glyph): boolean {
  const gap = (glyph.left - before.right) / glyph.size;
  return gap < WIDEST_KERN && gap > TIGHTEST_KERN;
}
