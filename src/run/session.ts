/** One sitting at a job: make puzzles, write out what the ledger then holds, and report. */

import { join } from "node:path";
import { writeWhole } from "../io/files.ts";
import { UserError } from "../kit/errors.ts";
import { fillSections, type SectionState, sectionStates, totals } from "./coordinator.ts";
import { isPastDeadline } from "./deadline.ts";
import { editedBook, inspectEdits } from "./edits/job-edits.ts";
import { chooseExecutor } from "./executors.ts";
import { finishPuzzles } from "./finish.ts";
import { FILES } from "./folder.ts";
import { writeProofs } from "./job-proofs.ts";
import { type JobStore, openJobStore } from "./job-store.ts";
import { keepLastNights } from "./keep.ts";
import { forgottenBooks } from "./lost-ledger.ts";
import { nextBook } from "./next-book.ts";
import type { JobEvent, JobOptions } from "./options.ts";
import { printEditions, writeRecords } from "./outputs.ts";
import type { Job } from "./prepare.ts";
import { stampPrinted } from "./printed.ts";
import { type Findings, newFindings, type Report, reportOf, secondsSince } from "./report.ts";
import { contactSheet, type Picture } from "./report-page/contact-sheet.ts";
import { reportPage } from "./report-page/page.ts";
import { reviewsOf } from "./review.ts";
import { type Stock, stockOf } from "./stock.ts";
import type { Executor } from "./task.ts";
import { warningsOf } from "./warnings.ts";

export interface Session {
  readonly job: Job;
  readonly options: JobOptions;
  readonly store: JobStore;
  readonly stock: Stock;
  readonly sections: readonly SectionState[];
  readonly findings: Findings;
  /** Passes an event to the caller, and keeps a note for the report. */
  emit(event: JobEvent): void;
}

export type Work = (session: Session, executor: Executor) => Promise<void>;

/** Holds the job's folder and ledger while `work` changes the ledger and the result is published. */
export function withSession(job: Job, options: JobOptions, work: Work): Promise<Report> {
  return holding(job, options, async (session, generate) => {
    const { store, sections, findings, emit } = session;
    const forgotten = await forgottenBooks(job, store.ledger, options.out);
    for (const folder of forgotten) {
      const message = `The ledger lacks the puzzles in ${folder}, which could now come again. Add them with \`puzzlepress ledger import\`.`;
      emit({ type: "note", level: "warn", message });
    }
    await noteFaults(session, async () => {
      await generate(work);
      await writeOutputs(session);
    });
    // An old night may hold the only copy of what the ledger lacks.
    const mayClear =
      reportOf(job, sections, findings).status === "passed" && forgotten.length === 0;
    if (mayClear) keepLastNights(job, options, emit);
    await noteFaults(session, () => writePage(session));
    await noteFaults(session, () => conclude(session));
    return reportOf(job, sections, findings);
  });
}

/** The same for a finished job, but only its ledger changes. Its next run prints the result. */
export function withLedgerOnly(job: Job, options: JobOptions, work: Work): Promise<Findings> {
  return holding(job, options, async ({ store, sections, findings }, generate) => {
    try {
      await generate(work);
    } finally {
      finishPuzzles(job, store);
      store.ledger.finishRun(store.run);
      await store.save({ made: totals(sections).made, isFinished: true });
    }
    return findings;
  });
}

