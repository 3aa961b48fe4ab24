#!/usr/bin/env node
import yargs, { type Argv } from "yargs";
import { hideBin } from "yargs/helpers";
import { crosswordEntries } from "../families/crossword/commands/index.ts";
import { lifeEntries } from "../families/life/commands/index.ts";
import { mazeEntries } from "../families/maze/commands/index.ts";
import { tetrisEntries } from "../families/tetris/commands/index.ts";
import { VERSION } from "../io/version.ts";
import { UserError } from "../kit/errors.ts";
import { EXIT, type Listing } from "../terminal/command.ts";
import { printMessage } from "../terminal/output.ts";
import { certifyEntries } from "./certify/index.ts";
import { jobEntries } from "./job/index.ts";
import { printEntries } from "./print/index.ts";

const ENTRIES = [
  ...jobEntries,
  ...printEntries,
  ...certifyEntries,
  ...crosswordEntries,
  ...mazeEntries,
  ...tetrisEntries,
  ...lifeEntries,
];

function register(parser: Argv, entries: readonly Listing[]): Argv {
  for (const entry of entries) {
    if ("entries" in entry) {
      parser.command(entry.usage, entry.summary, (group) => register(group, entry.entries));
      continue;
    }
    parser.command(
      entry.usage,
      entry.summary,
      async (options) => (await entry.load()).command.options(options),
      async (args) => {
        process.exitCode = await (await entry.load()).command.run(args);
      },
    );
  }
  return parser.demandCommand(1, "Name a command").recommendCommands();
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await register(yargs(hideBin(process.argv)), ENTRIES)
    .scriptName("puzzlepress")
    .usage("$0 <command>\n\nMakes puzzles, proves each one, and typesets them as a book.")
    .locale("en")
    .version(VERSION)
    .alias("help", "h")
    .completion("completion", "Print a shell completion script")
    .parserConfiguration({ "parse-numbers": false, "parse-positional-numbers": false })
    .strict()
    .wrap(Math.min(100, process.stdout.columns || 100))
    .fail((message, error) => {
      if (error && error.name !== "YError") throw error;
      // An error here is a flag's own message, which yargs has wrapped.
      throw new UserError(error ? message : `${message.replace(/\.$/, "")} (see --help)`);
    })
    .parseAsync();
} catch (error) {
  // In a nested command, yargs throws a flag's error past `fail`.
  if (!(error instanceof Error) || !["UserError", "YError"].includes(error.name)) throw error;
  printMessage(`puzzlepress: ${error.message}`);
  process.exitCode = EXIT.badInput;
}
