import type { Options } from "yargs";
import type { Locate } from "../../io/validate.ts";
import { parseConfig } from "../../job/config.ts";
import { describeParams } from "../../job/describe.ts";
import {
  findGenerated,
  generatedKinds,
  loadGenerated,
  requireGenerated,
} from "../../job/section.ts";
import { defineCommand } from "../../kit/command.ts";
import { didYouMean, UserError } from "../../kit/errors.ts";
import { LANGUAGES, LETTERS } from "../../kit/language.ts";
import { loadKinds } from "../../registry/catalogue.ts";
import { catalogue } from "../catalogue.ts";
import { camelCase, flagName, jobFlags } from "./flags.ts";

const DEFAULT_COUNT = 10;

const isHelp = process.argv.some((word) => ["--help", "-h"].includes(word));
const typed = process.argv[process.argv.indexOf("make") + 1];
const loaded = await (isHelp ? loadKinds(catalogue) : loadGenerated(catalogue, [typed]));
const KINDS = generatedKinds(loaded).map(({ name }) => name);

const bookFlags = {
  count: {
    type: "string",
    describe: `How many puzzles; default: ${DEFAULT_COUNT}, or one a theme`,
  },
  patient: { type: "boolean", describe: "Search for longer before giving up on rare puzzles" },
  title: { type: "string", describe: "The book's title" },
  language: { type: "string", describe: `${LANGUAGES.join(", ")}; default: en` },
  letters: { type: "string", describe: `${LETTERS.join(" or ")} accented letters in grids` },
  trim: { type: "string", describe: "The page size, such as Letter or 6x9; default: A4" },
} as const;

/** `sections[0].width` was typed as `--width`. */
const asFlag: Locate = (path) => {
  const key = path.at(path[0] === "sections" || path[0] === "editions" ? 2 : 0);
  return key === undefined ? {} : { key: `--${flagName(String(key))}` };
};

/** The flags depend on the kind, which yargs has not parsed when it asks for them. */
function paramFlags(): Record<string, Options> {
  const kind = process.argv.map((word) => findGenerated(loaded, word)).find(Boolean);
  if (!kind) return {};
  return Object.fromEntries(
    describeParams(kind).map(({ name, values, description, default: usual }) => [
      flagName(name),
      {
        type: values === "true, false" ? "boolean" : "string",
        describe: usual === undefined ? description : `${description}; default: ${usual}`,
        group: `Params of ${kind.name}:`,
      },
    ]),
  );
}

function paramsOf(args: object, names: readonly string[]): Record<string, unknown> {
  const known = [...names, ...Object.keys({ ...bookFlags, ...jobFlags }).map(camelCase)];
  const stray = Object.keys(args)
    .filter((key) => !["_", "$0", "kind", "plugin"].includes(key))
    .find((key) => !known.includes(camelCase(key)));
  if (stray === undefined) {
    return Object.fromEntries(Object.entries(args).filter(([key]) => names.includes(key)));
  }
  const advice = didYouMean(
    `--${stray}`,
    known.map((name) => `--${flagName(name)}`),
  );
  throw new UserError(`this kind has no such flag. ${advice}`, { key: `--${stray}` });
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("kind", {
        type: "string",
        demandOption: true,
        describe: `One of ${KINDS.join(", ")}`,
      })
      .options(paramFlags() as Record<never, Options>)
      .options({ ...bookFlags, ...jobFlags })
      // A stray flag gets a better message below than yargs would give.
      .strict(false)
      .example(`$0 make ${KINDS[0]} --count 20 --grade easy..hard`, "Twenty that get harder")
      .example(`$0 make ${KINDS[0]} --help`, "List the flags of one kind"),
  async run(args) {
    const generated = requireGenerated(loaded, args.kind);
    const kind = generated.name;
    if (args._.length > 1) throw new UserError(`Unknown argument: ${args._[1]} (see --help)`);
    const params = paramsOf(
      args,
      describeParams(generated).map(({ name }) => name),
    );
    const {
      count = params.themes ? undefined : DEFAULT_COUNT,
      title,
      language,
      letters,
      trim,
    } = args;
    const value = {
      title,
      language,
      letters,
      sections: [{ kind, count, patient: args.patient, ...params }],
      editions: [{ trim }],
    };
    const config = parseConfig(value, { name: kind, folder: ".", locate: asFlag }, loaded);
    const [{ runConfig }, { watch }] = await Promise.all([
      import("../../run/job.ts"),
      import("./watch.ts"),
    ]);
    return watch(args, (hooks) => runConfig(config, { ...args, ...hooks }));
  },
});
