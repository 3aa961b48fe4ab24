/**
 * `npm run fuzz -- [--count N] [--from N] [NAME...]` shares N damaged inputs among the parsers whose
 * names contain a NAME. Each parser runs in a process of its own, so that one that hangs can be
 * stopped. An input that crashes or hangs is saved under out/fuzz.
 */

import { fork } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { inputFor, type Parser, trial } from "./parser.ts";
import { PARSERS } from "./parsers.ts";

/** For one input of a few kilobytes, with room to spare on a busy machine. */
const MOST_SECONDS = 30;
const FOLDER = "out/fuzz";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: "string", default: "100000" }, from: { type: "string", default: "0" } },
});
const [count, from] = [Number(values.count), Number(values.from)];

/** In the child: tells the parent what became of each input, before it begins the next. */
async function feed(parser: Parser): Promise<void> {
  for (let number = from; number < from + count; number++) {
    const outcome = await trial(parser, inputFor(parser, number));
    const fault = outcome.status === "crashed" ? (outcome.error as Error).stack : undefined;
    await new Promise((sent) => process.send?.({ status: outcome.status, fault }, sent));
  }
}

function save(parser: Parser, number: number, fault: string): void {
  const file = `${FOLDER}/${parser.name.replace(/\W+/g, "-")}-${number}`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, inputFor(parser, number));
  console.error(`${file}: ${fault.split("\n").slice(0, 4).join("\n")}`);
  process.exitCode = 1;
}

/** Gives the number of inputs that were tried. */
async function watch(parser: Parser, share: number): Promise<number> {
  const tally = { read: 0, refused: 0, crashed: 0 };
  const seen = new Set<string>();
  let tried = 0;
  const flags = [`--count=${share}`, `--from=${from}`, "--", parser.name];
  const child = fork(fileURLToPath(import.meta.url), flags);
  const watchdog = setTimeout(() => child.kill("SIGKILL"), MOST_SECONDS * 1000);
  child.on("message", ({ status, fault }: { status: keyof typeof tally; fault?: string }) => {
    watchdog.refresh();
    if (fault && !seen.has(fault)) save(parser, from + tried, fault);
    if (fault) seen.add(fault);
    tally[status]++;
    tried++;
  });
  await new Promise((closed) => child.on("close", closed));
  clearTimeout(watchdog);
  if (tried < share) save(parser, from + tried, "it hung, or ran out of memory");
  const figures = Object.entries(tally).map(([status, number]) => `${number} ${status}`);
  console.log(`${parser.name}: ${figures.join(", ")}`);
  return tried;
}

if (process.send) {
  await feed(PARSERS.find(({ name }) => name === positionals[0]) as Parser);
} else {
  const chosen = PARSERS.filter(
    ({ name }) => positionals.length === 0 || positionals.some((part) => name.includes(part)),
  );
  let tried = 0;
  for (const parser of chosen) tried += await watch(parser, Math.ceil(count / chosen.length));
  console.log(`${tried} inputs were tried on ${chosen.length} parsers.`);
}
