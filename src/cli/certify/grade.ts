import { type Grading, gradeRecord } from "../../certify/grade.ts";
import { recordsIn } from "../../certify/parsed.ts";
import { checkOptionsFor } from "../../io/sat-solver.ts";
import { defineCommand } from "../../kit/command.ts";
import { jsonFlag } from "../../terminal/flags.ts";
import { printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";
import { effortFlags, filesOf, readingFlags, withFiles } from "./flags.ts";
import { exitCodeOf, forPuzzle, newTally, noteRemark } from "./tally.ts";

export const command = defineCommand({
  options: (yargs) =>
    withFiles(yargs)
      .options({
        json: { ...jsonFlag, describe: "Print one line of JSON for each puzzle" },
        ...readingFlags,
        ...effortFlags,
      })
      .example("$0 grade puzzles.txt --json", "Give each puzzle a grade and a score"),
  async run(args) {
    const tally = newTally();
    for await (const found of recordsIn(catalogue, filesOf(args), args)) {
      if (found.type !== "record") {
        noteRemark(tally, found);
        continue;
      }
      const { id, record, place } = found;
      await forPuzzle(tally, place, async () => {
        const options = await checkOptionsFor(catalogue.checkers, [record.kind], args);
        const grading = await gradeRecord(catalogue, record, options);
        const { status } = grading;
        tally[status === "graded" || status === "ungraded" ? "verified" : status]++;
        await printResult((args.json ? asJson : asText)(id, record.kind, grading));
      });
    }
    return exitCodeOf(tally);
  },
});

/** Every puzzle has its line, so that the lines match those of the file. */
function asJson(id: string, kind: string, grading: Grading): string {
  if (grading.status === "graded") {
    return JSON.stringify({ id, kind, grade: grading.grade, score: grading.score });
  }
  const { status, detail } = grading;
  const rule = status === "ungraded" ? undefined : grading.rule;
  return JSON.stringify({ id, kind, grade: null, score: null, status, rule, detail });
}

function asText(id: string, kind: string, grading: Grading): string {
  if (grading.status !== "graded") {
    return `${grading.status.padEnd(15)}  ${id}  (${kind})  ${grading.detail}`;
  }
  return `${grading.grade.padEnd(6)} ${String(grading.score).padStart(8)}  ${id}  (${kind})`;
}
