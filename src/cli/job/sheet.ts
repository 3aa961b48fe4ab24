import { defineCommand, EXIT } from "../../kit/command.ts";
import { counted } from "../../kit/plural.ts";
import { jsonFlag } from "../../terminal/flags.ts";
import { printMessage, printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";
import { folderArgument } from "./flags.ts";

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("folder", folderArgument)
      .option("json", jsonFlag)
      .example("$0 sheet out/winter-2027", "Write out/winter-2027/edits.csv"),
  async run({ folder, json }) {
    const { writeSheet } = await import("../../run/edits/sheet.ts");
    const report = await writeSheet(catalogue, folder);
    for (const note of report.notes) printMessage(note);
    printMessage(
      `The sheet has ${counted(report.rows, "row")} and ${counted(report.edits, "edit")}. Change its text column and save it as CSV. Then repeat the command that made the book, with --out ${folder} and without --force.`,
    );
    await printResult(json ? JSON.stringify(report) : report.file);
    return EXIT.done;
  },
});
