import { join } from "node:path";
import { type Job, Worker } from "bullmq";
import { Redis } from "ioredis";
import { expect, onTestFinished } from "vitest";
import { runJob } from "../../src/index.ts";
import { beat, buildsOf, KEYS, PREFIX } from "../../src/run/queue/protocol.ts";
import { generate } from "../../src/thread.ts";
import { hashOf, start, startProgram } from "../run/jobs.ts";
import { freePort } from "../run/ports.ts";
import { catalogue } from "../support/catalogue.ts";
import { scratch } from "../support/cli.ts";

const BUILDS = buildsOf(catalogue);
export const QUEUE = { name: BUILDS.queues.get("maze"), prefix: PREFIX };

/** For tests that are not about the time limit, so that a slow machine cannot reach it. */
export const PATIENT = ["--queue-timeout", "600"];

export async function startRedis(port: number, settings = ["--port", String(port)]) {
  const flags = ["--bind", "127.0.0.1", "--save", "", "--dir", scratch(), ...settings];
  const server = startProgram("redis-server", flags);
  await server.says("Ready to accept");
  return server;
}

export async function setUp(sections: object[]) {
  const files = {
    "block.txt": "#######.\n".repeat(8),
    "job.json": JSON.stringify({ seed: "s", editions: [], sections }),
  };
  const cwd = scratch(files);
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const run = (out: string, flags: string[] = [], env = {}) =>
    start(["run", "job.json", "--out", out, "--workers", "1", ...flags], { cwd, env });
  const at = (name: string) => join(cwd, name);
  const expectSameAsThreads = async (out: string) => {
    await runJob(at("job.json"), { out: at("threads"), workers: 1 });
    expect(hashOf(at(out))).toBe(hashOf(at("threads")));
  };
  return { port, url, run, at, expectSameAsThreads };
}

/** In a folder of its own, since a worker must need none of the job's files. */
export async function startWorker(url: string, flags: string[] = [], env = {}) {
  const worker = start(["worker", "--queue", url, "--workers", "1", ...flags], {
    cwd: scratch(),
    env,
  });
  await worker.says("Serving");
  return worker;
}

export function client(port: number) {
  const redis = new Redis({ host: "127.0.0.1", port, maxRetriesPerRequest: null });
  onTestFinished(() => redis.disconnect());
  return redis;
}

/** A worker that makes honest replies, and lets the test decide what is sent in their place. */
// biome-ignore lint/suspicious/noExplicitAny: the test spoils replies in ways that no type allows.
export async function mockWorker(port: number, tamper: (reply: any) => unknown[]) {
  const connection = client(port);
  const serve = async ({ data: { coordinator, ticket, task } }: Job) => {
    await beat(connection, "mock", { ...BUILDS, threads: 1 });
    const replies = tamper({ ticket, results: await generate({ task, contents: {} }) });
    await connection.rpush(
      KEYS.replies(coordinator),
      ...replies.map((reply) => JSON.stringify(reply)),
    );
  };
  const worker = new Worker(QUEUE.name, serve, { connection, prefix: QUEUE.prefix });
  onTestFinished(() => worker.close(true));
}
