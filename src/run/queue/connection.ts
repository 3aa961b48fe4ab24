import { Redis, type RedisOptions } from "ioredis";
import { UserError } from "../../kit/errors.ts";

/** Keeps a password out of the command line, which other users of a machine can read. */
export const PASSWORD_VARIABLE = "PUZZLEPRESS_QUEUE_PASSWORD";
const REDIS_PORT = 6379;
const RECONNECT_MS = 500;

export const DEFAULT_QUEUE_TIMEOUT_SECONDS = 30;

export interface QueueAddress {
  /** The URL without its user and password: the only form that is ever shown. */
  readonly label: string;
  readonly options: RedisOptions;
}

export function parseQueueUrl(text: string): QueueAddress {
  const url = URL.parse(text.trim());
  const isRedis = url?.protocol === "redis:" || url?.protocol === "rediss:";
  // A raw `#`, `?` or `/` in a password would otherwise pass part of it off as the host.
  if (!url?.hostname || !isRedis || url.search || url.hash || !/^\/?\d*$/.test(url.pathname)) {
    const reason = `must look like redis://host:6379 or rediss://user:password@host:6380/0. A password with punctuation is best put in ${PASSWORD_VARIABLE}.`;
    throw new UserError(reason, { key: "--queue" });
  }
  const options: RedisOptions = {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || REDIS_PORT),
    db: Number(url.pathname.slice(1)),
    username: unescaped(url.username) || undefined,
    password: unescaped(url.password) || process.env[PASSWORD_VARIABLE] || undefined,
  };
  if (url.protocol === "rediss:") {
    // Hosted servers are told apart by name, which an address cannot be.
    options.tls = /^[\d.]+$|^\[/.test(url.hostname) ? {} : { servername: url.hostname };
  }
  return { label: `${url.protocol}//${url.host}${url.pathname}`, options };
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A connection whose commands wait through an outage. The caller keeps the deadline. */
export function connect({ options }: QueueAddress, onError: (error: Error) => void): Redis {
  const patience = { maxRetriesPerRequest: null, disconnectTimeout: 0 };
  return new Redis({ ...options, ...patience, ...followingCluster(options) }).on("error", onError);
}

const SEND_AGAIN = 2;

/**
 * All our keys lie on one node of a cluster, so it is enough to go where the first answer points.
 * If that node dies, the one in the URL is asked again. Each copy that BullMQ makes of a connection
 * has options of its own, which are `this` here.
 */
function followingCluster({ host, port }: RedisOptions): RedisOptions {
  return {
    reconnectOnError(this: RedisOptions, { message }: Error) {
      const moved = /^MOVED \d+ (.*):(\d+)$/.exec(message);
      if (moved) Object.assign(this, { host: moved[1] || this.host, port: Number(moved[2]) });
      return moved ? SEND_AGAIN : false;
    },
    retryStrategy(this: RedisOptions, attempt: number) {
      if (attempt > 1) Object.assign(this, { host, port });
      return RECONNECT_MS;
    },
  };
}
