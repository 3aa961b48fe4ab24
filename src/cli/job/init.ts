import { constants, copyFileSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { fileError, makeFolder } from "../../io/files.ts";
import { packagePath } from "../../io/package-path.ts";
import { defineCommand, EXIT } from "../../kit/command.ts";
import { UserError } from "../../kit/errors.ts";
import { printMessage, printResult } from "../../terminal/output.ts";

const STARTER = ["book.yaml", "words.csv"];

export const command = defineCommand({
  options: (yargs) =>
    yargs.positional("dir", { type: "string", default: ".", describe: "Where to write them" }),
  async run({ dir }) {
    const files = STARTER.map((name) => join(dir, name));
    try {
      makeFolder(dir);
      const file = files.find((path) => lstatSync(path, { throwIfNoEntry: false }));
      if (file)
        throw new UserError("it is already there, and is left as it is. Name another folder.", {
          file,
        });
      for (const [at, name] of STARTER.entries()) {
        copyFileSync(packagePath(`configs/starter/${name}`), files[at], constants.COPYFILE_EXCL);
      }
    } catch (error) {
      throw fileError(error, dir);
    }
    for (const file of files) await printResult(file);
    const config = /^[\w./-]+$/.test(files[0]) ? files[0] : `"${files[0]}"`;
    printMessage(`Edit them if you like, then make the book with: puzzlepress run ${config}`);
    return EXIT.done;
  },
});
