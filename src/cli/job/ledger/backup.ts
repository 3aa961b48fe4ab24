import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { fileError, makeFolder } from "../../../io/files.ts";
import { dated, today } from "../../../job/date.ts";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import { UserError } from "../../../kit/errors.ts";
import { backUp } from "../../../ledger/backup.ts";
import { printResult } from "../../../terminal/output.ts";
import { ledgerArgument, withLedger } from "./open.ts";

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("ledger", ledgerArgument)
      .positional("file", {
        type: "string",
        demandOption: true,
        describe: "The copy's name, in which {date} is today",
      })
      .option("force", { type: "boolean", describe: "Replace the file if it exists" })
      .example("$0 ledger backup winter.yaml backups/{date}.sqlite", "Keep a copy for each day"),
  async run({ ledger: named, file: typed, force }) {
    const file = dated(typed, today());
    await withLedger(named, (ledger) => {
      if (existsSync(file) && !force) {
        throw new UserError("it exists already. Choose another name, or add --force.", { file });
      }
      try {
        makeFolder(dirname(file));
        backUp(ledger, file);
      } catch (error) {
        throw fileError(error, file);
      }
    });
    await printResult(file);
    return EXIT.done;
  },
});
