/** Reads a long PDF back on several threads. The verdicts are those that one thread would give. */

import { availableParallelism } from "node:os";
import type { ReadBack } from "../pdf/readback/index.ts";
import { type Portion, readPortion } from "../pdf/readback/portion.ts";
import type { LoadedCatalogue } from "../registry/catalogue.ts";
import { WorkerLost } from "./task.ts";
import { NO_TIMEOUT, Threads } from "./threads.ts";

/** For each thread, which takes as long to get going as a hundred figures take to read. */
const LEAST_FIGURES = 200;
/** Each needs about 200 MB. */
const MOST_THREADS = 4;

export function onThreads(
  workers = availableParallelism(),
  leastFigures = LEAST_FIGURES,
): typeof readPortion {
  return (catalogue, book) => {
    const worthwhile = Math.floor(book.layout.figures.length / leastFigures);
    const readers = Math.min(workers, MOST_THREADS, worthwhile);
    return readers < 2 ? readPortion(catalogue, book) : readShared(catalogue, book, readers);
  };
}

async function* readShared(
  catalogue: LoadedCatalogue,
  book: Portion,
  readers: number,
): AsyncGenerator<ReadBack> {
  const { records } = book;
  const threads = new Threads(catalogue, { workers: readers - 1, timeout: NO_TIMEOUT });
  const share = Math.ceil(records.length / readers);
  const readShare = async (skipped: number): Promise<ReadBack[]> => {
    const portion = { ...book, skipped, records: records.slice(skipped, skipped + share) };
    const verdicts = await threads.call("readBack", portion);
    return verdicts.map((it) => ({ ...it, record: records[it.number - 1] }));
  };
  const others = Promise.all(
    Array.from({ length: readers - 1 }, (_, at) => readShare((at + 1) * share)),
  );
  // A failure is dealt with when its turn comes.
  others.catch(() => {});
  try {
    yield* relieved(readPortion(catalogue, book), share, others);
  } finally {
    await threads.close();
  }
}

/**
 * A reader follows moved pages from the start of the file, so one that begins in the middle may be
 * lost where the first is not. So unless the others verify everything, the first reads on.
 */
async function* relieved(
  first: AsyncIterable<ReadBack>,
  share: number,
  others: Promise<ReadBack[][]>,
): AsyncGenerator<ReadBack> {
  let hasAsked = false;
  for await (const result of first) {
    if (result.number > share && !hasAsked) {
      hasAsked = true;
      const rest = (await others.catch(unlessLost))?.flat();
      if (rest?.every(({ verdict }) => verdict.status === "verified")) return yield* rest;
    }
    yield result;
  }
}

function unlessLost(error: unknown): undefined {
  if (!(error instanceof WorkerLost)) throw error;
}
