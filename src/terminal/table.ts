import { printResult } from "./output.ts";

type Cell = string | number | null | undefined;

/** Prints rows in columns. Numbers stand to the right. */
export async function printTable(rows: readonly (readonly Cell[])[]): Promise<void> {
  const texts = rows.map((row) =>
    row.map((cell) => cell?.toLocaleString("en").replace(/\p{Cc}/gu, " ") ?? ""),
  );
  const widths = rows[0].map((_, column) =>
    texts.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const isNumeric = rows[0].map((_, column) => rows.some((row) => typeof row[column] === "number"));
  for (const row of texts) {
    const cells = row.map((text, at) =>
      isNumeric[at] ? text.padStart(widths[at]) : text.padEnd(widths[at]),
    );
    await printResult(cells.join("  ").trimEnd());
  }
}
