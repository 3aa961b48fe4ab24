/**
 * Proves a book again from the finished PDF. Each puzzle and answer is rebuilt from the marks on its
 * page, compared with the record that its printed number names, and given to the checker.
 */

import type { FigureLayout, Layout } from "../../book/layout.ts";
import { type Inks, PLAIN_INKS } from "../../kit/ink.ts";
import { type Figure, Illegible, type Reader, type Scan } from "../../kit/reader.ts";
import { checkersOf } from "../../proof/checker.ts";
import type { CheckOptions } from "../../proof/index.ts";
import { checkRecord } from "../../proof/index.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import type { Verdict } from "../../proof/verdict.ts";
import { type KnownKind, kindNamed, type LoadedCatalogue } from "../../registry/catalogue.ts";
import { firstDifference } from "./difference.ts";
import { type OpenPdf, openPdf } from "./pdf-marks.ts";
import { inRegister } from "./register.ts";
import { type PageScanner, scannerOf } from "./scan.ts";

/** A puzzle, its answer and their facing pages, with room to spare. */
const PAGES_KEPT = 6;

export interface ReadBack {
  /** The record's place in the book, from 1. */
  readonly number: number;
  readonly record: PuzzleRecord;
  readonly verdict: Verdict;
}

/** One result for each record that the file holds or should hold, in the order of `records`. */
export async function* readBack(
  catalogue: LoadedCatalogue,
  pdf: Uint8Array,
  layout: Layout,
  records: readonly PuzzleRecord[],
  options: CheckOptions = {},
): AsyncGenerator<ReadBack> {
  const figuresByNumber = records.map((): FigureLayout[] => []);
  for (const figure of layout.figures) figuresByNumber[figure.number - 1].push(figure);
  const file = await openPdf(pdf);
  try {
    const pages = pagesOf(file, { ...PLAIN_INKS, ...layout.inks });
    for (const [index, record] of records.entries()) {
      const figures = figuresByNumber[index];
      if (figures.length === 0 && layout.complete.length === 0) continue;
      const kind = kindNamed(catalogue, record.kind);
      const verdict =
        findMissing(kind.reader, record, index + 1, figures, layout) ??
        (await reprove(kind, record, figures, pages, layout.text, options));
      yield { number: index + 1, record, verdict };
    }
  } finally {
    await file.close();
  }
}

function findMissing(
  reader: Reader,
  record: PuzzleRecord,
  number: number,
  figures: readonly FigureLayout[],
  { complete }: Layout,
): Verdict | undefined {
  const hasAnswer = reader.readAnswer && record.claim !== "unsolvable";
  const missing = complete.find(
    (role) => (role === "puzzle" || hasAnswer) && !figures.some((figure) => figure.role === role),
  );
  return missing && refuted("not-printed", `The book has no ${missing} ${number}.`);
}

async function reprove(
  { reader, checker }: KnownKind,
  record: PuzzleRecord,
  figures: readonly FigureLayout[],
  pages: Pages,
  replacements: Layout["text"],
  options: CheckOptions,
): Promise<Verdict> {
  const { puzzle, solution } = record;
  const shown = {
    puzzle: reader.shown?.(puzzle) ?? puzzle,
    answer: solution && (reader.shownAnswer?.(puzzle, solution) ?? solution),
  };
  const printed: Record<FigureLayout["role"], object | undefined> = { ...shown };
  let where = "";
  for (const layout of figures) {
    const { role, number, label } = layout;
    where = `Page ${label.page}: ${role} ${number}`;
    try {
      const printedNumber = (await pages(label.page))(label).texts.find(({ text }) =>
        /\d/.test(text),
      );
      const found = printedNumber?.text.match(/\d+/)?.[0];
      if (!printedNumber || found !== String(number)) {
        return refuted(
          "wrong-number",
          `${where} ${found ? `is numbered ${found}` : "has no number"}.`,
        );
      }
      const figure = await figureOf(inRegister(layout, printedNumber), pages);
      const read =
        role === "puzzle"
          ? reader.readPuzzle(figure, replacements)
          : reader.readAnswer?.(figure, shown.puzzle, replacements);
      const stored = shown[role];
      const difference = read && stored && firstDifference(read, stored);
      if (difference) return refuted(`${role}-differs`, `${where} differs: ${difference}.`);
      printed[role] = read ? { ...stored, ...read } : stored;
    } catch (error) {
      if (!(error instanceof Illegible)) throw error;
      return refuted("illegible", `${where} cannot be read: ${error.message.replace(/\.$/, "")}.`);
    }
  }
  const verdict = checkRecord(
    checkersOf([checker]),
    { ...record, puzzle: printed.puzzle, solution: printed.answer },
    options,
  );
  return verdict.status === "verified"
    ? verdict
    : { ...verdict, detail: `${where}: ${verdict.detail}` };
}

async function figureOf(regions: FigureLayout["regions"], pages: Pages): Promise<Figure> {
  const scans = new Map<string, Scan[]>();
  for (const region of regions) {
    const scan = (await pages(region.page))(region, region.unit);
    scans.set(region.name, [...(scans.get(region.name) ?? []), scan]);
  }
  return (name) => scans.get(name) ?? [];
}

type Pages = (page: number) => Promise<PageScanner>;

function pagesOf(file: OpenPdf, inks: Inks): Pages {
  const recent = new Map<number, PageScanner>();
  return async (page) => {
    if (page > file.pageCount) throw new Illegible(`the file ends at page ${file.pageCount}`);
    const scanner = recent.get(page) ?? scannerOf(await file.marksOn(page), inks);
    // A map keeps the order of insertion, so its first page is the one unused for longest.
    recent.delete(page);
    recent.set(page, scanner);
    if (recent.size > PAGES_KEPT) recent.delete([...recent.keys()][0]);
    return scanner;
  };
}

function refuted(rule: string, detail: string): Verdict {
  return { status: "refuted", rule, detail };
}
