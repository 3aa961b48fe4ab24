/**
 * What coordinators and workers keep in Redis. None of it is the record of anything: whatever is
 * lost is sent again, and whatever arrives is validated.
 */

import type { Redis } from "ioredis";
import { z } from "zod";
import { parseJsonAs } from "../../io/json.ts";
import { VERSION } from "../../io/version.ts";
import { fingerprintOf } from "../../job/fingerprint.ts";
import type { Earlier } from "../../kit/kind.ts";
import { CLAIMS, GRADES, type KindName } from "../../proof/record.ts";
import type { LoadedCatalogue } from "../../registry/catalogue.ts";
import type { PackedAttempt } from "../packed-attempt.ts";
import type { Checked, Results } from "../task.ts";

/** The braces keep every key on one node of a cluster, as scripts that touch several need. */
export const PREFIX = "{puzzlepress}";

/** What a process can make. Two that could make different puzzles from one seed differ here. */
export interface Builds {
  readonly build: string;
  /** Each plug-in's family and the versions of its generators, such as `name@1f3a5c`. */
  readonly plugins: readonly string[];
  /**
   * The queue for each kind's tasks. Each build has one, and another for each plug-in, so a worker
   * never sees a task that it would make otherwise or could not make.
   */
  readonly queues: ReadonlyMap<string, string>;
}

/** A job names the kinds that it needs, and a worker offers all that it has. */
export function buildsOf(catalogue: LoadedCatalogue, needed?: readonly string[]): Builds {
  const versionsOf = (kinds: readonly string[]): string =>
    fingerprintOf(kinds.map((kind) => [kind, catalogue.kinds.get(kind)?.generator?.version])).slice(
      0,
      6,
    );
  const families = catalogue.members.map(({ family, checkers, plugin }) => {
    const kinds: string[] = checkers.map(({ kind }) => kind);
    return { kinds, plugin: plugin && `${family.name}@${versionsOf(kinds)}` };
  });
  const build = `${VERSION}+${versionsOf(families.flatMap(({ kinds, plugin }) => (plugin ? [] : kinds)))}`;
  const used = families.filter(({ kinds }) => kinds.some((kind) => needed?.includes(kind) ?? true));
  const queues = used.flatMap(({ kinds, plugin }) =>
    kinds.map((kind) => [kind, `tasks-${build}${plugin ? `+${plugin}` : ""}`] as const),
  );
  return { build, plugins: used.flatMap(({ plugin }) => plugin ?? []), queues: new Map(queues) };
}

/** The plug-ins that a job needs and a worker lacks, or has in another version. */
export function lacking(job: Pick<Builds, "plugins">, worker: Pick<Builds, "plugins">): string[] {
  return job.plugins.filter((plugin) => !worker.plugins.includes(plugin));
}

export const KEYS = {
  input: (hash: string): string => `${PREFIX}:input:${hash}`,
  replies: (coordinator: string): string => `${PREFIX}:replies:${coordinator}`,
  traces: (coordinator: string): string => `${PREFIX}:traces:${coordinator}`,
  peers: `${PREFIX}:peers`,
} as const;

/** What a dead coordinator leaves behind is gone after this many seconds. */
export const KEY_LIFE_SECONDS = 3600;
export const BEAT_MS = 1000;
const SILENT_BEATS = 5;

const count = z.int().nonnegative();

const boundsSchema = z.object({ least: z.number(), most: z.number() }).partial();
const demandsSchema = z.object({
  claim: z.enum(CLAIMS).optional(),
  traits: z.record(z.string(), z.union([z.number(), z.string(), z.boolean(), boundsSchema])),
});
/** It names traces by their numbers: see `traces.ts`. */
const earlierSchema = z.object({
  book: z.array(z.string()),
  series: z.array(z.string()),
  draft: z.custom<Earlier["draft"]>((draft) => typeof draft === "object").optional(),
});
const kindSchema = z.custom<KindName>((kind) => typeof kind === "string");