async function holding<Result>(
  job: Job,
  options: JobOptions,
  use: (session: Session, generate: (work: Work) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const startExecutor = await chooseExecutor(options);
  const kept = await inspectEdits(job, options.force ?? false);
  const store = await openJobStore(job, options);
  try {
    const findings = newFindings();
    const emit = (event: JobEvent): void => {
      if (event.type === "note") findings.notes.push(event.message);
      options.onEvent?.(event);
    };
    const warn = (message: string): void => emit({ type: "note", level: "warn", message });
    kept.forEach(warn);
    const sections = sectionStates(job.sections, store.ledger, store.run);
    const stock = stockOf(job, store, warn);
    const session = { job, options, store, stock, sections, findings, emit };
    return await use(session, (work) => generate(session, startExecutor(job, warn), work));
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
      const cause = isPastDeadline(options)
        ? `The deadline of ${options.deadline} s has passed`
        : "Interrupted";
      findings.fault ??= {
        status: "interrupted",
        message: `${cause}. Run the job again to resume it.`,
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
  const { job, options, store, stock, sections, emit } = session;
  emit({ type: "start", folder: job.folder, seed: job.manifest.seed, ...totals(sections) });
  const onProgress = (section: SectionState): void => {
    const { index, plan, tally, stop } = section;
    emit({ type: "progress", ...totals(sections) });
    if (!stop && tally.made < plan.count) return;
    const { kind, count } = plan;
    emit({ type: "section", section: index + 1, kind, made: tally.made, count });
    for (const message of warningsOf(section, job, store))
      emit({ type: "note", level: "warn", message });
  };
  await fillSections(sections, {
    ledger: store.ledger,
    run: store.run,
    executor,
    stock,
    signal: options.signal,
    onProgress,
  });
}

async function writeOutputs(session: Session): Promise<void> {
  const { job, store, findings, emit } = session;
  if (!job.config.fillsStock) finishPuzzles(job, store);
  // Before any file, so that no book can outlive the ledger's memory of its puzzles.
  store.ledger.finishRun(store.run);
  findings.reviews = reviewsOf(job, store);
  for (const message of findings.reviews.flatMap(({ warnings }) => warnings))
    emit({ type: "note", level: "warn", message });
  const book = nextBook(job.folder, store.files());
  // Where no book is in the way, each file is in its place as soon as it is written.
  const written = book.folder === job.folder ? findings.files : [];
  try {
    await writeBook(session, book.folder, written);
    const isFlawed =
      written.includes(FILES.refuted) ||
      findings.editions.some(({ status }) => status !== "printed");
    const published = await book.publish(written, isFlawed);
    if (written !== findings.files) findings.files.push(...published);
    if (published.includes(FILES.records)) return await stampPrinted(job, findings.editions);
    const message = `${job.folder} keeps its earlier book until the new one can be printed.`;
    emit({ type: "note", level: "warn", message });
  } finally {
    book.close();
  }
}

/** Adds each file's name to `written`. */
async function writeBook(session: Session, folder: string, written: string[]): Promise<void> {
  const { job, options, store, sections, findings, emit } = session;
  const onStep = (message: string): void => {
    // A signal leaves a book time to be finished, but a deadline is what the user has allowed.
    if (isPastDeadline(options)) options.signal?.throwIfAborted();
    emit({ type: "step", message });
  };
  const stops = [...sections.flatMap(({ stop }) => stop ?? []), ...findings.stops];
  const refuted = stops.flatMap(({ record }) => record ?? []);
  const book = await editedBook(job, store);
  findings.edited = book.edited;
  for (const message of book.notes) emit({ type: "note", level: "warn", message });
  written.push(...(await writeRecords(job, folder, book, refuted)));
  if (refuted.length > 0) return;

  if (job.config.proofs) {
    onStep("Writing SAT proofs");
    written.push(FILES.proofs);
    const records = store.ledger.records(store.run);
    findings.proofs = await writeProofs(
      join(folder, FILES.proofs),
      records,
      job.config.catalogue,
      options,
    );
  }
  options.signal?.throwIfAborted();
  findings.editions = await printEditions(job, folder, book, onStep, options.workers);
  for (const { name, files, notes } of findings.editions) {
    written.push(...files);
    for (const note of notes) emit({ type: "note", message: `${name}: ${note}` });
  }
}

async function writePage({ job, store, sections, findings }: Session): Promise<void> {
  let sheet: Picture[] = [];
  try {
    sheet = contactSheet(store, sections, job, findings.edited);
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
