/** A book's pages, planned by the code that prints them: a draft at once, and then exactly. */

import { type Cover, composeCover } from "../book/cover/wrap.ts";
import { pdfNames } from "../book/edition.ts";
import { type Manuscript, manuscriptOf } from "../book/manuscript.ts";
import { planKey, planPupilSheets } from "../book/pages/handouts.ts";
import { planVolume, type Volume } from "../book/pages/volume.ts";
import type { Specification } from "../book/specification.ts";
import { UserError } from "../kit/errors.ts";
import type { OpenBook } from "./book.ts";
import { type Measured, type RoughKinds, roughKinds } from "./rough-kinds.ts";

/** In milliseconds: what the first pass and each later one may measure for. */
const PASS = { first: 40, later: 150 };

/** Waits for more urgent work, and then says whether to go on. */
export type Rest = () => Promise<boolean>;

export interface Plan {
  readonly manuscript: Manuscript;
  readonly main: Volume;
  /** By the name of its PDF, the main one first. */
  readonly volumes: ReadonlyMap<string, Volume>;
  cover(): Cover | undefined;
}

export class EditionPreview {
  isExact = false;
  readonly #book: OpenBook;
  readonly #kinds: RoughKinds;
  #plan?: Plan | UserError;

  constructor(
    book: OpenBook,
    readonly spec: Specification,
    measured: Measured,
  ) {
    this.#book = book;
    this.#kinds = roughKinds(book.config.catalogue, book.records, spec, measured);
  }

  /** The names of its PDFs, but for the cover. */
  get files(): string[] {
    const { cover: _, ...names } = pdfNames(this.spec.edition);
    return Object.values(names);
  }

  /** The best there is so far, or why the edition cannot be printed. */
  get plan(): Plan | UserError {
    while (!this.#plan) this.#pass(PASS.first);
    return this.#plan;
  }

  /** Measures all that is left. */
  async settle(rest: Rest): Promise<void> {
    while (!this.isExact && (await rest())) this.#pass(this.#plan ? PASS.later : PASS.first);
  }

  #pass(milliseconds: number): void {
    let plan: Plan | UserError | undefined;
    this.isExact = this.#kinds.pass(milliseconds, () => {
      plan = orFault(() => this.#layOut());
    });
    // The first draft stays until the exact plan comes, so that the pages move once at most.
    if (this.isExact || !(this.#plan || plan instanceof UserError)) this.#plan = plan;
  }

  #layOut(): Plan {
    const { spec } = this;
    const { press, records } = this.#book;
    const owed = [...this.#book.notices, ...press.notices, ...(spec.cover?.notices ?? [])];
    const manuscript = manuscriptOf(this.#kinds.catalogue, press.book, records, {
      notices: [...new Set(owed)],
      wantsHints: spec.edition.hints ?? false,
    });
    const names = pdfNames(spec.edition);
    const main = planVolume(manuscript, spec);
    const key = names.answers && planKey(manuscript, main);
    const sheets = planPupilSheets(manuscript, spec);
    const volumes = new Map([[names.main, main]]);
    if (names.answers && key) volumes.set(names.answers, key);
    if (names.pupils && sheets) volumes.set(names.pupils, sheets);
    let cover: Cover | undefined;
    return {
      manuscript,
      main,
      volumes,
      cover() {
        cover ??=
          spec.cover && composeCover(manuscript, spec.cover, main.design, main.pages.length);
        return cover;
      },
    };
  }
}

export class Preview {
  readonly editions: readonly EditionPreview[];

  constructor(
    readonly book: OpenBook,
    measured: Measured,
  ) {
    this.editions = book.press.editions.map((spec) => new EditionPreview(book, spec, measured));
  }

  get isExact(): boolean {
    return this.editions.every(({ isExact }) => isExact);
  }

  async settle(rest: Rest): Promise<void> {
    for (const edition of this.editions) await edition.settle(rest);
  }

  /** The first edition's main PDF stands in for one that the book does not have. */
  find(file?: string): { edition: EditionPreview; file: string } {
    const edition = this.editions.find(({ files }) => files.some((name) => name === file));
    if (edition && file) return { edition, file };
    return { edition: this.editions[0], file: this.editions[0].files[0] };
  }
}

/** Why an edition, with its cover, cannot be printed. */
export function faultOf({ plan }: EditionPreview): UserError | undefined {
  const result = plan instanceof UserError ? plan : orFault(plan.cover);
  return result instanceof UserError ? result : undefined;
}

function orFault<Result>(work: () => Result): Result | UserError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
