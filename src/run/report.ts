/** `report.json`: what a job made, what it dropped and why, and how long it took. */

import { VERSION } from "../io/version.ts";
import { datedBook } from "../job/date.ts";
import type { EditionReport } from "../pdf/print-book.ts";
import { GRADES, type Grade, type KindName, type StoredRecord } from "../proof/record.ts";
import { type SectionState, totals } from "./coordinator.ts";
import type { Job } from "./prepare.ts";
import type { KindReview } from "./review.ts";
import type { Stop } from "./search.ts";

export interface SectionReport {
  readonly kind: KindName;
  readonly title?: string;
  readonly count: number;
  readonly made: number;
  /** How many of them were taken from the stock, if any. */
  readonly fromStock?: number;
  /** Candidates that were not taken, by reason. */
  readonly dropped: Readonly<Record<string, number>>;
  readonly refuted: number;
  readonly grades: Readonly<Record<Grade, number>>;
  /** The time of all workers together. */
  readonly seconds: number;
  /** Why it stopped short of its count. */
  readonly stop?: Omit<Stop, "record">;
}

export interface ProofsReport {
  readonly checked: number;
  readonly undecided: number;
  readonly refuted: number;
  /** Puzzles of a kind that has no formula. Their checkers have still proved them. */
  readonly withoutFormula: number;
}

/**
 * `refused`: every puzzle was made, but an edition cannot hold them as the config stands.
 * `undecided`: every puzzle was made, but a SAT proof that was asked for could not be had.
 */
export type JobStatus = "passed" | "failed" | "refused" | "undecided" | "interrupted";

export interface Report {
  readonly status: JobStatus;
  /** Why the status is not `passed`. */
  readonly problems: readonly string[];
  readonly notes: readonly string[];
  readonly title?: string;
  readonly seed: string;
  readonly date: string;
  readonly series?: string;
  readonly count: number;
  readonly made: number;
  readonly sections: readonly SectionReport[];
  /** For each kind that counts what its puzzles repeat. */
  readonly reviews?: readonly KindReview[];
  readonly editions: readonly EditionReport[];
  readonly proofs?: ProofsReport;
  readonly folder: string;
  /** What this run wrote in the folder. */
  readonly files: readonly string[];
  readonly version: string;
  readonly started: string;
  /** Wall time of this run. */
  readonly seconds: { readonly total: number; readonly generating: number };
  /** With `catchUp`, the reports of the earlier nights that this run went through first. */
  readonly caughtUp?: readonly Report[];
}

/** What is known so far of how a run went, beside its sections. */
export interface Findings {
  readonly started: Date;
  readonly notes: string[];
  readonly files: string[];
  /** Why puzzles could not be replaced. */
  readonly stops: Stop[];
  generating: number;
  reviews?: readonly KindReview[];
  editions: readonly EditionReport[];
  /** By id, the records that were printed with their owner's edits. */
  edited?: ReadonlyMap<string, StoredRecord>;
  proofs?: { readonly counts: ProofsReport; readonly problems: readonly string[] };
  /** What cut the run short. The job stays unfinished, for the next run to resume. */
  fault?: { readonly status: JobStatus; readonly message: string };
}

export function newFindings(): Findings {
  return { started: new Date(), notes: [], files: [], stops: [], generating: 0, editions: [] };
}

export function reportOf(job: Job, sections: readonly SectionState[], findings: Findings): Report {
  const { config, manifest, folder } = job;
  const { notes, files, stops, editions, proofs, fault, started, generating } = findings;
  return {
    status: statusOf(sections, findings),
    problems: [
      ...shortfalls(sections),
      ...stops.map(({ message }) => message),
      ...(proofs?.problems ?? []),
      ...editions.flatMap(({ name, problems }) => problems.map((text) => `${name}: ${text}`)),
      ...(fault ? [fault.message] : []),
    ],
    title: datedBook(config.book, manifest.date).title,
    seed: manifest.seed,
    date: manifest.date,
    series: config.series?.name,
    ...totals(sections),
    sections: sections.map(sectionReport),
    ...(findings.reviews?.length && { reviews: findings.reviews }),
    editions,
    proofs: proofs?.counts,
    notes,
    folder,
    files,
    version: VERSION,
    started: started.toISOString(),
    seconds: { total: secondsSince(started), generating },
  };
}

function statusOf(sections: readonly SectionState[], findings: Findings): JobStatus {
  const { fault, stops, editions, proofs } = findings;
  if (fault) return fault.status;
  const hasEdition = (wanted: string): boolean => editions.some(({ status }) => status === wanted);
  const fellShort = stops.length > 0 || sections.some(({ stop }) => stop);
  if (fellShort || hasEdition("failed") || proofs?.counts.refuted) return "failed";
  if (hasEdition("refused")) return "refused";
  return proofs?.counts.undecided ? "undecided" : "passed";
}

export function secondsSince(start: Date): number {
  return (Date.now() - start.getTime()) / 1000;
}

function roundSeconds(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}

function sectionReport({ plan, tally, stop }: SectionState): SectionReport {
  const grades = GRADES.map((grade) => [grade, tally.grades[grade] ?? 0]);
  return {
    kind: plan.kind,
    title: plan.title,
    count: plan.count,
    made: tally.made,
    fromStock: tally.fromStock,
    dropped: tally.dropped,
    refuted: stop?.cause === "refuted" ? 1 : 0,
    grades: Object.fromEntries(grades),
    seconds: roundSeconds(tally.seconds),
    stop: stop && { cause: stop.cause, message: stop.message },
  };
}

function shortfalls(sections: readonly SectionState[]): string[] {
  return sections.flatMap(({ index, plan, tally, stop }) =>
    stop
      ? [`Section ${index + 1} (${plan.kind}) made ${tally.made} of ${plan.count}. ${stop.message}`]
      : [],
  );
}
