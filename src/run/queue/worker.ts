/** Serves any number of jobs from a queue. It needs no files: inputs come from Redis by hash. */

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { contentHash } from "../../job/fingerprint.ts";
import type { LoadedCatalogue } from "../../registry/catalogue.ts";
import { WorkerLost } from "../task.ts";
import { type ThreadOptions, Threads } from "../threads.ts";
import { connect, DEFAULT_QUEUE_TIMEOUT_SECONDS, type QueueAddress } from "./connection.ts";
import { refusal, trouble, unreachable } from "./faults.ts";
import {
  BEAT_MS,
  type Builds,
  beat,
  buildsOf,
  deliverySchema,
  KEY_LIFE_SECONDS,
  KEYS,
  lacking,
  type Peer,
  PREFIX,
} from "./protocol.ts";
import { withTraces } from "./traces.ts";

/** A killed worker's task is back in the queue some 10 s later. The lock is renewed while it lives. */
const STALLS = { lockDuration: 6000, stalledInterval: 2000, maxStalledCount: 2 };

export type WorkerEvent =
  | { readonly type: "note"; readonly message: string; readonly level?: "warn" }
  | {
      readonly type: "task";
      readonly kind: string;
      readonly slots: number;
      readonly seconds: number;
    };

export interface WorkerOptions extends ThreadOptions {
  /** The seconds to wait for Redis at the start. Later outages are waited out. */
  readonly queueTimeout?: number;
  /** Ends the service once the tasks in hand are done. */
  readonly signal: AbortSignal;
  onEvent(event: WorkerEvent): void;
}

export async function serveQueue(
  catalogue: LoadedCatalogue,
  address: QueueAddress,
  options: WorkerOptions,
): Promise<void> {
  const { signal, onEvent } = options;
  const threads = new Threads(catalogue, options);
  const builds = buildsOf(catalogue);
  const id = randomUUID();
  const announce = (redis: Redis): Promise<Peer[]> =>
    beat(redis, id, { ...builds, threads: threads.count });
  const redis = await reach(
    address,
    options.queueTimeout ?? DEFAULT_QUEUE_TIMEOUT_SECONDS,
    announce,
  );
  let lastNote = "";
  const note = (message: string, level?: "warn"): void => {
    if (message !== lastNote) onEvent({ type: "note", message, ...(level && { level }) });
    lastNote = message;
  };
  redis.on("reconnecting", () =>
    note(`Redis at ${address.label} is away. Waiting for it.`, "warn"),
  );
  redis.on("ready", () => note(`Redis at ${address.label} is back.`));
  // Outages are told above, and the coordinator sends again whatever they cost.
  const onError = (error: Error): void => {
    const fault = refusal(address, error) ?? trouble(address, error);
    if (fault) note(fault.message, "warn");
  };

  const workers = [...new Set(builds.queues.values())].map((queue) => {
    const worker = new Worker(queue, ({ data }) => serve(data, redis, threads, onEvent), {
      connection: redis,
      prefix: PREFIX,
      concurrency: threads.count,
      runRetryDelay: BEAT_MS,
      ...STALLS,
    });
    worker.on("error", onError);
    return worker.on("failed", (_, { message }) =>
      note(`A task was given back: ${message}`, "warn"),
    );
  });
  const version = [builds.build, ...builds.plugins].join(" and ");
  note(`Serving ${address.label} as version ${version}, with ${threads.count} at a time.`);

  void keepBeating(async () => {
    const complaint = await announce(redis).then(
      (peers) => mismatch(builds, peers),
      (error) => void onError(error),
    );
    if (complaint) note(complaint, "warn");
  }, signal);
  if (!signal.aborted) await once(signal, "abort");
  if (redis.status === "ready") await redis.hdel(KEYS.peers, id);
  await Promise.all(workers.map((worker) => worker.close(redis.status !== "ready")));
  redis.disconnect();
  await threads.close();
}

/** Connects, and shows by a first write that this Redis will do. */
async function reach(
  address: QueueAddress,
  seconds: number,
  write: (redis: Redis) => Promise<unknown>,
): Promise<Redis> {
  const stop = new AbortController();
  let lastError: Error | undefined;
  const onError = (error: Error): void => {
    lastError = error;
    const refused = refusal(address, error);
    if (refused) stop.abort(refused);
  };
  const redis = connect(address, onError);
  const deadline = setTimeout(
    () => stop.abort(unreachable(address, seconds, lastError)),
    seconds * 1000,
  );
  const giveUp = (): void => redis.disconnect();
  stop.signal.addEventListener("abort", giveUp);
  try {
    const stopped = once(stop.signal, "abort");
    for (;;) {
      const isWritten = write(redis).then(Boolean, (error) => {
        onError(error);
        return sleep(BEAT_MS, false, { ref: false });
      });
      const outcome = await Promise.race([isWritten, stopped]);
      stop.signal.throwIfAborted();
      if (outcome === true) return redis;
    }
  } finally {
    clearTimeout(deadline);
    stop.signal.removeEventListener("abort", giveUp);
  }
}

async function keepBeating(beatOnce: () => Promise<void>, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await beatOnce();
    await sleep(BEAT_MS, undefined, { ref: false });
  }
}

/** Why a job that is waiting gets no help from this worker. */
function mismatch(self: Builds, peers: readonly Peer[]): string | undefined {
  const jobs = peers.filter(({ threads }) => threads === 0);
  const stranger = jobs.find(({ build }) => build !== self.build);
  if (stranger)
    return `A job of version ${stranger.build} refuses this worker, which is ${self.build}.`;
  const [plugin] = jobs.flatMap((job) => lacking(job, self));
  return (
    plugin &&
    `A job needs the plug-in ${plugin}, so this worker takes none of those tasks. Start it with --plugin.`
  );
}

async function serve(
  data: unknown,
  redis: Redis,
  threads: Threads,
  onEvent: WorkerOptions["onEvent"],
): Promise<void> {
  const delivery = deliverySchema.safeParse(data);
  if (!delivery.success) throw new Error("it is malformed.");
  const { coordinator, ticket, isChecking } = delivery.data;
  const task = await withTraces(delivery.data.task, redis, coordinator);
  const answer = await threads
    .supplied(isChecking ? "generateAndCheck" : "generate", task, (hash) => fetchInput(redis, hash))
    .then(
      (results) => {
        const seconds = Math.round(results.milliseconds) / 1000;
        onEvent({ type: "task", kind: task.kind, slots: results.attempts.length, seconds });
        return { results };
      },
      (error) => (error instanceof WorkerLost ? { lost: error.message } : Promise.reject(error)),
    );
  const key = KEYS.replies(coordinator);
  await redis
    .multi()
    .rpush(key, JSON.stringify({ ticket, ...answer }))
    .expire(key, KEY_LIFE_SECONDS)
    .exec();
}

async function fetchInput(redis: Redis, hash: string): Promise<string> {
  const content = await redis.get(KEYS.input(hash));
  if (content !== null && contentHash(content) === hash) return content;
  throw new Error("its word list or mask is missing from Redis, or damaged.");
}
