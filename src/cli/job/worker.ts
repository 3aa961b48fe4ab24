import { defineCommand, EXIT } from "../../kit/command.ts";
import { UserError } from "../../kit/errors.ts";
import { loadKinds } from "../../registry/catalogue.ts";
import { requireQueueLibraries } from "../../run/queue/libraries.ts";
import type { WorkerEvent } from "../../run/queue/worker.ts";
import { printMessage } from "../../terminal/output.ts";
import { stopSignal } from "../../terminal/signals.ts";
import { catalogue } from "../catalogue.ts";
import { queueFlags, threadFlags } from "./flags.ts";
import { levelOf, openLog } from "./log.ts";

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .options({ ...queueFlags, ...threadFlags })
      .demandOption("queue")
      .example("$0 worker --queue rediss://queue.example.org:6380", "Serve until stopped"),
  async run(args) {
    await requireQueueLibraries();
    const { parseQueueUrl } = await import("../../run/queue/connection.ts");
    const { serveQueue } = await import("../../run/queue/worker.ts");
    const address = parseQueueUrl(args.queue);
    const log = openLog(args.log);
    const onEvent = (event: WorkerEvent): void => {
      if (event.type === "note") printMessage(event.message);
      log(levelOf(event), event);
    };
    try {
      await serveQueue(await loadKinds(catalogue), address, {
        ...args,
        signal: stopSignal(),
        onEvent,
      });
      return EXIT.done;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      log("error", { type: "error", message: error.message });
      printMessage(`puzzlepress: ${error.message}`);
      return EXIT.failed;
    }
  },
});
