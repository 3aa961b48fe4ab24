/**
 * A finished job, open for editing. It keeps nothing that the job's files do not: it reads them again
 * whenever they change, and holds the folder's lock only while it writes.
 */

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import pLimit from "p-limit";
import type { Config } from "../job/config.ts";
import type { Input } from "../job/inputs.ts";
import { UserError } from "../kit/errors.ts";
import { isLocked } from "../ledger/lock.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { SHEET_FILE } from "../run/edits/sheet-file.ts";
import { statePath } from "../run/folder.ts";
import type { WorkOptions } from "../run/options.ts";
import { loadSections } from "../run/prepare.ts";
import type { Report } from "../run/report.ts";
import { type OpenBook, readBook } from "./book.ts";
import { bookView, viewOfPage } from "./book-view.ts";
import { makeChange, refuseDrift, type Workplace } from "./changes.ts";
import { configFileOf, filesNamedBy, signatureOf } from "./config-file.ts";
import { driftOf } from "./drift.ts";
import {
  commandFor,
  downloadsOf,
  freshnessOf,
  outputNames,
  readReport,
  verdictOf,
} from "./files.ts";
import { findingsOf } from "./findings.ts";
import { faultOf, Preview, type Rest } from "./preview.ts";
import { printInThread } from "./print.ts";
import type * as protocol from "./protocol.ts";
import { puzzleView } from "./puzzle-view.ts";
import type { Measured } from "./rough-kinds.ts";
import { readSteps } from "./steps.ts";
import { sentence } from "./wording.ts";
import { holdersOf, otherClues } from "./words.ts";

/**
 * In milliseconds. Slow work waits until the page has asked for nothing for `quiet`, since it blocks
 * every answer while it lasts. After a change the page has `notice` to begin, and after `most` it waits.
 * A browser has `opening` to start and ask for its first page.
 */
const COURTESY = { notice: 150, quiet: 70, most: 600, opening: 3000 };

/** One reading of the job's files, and what follows from it. */
interface Reading {
  readonly preview: Preview;
  readonly version: string;
  readonly watched: readonly string[];
  readonly signature: string;
  readonly files: protocol.Status["files"];
  readonly steps: Pick<protocol.Status, "undo" | "redo">;
  drift?: protocol.Drift;
}

export class Editor {
  readonly #catalogue: Catalogue;
  readonly #place: Workplace;
  readonly #measured: Measured = new Map();
  /** One change at a time, and no reading in the midst of one. */
  readonly #turn = pLimit(1);
  #reading!: Reading;
  /** A change that is shown while it is still being tried. */
  #trial?: Pick<Reading, "preview" | "version">;
  /** When the page last asked for something to show, or is expected to. */
  #askedAt = 0;
  #hasShownPage = false;
  readonly #closing = new AbortController();
  #fault?: string;
  #inputs?: { readonly key: string; readonly loaded: Promise<Input[][]> };
  #printing?: string[];
  #failedPrint?: Report;

  private constructor(catalogue: Catalogue, folder: string, options: WorkOptions) {
    this.#catalogue = catalogue;
    this.#place = {
      folder,
      options: { ...options, signal: this.#closing.signal },
      read: () => this.#current(),
      inputsOf: (config) => this.#inputsOf(config),
      tryOut: (book) => this.#tryOut(book),
    };
  }

  /** Throws `UserError` for a folder that holds no finished book. */
  static async open(
    catalogue: Catalogue,
    folder: string,
    options: WorkOptions = {},
  ): Promise<Editor> {
    const editor = new Editor(catalogue, folder, options);
    await editor.#read();
    return editor;
  }

  /** To stop at any moment is safe, even in the midst of a change or of making the PDFs. */
  close(): void {
    this.#closing.abort();
  }

