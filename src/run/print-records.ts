/** From stored records to a folder of books. It prints nothing on the terminal. */

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { editionFiles } from "../book/edition.ts";
import { writeWhole } from "../io/files.ts";
import { readJsonAs } from "../io/json.ts";
import { readRecords } from "../io/records.ts";
import { checkOptionsFor } from "../io/sat-solver.ts";
import { VERSION } from "../io/version.ts";
import { openConfig } from "../job/config.ts";
import { today } from "../job/date.ts";
import { UserError } from "../kit/errors.ts";
import { type PrintReport, printBook } from "../pdf/print-book.ts";
import { verifyRecords } from "../pdf/verified-records.ts";
import { type Catalogue, loadKinds, noSuchKind } from "../registry/catalogue.ts";
import { holdsUnedited, linesOf, revisedBeside, revisedIn } from "./edits/folder-records.ts";
import { protectRecords } from "./edits/hand-changes.ts";
import { remember } from "./edits/history.ts";
import { rememberPrint } from "./edits/later-prints.ts";
import { FILES, fileNames, holdFolder, type Survey } from "./folder.ts";
import { noticesFor } from "./notices.ts";
import { pressFor } from "./prepare.ts";
import { onThreads } from "./read-back.ts";

export interface PrintRecordsOptions {
  readonly out: string;
  /** A file, or what one would hold. Only the book's keys and `editions` are used. */
  readonly config?: string | object;
  /** Replace other work in the folder. */
  readonly force?: boolean;
  onProgress?(step: string): void;
}

export interface PrintRecordsReport extends PrintReport {
  readonly command: "print";
  readonly version: string;
  readonly puzzles: number;
  /** Every file in the folder that was printed from these records, now or earlier. */
  readonly files: readonly string[];
  /** What the user should know of their edits. */
  readonly notes: readonly string[];
}

/** Which records a folder holds, beside those that are to be printed there. */
type Held = "the same" | "reworded" | "others";

/** `source` is a file, or records as parsed from JSON. If any is not verified, nothing is written. */
export async function printRecords(
  given: Catalogue,
  source: string | readonly unknown[],
  { out, config: named = {}, force = false, onProgress }: PrintRecordsOptions,
): Promise<PrintRecordsReport> {
  const config = await openConfig(named, given);
  const date = today();
  const press = await pressFor(config, date);
  const { candidates, kinds } = await candidatesIn(source, config.catalogue);
  // A folder that exists may hold the records of any kind.
  const catalogue = await loadKinds(config.catalogue, existsSync(out) ? undefined : [...kinds]);
  const about = { command: "print", version: VERSION, puzzles: candidates.length } as const;
  const check = await checkOptionsFor(catalogue.checkers, kinds);
  const { records: verified, unproved } = verifyRecords(catalogue, candidates, check);
  if (unproved.length > 0) return { ...about, files: [], unproved, editions: [], notes: [] };

  const recordsFile = join(out, FILES.records);
  const isInPlace = typeof source === "string" && isSameFile(source, recordsFile);
  const proofreader = { catalogue, presses: [press] };
  const brought = isInPlace ? undefined : await revisedBeside(source, verified, proofreader);
  const {
    records,
    changes,
    notes: own,
  } = await revisedIn(out, brought?.records ?? verified, proofreader);
  const notes = [...(brought?.notes ?? []), ...own];
  const text = linesOf(records);
  const compare = (): Held => {
    if ((isInPlace ? linesOf(verified) : contentOf(recordsFile)) === text) return "the same";
    const isReworded = isInPlace || holdsUnedited(out, brought?.records ?? verified, catalogue);
    return isReworded ? "reworded" : "others";
  };
  // The last survey is made under the folder's lock, so what it found still holds afterwards.
  let held: Held | undefined;
  const reportFile = reportFileIn(out);
  const survey = (): Survey => {
    held = compare();
    const isSame = held !== "others";
    const reported = reportedFiles(join(out, reportFile));
    const books = config.editions.flatMap(editionFiles);
    const names = [...(isSame ? [] : [FILES.records]), ...books, reportFile];
    return { names, isSame, unlisted: reported && [...reported, reportFile] };
  };
  const folder = holdFolder({ folder: out, command: "print", force, survey });
  try {
    if (held !== "the same") notes.push(...(await protectRecords(out, catalogue, true)));
    await folder.takeOver();
    await remember(out, { changes });
    if (held !== "the same") await writeWhole(recordsFile, text);
    const notices = await noticesFor(records);
    const options = { out, notices, onProgress, isProved: true, read: onThreads() };
    const printed = await printBook(catalogue, press, records, options);
    const files = folder.files().filter((file) => file !== FILES.records && file !== reportFile);
    const made = printed.editions.flatMap((edition) => edition.files);
    if (held !== "others") await rememberPrint(out, config, date, made);
    const report = { ...about, files, ...printed, notes };
    await writeWhole(join(out, reportFile), `${JSON.stringify(report, null, 2)}\n`);
    return report;
  } finally {
    folder.release();
  }
}

/** A kind that is not known is a fault of the command, not of the puzzle. */
async function candidatesIn(
  source: string | readonly unknown[],
  { checkers }: Catalogue,
): Promise<{ candidates: unknown[]; kinds: Set<string> }> {
  const file = typeof source === "string" ? source : undefined;
  const found: { line?: number; json: unknown }[] =
    typeof source === "string" ? await readRecords(source) : source.map((json) => ({ json }));
  if (found.length === 0) throw new UserError("there are no puzzles to print.");
  const kinds = new Set<string>();
  for (const { line, json } of found) {
    const kind = (json as { kind?: unknown } | null)?.kind;
    if (typeof kind !== "string") continue;
    if (file && !checkers.has(kind))
      throw noSuchKind(kind, [...checkers.keys()]).at({ file, line });
    kinds.add(kind);
  }
  return { candidates: found.map(({ json }) => json), kinds };
}

const reportSchema = z.object({ command: z.literal("print"), files: fileNames });

/** A job's report keeps its name. */
function reportFileIn(out: string): string {
  const usual = join(out, FILES.report);
  return !existsSync(usual) || reportedFiles(usual) ? FILES.report : "print-report.json";
}

function reportedFiles(report: string): string[] | undefined {
  return readJsonAs(reportSchema, report)?.files;
}

function contentOf(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}

function isSameFile(one: string, other: string): boolean {
  return existsSync(one) && existsSync(other) && realpathSync(one) === realpathSync(other);
}
