/** One sitting at a job: make puzzles, write out what the ledger then holds, and report. */

import { join } from "node:path";
import { writeWhole } from "../io/files.ts";
import { UserError } from "../kit/errors.ts";
import { fillSections, type SectionState, sectionStates, totals } from "./coordinator.ts";
import { chooseExecutor } from "./executors.ts";
import { finishPuzzles } from "./finish.ts";
import { FILES } from "./folder.ts";
import { writeProofs } from "./job-proofs.ts";
import { type JobStore, openJobStore } from "./job-store.ts";
import type { JobEvent, JobOptions } from "./options.ts";
import { printEditions, writeRecords } from "./outputs.ts";
import type { Job } from "./prepare.ts";
import { type Findings, newFindings, type Report, reportOf, secondsSince } from "./report.ts";
import { contactSheet, type Picture } from "./report-page/contact-sheet.ts";
import { reportPage } from "./report-page/page.ts";
import type { Executor } from "./task.ts";

export interface Session {
  readonly job: Job;
  readonly options: JobOptions;
  readonly store: JobStore;
  readonly sections: readonly SectionState[];
  readonly findings: Findings;
  /** Passes an event to the caller, and keeps a note for the report. */
  emit(event: JobEvent): void;
}

type Work = (session: Session, executor: Executor) => Promise<void>;

/** Holds the job's folder and ledger while `work` changes the ledger and the result is published. */
export async function withSession(job: Job, options: JobOptions, work: Work): Promise<Report> {
  const startExecutor = await chooseExecutor(options);
  const store = await openJobStore(job, options.force ?? false);
  try {
    const findings = newFindings();
    const emit = (event: JobEvent): void => {
      if (event.type === "note") findings.notes.push(event.message);
      options.onEvent?.(event);
    };
    const sections = sectionStates(job.sections, store.ledger, store.run);
    const session = { job, options, store, sections, findings, emit };
    await noteFaults(session, async () => {
      const executor = startExecutor(job, (message) => emit({ type: "note", message }));
      await generate(session, executor, work);
      await writeOutputs(session);
    });
    await noteFaults(session, () => writePage(session));
    await noteFaults(session, () => conclude(session));
    return reportOf(job, sections, findings);
  } finally {
    store.close();
  }
}

/** A full disk or a lost queue belongs in the report. A bug is thrown. */
async function noteFaults(
  { options, findings }: Session,
  stage: () => Promise<void>,
): Promise<void> {
  try {
    await stage();
  } catch (error) {
    if (options.signal?.aborted) {
      findings.fault ??= {
        status: "interrupted",
        message: "Interrupted. Run the job again to resume it.",
      };
    } else if (error instanceof UserError) {
      findings.fault ??= { status: "failed", message: error.message };
    } else throw error;
  }
}

async function generate(session: Session, executor: Executor, work: Work): Promise<void> {
  const { options, findings } = session;
  const close = (): Promise<void> => executor.close();
  options.signal?.addEventListener("abort", close);
  try {
    options.signal?.throwIfAborted();
    await work(session, executor);
  } finally {
    findings.generating = secondsSince(findings.started);
    options.signal?.removeEventListener("abort", close);
    await close();
  }
}

/** Brings every section to its count, or as near as it will go. */
export async function fill(session: Session, executor: Executor): Promise<void> {
  const { job, store, sections, emit } = session;
  const before = totals(sections);
  emit({ type: "start", folder: job.folder, seed: job.manifest.seed, ...before });
  const onProgress = ({ index, plan, tally, stop }: SectionState): void => {
    emit({ type: "progress", ...totals(sections) });
    if (!stop && tally.made < plan.count) return;
    const { kind, count } = plan;
    emit({ type: "section", section: index + 1, kind, made: tally.made, count });
  };
  await fillSections(sections, {
    ledger: store.ledger,
    run: store.run,
    executor,
    onProgress,
  });
  if (totals(sections).made > before.made) store.discardFiles();
}

async function writeOutputs({
  job,
  options,
  store,
  sections,
  findings,
  emit,
}: Session): Promise<void> {
  const onStep = (message: string): void => emit({ type: "step", message });
  finishPuzzles(job, store);
  // Before any file, so that no book can outlive the ledger's memory of its puzzles.
  store.ledger.finishRun(store.run);
  const stops = [...sections.flatMap(({ stop }) => stop ?? []), ...findings.stops];
  const refuted = stops.flatMap(({ record }) => record ?? []);
  findings.files.push(...(await writeRecords(job.folder, store, refuted)));
  if (refuted.length > 0) return;

  if (job.config.proofs) {
    onStep("Writing SAT proofs");
    findings.files.push(FILES.proofs);
    const records = store.ledger.records(store.run);
    findings.proofs = await writeProofs(
      join(job.folder, FILES.proofs),
      records,
      job.config.catalogue,
      options,
    );
  }
  options.signal?.throwIfAborted();
  if (job.manifest.hasPdf) findings.editions = await printEditions(job, store, onStep);
  for (const { name, files, notes } of findings.editions) {
    findings.files.push(...files);
    for (const note of notes) emit({ type: "note", message: `${name}: ${note}` });
  }
}

async function writePage({ job, store, sections, findings }: Session): Promise<void> {
  let sheet: Picture[] = [];
  try {
    sheet = contactSheet(store, sections, job);
  } catch (error) {
    // A plug-in that cannot draw has failed its editions already, which is what the page must say.
    const problems = findings.editions.flatMap((edition) => edition.problems);
    if (!(error instanceof UserError && problems.includes(error.message))) throw error;
  }
  await writeWhole(
    join(job.folder, FILES.page),
    reportPage(reportOf(job, sections, findings), sheet),
  );
  findings.files.push(FILES.page);
}

/** Last of all, so that `report.json` tells of any fault before it. */
async function conclude({ job, store, sections, findings }: Session): Promise<void> {
  const files = [...findings.files, FILES.report];
  const report = reportOf(job, sections, { ...findings, files });
  await writeWhole(join(job.folder, FILES.report), `${JSON.stringify(report, null, 2)}\n`);
  findings.files.push(FILES.report);
  await store.save({ made: report.made, isFinished: !findings.fault });
}
