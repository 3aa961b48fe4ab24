import { UserError } from "../../../kit/errors.ts";
import type { Exporter } from "../../../kit/formats.ts";
import type { RecordOf } from "../../../proof/record.ts";
import type { Runs } from "../model/runs.ts";
import { quoted } from "./strings.ts";

export const nonExporter: Exporter = {
  format: "non",
  kinds: ["nonogram"],
  write(record) {
    const { puzzle, solution, title } = record as RecordOf<"nonogram">;
    const { rowClues, columnClues, givens = [] } = puzzle;
    if (givens.length > 0) {
      throw new UserError("non cannot hold a nonogram's given cells. Export it as svg or png.");
    }
    const name = solution?.caption ?? title;
    const spelt = (runs: Runs): string => runs.join(",") || "0";
    const goal = solution?.rows.join("").replaceAll("#", "1").replaceAll(".", "0");
    const parts = [
      [
        ...(name ? [`title ${quoted(name)}`] : []),
        `width ${columnClues.length}`,
        `height ${rowClues.length}`,
      ],
      ["rows", ...rowClues.map(spelt)],
      ["columns", ...columnClues.map(spelt)],
      ...(goal ? [[`goal "${goal}"`]] : []),
    ];
    return parts.map((lines) => `${lines.join("\n")}\n`).join("\n");
  },
};
