/** One edition, from manuscript to files. Either all of its files take their names, or none does. */

import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { composeGuide } from "../book/cover/guide.ts";
import { spineWidth } from "../book/cover/spine.ts";
import { composeCover } from "../book/cover/wrap.ts";
import { coverFiles, type Profile, pdfNames } from "../book/edition.ts";
import { type Layout, layoutFileOf } from "../book/layout.ts";
import type { Manuscript } from "../book/manuscript.ts";
import { planKey, planPupilSheets } from "../book/pages/handouts.ts";
import { planVolume, type Volume } from "../book/pages/volume.ts";
import { kdpCost, RULES_DATE } from "../book/printers.ts";
import type { Specification } from "../book/specification.ts";
import { describeSize, inches } from "../book/trim.ts";
import { type Content, fileError, partialName } from "../io/files.ts";
import { UserError } from "../kit/errors.ts";
import type { LoadedCatalogue } from "../registry/catalogue.ts";
import { coverPdf } from "./cover/cover.ts";
import { listingPng } from "./cover/listing.ts";
import type { Check } from "./preflight/checks.ts";
import { preflightCover, preflightInterior } from "./preflight/preflight.ts";
import { readPortion } from "./readback/portion.ts";
import { render } from "./render.ts";

interface FileReport {
  readonly file: string;
  readonly checks: readonly Check[];
}

export interface EditionReport {
  readonly name: string;
  readonly profile: Profile;
  /** `refused`: the user can mend it. `failed`: a finished file did not pass preflight or read-back. */
  readonly status: "printed" | "refused" | "failed";
  /** Names in the output folder. Empty unless printed. */
  readonly files: readonly string[];
  readonly problems: readonly string[];
  readonly notes: readonly string[];
  readonly trim: string;
  readonly pages?: number;
  readonly spineInches?: number;
  /** KDP's estimated charge for printing one copy. */
  readonly cost?: { readonly amount: number; readonly currency: "USD" };
  readonly preflight?: {
    readonly passed: boolean;
    /** When the printer's rules were collected. */
    readonly rulesDate?: string;
    readonly files: readonly FileReport[];
  };
  /** Per PDF, the puzzles that were rebuilt from its pages and proved again. */
  readonly readBack?: readonly { readonly file: string; readonly verified: number }[];
}

export interface EditionOptions {
  /** The folder, which must exist. Read-back looks there for the records, as `puzzles.jsonl`. */
  readonly out: string;
  /** A quicker way to read a PDF back. */
  readonly read?: typeof readPortion;
  onProgress?(step: string): void;
}

/** An edition's files while they still have their temporary names. */
interface StagedEdition extends EditionOptions {
  readonly catalogue: LoadedCatalogue;
  readonly manuscript: Manuscript;
  readonly files: string[];
  readonly problems: string[];
  readonly preflight: FileReport[];
  readonly readBack: { file: string; verified: number }[];
}

export async function writeEdition(
  catalogue: LoadedCatalogue,
  manuscript: Manuscript,
  spec: Specification,
  options: EditionOptions,
): Promise<EditionReport> {
  const notices = [...new Set([...manuscript.notices, ...(spec.cover?.notices ?? [])])];
  const staged: StagedEdition = {
    ...options,
    catalogue,
    manuscript: { ...manuscript, notices },
    files: [],
    problems: [],
    preflight: [],
    readBack: [],
  };
  const about = { name: spec.name, profile: spec.edition.profile, trim: describeSize(spec.trim) };
  try {
    const { pages, notes } = await stageEdition(staged, spec);
    const { problems, preflight, readBack } = staged;
    if (problems.length === 0) await release(staged);
    const passed = preflight.every(({ checks }) => checks.every((check) => check.passed));
    return {
      ...about,
      status: problems.length === 0 ? "printed" : "failed",
      files: problems.length === 0 ? staged.files : [],
      problems,
      notes,
      ...extentOf(spec, pages),
      preflight: { passed, rulesDate: spec.house && RULES_DATE, files: preflight },
      readBack: readBack.length > 0 ? readBack : undefined,
    };
  } catch (error) {
    // A fault of the disk is not this edition's alone.
    if (!(error instanceof UserError) || error.place.file) throw error;
    return { ...about, status: "refused", files: [], problems: [error.message], notes: [] };
  } finally {
    for (const file of staged.files) await rm(partialName(join(staged.out, file)), { force: true });
  }
}

