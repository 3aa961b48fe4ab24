import { byKey, validate } from "../io/validate.ts";
import { type Config, openConfig } from "../job/config.ts";
import { today } from "../job/date.ts";
import { UserError } from "../kit/errors.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { totals } from "./coordinator.ts";
import { withDeadline } from "./deadline.ts";
import { changeSince } from "./identity.ts";
import { type JobOptions, optionsSchema } from "./options.ts";
import { loadSections, prepareJob } from "./prepare.ts";
import type { Report } from "./report.ts";
import { fill, type Session, withSession } from "./session.ts";
import { hasFolderPerNight, unfinishedJobs } from "./start.ts";

/**
 * Runs the job that a config file, or an object of the same shape, describes.
 * Throws `UserError`, before any work, for a bad config or a folder or ledger that cannot be used.
 * Whatever goes wrong later is told by the report's `status` and `problems`.
 */
export async function runJob(
  catalogue: Catalogue,
  config: string | object,
  options: JobOptions = {},
): Promise<Report> {
  return runConfig(await openConfig(config, catalogue, options.folder), options);
}

export async function runConfig(config: Config, given: JobOptions): Promise<Report> {
  const options: JobOptions = validate(optionsSchema, given, byKey);
  const nightly = (options.catchUp && "--catch-up") || (options.keep && "--keep");
  if (nightly && !hasFolderPerNight(config, options)) {
    const place = options.out === undefined ? "the seed, or in --out" : "--out";
    throw new UserError(`it needs a folder for each night. Put {date} in ${place}.`, {
      key: nightly,
    });
  }
  return withDeadline(options, (timed) => (options.catchUp ? catchUp : runNight)(config, timed));
}

async function runNight(config: Config, options: JobOptions): Promise<Report> {
  return withSession(await prepareJob(config, options), options, (session, executor) => {
    const { job, emit } = session;
    for (const message of job.warnings) emit({ type: "note", level: "warn", message });
    for (const message of openingNotes(session)) emit({ type: "note", message });
    return fill(session, executor);
  });
}

/** A night that fails again does not hold up the later ones. */
async function catchUp(config: Config, options: JobOptions): Promise<Report> {
  const { date = today() } = options;
  const request = { config, inputs: (await loadSections(config)).flat() };
  const nights = unfinishedJobs(config, options)
    .filter(({ manifest }) => manifest.date < date && !changeSince(manifest, request))
    .map(({ manifest }) => manifest.date);
  const caughtUp: Report[] = [];
  for (const night of [...new Set(nights)].sort()) {
    const report = await runNight(config, { ...options, date: night, keep: undefined });
    if (options.signal?.aborted && report.status === "interrupted") return { ...report, caughtUp };
    caughtUp.push(report);
    options.onEvent?.({ type: "caught-up", report });
  }
  // A night that has only just been made is not cleared away before anyone has seen it.
  const keep = caughtUp.length > 0 ? undefined : options.keep;
  return { ...(await runNight(config, { ...options, date, keep })), caughtUp };
}

function* openingNotes({ job, store, sections }: Session): Generator<string> {
  const { series } = job.config;
  const { made, count } = totals(sections);
  if (series && store.isNewSeries) {
    yield `Starting a new ledger for the series "${series.name}": ${series.ledger}`;
  }
  const version = store.isOfOtherVersion && made > 0;
  if (made === count) {
    yield `This job already has its puzzles${version ? " from an earlier version" : ""}, so they are used again.`;
  } else if (made > 0) {
    yield `Resuming the job in ${job.folder}, which has ${made} of ${count} puzzles.`;
    if (version) yield "Those are kept as they are. The rest is made by a newer version.";
  }
  yield* job.notes;
}
