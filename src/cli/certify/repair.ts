import { type Repaired, repairRecord } from "../../certify/mend.ts";
import { recordsIn } from "../../certify/parsed.ts";
import { SEARCHES_IN_BUDGET } from "../../certify/repair-budget.ts";
import { checkOptionsFor } from "../../io/sat-solver.ts";
import { defineCommand } from "../../kit/command.ts";
import { wholeNumber } from "../../kit/params.ts";
import { counted } from "../../kit/plural.ts";
import { DEFAULT_STEPS } from "../../proof/budget.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import { completed, loadKind } from "../../registry/catalogue.ts";
import { endFlags, valueFlag } from "../../terminal/flags.ts";
import { printMessage } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";
import { effortFlags, filesOf, readingFlags, withFiles } from "./flags.ts";
import { recordsFlags, writeRecords } from "./records-out.ts";
import { exitCodeOf, newTally, noteRemark, noteUnverified } from "./tally.ts";

const MOST_CHANGES_NAMED = 100;

export const command = defineCommand({
  options: (yargs) =>
    withFiles(yargs)
      .options({
        ...recordsFlags,
        kind: readingFlags.kind,
        words: readingFlags.words,
        ...endFlags,
        ...effortFlags,
        budget: valueFlag(
          "budget",
          wholeNumber(1, Number.MAX_SAFE_INTEGER),
          `The steps for the whole repair of each puzzle; default: ${SEARCHES_IN_BUDGET * DEFAULT_STEPS}`,
        ),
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
        const result = await repairRecord(catalogue, found.record, {
          ...(await checkOptionsFor(checkers, [kind], args)),
          budget: args.budget,
        });
        if (result.status !== "repaired") {
          noteUnverified(tally, found.id, result);
          continue;
        }
        printMessage(`${found.id} is verified ${outcomeOf(result)}.`);
        yield completed(result.record, await loadKind(catalogue, kind));
      }
    }
    await writeRecords(repaired(), args);
    return exitCodeOf(tally);
  },
});

function outcomeOf({ added, changes }: Repaired): string {
  const givens = added.map(({ cell, symbol }) => `${symbol} at [${cell.join(", ")}]`);
  const [made, noun] = changes.length > 0 ? [changes, "change"] : [givens, "more given"];
  if (made.length === 0) return "as it is";
  const more = made.length > MOST_CHANGES_NAMED ? ", and others" : "";
  return `unique with ${counted(made.length, noun)}: ${made.slice(0, MOST_CHANGES_NAMED).join(", ")}${more}`;
}
