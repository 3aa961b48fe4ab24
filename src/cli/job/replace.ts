import { defineCommand } from "../../kit/command.ts";
import { catalogue } from "../catalogue.ts";
import { deadlineFlag, folderArgument, reportFlag, threadFlags } from "./flags.ts";

/** An id has twelve characters, which may all be digits. */
const PUZZLE_NUMBER = /^\d{1,9}$/;

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("folder", folderArgument)
      .positional("puzzles", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Their numbers or ids, as printed in the book",
      })
      .options({ ...threadFlags, deadline: deadlineFlag, json: reportFlag })
      .example("$0 replace out/winter-2027 37", "Swap puzzle 37 and print the book again"),
  async run(args) {
    const puzzles = args.puzzles.map((typed) =>
      PUZZLE_NUMBER.test(typed) ? Number(typed) : typed,
    );
    const [{ replacePuzzles }, { watch }] = await Promise.all([
      import("../../run/replace.ts"),
      import("./watch.ts"),
    ]);
    return watch(args, (hooks) =>
      replacePuzzles(catalogue, args.folder, puzzles, { ...args, ...hooks }),
    );
  },
});
