/** What a picture is called. An owner's picture goes by its file's name. */

import { maskName } from "../../../art/picture-names.ts";
import type { Gallery } from "../../../kit/gallery.ts";
import type { Language } from "../../../kit/language.ts";
import { isFile } from "./settings.ts";

/** No two puzzles of a book share it. */
export function subjectOf(picture: string): string {
  return isFile(picture) ? fileName(picture) : picture;
}

/** `art/03_our-school.png` is "Our school". */
export function captionOf(picture: string, language: Language, gallery: Gallery): string {
  const words = isFile(picture) ? wordsIn(fileName(picture)) : gallery.label(picture, language);
  return words.replace(/^./u, (first) => first.toUpperCase());
}

function fileName(source: string): string {
  return maskName(source)
    .replace(/^.*[/\\]/, "")
    .normalize("NFC");
}

function wordsIn(file: string): string {
  const stem = file.replace(/\.\w+$/, "").replace(/^\d+[-_.]\s*(?=\p{L})/u, "");
  return stem.replace(stem.includes(" ") ? /[\s_]+/g : /[-_]+/g, " ").trim();
}
