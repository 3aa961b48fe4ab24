import { hideBin, Parser } from "yargs/helpers";

export const pluginFlag = {
  type: "string",
  requiresArg: true,
  describe: "Load a family of puzzles from this module; may be repeated",
} as const;

/** Read ahead of the rest, since a plug-in adds commands and flags. */
export const PLUGINS: readonly string[] = [
  Parser(hideBin(process.argv), { string: ["plugin"] }).plugin,
]
  .flat()
  .filter(Boolean);