  /** Also takes in whatever others have changed in the folder. */
  async status(): Promise<protocol.Status> {
    const isIdle = this.#turn.activeCount === 0;
    const isOthers = isIdle && isLocked(statePath(this.#place.folder, "lock"));
    if (isIdle && !isOthers) await this.#turn(() => this.#catchUp());
    const { preview, version } = this.#shown;
    const { files, steps, drift } = this.#reading;
    return {
      version: `${version}${preview.editions.map(({ isExact }) => Number(isExact)).join("")}`,
      files: this.#trial && files === "current" ? "stale" : files,
      isDraft: !preview.isExact,
      isLocked: isOthers,
      fault: this.#fault,
      drift,
      ...steps,
      printing: this.#printing,
    };
  }

  book(pdf?: string): protocol.BookView {
    return this.#showing(() => bookView(this.#shown.preview, pdf));
  }

  async page(pdf: string | undefined, page: number): Promise<protocol.PageView> {
    const { preview } = this.#shown;
    this.#hasShownPage = true;
    try {
      return this.#showing(() => viewOfPage(preview, pdf, page));
    } catch (error) {
      const { edition } = preview.find(pdf);
      if (edition.isExact || !(error instanceof UserError)) throw error;
      // The draft has given a puzzle less room than it needs.
      await edition.settle(this.#rest());
      return viewOfPage(preview, pdf, page);
    }
  }

  puzzle(number: number): Promise<protocol.PuzzleView> {
    return puzzleView(this.#shown.preview.book, number);
  }

  async clues(id: string, entry: string): Promise<protocol.ClueOffer[]> {
    const { book } = this.#shown.preview;
    return otherClues(book, await this.#inputsOf(book.config), id, entry);
  }

  /** The numbers of the puzzles that blocking a word would replace. */
  holders(word: string): number[] {
    return holdersOf(this.#shown.preview.book, word);
  }

  async findings(): Promise<protocol.FindingGroup[]> {
    const { preview } = this.#reading;
    await preview.settle(this.#rest(this.#reading));
    // A list that cannot be read is told of as a drift.
    const inputs = await this.#inputsOf(preview.book.config).catch(() => []);
    return findingsOf(preview, inputs, this.#report);
  }

  files(): protocol.FilesView {
    const { book } = this.#reading.preview;
    const report = this.#report;
    return {
      folder: book.folder,
      command: commandFor(book),
      files: downloadsOf(book),
      verdict: report && verdictOf(report),
    };
  }

  /** The path of a file that `files` lists. */
  download(name: string): string | undefined {
    const { book } = this.#reading.preview;
    return downloadsOf(book).some((file) => file.name === name)
      ? join(book.folder, name)
      : undefined;
  }

  /** Resolves once the change is on the disk, with what was done. Throws `UserError` if it was not. */
  change(change: protocol.Change): Promise<string> {
    return this.#writing(() => makeChange(change, this.#place));
  }

  print(): Promise<Report> {
    return this.#writing(async () => {
      const steps = ["Proving every puzzle again"];
      this.#printing = steps;
      await refuseDrift(await this.#current(), this.#place);
      const { folder } = this.#place;
      const report = await printInThread(this.#catalogue, folder, this.#closing.signal, (step) =>
        steps.push(step),
      );
      await this.#catchUp();
      if (report.status !== "passed") this.#failedPrint = report;
      return report;
    });
  }

  get #shown(): Pick<Reading, "preview" | "version"> {
    return this.#trial ?? this.#reading;
  }

  get #report(): Report | undefined {
    if (this.#failedPrint) return this.#failedPrint;
    return this.#reading.files === "current" ? readReport(this.#place.folder) : undefined;
  }

  async #writing<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#printing) throw new UserError("the PDFs are being made. Wait until they are done.");
    return this.#turn(async () => {
      try {
        return await work();
      } finally {
        await this.#catchUp();
        this.#trial = undefined;
        this.#printing = undefined;
      }
    });
  }

  async #current(): Promise<OpenBook> {
    const { watched, signature } = this.#reading;
    if (signatureOf(watched) !== signature) await this.#read();
    return this.#reading.preview.book;
  }

  async #catchUp(): Promise<void> {
    try {
      await this.#current();
      this.#fault = undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#fault = sentence(error.message);
    }
  }

  async #read(): Promise<void> {
    const { folder } = this.#place;
    const own = [
      ...(["job.json", "printed.json", "undo.json"] as const).map((it) => statePath(folder, it)),
      join(folder, SHEET_FILE),
    ];
    // Taken first, so that what changes during the reading is read again.
    const before = signatureOf(own);
    const book = await readBook(folder, this.#catalogue);
    const others = [
      join(book.config.folder, configFileOf(book) ?? book.config.file ?? ""),
      ...filesNamedBy(book.config),
      ...outputNames(book).map((name) => join(folder, name)),
    ];
    const { undo, redo } = readSteps(folder);
    const [last, next] = [undo.at(-1), redo.at(-1)].map(
      (it) => it && { id: it.id, label: it.label },
    );
    const reading: Reading = {
      preview: new Preview(book, this.#measured),
      version: randomUUID(),
      watched: [...own, ...others],
      signature: `${before},${signatureOf(others)}`,
      files: await freshnessOf(book),
      steps: { undo: last, redo: next },
    };
    // Once the word lists are at hand, this costs next to nothing.
    if (this.#inputs) reading.drift = await driftOf(book, this.#place.inputsOf);
    this.#askedAt = performance.now() + COURTESY.notice;
    this.#reading = reading;
    this.#failedPrint = undefined;
    void this.#finish(reading);
  }

  /** The slower part of a reading. */
  async #finish(reading: Reading): Promise<void> {
    const rest = this.#rest(reading);
    try {
      if (!this.#hasShownPage) await this.#awaitBrowser(reading);
      await reading.preview.settle(rest);
      if (await rest()) reading.drift = await driftOf(reading.preview.book, this.#place.inputsOf);
    } catch (error) {
      this.#fault = String(error);
    }
  }

  /** Drafts the first pages while the browser starts, and then leaves the way free for its requests. */
  async #awaitBrowser({ preview }: Reading): Promise<void> {
    const { signal } = this.#closing;
    const end = performance.now() + COURTESY.opening;
    await pause(10);
    if (!signal.aborted) faultOf(preview.editions[0]);
    while (!this.#hasShownPage && !signal.aborted && performance.now() < end) await pause(10);
  }

  #showing<View>(make: () => View): View {
    try {
      return make();
    } finally {
      this.#askedAt = performance.now();
    }
  }

  /** Work for a `reading` ends once there is a later one. */
  #rest(reading?: Reading): Rest {
    return async () => {
      const started = performance.now();
      const end = (): number => Math.min(this.#askedAt + COURTESY.quiet, started + COURTESY.most);
      do await pause(10);
      while (performance.now() < end());
      return !this.#closing.signal.aborted && (!reading || reading === this.#reading);
    };
  }

  #inputsOf(config: Config): Promise<Input[][]> {
    const { sections, language, letters } = config.value as Record<string, unknown>;
    const files = signatureOf(filesNamedBy({ ...config, value: sections }));
    const key = JSON.stringify([sections, language, letters, config.folder, files]);
    if (this.#inputs?.key !== key) this.#inputs = { key, loaded: loadSections(config) };
    return this.#inputs.loaded;
  }

  /** An edition that could not be printed before does not stand in the way of mending the book. */
  async #tryOut(book: OpenBook): Promise<void> {
    const preview = new Preview(book, this.#measured);
    this.#trial = { preview, version: randomUUID() };
    this.#askedAt = performance.now() + COURTESY.notice;
    const earlier = this.#reading.preview.editions;
    const rest = this.#rest();
    for (const [at, edition] of preview.editions.entries()) {
      await edition.settle(rest);
      if (!(await rest())) throw new UserError("the editor has been stopped.");
      const fault = faultOf(edition);
      if (!fault) continue;
      await earlier[at]?.settle(rest);
      if (!(earlier[at] && faultOf(earlier[at]))) throw fault;
    }
  }
}
