import { z } from "zod";
import { seedSchema } from "../job/config.ts";
import { dateSchema } from "../job/date.ts";
import { choice, source, wholeNumber } from "../kit/params.ts";
import type { KindName } from "../proof/record.ts";
import type { Report } from "./report.ts";
import type { ThreadOptions } from "./threads.ts";

export type JobEvent =
  | {
      readonly type: "start";
      readonly folder: string;
      readonly seed: string;
      readonly count: number;
      readonly made: number;
    }
  /** Something that the user should know, or with `warn` should act on. The report has it too. */
  | { readonly type: "note"; readonly message: string; readonly level?: "warn" }
  | { readonly type: "progress"; readonly made: number; readonly count: number }
  /** A section, numbered from 1, has reached its count or stopped short of it. */
  | {
      readonly type: "section";
      readonly section: number;
      readonly kind: KindName;
      readonly made: number;
      readonly count: number;
    }
  /** A step after generating, such as typesetting an edition. */
  | { readonly type: "step"; readonly message: string }
  /** With `catchUp`: an earlier night has come to its end, and the next is about to begin. */
  | { readonly type: "caught-up"; readonly report: Report };

export interface WorkOptions extends ThreadOptions {
  /** Stops the job so that the next run resumes it. */
  readonly signal?: AbortSignal;
  /** The seconds after which the job is stopped in the same way. */
  readonly deadline?: number;
  readonly onEvent?: (event: JobEvent) => void;
}

export interface JobOptions extends WorkOptions {
  /** The output folder, in which `{date}` is the job's date. Default: `out/<config name>-<seed>`. */
  readonly out?: string;
  /** Replaces the config's seed. */
  readonly seed?: string;
  /** Stands for today in `{date}`, as `2027-01-31`. */
  readonly date?: string;
  /** Ends the unfinished jobs of earlier nights, and goes on to today's. Default: false. */
  readonly catchUp?: boolean;
  /** Once the job has passed, removes all but this many of its dated folders. Default: none is removed. */
  readonly keep?: number;
  /** Starts a series' ledger although its earlier output shows that it had one. Default: false. */
  readonly newLedger?: boolean;
  /** False for records only. The puzzles are the same. Default: true. */
  readonly pdf?: boolean;
  /** Lets this job take over a folder that holds another. Default: false. */
  readonly force?: boolean;
  /** A `redis://` or `rediss://` URL, to generate on `puzzlepress worker` processes. */
  readonly queue?: string;
  /** `workers` lets a queue's workers check what they make. Default: `coordinator`. */
  readonly checkOn?: (typeof CHECK_PLACES)[number];
  /** The seconds to wait for Redis, or for a worker, before failing. Default: 30. */
  readonly queueTimeout?: number;
  /** What the paths in a config object are relative to. Default: the current folder. */
  readonly folder?: string;
}

const CHECK_PLACES = ["coordinator", "workers"] as const;
const DAY_SECONDS = 86_400;

/** The options that a user types, with their limits. */
export const optionSchemas = {
  out: source(),
  seed: seedSchema,
  date: dateSchema,
  deadline: wholeNumber(1, 7 * DAY_SECONDS),
  keep: wholeNumber(1, 100_000),
  workers: wholeNumber(1, 256),
  timeout: wholeNumber(1, DAY_SECONDS),
  memory: wholeNumber(32, 1_000_000),
  checkOn: choice(CHECK_PLACES),
  queueTimeout: wholeNumber(2, DAY_SECONDS),
};

export const optionsSchema = z.looseObject(optionSchemas).partial();
