/**
 * Runs tasks on other machines. Unless the operator trusts them to check, workers only generate,
 * and the coordinator's own threads check every candidate before it reaches the ledger.
 */

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { parseJsonAs } from "../../io/json.ts";
import { UserError } from "../../kit/errors.ts";
import type { PackedAttempt } from "../packed-attempt.ts";
import { type Checked, type Executor, type Results, type Task, WorkerLost } from "../task.ts";
import type { Threads } from "../threads.ts";
import { connect, type QueueAddress } from "./connection.ts";
import { refusal, unreachable } from "./faults.ts";
import {
  BEAT_MS,
  type Builds,
  beat,
  candidatesReply,
  KEY_LIFE_SECONDS,
  KEYS,
  lacking,
  type Peer,
  PREFIX,
  type Reply,
  verdictsReply,
} from "./protocol.ts";
import { TraceSender } from "./traces.ts";

/** How often one task is sent before its worker counts as lost. */
const MOST_DELIVERIES = 3;
/** While replies come, beats may be this far apart. It is well within what counts as silence. */
const SLOW_BEAT_MS = 3 * BEAT_MS;
/** Once the time is up, how long Redis has to show that the workers are to blame. */
const LAST_CALL_MS = 3000;

export interface QueueSettings {
  readonly address: QueueAddress;
  readonly timeoutSeconds: number;
  readonly builds: Builds;
  readonly areWorkersChecking: boolean;
  /** Word lists and masks by hash. */
  readonly contents: ReadonlyMap<string, string>;
  onNote(message: string): void;
}

interface Ticket {
  readonly task: Task;
  deliveries: number;
  /** For how many beats in a row Redis has not known the task. */
  absences: number;
  resolve(results: Results<PackedAttempt | Checked>): void;
  reject(error: Error): void;
}

export class QueueExecutor implements Executor {
  /** Sending and storing then cost little, and a worker that is told to stop can still end its task. */
  readonly taskMs = 3000;
  capacity = 1;

  readonly #id = randomUUID();
  readonly #settings: QueueSettings;
  readonly #threads: Threads;
  readonly #redis: Redis;
  readonly #listener: Redis;
  readonly #traces: TraceSender;
  readonly #queues = new Map<string, Queue>();
  readonly #deadline: NodeJS.Timeout;
  readonly #tickets = new Map<number, Ticket>();
  readonly #uploaded = new Set<string>();
  readonly #noted = new Set<string>();
  #issued = 0;
  /** Whether a reply has come since the last beat. */
  #hasHeard = false;
  #lastError?: Error;
  #failure?: Error;

  constructor(settings: QueueSettings, threads: Threads) {
    this.#settings = settings;
    this.#threads = threads;
    this.#redis = connect(settings.address, this.#onError);
    this.#listener = connect(settings.address, this.#onError);
    this.#traces = new TraceSender(this.#redis, this.#id);
    const options = {
      connection: this.#redis,
      prefix: PREFIX,
      streams: { events: { maxLen: 100 } },
    };
    for (const name of new Set(settings.builds.queues.values())) {
      this.#queues.set(name, new Queue(name, options).on("error", this.#onError));
    }
    this.#deadline = setTimeout(() => void this.#onSilence(), settings.timeoutSeconds * 1000);
    void this.#repeat(() => this.#listen());
    void this.#repeat(() => this.#survey());
  }

