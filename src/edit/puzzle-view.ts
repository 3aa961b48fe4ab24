/** One puzzle, proved again as it is now worded. */

import { designOf } from "../book/design.ts";
import { checkOptionsFor } from "../io/sat-solver.ts";
import { UserError } from "../kit/errors.ts";
import { checkRecord } from "../proof/index.ts";
import type { Claim, StoredRecord } from "../proof/record.ts";
import type { Verdict } from "../proof/verdict.ts";
import { type KnownKind, kindNamed } from "../registry/catalogue.ts";
import { textsOf } from "../run/edits/texts.ts";
import type { OpenBook } from "./book.ts";
import { drawingSvg } from "./page-view.ts";
import type { PuzzleView } from "./protocol.ts";
import { uncluedWordsOf } from "./words.ts";

const PROVED: Readonly<Record<Claim, string>> = {
  unique: "It has exactly one solution.",
  solvable: "It has a solution.",
  unsolvable: "It has no solution, as it says.",
};
/** In points. It is about as wide as the panel that shows it. */
const ANSWER_ROOM = { width: 260, height: 300 };

export async function puzzleView(book: OpenBook, number: number): Promise<PuzzleView> {
  const record = book.records[number - 1];
  if (!record) throw new UserError(`there is no puzzle ${number}.`);
  const { catalogue } = book.config;
  const kind = kindNamed(catalogue, record.kind);
  const options = await checkOptionsFor(catalogue.checkers, [record.kind]);
  const verdict = checkRecord(catalogue.checkers, record, options);
  const originals = textsOf(book.originals[number - 1], kind);
  return {
    number,
    id: record.id,
    section: record.section ?? kind.page.title(book.config.book),
    grade: record.grade,
    verdict: { isProved: verdict.status === "verified", text: describe(verdict, record, kind) },
    answer: answerSvg(book, record, kind),
    texts: textsOf(record, kind).map((text) => ({
      ...text,
      original: originals.find(({ entry }) => entry === text.entry)?.text ?? "",
    })),
    words: uncluedWordsOf(book, number),
  };
}

function describe(verdict: Verdict, { claim }: StoredRecord, { page }: KnownKind): string {
  if (verdict.status !== "verified") return `It is ${verdict.status}: ${verdict.detail}`;
  if (page.hasClues)
    return "The grid, its numbers and its answers agree. The clues are yours to judge.";
  return page.drawAnswer ? PROVED[claim] : "It behaves as its caption says.";
}

function answerSvg(
  { press }: OpenBook,
  record: StoredRecord,
  { page }: KnownKind,
): string | undefined {
  const { puzzle, solution } = record;
  const design = designOf(press.editions[0], 0);
  for (const frame of [{ ...design.body, ...ANSWER_ROOM, mayContinue: false }, design.body]) {
    const fitted = solution && page.drawAnswer?.(puzzle, solution, frame);
    if (fitted?.status === "drawn") return drawingSvg(fitted.drawings[0], design);
  }
  return undefined;
}
