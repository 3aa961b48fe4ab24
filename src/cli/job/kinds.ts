import { describeParams, type ParamDescription } from "../../job/describe.ts";
import { generatedKinds, requireGenerated } from "../../job/section.ts";
import { defineCommand, EXIT } from "../../kit/command.ts";
import { loadKinds } from "../../registry/catalogue.ts";
import { jsonFlag } from "../../terminal/flags.ts";
import { printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";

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
    const loaded = await loadKinds(catalogue);
    for (const generated of typed ? [requireGenerated(loaded, typed)] : generatedKinds(loaded)) {
      const { name: kind, summary } = generated;
      const params = describeParams(generated);
      const lines = [`${kind}: ${summary}`, ...params.flatMap(paramLines), ""];
      await printResult(json ? JSON.stringify({ kind, summary, params }) : lines.join("\n"));
    }
    return EXIT.done;
  },
});
