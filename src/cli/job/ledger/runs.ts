import { defineCommand, EXIT } from "../../../kit/command.ts";
import { listRuns } from "../../../ledger/queries.ts";
import { jsonFlag } from "../../../terminal/flags.ts";
import { printResult } from "../../../terminal/output.ts";
import { printTable } from "../../../terminal/table.ts";
import { ledgerArgument, withLedger } from "./open.ts";

export const command = defineCommand({
  options: (yargs) => yargs.positional("ledger", ledgerArgument).option("json", jsonFlag),
  async run({ ledger, json }) {
    const runs = await withLedger(ledger, listRuns);
    if (json) for (const run of runs) await printResult(JSON.stringify(run));
    else {
      const rows = runs.map(
        ({ run, started, finished, puzzles, seed, title, name, fillsStock }) => {
          const outcome = seed === null ? "imported" : fillsStock ? "stocked" : "finished";
          const state = finished ? outcome : "unfinished";
          return [run, started.slice(0, 16).replace("T", " "), state, puzzles, seed, title ?? name];
        },
      );
      await printTable([["Run", "Started (UTC)", "State", "Puzzles", "Seed", "Title"], ...rows]);
    }
    return EXIT.done;
  },
});
