/** Text with emphasis, and how it breaks into lines. */

import type { Language } from "../../kit/language.ts";
import { typographic } from "../../kit/typography.ts";

export interface Emphasis {
  readonly bold?: boolean;
  readonly italic?: boolean;
}

export interface Span extends Emphasis {
  readonly text: string;
}

/** `\n` in a span ends a line. */
export type RichText = readonly Span[];

export function plainText(spans: RichText): string {
  return spans.map(({ text }) => text).join("");
}

/** Quotes depend on their neighbours in other spans, so the whole is set and then cut up again. */
export function typographicSpans(spans: RichText, language: Language): RichText {
  const set = typographic(plainText(spans), language);
  let at = 0;
  return spans.map((span, index) => {
    const from = at;
    for (const typed of span.text.split("")) {
      // Setting swaps characters one for one, apart from the spaces that French adds.
      if (set[at] === "\u00a0" && !/\s/.test(typed)) at++;
      at++;
    }
    return { ...span, text: set.slice(from, index === spans.length - 1 ? undefined : at) };
  });
}

/** Breaks at spaces, and inside a word only where it is wider than a whole line. */
export function linesOf(
  spans: RichText,
  width: number,
  widthOf: (line: RichText) => number,
): RichText[] {
  const lines: RichText[] = [[]];
  const append = (piece: RichText, joint: RichText): void => {
    const line = lines[lines.length - 1];
    const longer = joined(line.length > 0 ? [...line, ...joint, ...piece] : piece);
    if (line.length > 0 && widthOf(longer) > width) lines.push(piece);
    else lines[lines.length - 1] = longer;
  };
  for (const { word, before } of wordsOf(spans)) {
    if (before?.text.includes("\n")) lines.push([]);
    const pieces = widthOf(word) > width ? word.flatMap(lettersOf) : [word];
    const space = before ? [{ ...before, text: " " }] : [];
    for (const [at, piece] of pieces.entries()) append(piece, at === 0 ? space : []);
  }
  return lines.filter((line) => line.length > 0);
}

interface Word {
  readonly word: Span[];
  /** The white space before it. */
  readonly before?: Span;
}

function wordsOf(spans: RichText): Word[] {
  const words: Word[] = [{ word: [] }];
  for (const span of spans) {
    for (const [text, space] of span.text.matchAll(/([ \t\n]+)|[^ \t\n]+/g)) {
      if (space) words.push({ word: [], before: { ...span, text } });
      else words[words.length - 1].word.push({ ...span, text });
    }
  }
  return words.filter(({ word, before }) => word.length > 0 || before?.text.includes("\n"));
}

function lettersOf(span: Span): RichText[] {
  return [...span.text].map((text) => [{ ...span, text }]);
}

/** Neighbours of one emphasis become one span, so that the font kerns them. */
function joined(spans: RichText): RichText {
  const runs: Span[] = [];
  for (const span of spans) {
    const last = runs.at(-1);
    if (last && last.bold === span.bold && last.italic === span.italic) {
      runs[runs.length - 1] = { ...last, text: last.text + span.text };
    } else runs.push(span);
  }
  return runs;
}