  async run(task: Task): Promise<Results<Checked>> {
    if (this.#failure) throw this.#failure;
    if (this.#tickets.size === 0) this.#deadline.refresh();
    const results = await new Promise<Results<PackedAttempt | Checked>>((resolve, reject) => {
      const ticket = { task, deliveries: 0, absences: 0, resolve, reject };
      this.#tickets.set(++this.#issued, ticket);
      this.#deliver(this.#issued, ticket).catch(this.#onError);
    });
    // The schema that read the reply followed the same setting.
    if (this.#settings.areWorkersChecking) return results as Results<Checked>;
    return this.#threads.call("check", { task, packed: results as Results<PackedAttempt> });
  }

  async close(): Promise<void> {
    const unwanted = [...this.#tickets];
    this.#fail(new Error("The queue has been closed."));
    clearTimeout(this.#deadline);
    if (this.#redis.status === "ready") {
      const tidying = [
        ...unwanted.map(([number, ticket]) =>
          this.#queueOf(ticket).remove(this.#jobId(number, ticket)),
        ),
        this.#redis.hdel(KEYS.peers, this.#id),
        this.#traces.remove(),
      ];
      await Promise.race([Promise.allSettled(tidying), sleep(BEAT_MS, undefined, { ref: false })]);
    }
    this.#listener.disconnect();
    this.#redis.disconnect();
    await this.#threads.close();
  }

  #queueOf({ task }: Ticket): Queue {
    return this.#queues.get(this.#settings.builds.queues.get(task.kind) ?? "") as Queue;
  }

  #beat(): Promise<Peer[]> {
    return beat(this.#redis, this.#id, { ...this.#settings.builds, threads: 0 });
  }

  /** The delivery is part of the id, since BullMQ ignores an id that it has seen. */
  #jobId(number: number, { deliveries }: Ticket): string {
    return `${this.#id}-${number}-${deliveries}`;
  }

  #keyOf(number: number, ticket: Ticket): string {
    return this.#queueOf(ticket).toKey(this.#jobId(number, ticket));
  }

  async #deliver(number: number, ticket: Ticket): Promise<void> {
    const { task, uploads: traces } = this.#traces.abridge(ticket.task);
    ticket.deliveries++;
    ticket.absences = 0;
    const uploads = task.inputs.flatMap(({ hash }) => {
      if (this.#uploaded.has(hash)) return [];
      this.#uploaded.add(hash);
      const content = this.#settings.contents.get(hash) ?? "";
      return [this.#redis.set(KEYS.input(hash), content, "EX", KEY_LIFE_SECONDS)];
    });
    const options = {
      jobId: this.#jobId(number, ticket),
      removeOnComplete: true,
      removeOnFail: true,
    };
    const isChecking = this.#settings.areWorkersChecking;
    const delivery = { coordinator: this.#id, ticket: number, isChecking, task };
    await Promise.all([
      ...traces,
      ...uploads,
      this.#queueOf(ticket).add(task.kind, delivery, options),
    ]);
  }

  async #listen(): Promise<void> {
    const [, text = ""] = (await this.#listener.blpop(KEYS.replies(this.#id), 0)) ?? [];
    const schema = this.#settings.areWorkersChecking ? verdictsReply : candidatesReply;
    const reply = parseJsonAs<Reply<PackedAttempt | Checked>>(schema, text);
    const ticket = reply && this.#tickets.get(reply.ticket);
    // A second reply to one ticket is normal, and holds the same attempts as the first.
    if (reply && !ticket) return;
    if (
      !ticket ||
      ("results" in reply && reply.results.attempts.length > ticket.task.orders.length)
    ) {
      return this.#noteOnce("A malformed reply from the queue was ignored.");
    }
    this.#tickets.delete(reply.ticket);
    this.#hasHeard = true;
    this.#deadline.refresh();
    if ("lost" in reply) ticket.reject(new WorkerLost(reply.lost));
    else ticket.resolve(reply.results);
  }

  async #survey(): Promise<void> {
    const threads = await this.#countThreads();
    this.capacity = Math.max(1, threads);
    // A lost task soon holds up all others, so nothing needs looking into while replies come.
    const isAtWork = this.#hasHeard;
    this.#hasHeard = false;
    if (isAtWork) this.#deadline.refresh();
    else await this.#inquire(threads > 0);
    const hasTime = isAtWork && this.#settings.timeoutSeconds * 1000 > 2 * SLOW_BEAT_MS;
    await sleep(hasTime ? SLOW_BEAT_MS : BEAT_MS, undefined, { ref: false });
  }

  async #countThreads(): Promise<number> {
    const { builds } = this.#settings;
    let threads = 0;
    for (const worker of (await this.#beat()).filter((peer) => peer.threads > 0)) {
      if (worker.build !== builds.build) {
        this.#noteOnce(`A worker of version ${worker.build} is refused: this is ${builds.build}.`);
        continue;
      }
      threads += worker.threads;
      for (const plugin of lacking(builds, worker)) {
        this.#noteOnce(`A worker lacks the plug-in ${plugin}, and takes none of its tasks.`);
      }
    }
    return threads;
  }

  /** Sees whether anyone is at work, and sends again whatever Redis has lost. */
  async #inquire(hasWorkers: boolean): Promise<void> {
    const awaited = new Set([...this.#tickets.values()].map((ticket) => this.#queueOf(ticket)));
    const active = await Promise.all([...awaited].map((queue) => queue.getActiveCount()));
    if (hasWorkers && active.some((count) => count > 0)) this.#deadline.refresh();
    const tickets = [...this.#tickets];
    const keys = tickets.map(([number, ticket]) => this.#keyOf(number, ticket));
    if (keys.length > 0 && (await this.#redis.exists(keys)) < keys.length) {
      await Promise.all(tickets.map(([number, ticket]) => this.#chase(number, ticket)));
    } else for (const [, ticket] of tickets) ticket.absences = 0;
  }

  async #chase(number: number, ticket: Ticket): Promise<void> {
    const isKnown = await this.#redis.exists(this.#keyOf(number, ticket));
    ticket.absences = isKnown ? 0 : ticket.absences + 1;
    // After one absence the reply may still be on its way.
    if (ticket.absences < 2 || !this.#tickets.has(number)) return;
    this.#noteOnce("The queue lost some tasks, which were sent again.");
    if (ticket.deliveries < MOST_DELIVERIES) {
      for (const { hash } of ticket.task.inputs) this.#uploaded.delete(hash);
      this.#traces.sendAllAgain();
      return this.#deliver(number, ticket);
    }
    this.#tickets.delete(number);
    ticket.reject(new WorkerLost("no worker returned its task"));
  }

  async #repeat(step: () => Promise<void>): Promise<void> {
    while (!this.#failure) {
      await step().catch((error) => {
        this.#onError(error);
        return sleep(BEAT_MS, undefined, { ref: false });
      });
    }
  }

  readonly #onError = (error: Error): void => {
    this.#lastError = error;
    const refused = refusal(this.#settings.address, error);
    if (!refused) return;
    this.#fail(refused);
    // At once, or what is waiting to be sent would land in database 0.
    this.#redis.disconnect();
    this.#listener.disconnect();
  };

  async #onSilence(): Promise<void> {
    if (this.#tickets.size === 0) return;
    const { address, timeoutSeconds } = this.#settings;
    if (!(await this.#isAnswering())) {
      return this.#fail(unreachable(address, timeoutSeconds, this.#lastError));
    }
    const { build, plugins } = this.#settings.builds;
    const version = [build, ...plugins].join(" with the plug-in ");
    const flags = `--queue ${address.label}${" --plugin MODULE".repeat(plugins.length)}`;
    const reason = `No worker of version ${version} took a task in ${timeoutSeconds} s. Start one with \`puzzlepress worker ${flags}\`.`;
    this.#fail(new UserError(reason));
  }

  /** A Redis that is frozen or full keeps its connections, so only a write shows that it works. */
  async #isAnswering(): Promise<boolean> {
    if (this.#redis.status === "reconnecting") return false;
    const answer = this.#beat().then(Boolean, (error) => {
      this.#onError(error);
      return false;
    });
    return Promise.race([answer, sleep(LAST_CALL_MS, false, { ref: false })]);
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const { reject } of this.#tickets.values()) reject(this.#failure);
    this.#tickets.clear();
  }

  #noteOnce(message: string): void {
    if (!this.#noted.has(message)) this.#settings.onNote(message);
    this.#noted.add(message);
  }
}
