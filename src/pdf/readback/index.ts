/**
 * Proves a book again from the finished PDF. Each puzzle and answer is rebuilt from the marks on its
 * page, compared with the record that its printed number names, and given to the checker. Then what
 * the book says of it is read: its page references, its hint and its lesson.
 */

import type { FigureLayout, Layout, PlacedBox } from "../../book/layout.ts";
import type { Reader } from "../../kit/reader.ts";
import { checkersOf } from "../../proof/checker.ts";
import type { CheckOptions } from "../../proof/index.ts";
import { checkRecord } from "../../proof/index.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import type { Verdict } from "../../proof/verdict.ts";
import { type KnownKind, kindNamed, type LoadedCatalogue } from "../../registry/catalogue.ts";
import { Fault } from "./fault.ts";
import { type Reading, readFigure, requireNumber, shownOf, within } from "./figure.ts";
import { pagesOf } from "./pages.ts";
import { requirePassage } from "./passages.ts";
import { openPdf } from "./pdf-marks.ts";
import { requireReference } from "./references.ts";

export interface ReadBack {
  /** The record's place in the book, from 1. */
  readonly number: number;
  readonly record: PuzzleRecord;
  readonly verdict: Verdict;
}

export interface ReadBackOptions extends CheckOptions {
  /** Set where the checker has just verified these very records, so that equal pages are proved. */
  readonly isProved?: boolean;
  /** How many of the book's records come before these. */
  readonly skipped?: number;
}

/** What the layout has for one record. */
type Share = {
  readonly [Part in "figures" | "references" | "passages" | "examples"]: NonNullable<Layout[Part]>;
};

/** One result for each record that the file holds or should hold, in the order of `records`. */
export async function* readBack(
  catalogue: LoadedCatalogue,
  pdf: Uint8Array,
  layout: Layout,
  records: readonly PuzzleRecord[],
  options: ReadBackOptions = {},
): AsyncGenerator<ReadBack> {
  const { skipped = 0 } = options;
  const shares = sharesOf(layout, skipped + records.length);
  const file = await openPdf(pdf);
  try {
    const pages = pagesOf(file, layout);
    for (const [index, record] of records.entries()) {
      const [number, share] = [skipped + index + 1, shares[skipped + index]];
      if (share.figures.length === 0 && layout.complete.length === 0) continue;
      const kind = kindNamed(catalogue, record.kind);
      const { text: replacements, weights } = layout;
      const reading = { reader: kind.reader, record, pages, replacements, weights };
      try {
        requirePrinted(kind.reader, record, number, share.figures, layout);
        const verdict = await reprove(kind, record, share.figures, reading, options);
        if (verdict.status === "verified") {
          const solution = record.solution ?? (verdict.solution as PuzzleRecord["solution"]);
          await readProse(share, layout, { ...reading, record: { ...record, solution } });
          await readExamples(kind, share, reading, options);
        }
        yield { number, record, verdict };
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        yield { number, record, verdict: error.verdict };
      }
    }
  } finally {
    await file.close();
  }
}

function sharesOf(layout: Layout, count: number): Share[] {
  const shares = Array.from(
    { length: count },
    (): Share => ({ figures: [], references: [], passages: [], examples: [] }),
  );
  for (const it of layout.figures) shares[it.number - 1]?.figures.push(it);
  for (const it of layout.references ?? []) shares[it.number - 1]?.references.push(it);
  for (const it of layout.passages ?? []) shares[it.number - 1]?.passages.push(it);
  for (const it of layout.examples ?? []) shares[it.number - 1]?.examples.push(it);
  return shares;
}

function requirePrinted(
  reader: Reader,
  record: PuzzleRecord,
  number: number,
  figures: readonly FigureLayout[],
  { complete }: Layout,
): void {
  const hasAnswer = reader.readAnswer && record.claim !== "unsolvable";
  const missing = complete.find(
    (role) => (role === "puzzle" || hasAnswer) && !figures.some((figure) => figure.role === role),
  );
  if (missing) throw new Fault("not-printed", `The book has no ${missing} ${number}.`);
}

async function reprove(
  { checker }: KnownKind,
  record: PuzzleRecord,
  figures: readonly FigureLayout[],
  reading: Reading,
  options: ReadBackOptions,
): Promise<Verdict> {
  const printed: Record<FigureLayout["role"], object | undefined> = shownOf(reading);
  let where = "";
  for (const figure of figures) {
    const at = { name: `${figure.role} ${figure.number}`, page: figure.label.page };
    where = `Page ${at.page}: ${at.name}`;
    printed[figure.role] = await within(at, async () => {
      await requireNumber(figure, reading.pages);
      return readFigure(figure, at, reading);
    });
  }
  if (options.isProved) return { status: "verified", solution: record.solution };
  const verdict = checkRecord(
    checkersOf([checker]),
    { ...record, puzzle: printed.puzzle, solution: printed.answer },
    options,
  );
  return verdict.status === "verified"
    ? verdict
    : { ...verdict, detail: `${where}: ${verdict.detail}` };
}

async function readProse(
  { figures, references, passages }: Share,
  layout: Layout,
  { reader, record: { puzzle, solution }, pages, replacements = {} }: Reading,
): Promise<void> {
  const targets = new Map<string, PlacedBox>([
    ...figures.map(({ role, number, label }) => [`${role}-${number}`, label] as const),
    ...passages.map(({ type, number, boxes }) => [`${type}-${number}`, boxes[0]] as const),
  ]);
  // An owner's own wording of a hint may not be one that a reader can take apart.
  const isReworded = Object.keys(replacements).some((key) => key.includes("hint"));
  for (const passage of passages) {
    const at = {
      name: `the ${passage.type} for puzzle ${passage.number}`,
      page: passage.boxes[0]?.page,
    };
    const printed = await within(at, () => requirePassage(passage, pages));
    if (passage.type !== "hint" || isReworded || !solution) continue;
    const untruth = reader.falseHint?.(printed.replace(/^\d+ /, ""), puzzle, solution);
    if (untruth)
      throw new Fault("wrong-hint", `Page ${at.page}: ${at.name} is false: "${untruth}"`);
  }
  for (const reference of references) {
    await within({ name: "a page reference", page: reference.page }, () =>
      requireReference(reference, targets.get(reference.to), layout, pages),
    );
  }
}

/** A reader that gives no account may never have been tried on a lesson. */
async function readExamples(
  { name, reader, checker }: KnownKind,
  { examples }: Share,
  reading: Reading,
  options: ReadBackOptions,
): Promise<void> {
  for (const { puzzle, solution, drawings } of reader.accountForPuzzle ? examples : []) {
    const record = { kind: name, puzzle, solution } as PuzzleRecord;
    const page = drawings[0].rooms?.[0]?.page ?? 0;
    const verdict = options.isProved
      ? undefined
      : checkRecord(checkersOf([checker]), record, options);
    if (verdict && verdict.status !== "verified") {
      throw new Fault(
        "wrong-lesson",
        `Page ${page}: the example: ${verdict.detail}`,
        verdict.status,
      );
    }
    for (const drawing of drawings) {
      const at = { name: drawing.role === "puzzle" ? "the example" : "the example's answer", page };
      await within(at, () => readFigure(drawing, at, { ...reading, record }));
    }
  }
}
