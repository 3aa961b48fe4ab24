/** What the Life commands share. */

import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import type { Argv } from "yargs";
import { UserError } from "../../../kit/errors.ts";
import { choice, text } from "../../../kit/params.ts";
import { type ValueFlag, valueFlag } from "../../../terminal/flags.ts";
import { printMessage } from "../../../terminal/output.ts";
import { SYMMETRIES } from "../engine/soup.ts";
import { loadPattern, readPattern } from "../formats/read.ts";
import { parseRule, type World } from "../formats/rule.ts";
import type { Pattern } from "../model/pattern.ts";

export const seedFlag = valueFlag(
  "seed",
  text(),
  "Any text; left out, a fresh one, which is reported",
);

export const symmetryFlag = valueFlag(
  "symmetry",
  choice(SYMMETRIES),
  `${SYMMETRIES.join(", ")}; default: none`,
);

export function ruleFlag(describe: string): ValueFlag<World> {
  const plain = valueFlag("rule", text(), describe);
  return { ...plain, coerce: (typed) => parseRule(plain.coerce(typed)) };
}

export function seedOrFresh(seed: string | undefined): string {
  if (seed !== undefined) return seed;
  const fresh = randomBytes(4).toString("hex");
  printMessage(`Seed: ${fresh}`);
  return fresh;
}

export interface Source {
  readonly file: string;
  readonly rule: World | undefined;
}

export function withPatternFile(yargs: Argv): Argv<Source> {
  return (
    yargs
      .positional("file", {
        type: "string",
        demandOption: true,
        describe:
          "RLE, .cells, Life 1.05 or 1.06, or macrocell; an apgcode; or - for standard input",
      })
      // Without it, yargs takes a lone dash for a flag.
      .nargs("file", 1)
      .option("rule", ruleFlag("In place of the file's: B36/S23, or B3/S23:T80,60 for a torus"))
  );
}

/** Hands the pattern to `use`, and sees that its complaints name the file. */
export async function withPattern<Result>(
  { file, rule }: Source,
  use: (pattern: Pattern) => Result | Promise<Result>,
): Promise<Result> {
  const isApgcode = /^x[spq]\d+_\w+$/.test(file) && !existsSync(file);
  const pattern = isApgcode ? readPattern(Buffer.from(file), rule) : await loadPattern(file, rule);
  try {
    return await use(pattern);
  } catch (error) {
    const isUnplaced = error instanceof UserError && error.place.key === undefined;
    throw isUnplaced ? error.at({ file: file === "-" ? "standard input" : file }) : error;
  }
}
