import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import { packagePath } from "../io/package-path.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { pluginsOf } from "../registry/plugins.ts";
import type * as thread from "../thread.ts";
import { type Executor, type Task, WorkerLost } from "./task.ts";

export interface ThreadOptions {
  /** How many threads generate and check. Default: one for each core. */
  readonly workers?: number;
  /** The seconds after which one attempt counts as hung. Default: 600. */
  readonly timeout?: number;
  /** The megabytes of JavaScript heap that one thread may use. Default: Node's own limit. */
  readonly memory?: number;
}

const DEFAULT_TIMEOUT_SECONDS = 600;
/** The longest that a timer can wait, in seconds: for work whose limit is its steps. */
export const NO_TIMEOUT = 2_000_000;
/** A task of this length spends under 1% of its time in transit. */
const TASK_MS = 100;

type Work = Omit<typeof thread, "default">;

/** Gives the content of a word list or mask by its hash. */
export type FetchInput = (hash: string) => Promise<string>;

/**
 * The one pool of threads, for generating, checking, proving and reading back. It works under a
 * watchdog: a thread that hangs or dies is replaced.
 */
export class Threads {
  readonly count: number;
  readonly #plugins: readonly string[];
  readonly #options: ThreadOptions;
  readonly #limit: LimitFunction;
  /** A pool for each thread, so that a task's clock starts only once its thread has. */
  readonly #idle: Piscina[] = [];
  readonly #pools = new Set<Piscina>();
  #isClosed = false;

  constructor(catalogue: Catalogue, options: ThreadOptions) {
    this.#plugins = pluginsOf(catalogue);
    this.count = options.workers ?? availableParallelism();
    this.#options = options;
    this.#limit = pLimit(this.count);
  }

  call<Name extends keyof Work>(
    name: Name,
    request: Parameters<Work[Name]>[0],
  ): Promise<Awaited<ReturnType<Work[Name]>>> {
    return this.#limit(async () => {
      this.#refuseIfClosed();
      const pool = this.#idle.pop() ?? (await this.#start());
      const seconds = this.#options.timeout ?? DEFAULT_TIMEOUT_SECONDS;
      const watchdog = new AbortController();
      const timer = setTimeout(() => watchdog.abort(), seconds * 1000);
      try {
        const result = await pool.run(request, { name, signal: watchdog.signal });
        this.#idle.push(pool);
        return result;
      } catch (error) {
        await this.#stop(pool);
        this.#refuseIfClosed();
        if (!watchdog.signal.aborted) throw lost(error);
        throw new WorkerLost(`the worker gave no answer in ${seconds} s (see --timeout)`);
      } finally {
        clearTimeout(timer);
      }
    });
  }

  /** Runs a task, and sends its inputs only to a thread that lacks them. */
  async supplied<Name extends "generate" | "generateAndCheck">(
    name: Name,
    task: Task,
    fetchInput: FetchInput,
  ): Promise<NonNullable<Awaited<ReturnType<Work[Name]>>>> {
    const contents: Record<string, string> = {};
    const results = await this.call(name, { task, contents });
    if (results) return results;
    for (const { hash } of task.inputs) contents[hash] = await fetchInput(hash);
    return (await this.call(name, { task, contents })) as NonNullable<typeof results>;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#pools].map((pool) => this.#stop(pool)));
  }

  /** Work that `close` cuts short must not look like the fault of a candidate. */
  #refuseIfClosed(): void {
    if (this.#isClosed) throw new Error("The threads have been closed.");
  }

  async #start(): Promise<Piscina> {
    const pool = new Piscina({
      // Always the built file: a thread cannot load TypeScript.
      filename: pathToFileURL(packagePath("dist/thread.js")).href,
      workerData: this.#plugins,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Number.POSITIVE_INFINITY,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: this.#options.memory },
    });
    // A thread that dies between tasks is replaced by Piscina, and no task is the worse for it.
    pool.on("error", () => {});
    this.#pools.add(pool);
    await pool.run(undefined).catch(async (error) => {
      await this.#stop(pool);
      this.#refuseIfClosed();
      throw lost(error);
    });
    return pool;
  }

  async #stop(pool: Piscina): Promise<void> {
    if (this.#pools.delete(pool)) await pool.destroy();
  }
}

function lost(error: unknown): WorkerLost {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === "ERR_WORKER_OUT_OF_MEMORY"
    ? new WorkerLost("the worker ran out of memory (see --memory)")
    : new WorkerLost(`the worker died (${message})`);
}

export function threadExecutor(threads: Threads, fetchInput: FetchInput): Executor {
  return {
    capacity: threads.count,
    taskMs: TASK_MS,
    run: (task) => threads.supplied("generateAndCheck", task, fetchInput),
    close: () => threads.close(),
  };
}
