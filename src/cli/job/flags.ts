import { source } from "../../kit/params.ts";
import { optionSchemas } from "../../run/options.ts";
import { jsonFlag, valueFlag } from "../../terminal/flags.ts";

export function flagName(param: string): string {
  return param.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function camelCase(flag: string): string {
  return flag.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

const { out, seed, date, keep, deadline, workers, timeout, memory, queueTimeout } = optionSchemas;

export const folderArgument = {
  type: "string",
  demandOption: true,
  describe: "The job's output folder",
} as const;

export const threadFlags = {
  workers: valueFlag("workers", workers, "How many threads; default: one for each core"),
  timeout: valueFlag("timeout", timeout, "Seconds after which an attempt has hung; default: 600"),
  memory: valueFlag("memory", memory, "Megabytes of heap for each thread; default: Node's limit"),
  log: valueFlag("log", source(), "Append a JSON line for each event to this file"),
} as const;

export const queueFlags = {
  queue: valueFlag("queue", source(), "The redis:// or rediss:// URL of a queue"),
  "queue-timeout": valueFlag(
    "queue-timeout",
    queueTimeout,
    "Seconds to wait for Redis or for a worker; default: 30",
  ),
} as const;

export const reportFlag = { ...jsonFlag, describe: "Print the report on standard output" } as const;

export const deadlineFlag = valueFlag(
  "deadline",
  deadline,
  "Seconds after which the job stops, ready to resume",
);

export const nightlyFlags = {
  "catch-up": {
    type: "boolean",
    describe: "End the unfinished jobs of earlier nights, then make today's",
  },
  keep: valueFlag("keep", keep, "Keep this many dated folders, and remove older ones"),
  "new-ledger": { type: "boolean", describe: "Start the series anew, although its ledger is gone" },
} as const;

export const jobFlags = {
  out: valueFlag(
    "out",
    out,
    "The output folder, which may hold {date}; default: out/<name>-<seed>",
  ),
  seed: valueFlag("seed", seed, "Any text: the same seed gives the same book"),
  date: valueFlag("date", date, "Stands for today in {date}, as YYYY-MM-DD"),
  deadline: deadlineFlag,
  pdf: { type: "boolean", describe: "--no-pdf writes the same puzzles as records only" },
  force: { type: "boolean", describe: "Replace a different job in the output folder" },
  ...threadFlags,
  ...queueFlags,
  "check-on": valueFlag(
    "check-on",
    optionSchemas.checkOn,
    "workers lets the queue's workers check what they make; default: coordinator",
  ),
  json: reportFlag,
} as const;
