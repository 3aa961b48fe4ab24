import { type Exporter, type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import { hasLineOfNumbers, readNumberLists } from "./number-lists.ts";

const numberLists: Importer = {
  reads: "lists of 3-PARTITION numbers",
  recognise: (file) => (hasLineOfNumbers(file.text() ?? "") ? SURENESS.possible : undefined),
  read: (file) => readNumberLists(file.text() ?? ""),
};

const fumen: Exporter = {
  format: "fumen",
  kinds: ["tetris-clear", "tetris-play"],
  write: async (record) => `${(await import("./record-fumen.ts")).fumenOf(record)}\n`,
};

export const formats: Formats = { importers: [numberLists], exporters: [fumen] };
