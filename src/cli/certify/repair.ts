import { recordsIn } from "../../certify/parsed.ts";
import { repair } from "../../certify/repair.ts";
import { checkOptionsFor } from "../../io/sat-solver.ts";
import { defineCommand } from "../../kit/command.ts";
import { counted } from "../../kit/plural.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import { completed, loadKind } from "../../registry/catalogue.ts";
import { printMessage } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";
import { effortFlags, filesOf, readingFlags, withFiles } from "./flags.ts";
import { recordsFlags, writeRecords } from "./records-out.ts";
import { exitCodeOf, newTally, noteRemark, noteUnverified } from "./tally.ts";

export const command = defineCommand({
  options: (yargs) =>
    withFiles(yargs)
      .options({
        ...recordsFlags,
        kind: readingFlags.kind,
        words: readingFlags.words,
        ...effortFlags,
      })
      .example("$0 repair fill-in.txt --out unique.jsonl", "Add starter letters to a typed grid"),
  async run(args) {
    const tally = newTally();
    async function* repaired(): AsyncGenerator<PuzzleRecord> {
      for await (const found of recordsIn(catalogue, filesOf(args), args)) {
        if (found.type !== "record") {
          noteRemark(tally, found);
          continue;
        }
        const { checkers } = catalogue;
        const { kind } = found.record;
        const result = repair(
          checkers,
          found.record,
          await checkOptionsFor(checkers, [kind], args),
        );
        if (result.status !== "repaired") {
          noteUnverified(tally, found.id, result);
          continue;
        }
        const givens = result.added.map(({ cell, symbol }) => `${symbol} at [${cell.join(", ")}]`);
        printMessage(
          givens.length === 0
            ? `${found.id} is verified as it is.`
            : `${found.id} is verified unique with ${counted(givens.length, "more given")}: ${givens.join(", ")}.`,
        );
        yield completed(result.record, await loadKind(catalogue, kind));
      }
    }
    await writeRecords(repaired(), args);
    return exitCodeOf(tally);
  },
});
