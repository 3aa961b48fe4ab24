/**
 * Reads a line that holds Hebrew or Arabic. Its glyphs are written in the order of reading, but that
 * is believed only if the bidirectional algorithm puts each of them where it stands on the page.
 */

import type { EmbeddingLevels } from "bidi-js";
import { bidi } from "../../io/bidi.ts";
import type { Glyph } from "./marks.ts";

/** `written` and `standing` are the same glyphs. Where they disagree, the text is marked as misplaced. */
export function textAsRead(written: readonly Glyph[], standing: readonly Glyph[]): string {
  const texts = written.map(({ text }) => text || " ");
  const turned = texts.map((text) => bidi.getMirroredCharacter(text) ?? text);
  for (const direction of ["rtl", "ltr"] as const) {
    // One character stands for each glyph, which may be a ligature or bear vowel points.
    const embed = (parts: readonly string[]): [string, EmbeddingLevels] => {
      const line = parts.map((text) => text[0]).join("");
      return [line, bidi.getEmbeddingLevels(line, direction)];
    };
    // A bracket is printed turned where it runs from the right, and which those are depends on the pairs.
    for (const guess of [turned, texts]) {
      const [, { levels }] = embed(guess);
      const read = texts.map((text, at) => (levels[at] % 2 ? turned[at] : text));
      const [line, embedding] = embed(read);
      const facesRight = (at: number): boolean =>
        read[at] === (embedding.levels[at] % 2 ? turned : texts)[at];
      const order = bidi.getReorderedIndices(line, embedding);
      if (order.every((at, place) => written[at] === standing[place] && facesRight(at))) {
        return read.join("");
      }
    }
  }
  return `[out of order] ${texts.join("")}`;
}
