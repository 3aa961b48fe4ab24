import { configJsonSchema } from "../../job/describe.ts";
import { defineCommand, EXIT } from "../../terminal/command.ts";
import { printResult } from "../../terminal/output.ts";

export const command = defineCommand({
  options: (yargs) => yargs.example("$0 schema > puzzlepress.schema.json", "Save it for an editor"),
  async run() {
    await printResult(JSON.stringify(configJsonSchema(), null, 2));
    return EXIT.done;
  },
});
