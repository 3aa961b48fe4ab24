// How far one coordinator scales when the workers check what they make.

import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "bullmq";
import { Redis } from "ioredis";
import { generateRecords } from "../../src/index.ts";
import { puzzleId } from "../../src/kit/identity.ts";
import { beat, buildsOf, KEYS, PREFIX } from "../../src/run/queue/protocol.ts";
import { freePort } from "../run/ports.ts";
import { catalogue } from "../support/catalogue.ts";
import { CLI } from "./command.ts";
import type { Figure } from "./figures.ts";
import { Bench } from "./jobs.ts";

const WORKERS = 100;
/** What a kriss-kross costs, and the way to a worker in another region. */
const PUZZLE_MS = { least: 200, most: 600 };
const DELAY_MS = 20;
/** The report pictures this many puzzles however long the job, so that is a fixed cost. */
const PICTURED = 120;

/** The coordinator's CPU for each further puzzle, as a share of the workers' time for it. */
async function* share(bench: Bench, flags: string[], section: object, count: number) {
  const few = await bench.run({ sections: [{ ...section, count: PICTURED }] }, ...flags);
  const many = await bench.run({ sections: [{ ...section, count }] }, ...flags);
  const value = (100 * (many.cpu - few.cpu)) / (many.working - few.working);
  yield {
    name: `Coordinator's CPU over workers': ${Object.values(section).join(" ")}`,
    value,
    unit: "%",
    atMost: 1,
  };
}

/** Workers that sleep in place of searching, and hand in one real puzzle under ever new ids. */
async function simulate(port: number) {
  const { value: sample } = await generateRecords({
    sections: [{ kind: "kriss-kross", count: 1 }],
  }).next();
  const builds = buildsOf(catalogue);
  const connection = new Redis({ host: "127.0.0.1", port, maxRetriesPerRequest: null });
  const announce = () => beat(connection, "simulated", { ...builds, threads: WORKERS });
  await announce();
  const beating = setInterval(announce, 1000);
  const serve = async ({ data: { coordinator, ticket, task } }) => {
    await sleep(DELAY_MS);
    const start = performance.now();
    const attempts = [];
    for (const { seed } of task.orders) {
      const luck = Number.parseInt(seed.slice(0, 4), 16) / 0x10000;
      await sleep(PUZZLE_MS.least + luck * (PUZZLE_MS.most - PUZZLE_MS.least));
      const id = puzzleId(task.kind, seed);
      const entry = { id, kind: task.kind, record: JSON.stringify({ ...sample, id }) };
      attempts.push([{ status: "proved", entry, effort: 0 }]);
    }
    const results = { attempts, milliseconds: performance.now() - start };
    await sleep(DELAY_MS);
    await connection.rpush(KEYS.replies(coordinator), JSON.stringify({ ticket, results }));
  };
  const queue = builds.queues.get("kriss-kross");
  const worker = new Worker(queue, serve, { connection, prefix: PREFIX, concurrency: WORKERS });
  return async () => {
    clearInterval(beating);
    await worker.close(true);
    connection.disconnect();
  };
}

export async function* measure(): AsyncGenerator<Figure> {
  const bench = new Bench();
  const port = await freePort();
  const queue = ["--queue", `redis://127.0.0.1:${port}`];
  const flags = [...queue, "--check-on", "workers"];
  try {
    await bench.serveRedis(port);
    const stop = await simulate(port);
    const job = await bench.run({ sections: [{ kind: "kriss-kross", count: 10_000 }] }, ...flags);
    await stop();
    const value = (100 * job.working) / (WORKERS * job.generating);
    yield { name: "100 simulated workers, 20 ms away, are busy", value, unit: "%", atLeast: 90 };

    await bench.serve(process.execPath, [CLI, "worker", ...queue, "--workers", "2"], "Serving");
    yield* share(bench, flags, { kind: "kriss-kross" }, 1200);
    yield* share(bench, flags, { kind: "crossword" }, 240);
    yield* share(bench, flags, { kind: "sudoku", grade: "hard" }, 12_000);
  } finally {
    await bench.stopServers();
  }
}
