/** A word that a section spells, a letter to each puzzle. */

import { UserError } from "../../../kit/errors.ts";
import type { Slot } from "../../../kit/kind.ts";
import { text } from "../../../kit/params.ts";
import { wordKey } from "../../../words/letters.ts";
import { MOST_SECRET_LETTERS, type Secret } from "../schema.ts";
import { GLYPHS } from "./glyphs.ts";

export const secretParam = text(100)
  .optional()
  .describe("A word, phrase or number that the section spells, a letter to each puzzle");

export interface SecretLetter extends Secret {
  readonly letter: string;
  readonly words: string;
}

/** Slots past the end of the secret have no part in it. */
export function secretLetter(
  typed: string,
  { index, count, page }: Slot,
): SecretLetter | undefined {
  const refuse = (reason: string): never => {
    throw new UserError(`"${typed}" ${reason}`, { key: "secret" });
  };
  const isDrawn = (letter: string): boolean => GLYPHS.some(({ name }) => name === letter);
  const words = typed
    .replaceAll(/['’]/g, "")
    .split(/[\s\p{P}]+/u)
    .map((word) => wordKey(word, page.language, page.letters))
    .map((word) =>
      word.replaceAll(/./gu, (it) => (isDrawn(it) ? it : wordKey(it, page.language, "fold"))),
    )
    .filter(Boolean);
  const letters = [...words.join("")];
  if (letters.length === 0 || !letters.every(isDrawn)) {
    refuse(
      "cannot be drawn in cells. Use the letters A to Z, with or without accents, and digits.",
    );
  }
  if (letters.length > MOST_SECRET_LETTERS) {
    refuse(`has more than ${MOST_SECRET_LETTERS} letters. Shorten it.`);
  }
  if (count !== undefined && count < letters.length) {
    refuse(`needs a puzzle for each letter of ${words.join(" ")}. Set count to ${letters.length}.`);
  }
  if (index >= letters.length) return undefined;
  const lengths = words.map((word) => word.length);
  return { lengths, place: index + 1, letter: letters[index], words: words.join(" ") };
}
