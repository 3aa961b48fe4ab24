import type { Argv } from "yargs";
import { importersOf } from "../../certify/import.ts";
import { DEFAULT_CONFLICTS } from "../../io/sat-solver.ts";
import { expandWildcards } from "../../io/wildcards.ts";
import { UserError } from "../../kit/errors.ts";
import { wholeNumber } from "../../kit/params.ts";
import { DEFAULT_STEPS } from "../../proof/budget.ts";
import { endFlags, valueFlag } from "../../terminal/flags.ts";
import { catalogue } from "../catalogue.ts";

export function withFiles<Args>(yargs: Argv<Args>): Argv<Args & { files: string[] | undefined }> {
  return yargs.positional("files", {
    type: "string",
    array: true,
    describe: "Files or folders, recognised by content; - or none for standard input",
  });
}

export function filesOf({ files = [] }: { readonly files?: readonly string[] }): readonly string[] {
  // yargs drops a lone `-` from a list.
  const named = process.argv.includes("-") && !files.includes("-") ? [...files, "-"] : files;
  if (named.length > 0) return expandWildcards(named);
  if (!process.stdin.isTTY) return ["-"];
  throw new UserError("name a file or a folder, or pipe one in (see --help)");
}

const otherClaims = new Set((await importersOf(catalogue)).flatMap(({ claims }) => claims ?? []));

export const readingFlags = {
  claim: {
    type: "string",
    requiresArg: true,
    describe: [
      "What puzzles from other tools claim: unique, solvable or unsolvable",
      ...otherClaims,
    ].join(". "),
  },
  kind: {
    type: "string",
    requiresArg: true,
    describe: "The kind of puzzle in a file that could hold two things",
  },
  words: {
    type: "string",
    requiresArg: true,
    describe: "The word list of a typed grid",
  },
  ...endFlags,
} as const;

export const effortFlags = {
  steps: valueFlag(
    "steps",
    wholeNumber(1, Number.MAX_SAFE_INTEGER),
    `The budget of each search; default: ${DEFAULT_STEPS}`,
  ),
  conflicts: valueFlag(
    "conflicts",
    wholeNumber(1, 2 ** 31 - 1),
    `The budget of the SAT solver; default: ${DEFAULT_CONFLICTS}`,
  ),
} as const;

export const forceFlag = {
  type: "boolean",
  describe: "Replace files that hold something else",
} as const;
