import { describeParams, type ParamDescription } from "../../job/describe.ts";
import { GENERATORS, sectionFields } from "../../job/section.ts";
import { validate } from "../../job/validate.ts";
import { kindNamed } from "../../registry.ts";
import { defineCommand, EXIT } from "../../terminal/command.ts";
import { jsonFlag } from "../../terminal/flags.ts";
import { printResult } from "../../terminal/output.ts";

const NAME_COLUMNS = 14;

function paramLines({ name, values, default: usual, description }: ParamDescription): string[] {
  const range = usual === undefined ? values : `${values} (default: ${usual})`;
  return [`  ${name.padEnd(NAME_COLUMNS)} ${range}`, `  ${"".padEnd(NAME_COLUMNS)} ${description}`];
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("kind", { type: "string", describe: "Show only this kind" })
      .option("json", jsonFlag),
  async run({ kind: typed, json }) {
    const names = typed ? [validate(sectionFields.kind, typed, () => ({}))] : GENERATORS.keys();
    for (const kind of names) {
      const { summary } = kindNamed(kind);
      const params = describeParams(kind);
      const lines = [`${kind}: ${summary}`, ...params.flatMap(paramLines), ""];
      await printResult(json ? JSON.stringify({ kind, summary, params }) : lines.join("\n"));
    }
    return EXIT.done;
  },
});
