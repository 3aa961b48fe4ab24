/** Swaps puzzles of a finished job. The swap is made in the ledger, so every rerun keeps it. */

import { byKey, validate } from "../io/validate.ts";
import { UserError } from "../kit/errors.ts";
import { type ProvedPuzzle, usingLedger } from "../ledger/ledger.ts";
import { findPuzzles } from "../ledger/queries.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { placeOf } from "./coordinator.ts";
import { withDeadline } from "./deadline.ts";
import { dispatcherFor } from "./dispatch.ts";
import { withLaterPrints } from "./edits/later-prints.ts";
import { ledgerFileOf } from "./folder.ts";
import { changeSince } from "./identity.ts";
import type { Manifest } from "./manifest.ts";
import { optionsSchema, type WorkOptions } from "./options.ts";
import type { Job } from "./prepare.ts";
import { recollectionOf } from "./recall.ts";
import { finishedJobIn, reopen } from "./reopen.ts";
import type { Report } from "./report.ts";
import { advance, newSearch, takenIn } from "./search.ts";
import { fill, type Session, type Work, withLedgerOnly, withSession } from "./session.ts";
import { countDropped, recountGrades, storedTally, storeTally } from "./tally.ts";
import type { Executor } from "./task.ts";

/**
 * Gives the puzzles with these numbers or ids, as the book prints them, fresh ones of the same section
 * and grade, and prints the book again. No other puzzle changes.
 */
export async function replacePuzzles(
  catalogue: Catalogue,
  folder: string,
  puzzles: readonly (number | string)[],
  given: WorkOptions = {},
): Promise<Report> {
  const options: WorkOptions = validate(optionsSchema, given, byKey);
  const { manifest: earlier, config } = await finishedJobIn(folder, catalogue);
  const own = await reopen(folder, earlier, config);
  const change = changeSince(earlier, own);
  if (change) {
    const reason = `its puzzles cannot be replaced, as ${change}. Put back what the job began with.`;
    throw new UserError(reason, { file: folder });
  }
  const job = await withLaterPrints(own);
  const { made } = earlier;
  const numbers = puzzles.map((named) =>
    typeof named === "number" ? named : numberOf(named, job, earlier),
  );
  const stray = numbers.find((number) => !Number.isInteger(number) || number < 1 || number > made);
  if (stray !== undefined) {
    throw new UserError(`it has no puzzle ${stray}. Choose from 1 to ${made}.`, { file: folder });
  }
  const work: Work = async (session, executor) => {
    // Found first: a section that fell short is tried again, and if it grows, later numbers move.
    const places = [...new Set(numbers)].map((number) => ({
      number,
      ...placeOf(number, session.sections),
    }));
    await fill(session, executor);
    for (const place of places) await swap(place, session, executor);
  };
  return withDeadline(options, (timed) => withSession(job, timed, work));
}

/**
 * Replaces puzzles in the ledger alone, up to the first that has to stay, and gives its reason. A blocked
 * word or another trim can put the old grade out of reach, so that holds only if the config asks for it.
 */
export async function swapPuzzles(
  job: Job,
  numbers: readonly number[],
  options: WorkOptions,
): Promise<string | undefined> {
  const { stops } = await withLedgerOnly(job, options, async (session, executor) => {
    for (const number of numbers) {
      const place = { number, ...placeOf(number, session.sections) };
      await swap(place, session, executor);
      if (place.section.plan.slotAt(place.slot).grade === undefined && session.findings.stops.pop())
        await swap(place, session, executor, { isAnyGrade: true });
      if (session.findings.stops.length > 0) break;
    }
    recountGrades(session.store.ledger, session.store.run);
  });
  return stops.at(0)?.message;
}

function numberOf(id: string, { config, folder }: Job, earlier: Manifest): number {
  const found = usingLedger(ledgerFileOf(folder, config.series), (ledger) => {
    const own = ledger.findRun(earlier.hashes.puzzles)?.run;
    return findPuzzles(ledger, id).find(({ run }) => run.run === own);
  });
  if (found && !found.isReplaced) return found.number;
  const reason = found ? `${id} has been replaced already.` : `it has no puzzle with the id ${id}.`;
  throw new UserError(reason, { file: folder });
}

type Place = ReturnType<typeof placeOf> & { readonly number: number };

async function swap(
  { number, section, slot }: Place,
  session: Session,
  executor: Executor,
  { isAnyGrade = false } = {},
): Promise<void> {
  const { ledger, run } = session.store;
  const { index, plan } = section;
  const { record = "" } = ledger.puzzleAt({ run, section: index, slot });
  const old: StoredRecord = JSON.parse(record);
  const dispatcher = dispatcherFor(plan, executor, ledger);
  // Another version deals the slot other words, which may reach its grade only if they are aimed at it.
  const { kind, from } = session.job.config.sections[index];
  const isOfOtherVersion = old.recipe?.version !== kind.generator.version;
  // A ramp may have moved it. What its own slot was dealt, such as a shape, is what falls free.
  const madeFor = old.recipe?.section === plan.key && !from ? old.recipe.slot : slot;
  const grade = isAnyGrade ? undefined : old.grade;
  const search = newSearch(
    { ...plan.slotAt(madeFor, isOfOtherVersion ? grade : undefined), grade },
    (old.recipe?.attempt ?? 0) + 1,
  );
  if (plan.recalling > 0) {
    const isOwn = (other: number, at: number): boolean => other === index && at === slot;
    search.earlier = recollectionOf(ledger, run)(plan, isOwn);
  }

  const tell = ({ id }: ProvedPuzzle): void =>
    session.emit({ type: "note", message: `Puzzle ${number} was ${old.id} and is now ${id}.` });

  const drawn = ledger.transaction(() => {
    const offer = session.stock.offer(index, search.plan);
    if (!offer) return undefined;
    ledger.retire(old.id);
    return session.stock.take({ run, section: index, slot }, search.plan, offer);
  });
  if (drawn) return tell(drawn);
  for (;;) {
    await dispatcher.pursue([search], () => true);
    const standing = ledger.transaction(() => {
      const standing = advance(search, takenIn(ledger, [search]));
      if (standing.status !== "found") return standing;
      ledger.retire(old.id);
      ledger.add({ run, section: index, slot }, standing.entry);
      const tally = storedTally(ledger, run, index);
      for (const figures of [tally, section.tally]) countDropped(figures, search);
      storeTally(ledger, run, index, tally);
      return standing;
    });
    if (standing.status === "stopped") {
      const message = `Puzzle ${number} was not replaced. ${standing.stop.message}`;
      session.findings.stops.push({ ...standing.stop, message });
      return;
    }
    if (standing.status === "found") return tell(standing.entry);
  }
}
