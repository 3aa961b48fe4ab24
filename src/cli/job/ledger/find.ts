import { defineCommand, EXIT } from "../../../kit/command.ts";
import { findPuzzles, type Sighting } from "../../../ledger/queries.ts";
import { jsonFlag } from "../../../terminal/flags.ts";
import { printMessage, printResult } from "../../../terminal/output.ts";
import { ledgerArgument, withLedger } from "./open.ts";

function describe({ id, number, run, isReplaced }: Sighting): string {
  if (run.fillsStock) return `${id} is in the stock, from run ${run.run}. No book has taken it.`;
  const origin = run.seed === null ? "imported" : `seed ${run.seed}`;
  const place = `puzzle ${number} of "${run.title ?? run.name}" (run ${run.run}, ${origin})`;
  return isReplaced ? `${id} was ${place}, until it was replaced.` : `${id} is ${place}.`;
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("ledger", ledgerArgument)
      .positional("id", { type: "string", demandOption: true, describe: "As printed in the book" })
      .option("json", jsonFlag)
      .example("$0 ledger find winter.yaml 4k7qz0d2m9xa > one.jsonl", "Save its record"),
  async run({ ledger: named, id, json }) {
    const found = await withLedger(named, (ledger) => findPuzzles(ledger, id));
    if (found.length === 0) printMessage(`puzzlepress: no puzzle in this ledger has the id ${id}.`);
    for (const sighting of found) {
      const { record } = sighting;
      if (!json) printMessage(describe(sighting));
      await printResult(
        json ? JSON.stringify({ ...sighting, record: JSON.parse(record) }) : record,
      );
    }
    return found.length > 0 ? EXIT.done : EXIT.failed;
  },
});
