/** What an operator should hear of a section before it becomes a failure. */

import { counted } from "../kit/plural.ts";
import type { SectionState } from "./coordinator.ts";
import type { JobStore } from "./job-store.ts";
import type { Job } from "./prepare.ts";
import { DUPLICATE } from "./search.ts";

/** One candidate in three was a duplicate, and too many of them for it to be chance. */
const RUNNING_OUT = { perPuzzle: 1 / 2, least: 5 };

export function* warningsOf(section: SectionState, job: Job, store: JobStore): Generator<string> {
  const { index, plan, tally } = section;
  const name = `Section ${index + 1} (${plan.kind})`;
  const generated = tally.made - (tally.fromStock ?? 0);
  if (job.config.sections[index].from === "stock" && generated > 0) {
    yield `${name} found ${tally.fromStock ?? 0} of its ${counted(plan.count, "puzzle")} in the stock, and generated ${generated}.`;
  }
  const duplicates = tally.dropped[DUPLICATE] ?? 0;
  const least = Math.max(RUNNING_OUT.least, generated * RUNNING_OUT.perPuzzle);
  if (duplicates >= least && duplicates - generated * runsWithSeed(job, store) >= least) {
    yield `${name} met ${counted(duplicates, "duplicate")} in making ${counted(generated, "puzzle")}, so those with its params are running out. Ask for larger ones.`;
  }
}

/** Each slot first makes the puzzles of the other volumes with its seed again, however many are left. */
function runsWithSeed({ manifest, hasDateInSeeds }: Job, { ledger, run }: JobStore): number {
  const sql = "SELECT 1 FROM runs WHERE run <> ? AND seed = ? AND date IS coalesce(?, date)";
  return ledger.all(sql, run, manifest.seed, hasDateInSeeds ? manifest.date : undefined).length;
}