export const deliverySchema = z.object({
  coordinator: z.uuid(),
  ticket: count,
  /** Whether the worker is to check what it makes. */
  isChecking: z.boolean(),
  task: z.object({
    kind: kindSchema,
    section: z.object({ key: z.string(), title: z.string().optional() }),
    inputs: z.array(
      z.object({ type: z.enum(["words", "mask", "themes"]), source: z.string(), hash: z.hex() }),
    ),
    orders: z.array(
      z.object({
        slot: count,
        seed: z.string(),
        settings: z.record(z.string(), z.unknown()),
        grade: z.enum(GRADES).optional(),
        title: z.string().optional(),
        earlier: earlierSchema.optional(),
        demands: demandsSchema.optional(),
        attempt: count,
        wanted: count,
        mostAttempts: count,
      }),
    ),
    sliceMs: z.number(),
  }),
});

const effort = z.number().min(0).max(1);

const missSchemas = [
  z.object({
    status: z.literal("dropped"),
    reason: z.string(),
    detail: z.string().optional(),
    effort,
  }),
  z.object({ status: z.enum(["impossible", "crashed"]), reason: z.string() }),
] as const;

export type Reply<Item> = { readonly ticket: number } & (
  | { readonly results: Results<Item> }
  | { readonly lost: string }
);

function replyOf<Item>(item: z.ZodType<Item>): z.ZodType<Reply<Item>> {
  const attempts = z.array(z.array(item).min(1)).min(1);
  return z.union([
    z.object({
      ticket: count,
      results: z.object({ attempts, milliseconds: z.number().nonnegative() }),
    }),
    z.object({ ticket: count, lost: z.string() }),
  ]);
}

/** From a worker that only generates. It has no way to say that anything is proved. */
export const candidatesReply = replyOf<PackedAttempt>(
  z.discriminatedUnion("status", [
    z.object({ status: z.literal("made"), candidate: z.string(), effort }),
    ...missSchemas,
  ]),
);

const line = z.string().refine((text) => !text.includes("\n"));

/** From a worker that the operator trusts to check as well. */
export const verdictsReply = replyOf<Checked>(
  z.discriminatedUnion("status", [
    z.object({
      status: z.literal("proved"),
      entry: z.object({
        id: z.string(),
        kind: kindSchema,
        grade: z.enum(GRADES).optional(),
        record: line,
      }),
      effort,
    }),
    z.object({ status: z.literal("refuted"), reason: z.string(), record: line }),
    ...missSchemas,
  ]),
);

const peerSchema = z.object({
  build: z.string().max(100),
  plugins: z.array(z.string().max(100)).default([]),
  threads: count.max(256),
  at: count,
});

/** A worker, or with no threads a coordinator. */
export type Peer = Omit<Builds, "queues"> & { readonly threads: number };

/** One script, since the round trips of a beat would be much of a coordinator's work. */
const BEAT = `
  local now = tonumber(redis.call("TIME")[1])
  -- The time becomes the first key of the peer's JSON.
  redis.call("HSET", KEYS[1], ARGV[1], '{"at":' .. now .. "," .. string.sub(ARGV[2], 2))
  redis.call("EXPIRE", KEYS[1], ${KEY_LIFE_SECONDS})
  return { now, redis.call("HGETALL", KEYS[1]) }`;

/** Says that this process is alive, and gives all that are. Only Redis's clock is used. */
export async function beat(
  redis: Redis,
  id: string,
  { build, plugins, threads }: Peer,
): Promise<Peer[]> {
  const own = JSON.stringify({ build, plugins, threads });
  const [now, fields] = (await redis.eval(BEAT, 1, KEYS.peers, id, own)) as [number, string[]];
  const peers: Peer[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const peer = parseJsonAs(peerSchema, fields[at + 1]);
    if (peer && now - peer.at <= (SILENT_BEATS * BEAT_MS) / 1000) peers.push(peer);
    else await redis.hdel(KEYS.peers, fields[at]);
  }
  return peers;
}
