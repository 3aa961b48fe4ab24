/** The words that no grid should spell by chance, as the build writes them and jobs read them. */

import { readFileSync } from "node:fs";
import { packagePath } from "../../io/package-path.ts";
import { baseOf, type Language } from "../../kit/language.ts";
import { wordKey } from "../letters.ts";
import { ownOrEnglish } from "./bundled-language.ts";

export function offensivePath(language: Language): string {
  return packagePath(`dist/assets/offensive-${baseOf(language)}.txt`);
}

function listedIn(language: Language): string {
  return readFileSync(offensivePath(ownOrEnglish(language, offensivePath)), "utf8");
}

const known = new Map<Language, readonly string[]>();

/** A reader knows a word with its accents, without them, or with them spelt out: all are listed. */
export function offensiveWords(language: Language): readonly string[] {
  const words = known.get(language) ?? [
    ...new Set(
      (listedIn(language).match(/^[^#\n].*/gm) ?? []).flatMap((word) => [
        wordKey(word, language),
        wordKey(word, language, "keep"),
        wordKey(word, "en"),
      ]),
    ),
  ];
  known.set(language, words);
  return words;
}
