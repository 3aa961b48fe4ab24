import type { Exporter, Formats, Importer } from "../../../kit/formats.ts";
import { readNumberLists, surenessOf } from "./number-lists.ts";

const numberLists: Importer = {
  reads: "lists of 3-PARTITION numbers",
  kinds: ["tetris-partition"],
  recognise: (file) => surenessOf(file.text() ?? ""),
  read: (file) => readNumberLists(file.text() ?? ""),
};

const fumen: Exporter = {
  format: "fumen",
  kinds: ["tetris-clear", "tetris-play"],
  write: async (record) => `${(await import("./record-fumen.ts")).fumenOf(record)}\n`,
};

export const formats: Formats = { importers: [numberLists], exporters: [fumen] };
