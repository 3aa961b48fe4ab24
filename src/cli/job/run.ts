import { defineCommand } from "../../kit/command.ts";
import { catalogue } from "../catalogue.ts";
import { jobFlags, nightlyFlags } from "./flags.ts";

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("config", { type: "string", demandOption: true, describe: "A YAML or JSON file" })
      .options({ ...jobFlags, ...nightlyFlags })
      .example("$0 run book.yaml", "Make the book, or resume it if it was cut short")
      .example("$0 run book.yaml --seed spring --out spring", "The same book on every run"),
  async run(args) {
    const [{ runJob }, { watch }] = await Promise.all([
      import("../../run/job.ts"),
      import("./watch.ts"),
    ]);
    return watch(args, (hooks) => runJob(catalogue, args.config, { ...args, ...hooks }));
  },
});
