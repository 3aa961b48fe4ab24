// Whole jobs, run as a user runs them: in a process of their own, by the wall clock.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { puzzleId } from "../../src/kit/identity.ts";
import { createLedger } from "../../src/ledger/file.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { freePort } from "../run/ports.ts";
import { CLI, ROOT } from "./command.ts";
import type { Figure } from "./figures.ts";
import { Bench } from "./jobs.ts";

const mazes = (count: number) => [{ kind: "maze", count, width: 20, height: 20 }];
/** Enough that a second of start-up is not taken for a cost of the queue. */
const QUEUED_MAZES = 20_000;
/** Enough that the threads' warming up and the last slow puzzle do not decide the ratio. */
const KRISS_KROSS = [{ kind: "kriss-kross", count: 600, words: "animals", use: 25 }];

function figure(name: string, value: number, unit: string, target = {}): Figure {
  return { name, value, unit, ...target };
}

async function* scale(bench: Bench) {
  const small = await bench.run({ sections: mazes(10_000) }, "--workers", "2");
  const large = await bench.run({ sections: mazes(100_000) }, "--workers", "2");
  yield figure("100,000 20x20 mazes made, checked and stored", large.wall, "s", { atMost: 60 });
  yield figure("Their CPU time", large.cpu, "s");
  yield figure("Their peak memory", large.megabytes, "MB");
  yield figure("That, over the memory of 10,000", large.megabytes / small.megabytes, "x", {
    atMost: 1.5,
  });
  yield figure("What the coordinator's thread alone could take", 100_000 / large.busy, "mazes/s");
  yield figure(
    "The workers that would keep it busy",
    (large.cpu - large.busy) / large.busy,
    "cores",
  );

  fillSeries(join(bench.folder, "long.ledger.sqlite"), 1_000_000);
  const late = await bench.run({ series: "long", sections: mazes(10_000) }, "--workers", "2");
  yield figure(
    "10,000 mazes after a million in the series, over none",
    late.wall / small.wall,
    "x",
    { atMost: 1.2 },
  );
}

/** Real ids with short records: a run looks at the index of ids and never at older records. */
function fillSeries(file: string, count: number) {
  createLedger(file);
  const ledger = new Ledger(file);
  const run = ledger.beginRun({ fingerprint: "history", name: "history" });
  ledger.transaction(() => {
    for (let slot = 0; slot < count; slot++) {
      ledger.add(
        { run, section: 0, slot },
        { id: puzzleId("maze", String(slot)), kind: "maze", record: "{}" },
      );
    }
  });
  ledger.close();
}

async function* spread(bench: Bench) {
  const job = { sections: KRISS_KROSS };
  const one = await bench.run(job, "--workers", "1");
  const two = await bench.run(job, "--workers", "2");
  yield figure("Kriss-kross on two workers, over one", one.generating / two.generating, "x", {
    atLeast: 1.8,
  });
  yield figure("The same, start-up and report included", one.wall / two.wall, "x");

  const port = await freePort();
  const queue = ["--queue", `redis://127.0.0.1:${port}`];
  await bench.serveRedis(port);
  await bench.serve(process.execPath, [CLI, "worker", ...queue, "--workers", "2"], "Serving");
  const queued = await bench.run(job, ...queue);
  yield figure("Kriss-kross's time on the queue, over threads", queued.wall / two.wall, "x", {
    atMost: 1.15,
  });
  yield figure(
    "Queue workers that one coordinator core can check for: kriss-kross",
    one.cpu / queued.cpu,
    "cores",
  );
  const queuedMazes = await bench.run({ sections: mazes(QUEUED_MAZES) }, ...queue);
  await bench.stopServers();
  const threaded = await bench.run({ sections: mazes(QUEUED_MAZES) }, "--workers", "2");
  yield figure(
    "20,000 mazes' time on the queue, over threads",
    queuedMazes.wall / threaded.wall,
    "x",
    { atMost: 1.15 },
  );
  yield figure(
    "What one coordinator core can check and store from the queue",
    QUEUED_MAZES / queuedMazes.cpu,
    "mazes/s",
  );
}

export async function* measure(): AsyncGenerator<Figure> {
  const bench = new Bench();
  try {
    const sampler = await bench.run(join(ROOT, "configs/sampler.yaml"), "--seed", "bench");
    yield figure("The sampler, with its PDFs", sampler.wall, "s", { atMost: 15 });
    yield figure("Its peak memory", sampler.megabytes, "MB", { atMost: 500 });
    // A copy, since the ledger of its series is kept beside the config.
    const publisher = join(bench.folder, "publisher.yaml");
    copyFileSync(join(ROOT, "configs/publisher.yaml"), publisher);
    const volume = await bench.run(publisher);
    yield figure("A KDP volume of 120 puzzles, read back", volume.wall, "s", { atMost: 10 });
    yield* scale(bench);
    yield* spread(bench);
  } finally {
    await bench.stopServers();
  }
}
