import { configJsonSchema } from "../../job/describe.ts";
import { generatedKinds } from "../../job/section.ts";
import { defineCommand, EXIT } from "../../kit/command.ts";
import { loadKinds } from "../../registry/catalogue.ts";
import { printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";

export const command = defineCommand({
  options: (yargs) => yargs.example("$0 schema > puzzlepress.schema.json", "Save it for an editor"),
  async run() {
    const kinds = generatedKinds(await loadKinds(catalogue));
    await printResult(JSON.stringify(configJsonSchema(kinds), null, 2));
    return EXIT.done;
  },
});
