import { UserError } from "../../../kit/errors.ts";
import { type Exporter, type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import type { Crossword, CrosswordFormat } from "./clued-grid.ts";
import { holdsGrid, isFillIn, readFillIn } from "./fill-in.ts";
import { ipuz } from "./ipuz.ts";
import { puz } from "./puz.ts";
import { xd } from "./xd.ts";

/** By file extension, in the order in which to try them on a file. */
export const CROSSWORD_FORMATS = { puz, ipuz, xd } satisfies Record<string, CrosswordFormat>;

function importerOf([extension, format]: [string, CrosswordFormat]): Importer {
  return {
    reads: `.${extension}`,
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

const typedKrissKross: Importer = {
  reads: "a kriss-kross grid with its words",
  recognise(file) {
    const text = file.text();
    if (text === undefined) return undefined;
    if (isFillIn(text, file.words)) return SURENESS.complete;
    // A grid alone may be a maze. If it is nothing else, `read` tells the user what it lacks.
    return holdsGrid(text) ? SURENESS.possible : undefined;
  },
  read(file) {
    const fillIn = readFillIn(file.text() ?? "", file.words);
    if (fillIn) return { puzzles: [{ record: fillIn.record }], notes: fillIn.notes };
    throw new UserError(
      "this grid has few words or none. List them all below it, or name their file in --words.",
    );
  },
};

export const formats: Formats = {
  importers: [...Object.entries(CROSSWORD_FORMATS).map(importerOf), typedKrissKross],
  exporters: Object.entries(CROSSWORD_FORMATS).map(exporterOf),
};
