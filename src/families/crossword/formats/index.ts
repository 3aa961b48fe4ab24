import { type Exporter, type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import type { Crossword, CrosswordFormat } from "./clued-grid.ts";
import { ipuz } from "./ipuz.ts";
import { krissKrossFiles } from "./kriss-kross-files.ts";
import { puz } from "./puz.ts";
import { xd } from "./xd.ts";

/** By file extension, in the order in which to try them on a file. */
export const CROSSWORD_FORMATS = { puz, ipuz, xd } satisfies Record<string, CrosswordFormat>;

function importerOf([extension, format]: [string, CrosswordFormat]): Importer {
  return {
    reads: `.${extension}`,
    kinds: ["crossword"],
    recognise: ({ bytes }) => (format.recognises(bytes) ? SURENESS.declared : undefined),
    read({ bytes }) {
      const { record, notes } = format.read(bytes);
      return { puzzles: [{ record }], notes };
    },
  };
}

function exporterOf([extension, format]: [string, CrosswordFormat]): Exporter {
  return {
    format: extension,
    kinds: ["crossword"],
    write: (record) => format.write(record as Crossword),
    losses: (record) => format.losses?.(record as Crossword) ?? [],
  };
}

export const formats: Formats = {
  importers: [...Object.entries(CROSSWORD_FORMATS).map(importerOf), krissKrossFiles],
  exporters: Object.entries(CROSSWORD_FORMATS).map(exporterOf),
};
