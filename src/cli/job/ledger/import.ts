import { expandWildcards } from "../../../io/wildcards.ts";
import { readConfig } from "../../../job/config.ts";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import { loadKinds } from "../../../registry/catalogue.ts";
import { importVolume, readVolume, type Volume } from "../../../run/import-volume.ts";
import { makeLedger } from "../../../run/job-store.ts";
import { jsonFlag } from "../../../terminal/flags.ts";
import { printMessage, printResult } from "../../../terminal/output.ts";
import { catalogue } from "../../catalogue.ts";
import { isConfig, ledgerArgument, ledgerFile, withLedger } from "./open.ts";

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("ledger", ledgerArgument)
      .positional("records", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "The puzzles.jsonl of each earlier volume",
      })
      .option("json", jsonFlag),
  async run({ ledger: named, records, json }) {
    const file = await ledgerFile(named);
    const kinds = await loadKinds(
      isConfig(named) ? (await readConfig(named, catalogue)).catalogue : catalogue,
    );
    const volumes: Volume[] = [];
    for (const volume of expandWildcards(records)) volumes.push(await readVolume(kinds, volume));
    if (makeLedger(file)) printMessage(`Starting a new ledger: ${file}`);
    for (const volume of volumes) {
      const added = await withLedger(file, (ledger) => importVolume(ledger, volume));
      const known = volume.entries.length - added;
      await printResult(
        json
          ? JSON.stringify({ file: volume.file, added, known })
          : `${volume.file}: ${added} added, ${known} already known`,
      );
    }
    return EXIT.done;
  },
});
