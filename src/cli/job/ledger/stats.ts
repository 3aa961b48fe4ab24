import { defineCommand, EXIT } from "../../../kit/command.ts";
import { counted } from "../../../kit/plural.ts";
import { countByKind, listRuns } from "../../../ledger/queries.ts";
import { jsonFlag } from "../../../terminal/flags.ts";
import { printResult } from "../../../terminal/output.ts";
import { printTable } from "../../../terminal/table.ts";
import { ledgerArgument, withLedger } from "./open.ts";

const COLUMNS = ["puzzles", "easy", "medium", "hard", "replaced"] as const;

export const command = defineCommand({
  options: (yargs) => yargs.positional("ledger", ledgerArgument).option("json", jsonFlag),
  async run({ ledger: named, json }) {
    const { runs, kinds } = await withLedger(named, (ledger) => ({
      kinds: countByKind(ledger),
      runs: listRuns(ledger).length,
    }));
    const totals = COLUMNS.map((column) => kinds.reduce((sum, kind) => sum + kind[column], 0));
    if (json) await printResult(JSON.stringify({ runs, puzzles: totals[0], kinds }));
    else {
      await printTable([
        ["Kind", "Puzzles", "Easy", "Medium", "Hard", "Replaced"],
        ...kinds.map((count) => [count.kind, ...COLUMNS.map((column) => count[column])]),
        [`All, in ${counted(runs, "run")}`, ...totals],
      ]);
    }
    return EXIT.done;
  },
});
