import { byKey, validate } from "../io/validate.ts";
import { type Config, openConfig } from "../job/config.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { totals } from "./coordinator.ts";
import { type JobOptions, optionsSchema } from "./options.ts";
import { prepareJob } from "./prepare.ts";
import type { Report } from "./report.ts";
import { fill, type Session, withSession } from "./session.ts";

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
  return withSession(await prepareJob(config, options), options, (session, executor) => {
    for (const message of openingNotes(session)) session.emit({ type: "note", message });
    return fill(session, executor);
  });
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