export function extentOf(
  spec: Specification,
  pages: number,
): Pick<EditionReport, "pages" | "spineInches" | "cost"> {
  const { edition, trim, cover } = spec;
  const amount = kdpCost(pages, inches(trim.width), inches(trim.height));
  return {
    pages,
    spineInches: cover && inches(spineWidth(spec, pages)),
    cost: edition.profile === "kdp" ? { amount, currency: "USD" } : undefined,
  };
}

async function stageEdition(
  staged: StagedEdition,
  spec: Specification,
): Promise<{ pages: number; notes: string[] }> {
  const { manuscript } = staged;
  const names = pdfNames(spec.edition);
  staged.onProgress?.(`Laying out ${names.main}`);
  const main = planVolume(manuscript, spec);
  const key = names.answers ? planKey(manuscript, main) : undefined;
  const sheets = planPupilSheets(manuscript, spec);
  const pages = main.pages.length;
  const isReadBack = spec.edition.readBack ?? true;
  await writeVolume(staged, names.main, main, isReadBack);
  if (names.answers && key) await writeVolume(staged, names.answers, key, isReadBack);
  if (names.pupils && sheets) await writeVolume(staged, names.pupils, sheets, isReadBack);
  const coverNotes = names.cover ? await writeCover(staged, names.cover, main) : [];
  const notes = [...manuscript.notes, ...main.notes, ...(sheets?.notes ?? []), ...coverNotes];
  return { pages, notes };
}

/** Gives the notes on it. */
async function writeCover(
  staged: StagedEdition,
  name: string,
  { design, pages: { length: pages } }: Volume,
): Promise<readonly string[]> {
  const { spec } = design;
  if (!spec.cover || !spec.house) return [];
  const { manuscript } = staged;
  const files = coverFiles(name);
  const cover = composeCover(manuscript, spec.cover, design, pages);
  const pdf = coverPdf(cover, spec, manuscript.title);
  await stage(staged, files.pdf, pdf);
  notePreflight(staged, files.pdf, preflightCover(pdf, spec, spec.house, cover.spine.width));
  await stage(staged, files.listing, await listingPng(cover));
  await stage(staged, files.guide, coverPdf(composeGuide(spec, pages), spec, manuscript.title));
  return cover.notes;
}

async function writeVolume(
  staged: StagedEdition,
  file: string,
  volume: Volume,
  isReadBack: boolean,
): Promise<void> {
  staged.onProgress?.(`Typesetting ${file}`);
  const rendering = render(volume, staged.manuscript);
  const pdf = await readFile(await stage(staged, file, rendering.bytes));
  const layout = rendering.layout();
  await stage(staged, layoutFileOf(file), `${JSON.stringify(layout)}\n`);
  notePreflight(staged, file, preflightInterior(pdf, volume.design.spec));
  if (isReadBack) await proveAgain(staged, file, pdf, layout);
}

/** Writes a file under its temporary name, and gives that. */
async function stage(staged: StagedEdition, file: string, content: Content): Promise<string> {
  const path = join(staged.out, file);
  staged.files.push(file);
  await writePartial(path, content);
  return partialName(path);
}

/** A `UserError` from the content, such as a missing glyph, is no fault of the file and names none. */
async function writePartial(path: string, content: Content): Promise<void> {
  try {
    await writeFile(partialName(path), content, { flush: true });
  } catch (error) {
    throw error instanceof UserError ? error : fileError(error, path);
  }
}

function notePreflight(
  { preflight, problems }: StagedEdition,
  file: string,
  checks: readonly Check[],
): void {
  preflight.push({ file, checks });
  for (const { rule, passed, found } of checks) {
    if (!passed) problems.push(`${file} fails preflight (${rule}). Found: ${found}.`);
  }
}

async function proveAgain(
  staged: StagedEdition,
  file: string,
  pdf: Buffer,
  layout: Layout,
): Promise<void> {
  staged.onProgress?.(`Reading back ${file}`);
  const { read = readPortion } = staged;
  const records = staged.manuscript.entries.map(({ record }) => record);
  let verified = 0;
  for await (const { verdict } of read(staged.catalogue, {
    pdf,
    layout,
    records,
    isProved: true,
  })) {
    if (verdict.status === "verified") verified++;
    else staged.problems.push(`${file} fails read-back. ${verdict.detail}`);
  }
  staged.readBack.push({ file, verified });
}

async function release({ out, files }: StagedEdition): Promise<void> {
  for (const path of files.map((file) => join(out, file))) {
    await rename(partialName(path), path).catch((error) => {
      throw fileError(error, path);
    });
  }
}
