/**
 * The traces that tasks recall. Each task of a long book would carry hundreds, nearly all the same as
 * the last task's, so Redis is given each once and a task has only their numbers.
 */

import type { Redis } from "ioredis";
import type { Order, Task } from "../task.ts";
import { KEY_LIFE_SECONDS, KEYS } from "./protocol.ts";

/** The coordinator's side. */
export class TraceSender {
  readonly #redis: Redis;
  readonly #key: string;
  readonly #numbers = new Map<string, string>();
  readonly #sent = new Set<string>();

  constructor(redis: Redis, coordinator: string) {
    this.#redis = redis;
    this.#key = KEYS.traces(coordinator);
  }

  /** The task as it travels. Redis has its traces before any command that is sent after this call. */
  abridge(task: Task): { task: Task; uploads: Promise<unknown>[] } {
    const unsent = new Map<string, string>();
    const numberOf = (trace: string): string => {
      const number = this.#numbers.get(trace) ?? `${this.#numbers.size}`;
      if (!this.#sent.has(number)) {
        this.#numbers.set(trace, number);
        this.#sent.add(number);
        unsent.set(number, trace);
      }
      return number;
    };
    const orders = task.orders.map((order) => withEachTrace(order, numberOf));
    const uploads =
      unsent.size > 0
        ? [this.#redis.hset(this.#key, unsent), this.#redis.expire(this.#key, KEY_LIFE_SECONDS)]
        : [];
    return { task: { ...task, orders }, uploads };
  }

  /** For when Redis has lost a task, and so perhaps everything. */
  sendAllAgain(): void {
    this.#sent.clear();
  }

  remove(): Promise<unknown> | undefined {
    return this.#numbers.size > 0 ? this.#redis.del(this.#key) : undefined;
  }
}

/** The worker's side: the task as it was before it travelled. */
export async function withTraces(task: Task, redis: Redis, coordinator: string): Promise<Task> {
  const numbers = task.orders.flatMap(({ earlier }) =>
    earlier ? [...earlier.book, ...earlier.series] : [],
  );
  if (numbers.length === 0) return task;
  const traces = await redis.hgetall(KEYS.traces(coordinator));
  if (!numbers.every((number) => Object.hasOwn(traces, number))) {
    throw new Error("the puzzles that it must know of are missing from Redis.");
  }
  return { ...task, orders: task.orders.map((it) => withEachTrace(it, (at) => traces[at])) };
}

function withEachTrace(order: Order, change: (trace: string) => string): Order {
  const { earlier } = order;
  if (!earlier) return order;
  const [book, series] = [earlier.book.map(change), earlier.series.map(change)];
  return { ...order, earlier: { ...earlier, book, series } };
}
