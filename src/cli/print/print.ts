import { join } from "node:path";
import { nameOf } from "../../io/files.ts";
import { defineCommand, EXIT, type ExitCode } from "../../kit/command.ts";
import { source } from "../../kit/params.ts";
import { counted } from "../../kit/plural.ts";
import type { PrintReport } from "../../pdf/print-book.ts";
import { jsonFlag, valueFlag } from "../../terminal/flags.ts";
import { printMessage, printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";

/** The report lists them all. */
const MOST_LISTED = 10;

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("records", {
        type: "string",
        demandOption: true,
        describe: "A .jsonl or .json file",
      })
      .options({
        config: valueFlag(
          "config",
          source(),
          "Gives the title and editions; its sections are not used",
        ),
        out: { ...valueFlag("out", source(), "The output folder"), demandOption: true },
        force: { type: "boolean", describe: "Replace other work in the output folder" },
        json: { ...jsonFlag, describe: "Print the report on standard output" },
      })
      .example("$0 print puzzles.jsonl --out book", "One home edition")
      .example(
        "$0 print puzzles.jsonl --config large.yaml --out large",
        "The editions of a config",
      ),
  async run({ records, config, out, force, json }) {
    const { printRecords } = await import("../../run/print-records.ts");
    const report = await printRecords(catalogue, records, { config, out, force });
    for (const note of report.notes) printMessage(note);
    tellFaults(report, nameOf(records));
    const pdfs = report.editions
      .flatMap(({ files }) => files)
      .filter((file) => file.endsWith(".pdf"));
    const lines = json ? [JSON.stringify(report)] : pdfs.map((file) => join(out, file));
    for (const line of lines) await printResult(line);
    return exitCodeOf(report);
  },
});

function tellFaults({ unproved, editions }: PrintReport, file: string): void {
  for (const { number, verdict } of unproved.slice(0, MOST_LISTED)) {
    const { status, rule, detail } = verdict;
    const what = rule === "malformed" ? "cannot be read" : `is ${status} (${rule})`;
    printMessage(`${file}: puzzle ${number} ${what}: ${detail}`);
  }
  if (unproved.length > 0) {
    printMessage(
      `Nothing was printed, as the checker could not verify ${counted(unproved.length, "puzzle")}. ` +
        "Mend or remove each, then print again.",
    );
  }
  for (const { name, notes, problems } of editions) {
    for (const note of notes) printMessage(`${name}: ${note}`);
    for (const problem of problems.slice(0, MOST_LISTED)) {
      printMessage(`${name} was not printed: ${problem}`);
    }
  }
}

function exitCodeOf({ unproved, editions }: PrintReport): ExitCode {
  if (unproved.some(({ verdict }) => verdict.rule === "malformed")) return EXIT.badInput;
  const statuses = new Set(
    [...unproved.map(({ verdict }) => verdict), ...editions].map(({ status }) => status),
  );
  if (statuses.has("refuted") || statuses.has("failed")) return EXIT.failed;
  if (statuses.has("undecided")) return EXIT.undecided;
  return statuses.has("refused") ? EXIT.badInput : EXIT.done;
}
