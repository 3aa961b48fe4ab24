import { dirname, join } from "node:path";
import { fileNamer } from "../../certify/file-names.ts";
import { recordsIn } from "../../certify/parsed.ts";
import { checkProofFiles } from "../../certify/proof-files.ts";
import { defineCommand } from "../../kit/command.ts";
import { UserError } from "../../kit/errors.ts";
import { source } from "../../kit/params.ts";
import { counted } from "../../kit/plural.ts";
import { usualClaimOf } from "../../proof/checker.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import { jsonFlag, valueFlag } from "../../terminal/flags.ts";
import { printMessage, printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";
import { effortFlags, filesOf, readingFlags, withFiles } from "./flags.ts";
import { exitCodeOf, forPuzzle, newTally, noteRemark, printable, summaryOf } from "./tally.ts";

export const command = defineCommand({
  options: (yargs) =>
    withFiles(yargs)
      .options({
        proof: valueFlag(
          "proof",
          source(),
          "The folder of <id>.cnf and <id>.drup; default: proofs, beside the records",
        ),
        json: { ...jsonFlag, describe: "Print one line of JSON for each proof" },
        ...readingFlags,
        steps: effortFlags.steps,
      })
      .example("$0 recheck out/book/puzzles.jsonl", "Check the proofs that a job stored"),
  async run(args) {
    const tally = newTally();
    const nameFor = fileNamer();
    let passedOver = 0;
    for await (const found of recordsIn(catalogue, filesOf(args), args)) {
      if (found.type !== "record") {
        noteRemark(tally, found);
        continue;
      }
      const { id, record, place } = found;
      const stem = join(args.proof ?? join(dirname(place.file ?? "."), "proofs"), nameFor(id));
      if (!needsProof(record)) {
        passedOver++;
        continue;
      }
      await forPuzzle(tally, place, async () => {
        const verdict = await checkProofFiles(catalogue.checkers, record, stem, args);
        const { status } = verdict;
        const { rule, detail } = status === "verified" ? {} : verdict;
        tally[status]++;
        const heading = printable(`${status.padEnd(9)}  ${id}  (${record.kind})`);
        const text = rule ? `${heading}\n  ${stem}: ${rule}: ${detail}` : heading;
        const json = JSON.stringify({ id, kind: record.kind, status, rule, detail });
        await printResult(args.json ? json : text);
      });
    }
    if (Object.values(tally).every((count) => count === 0)) {
      throw new UserError("none of these puzzles has a formula, so there is no proof. Use verify.");
    }
    if (passedOver > 0)
      printMessage(`Passed over, with no formula: ${counted(passedOver, "puzzle")}.`);
    printMessage(summaryOf(tally));
    return exitCodeOf(tally);
  },
});

/** A solution is the whole proof of the claim `solvable`. */
function needsProof({ kind, claim }: PuzzleRecord): boolean {
  const checker = catalogue.checkers.get(kind);
  return checker?.hasFormula === true && (claim ?? usualClaimOf(checker)) !== "solvable";
}
