/** `verify` for a finished PDF: reads it back, against what it carries and what lies beside it. */

import { isDeepStrictEqual } from "node:util";
import { nameOf } from "../io/files.ts";
import type { Effort } from "../io/sat-solver.ts";
import type { ReadBack } from "../pdf/readback/index.ts";
import type { Verdict } from "../proof/verdict.ts";
import { type Catalogue, loadKinds } from "../registry/catalogue.ts";
import { onThreads } from "../run/read-back.ts";
import { type Papers, papersOf } from "./book-papers.ts";
import { faultIn, type SubmittedBook } from "./submissions.ts";
import type { Outcome } from "./verify.ts";

export interface BookOptions extends Effort {
  /** The layout file of a PDF that carries none, and has been renamed or moved. */
  readonly layout?: string;
}

export async function* verifyBook(
  catalogue: Catalogue,
  book: SubmittedBook,
  { steps, conflicts, layout: layoutFile }: BookOptions,
  workers?: number,
): AsyncGenerator<Outcome> {
  const file = nameOf(book.file);
  try {
    const papers = await papersOf(catalogue, book, layoutFile);
    const { layout, records } = papers;
    const loaded = await loadKinds(catalogue, [...new Set(records.map(({ kind }) => kind))]);
    const whole = { pdf: book.pdf, layout, records, steps, conflicts };
    for await (const result of onThreads(workers)(loaded, whole)) {
      const { number, record } = result;
      const id = record.id ?? `puzzle-${number}`;
      const verdict = verdictOn(result, papers);
      yield { type: "verdict", id, kind: record.kind, verdict, place: { file }, record };
    }
  } catch (error) {
    yield faultIn(file, error);
  }
}

function verdictOn({ number, record, verdict }: ReadBack, { carried, records }: Papers): Verdict {
  if (verdict.status === "refuted" && verdict.rule === "missing-solution" && records === carried) {
    const detail = `Puzzle ${number} is printed as its record says, but only its answer can prove it, and this PDF holds none. Verify it beside its records.`;
    return { status: "undecided", rule: "no-answers", detail };
  }
  if (verdict.status !== "verified" || !carried) return verdict;
  const { puzzle, solution = record.solution } = carried[number - 1] ?? {};
  if (isDeepStrictEqual([puzzle, solution], [record.puzzle, record.solution])) return verdict;
  const detail = `The PDF carries another puzzle ${number} than the records beside it. Print it again.`;
  return { status: "refuted", rule: "records-differ", detail };
}
