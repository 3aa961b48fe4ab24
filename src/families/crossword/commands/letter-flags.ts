import { LANGUAGES, LETTERS } from "../../../kit/language.ts";
import { valueFlag } from "../../../terminal/flags.ts";
import { choice } from "../../../terminal/plain-values.ts";

export const letterFlags = {
  language: valueFlag(
    "language",
    choice(LANGUAGES),
    `The language of the words: ${LANGUAGES.join(", ")}; default: en`,
  ),
  letters: valueFlag(
    "letters",
    choice(LETTERS),
    "keep gives accented letters a cell of their own, and fold does not; default: the language's custom",
  ),
} as const;
