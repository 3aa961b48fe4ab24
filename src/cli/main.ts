#!/usr/bin/env node
import yargs, { type Argv } from "yargs";
import { hideBin } from "yargs/helpers";
import * as builtIn from "../catalogue.ts";
import { VERSION } from "../io/version.ts";
import { type Engine, EXIT, type Listing } from "../kit/command.ts";
import { DiskError, UserError } from "../kit/errors.ts";
import type { Family } from "../kit/family.ts";
import { printMessage } from "../terminal/output.ts";
import { certifyCommands } from "./certify/index.ts";
import { jobCommands } from "./job/index.ts";
import { PLUGINS, pluginFlag } from "./plugin-flag.ts";
import { printCommands } from "./print/index.ts";

/** The built-in families list their commands without loading anything else, which keeps `--help` quick. */
async function allCommands(): Promise<Listing[]> {
  const members: readonly { family: Family; plugin?: string }[] =
    PLUGINS.length === 0
      ? Object.values(builtIn).map((family) => ({ family }))
      : (await import("./catalogue.ts")).catalogue.members;
  const all = [...jobCommands, ...printCommands, ...certifyCommands];
  const nameOf = ({ usage }: Listing): string => usage.split(" ")[0];
  for (const { family, plugin } of members) {
    for (const command of family.commands ?? []) {
      // yargs would let the later one take the other's place, even that of `verify`.
      if (all.some((other) => nameOf(other) === nameOf(command))) {
        const reason = `brings the command "${nameOf(command)}", which is there already. Rename it.`;
        throw new UserError(`the plug-in ${plugin} ${reason}`);
      }
      all.push(command);
    }
  }
  return all;
}

const engine: Engine = {
  async importPicture(bytes, reading) {
    if (!(await import("../certify/artwork.ts")).artworkIn(bytes)) return undefined;
    const { catalogue } = await import("./catalogue.ts");
    return (await import("../certify/import.ts")).importFile(catalogue, bytes, reading);
  },
};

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
        process.exitCode = await (await entry.load()).command.run(args, engine);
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

/** yargs lays out the help as each command starts, in case it fails. That takes 10 ms, and ours shows none. */
function withoutSpareHelp(parser: Argv): Argv {
  const inner = parser as unknown as { getInternalMethods(): { getUsageInstance(): object } };
  Object.assign(inner.getInternalMethods().getUsageInstance(), { cacheHelpMessage() {} });
  return parser;
}

try {
  await register(withoutSpareHelp(yargs(hideBin(process.argv))), await allCommands())
    .scriptName("puzzlepress")
    .usage("$0 <command>\n\nMakes puzzles, proves each one, and typesets them as a book.")
    .option("plugin", pluginFlag)
    .locale("en")
    // The bundle has no locale files, and this is the one message that the English file rewords.
    .updateStrings({ "Implications failed:": "Missing dependent arguments:" })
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
  process.exitCode = error instanceof DiskError ? EXIT.failed : EXIT.badInput;
}
