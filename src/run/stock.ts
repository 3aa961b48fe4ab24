/**
 * A job's dealings with its series' stock. A slot gets the oldest puzzle left that suits it, so a
 * job that is killed and resumed takes the same ones as one that is left alone.
 */

import { isDeepStrictEqual } from "node:util";
import { renamed, type SlotPlan } from "../job/plan.ts";
import type { Params } from "../job/section.ts";
import { identify } from "../kit/identity.ts";
import type { Position, ProvedPuzzle } from "../ledger/ledger.ts";
import { addToStock, nextInStock, type StockedPuzzle } from "../ledger/stock.ts";
import { checkersOf } from "../proof/checker.ts";
import { unmetDemand } from "../proof/demands.ts";
import { checkRecord } from "../proof/index.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { Accepted } from "./finish.ts";
import type { JobStore } from "./job-store.ts";
import type { Job } from "./prepare.ts";
import { recollectionOf } from "./recall.ts";

export interface Stock {
  /**
   * A puzzle for this slot, proved again, if its section draws on the stock and one is left. It is
   * not offered twice, but another job may take it until this one has.
   */
  offer(section: number, slot: SlotPlan): ProvedPuzzle | undefined;
  /** Whether a section's offers depend on the puzzles before them, and so must wait their turn. */
  isTakenInTurn(section: number): boolean;
  /** Within a transaction: puts an offer in the book or, if another job was quicker, the next one. */
  take(position: Position, slot: SlotPlan, offered: ProvedPuzzle): ProvedPuzzle | undefined;
  /** Whether the job's puzzles are to be `put` in the stock, and not in a book. */
  readonly isFilled: boolean;
  put(position: Position, slot: SlotPlan, puzzle: ProvedPuzzle): void;
}

export function stockOf(
  job: Job,
  { ledger, run }: JobStore,
  warn: (message: string) => void,
): Stock {
  const recollect = recollectionOf(ledger, run);
  const offered = new Set<string>();
  /** For each thing that slots have asked for, how far the stock has been searched. */
  const searched = new Map<string, number>();

  function isTakenInTurn(index: number): boolean {
    const { kind, from } = job.config.sections[index];
    return from === "stock" && kind.generator.recall?.isExclusive === true;
  }

  /** Tells a record whose trace the book has, anywhere but in this slot, and may not have twice. */
  function repeatTest(index: number, { slot }: SlotPlan): (record: string) => boolean {
    const plan = job.sections[index];
    const { traceOf } = plan;
    if (!traceOf || !isTakenInTurn(index)) return () => false;
    const { book } = recollect(plan, (section, other) => section === index && other === slot);
    return (record) => book.includes(traceOf(record));
  }

  function offer(index: number, slot: SlotPlan): ProvedPuzzle | undefined {
    const { kind, from, title } = job.config.sections[index];
    if (from !== "stock") return undefined;
    const wanted = wantedBy(job, index, slot);
    const sought = { kind: kind.name, grade: slot.grade };
    const question = JSON.stringify([sought, wanted, slot.demands]);
    const isRepeat = repeatTest(index, slot);
    for (;;) {
      const found = nextInStock(ledger, sought, searched.get(question) ?? 0);
      if (!found) return undefined;
      searched.set(question, found.number);
      if (offered.has(found.id) || !isMadeWith(found, wanted) || isRepeat(found.record)) continue;
      const record: StoredRecord = JSON.parse(found.record);
      const { demands } = slot;
      if (demands && unmetDemand(demands, kind.checker, record.claim, record.puzzle)) continue;

      offered.add(found.id);
      const verdict = checkRecord(checkersOf([kind.checker]), record, { demands });
      if (verdict.status === "verified" && identify(record, kind) === found.id) {
        const taken = { ...record, section: title, ...(kind.finish && { isUnfinished: true }) };
        return { id: found.id, kind: kind.name, grade: found.grade, record: JSON.stringify(taken) };
      }
      const fault = verdict.status === "verified" ? "It is another puzzle." : verdict.detail;
      warn(`${found.id} is passed over, as the stock's copy could not be proved again. ${fault}`);
    }
  }

  function take(position: Position, slot: SlotPlan, first: ProvedPuzzle): ProvedPuzzle | undefined {
    const puzzle = ledger.isUsed(first.id) ? offer(position.section, slot) : first;
    if (puzzle) ledger.add(position, puzzle);
    return puzzle;
  }

  function put(position: Position, slot: SlotPlan, puzzle: ProvedPuzzle): void {
    // It is finished by the book that takes it.
    const { isUnfinished: _, ...record }: Accepted = JSON.parse(puzzle.record);
    const params = JSON.stringify(paramsOf(job, position.section, slot));
    addToStock(ledger, position, { ...puzzle, record: JSON.stringify(record), params });
  }

  return { offer, isTakenInTurn, take, isFilled: job.config.fillsStock, put };
}

/** Words are read and folded by their language, whether or not the section names a list. */
const LANGUAGE = "$language";

/**
 * A slot's params, and over them the settings that they came to. A user's file goes by what it
 * holds, and a bundled one by its name, so that the stock outlives an upgrade.
 */
function paramsOf({ config, sections, inputs }: Job, index: number, slot: SlotPlan): Params {
  const params = {
    ...config.sections[index].paramsAt(slot.slot, sections[index].count),
    ...slot.settings,
  };
  const files = inputs.filter(({ isBundled }) => !isBundled);
  const hasWords = sections[index].inputs.some(({ type }) => type === "words");
  return {
    ...(renamed(params, files, ({ hash }) => hash) as Params),
    [LANGUAGE]: hasWords ? config.book.language : undefined,
  };
}

/** The grade is left out, since what counts is the one that was measured. */
function wantedBy(job: Job, index: number, slot: SlotPlan): [key: string, value: unknown][] {
  const params = paramsOf(job, index, slot);
  const stated = job.config.sections[index].stated.filter((key) => key !== "grade");
  return [...stated, LANGUAGE].map((key) => [key, params[key]]);
}

function isMadeWith(puzzle: StockedPuzzle, wanted: readonly [string, unknown][]): boolean {
  const params: Params = JSON.parse(puzzle.params);
  return wanted.every(([key, value]) => isDeepStrictEqual(params[key], value));
}
