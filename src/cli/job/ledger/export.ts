import { defineCommand, EXIT } from "../../../kit/command.ts";
import { exportedRecords } from "../../../ledger/queries.ts";
import { printResult } from "../../../terminal/output.ts";
import { ledgerArgument, withLedger } from "./open.ts";

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("ledger", ledgerArgument)
      .option("unused", { type: "boolean", describe: "Only what is left in the stock" })
      .example("$0 ledger export winter.yaml > all.jsonl", "Save every puzzle of the series"),
  async run({ ledger: named, unused = false }) {
    await withLedger(named, async (ledger) => {
      for (const record of exportedRecords(ledger, unused)) await printResult(record);
    });
    return EXIT.done;
  },
});
