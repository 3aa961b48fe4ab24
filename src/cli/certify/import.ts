import { recordsIn } from "../../certify/parsed.ts";
import { checkOptionsFor } from "../../io/sat-solver.ts";
import { safeName } from "../../job/names.ts";
import { defineCommand } from "../../kit/command.ts";
import { checkRecord } from "../../proof/index.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import { completed, loadKind } from "../../registry/catalogue.ts";
import { printMessage } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";
import { effortFlags, filesOf, readingFlags, withFiles } from "./flags.ts";
import { recordsFlags, writeRecords } from "./records-out.ts";
import { exitCodeOf, newTally, noteRemark, noteUnverified, summaryOf } from "./tally.ts";

export const command = defineCommand({
  options: (yargs) =>
    withFiles(yargs)
      .options({ ...recordsFlags, ...readingFlags, ...effortFlags })
      .example("$0 import submissions --out puzzles.jsonl", "Gather a folder, ready for print"),
  async run(args) {
    const tally = newTally();
    async function* imported(): AsyncGenerator<PuzzleRecord> {
      for await (const found of recordsIn(catalogue, filesOf(args), args)) {
        if (found.type !== "record") {
          noteRemark(tally, found);
          continue;
        }
        const { record, id } = found;
        const { checkers } = catalogue;
        const kind = await loadKind(catalogue, record.kind);
        const verdict = checkRecord(
          checkers,
          record,
          await checkOptionsFor(checkers, [record.kind], args),
        );
        if (verdict.status === "verified") {
          tally.verified++;
          yield completed({ ...record, solution: verdict.solution } as PuzzleRecord, kind);
          continue;
        }
        // It is kept, for `repair` or an editor to mend. `print` will not take it as it is.
        noteUnverified(tally, id, verdict);
        yield completed({ ...record, id: record.id ?? safeName(id) }, kind);
      }
    }
    if ((await writeRecords(imported(), args)) > 0) printMessage(summaryOf(tally));
    return exitCodeOf(tally);
  },
});
