/**
 * What coordinators and workers keep in Redis. None of it is the record of anything: whatever is
 * lost is sent again, and whatever arrives is validated.
 */

import type { Redis } from "ioredis";
import { z } from "zod";
import { KIND_NAMES } from "../../check.ts";
import { VERSION } from "../../io/version.ts";
import { fingerprintOf } from "../../job/fingerprint.ts";
import { GENERATORS } from "../../job/section.ts";
import { GRADES } from "../../proof/record.ts";

const generatorVersions = [...GENERATORS].map(([kind, { version }]) => [kind, version]);

/** Builds that could make different puzzles from one seed differ here. */
export const BUILD = `${VERSION}+${fingerprintOf(generatorVersions).slice(0, 6)}`;

/** Each build has a queue of its own, so a worker of another never sees a task. */
export const QUEUE = { name: `tasks-${BUILD}`, prefix: "puzzlepress" } as const;

export const KEYS = {
  input: (hash: string): string => `${QUEUE.prefix}:input:${hash}`,
  replies: (coordinator: string): string => `${QUEUE.prefix}:replies:${coordinator}`,
  peers: `${QUEUE.prefix}:peers`,
} as const;

/** What a dead coordinator leaves behind is gone after this many seconds. */
export const KEY_LIFE_SECONDS = 3600;
export const BEAT_MS = 1000;
const SILENT_BEATS = 5;

const count = z.int().nonnegative();

export const deliverySchema = z.object({
  coordinator: z.uuid(),
  ticket: count,
  task: z.object({
    kind: z.enum(KIND_NAMES),
    section: z.object({ key: z.string(), title: z.string().optional() }),
    inputs: z.array(
      z.object({ type: z.enum(["words", "mask"]), source: z.string(), hash: z.hex() }),
    ),
    orders: z.array(
      z.object({
        slot: count,
        seed: z.string(),
        settings: z.record(z.string(), z.unknown()),
        grade: z.enum(GRADES).optional(),
        attempt: count,
        wanted: count,
        mostAttempts: count,
      }),
    ),
    sliceMs: z.number(),
  }),
});

const effort = z.number().min(0).max(1);

const packedSchema = z.discriminatedUnion("status", [
  z.object({ status: z.literal("made"), candidate: z.string(), effort }),
  z.object({
    status: z.literal("dropped"),
    reason: z.string(),
    detail: z.string().optional(),
    effort,
  }),
  z.object({ status: z.enum(["impossible", "crashed"]), reason: z.string() }),
]);

const resultsSchema = z.object({
  attempts: z.array(z.array(packedSchema).min(1)).min(1),
  milliseconds: z.number().nonnegative(),
});

export const replySchema = z.union([
  z.object({ ticket: count, results: resultsSchema }),
  z.object({ ticket: count, lost: z.string() }),
]);

const peerSchema = z.object({ build: z.string().max(100), threads: count.max(256), at: count });

/** A worker, or with no threads a coordinator. */
export type Peer = Omit<z.infer<typeof peerSchema>, "at">;

export function parseMessage<Message>(
  schema: z.ZodType<Message>,
  text: string,
): Message | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Says that this process is alive, and gives all that are. Only Redis's clock is used. */
export async function beat(redis: Redis, id: string, threads: number): Promise<Peer[]> {
  const at = Number((await redis.time())[0]);
  await redis.hset(KEYS.peers, id, JSON.stringify({ build: BUILD, threads, at }));
  await redis.expire(KEYS.peers, KEY_LIFE_SECONDS);
  const peers: Peer[] = [];
  for (const [other, text] of Object.entries(await redis.hgetall(KEYS.peers))) {
    const peer = parseMessage(peerSchema, text);
    if (peer && at - peer.at <= (SILENT_BEATS * BEAT_MS) / 1000) peers.push(peer);
    else await redis.hdel(KEYS.peers, other);
  }
  return peers;
}
