import { phrasebooksOf } from "../../book/text/replacements.ts";
import { defineCommand, EXIT } from "../../kit/command.ts";
import { ADDRESSES, LANGUAGES, type Locale, type Phrase } from "../../kit/language.ts";
import { choice } from "../../kit/params.ts";
import { type Phrasebook, phraseOf } from "../../kit/phrasebook.ts";
import { loadKinds } from "../../registry/catalogue.ts";
import { valueFlag } from "../../terminal/flags.ts";
import { printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";

/** A text in JSON is one in YAML too. */
function yamlOf(phrase: Phrase): string {
  if (typeof phrase === "string") return JSON.stringify(phrase);
  return `{ one: ${yamlOf(phrase.one)}, other: ${yamlOf(phrase.other)} }`;
}

function linesOf(book: Phrasebook, locale: Locale): string {
  return Object.keys(book.files.en)
    .map((key) => `  ${book.name}.${key}: ${yamlOf(phraseOf(book, key, locale))}`)
    .join("\n");
}

export const command = defineCommand({
  options: (yargs) =>
    yargs.options({
      language: valueFlag("language", choice(LANGUAGES), `${LANGUAGES.join(", ")}; default: en`),
      address: valueFlag("address", choice(ADDRESSES), "For German: Sie or du; default: Sie"),
    }),
  async run({ language = "en", address }) {
    const books = phrasebooksOf((await loadKinds(catalogue)).kinds.values());
    const listed = books.map((book) => linesOf(book, { language, address }));
    await printResult(
      [
        "# Copy `text:` and the lines that you want to change into your config.",
        "# The built-in words are model-written.",
        "text:",
        listed.join("\n\n"),
      ].join("\n"),
    );
    return EXIT.done;
  },
});
