import { type Exporter, type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import { labelOf } from "../model/labels.ts";
import type { WordSearchPuzzle } from "../schema.ts";
import { readTyped, surenessOf } from "./read.ts";

const typedFiles: Importer = {
  reads: "a word search with its words",
  // Told that it is a word search, `read` takes one whose words are mostly missing, or says what it lacks.
  recognise: (file) => surenessOf(file) ?? (file.kind === undefined ? undefined : SURENESS.remote),
  read: readTyped,
};

const text: Exporter = {
  format: "txt",
  kinds: ["word-search"],
  write({ title, puzzle: stored }) {
    const puzzle = stored as WordSearchPuzzle;
    const grid = puzzle.rows.map((row) => [...row].join(" "));
    const list = puzzle.words.map((word) => labelOf(word, puzzle));
    return `${[...(title ? [title, ""] : []), ...grid, "", ...list].join("\n")}\n`;
  },
  losses: ({ puzzle }) => ("secret" in puzzle ? ["the blanks for its message are left out."] : []),
};

export const formats: Formats = { importers: [typedFiles], exporters: [text] };
