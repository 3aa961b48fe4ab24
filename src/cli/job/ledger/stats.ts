import { defineCommand, EXIT } from "../../../kit/command.ts";
import { counted } from "../../../kit/plural.ts";
import { checkWhole, countByKind, listRuns } from "../../../ledger/queries.ts";
import { countStock } from "../../../ledger/stock.ts";
import { jsonFlag } from "../../../terminal/flags.ts";
import { printResult } from "../../../terminal/output.ts";
import { printTable } from "../../../terminal/table.ts";
import { ledgerArgument, withLedger } from "./open.ts";

const COLUMNS = ["puzzles", "easy", "medium", "hard", "replaced"] as const;
const STOCK_COLUMNS = ["left", "easy", "medium", "hard", "taken"] as const;

export const command = defineCommand({
  options: (yargs) => yargs.positional("ledger", ledgerArgument).option("json", jsonFlag),
  async run({ ledger: named, json }) {
    const { runs, kinds, stock } = await withLedger(named, (ledger) => {
      checkWhole(ledger);
      return {
        runs: listRuns(ledger).length,
        kinds: countByKind(ledger),
        stock: countStock(ledger),
      };
    });
    const [puzzles, ...totals] = sums(kinds, COLUMNS);
    const [unused, ...stockTotals] = sums(stock, STOCK_COLUMNS);
    if (json) {
      await printResult(JSON.stringify({ runs, puzzles, kinds, unused, stock }));
      return EXIT.done;
    }
    await printTable([
      ["Kind", "Puzzles", "Easy", "Medium", "Hard", "Replaced"],
      ...kinds.map((count) => [count.kind, ...sums([count], COLUMNS)]),
      [`All, in ${counted(runs, "run")}`, puzzles, ...totals],
    ]);
    if (stock.length === 0) return EXIT.done;
    await printResult("");
    await printTable([
      ["In stock", "Left", "Easy", "Medium", "Hard", "Taken"],
      ...stock.map((count) => [count.kind, ...sums([count], STOCK_COLUMNS)]),
      ["All", unused, ...stockTotals],
    ]);
    return EXIT.done;
  },
});

function sums<Column extends string>(
  rows: readonly Readonly<Record<Column, number>>[],
  columns: readonly Column[],
): number[] {
  return columns.map((column) => rows.reduce((sum, row) => sum + row[column], 0));
}
