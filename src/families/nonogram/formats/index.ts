import type { Formats } from "../../../kit/formats.ts";
import { readNon, surenessOf } from "./read.ts";
import { nonExporter } from "./write.ts";

export const formats: Formats = {
  importers: [
    {
      reads: "nonograms as .non",
      recognise: (file) => surenessOf(file.text() ?? "", file.kind !== undefined),
      read: (file) => readNon(file.text() ?? ""),
    },
  ],
  exporters: [nonExporter],
};
