import { Readable } from "node:stream";
import { afterEach, expect, it, vi } from "vitest";
import { manuscriptOf } from "../../src/book/manuscript.ts";
import { planVolume } from "../../src/book/pages/volume.ts";
import { render } from "../../src/pdf/render.ts";
import { verifyRecords } from "../../src/pdf/verified-records.ts";
import { onThreads } from "../../src/run/read-back.ts";
import { WorkerLost } from "../../src/run/task.ts";
import { Threads } from "../../src/run/threads.ts";
import { mazes, pressOf } from "../support/books.ts";
import { catalogue } from "../support/catalogue.ts";

const { records } = verifyRecords(catalogue, mazes(5));
const { book, editions } = await pressOf([{ profile: "screen" }]);
const manuscript = manuscriptOf(catalogue, book, records, { notices: [], wantsHints: false });
const { bytes, layout } = render(planVolume(manuscript, editions[0]), manuscript);
const pdf = Buffer.concat(await Readable.from(bytes).toArray());
const whole = { pdf, layout: layout(), records };

async function resultsOf(workers: number, portion = whole) {
  const results = [];
  for await (const result of onThreads(workers, 2)(catalogue, portion)) results.push(result);
  return results;
}

const alone = await resultsOf(1);

afterEach(() => vi.restoreAllMocks());

it("a thread reads its share of a book, with the verdicts that one reader gives", async () => {
  const call = vi.spyOn(Threads.prototype, "call");
  expect(await resultsOf(2)).toEqual(alone);
  expect(alone.map(({ verdict }) => verdict.status)).toEqual(Array(5).fill("verified"));
  expect(await call.mock.results[0].value).toMatchObject([
    { number: 4, verdict: { status: "verified" } },
    { number: 5, verdict: { status: "verified" } },
  ]);
});

it("a fault in a thread's share is found", async () => {
  const results = await resultsOf(2, { ...whole, records: records.with(4, records[0]) });
  expect(results.map(({ verdict }) => verdict.rule)).toEqual([
    ...Array(4).fill(undefined),
    "puzzle-differs",
  ]);
});

it("the first reader takes over from a thread that is lost", async () => {
  vi.spyOn(Threads.prototype, "call").mockRejectedValue(new WorkerLost("it ran out of memory"));
  expect(await resultsOf(3)).toEqual(alone);
});
