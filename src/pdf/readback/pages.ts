/**
 * The pages of a file, by the numbers and in the coordinates that its layout gives. Pages may since
 * have been inserted, moved or scaled. What cannot be followed is undecided, and never refuted.
 */

import type { Layout, NumberLayout } from "../../book/layout.ts";
import { PLAIN_INKS } from "../../kit/ink.ts";
import { Illegible } from "../../kit/reader.ts";
import { Fault } from "./fault.ts";
import { falseGlyphFinder } from "./glyphs.ts";
import type { Marks } from "./marks.ts";
import type { OpenPdf } from "./pdf-marks.ts";
import {
  AS_PRINTED,
  type Landmark,
  pairsIn,
  putBack,
  type Register,
  registerOf,
  searchRegister,
} from "./register.ts";
import { type PrintedPage, printedPage } from "./scan.ts";

export type Pages = (page: number) => Promise<PrintedPage>;

/** A puzzle, its answer, their facing pages, its hint and the contents, with room to spare. */
const PAGES_KEPT = 8;
/** How many pages are followed that were inserted or removed at one place. */
const MOST_SKIPPED = 24;
/** The same, where the layout does not say how many pages there were. */
const MOST_SKIPPED_BLINDLY = 2;

/** Where a page of the layout now is. */
interface Whereabouts {
  readonly skipped: number;
  readonly register: Register;
}

export function pagesOf(file: OpenPdf, layout: Layout): Pages {
  const inks = { ...PLAIN_INKS, ...layout.inks };
  const landmarks = landmarksOf(layout);
  const falseGlyphIn = falseGlyphFinder();
  const added = layout.file && file.pageCount - layout.file.pages;
  const asFound = remembered(async (page) => printedPage(await file.marksOn(page), inks, page));
  let last: Whereabouts = { skipped: 0, register: AS_PRINTED };

  const locate = async (
    page: number,
    marks: readonly Landmark[],
  ): Promise<Whereabouts | undefined> => {
    const skips = skipsFrom(last.skipped, added).filter(
      (skipped) => page + skipped >= 1 && page + skipped <= file.pageCount,
    );
    const isSuspect = async (): Promise<boolean> =>
      skips[0] === last.skipped &&
      pairsIn((await asFound(page + skips[0])).runs, marks, last.register).length > 0;
    for (const skipped of skips) {
      const pairs = pairsIn((await asFound(page + skipped)).runs, marks, last.register);
      if (pairs.length === marks.length) return { skipped, register: registerOf(pairs) };
    }
    // Some of its numbers are in place, so the page is ours and the others are wrong.
    if (await isSuspect()) return last;
    for (const skipped of skips) {
      const register = searchRegister((await asFound(page + skipped)).runs, marks);
      if (register) return { skipped, register };
    }
    return undefined;
  };

  return remembered(async (page) => {
    const marks = landmarks.get(page) ?? [];
    const found = marks.length > 0 ? await locate(page, marks) : last;
    const { skipped, register } = found ?? last;
    last = { skipped, register };
    if (page + skipped > file.pageCount)
      throw new Illegible(`the file ends at page ${file.pageCount}`);
    if (!found && added !== undefined && added < 0) throw new Illegible("its page is missing");
    const printed = await asFound(Math.max(1, page + skipped));
    const cause = found
      ? undefined
      : (outlined(printed.marks) ?? moved(printed.marks, layout, marks, added));
    if (cause)
      throw new Fault(
        cause.rule,
        `Page ${page} cannot be read as it stands: ${cause.detail}`,
        "undecided",
      );
    const glyph = falseGlyphIn(printed.marks.glyphs);
    if (glyph) throw new Fault("false-glyph", `Page ${page}: its font ${glyph}.`);
    const isInPlace = register === AS_PRINTED && skipped === 0;
    return isInPlace ? printed : printedPage(putBack(printed.marks, register), inks, page);
  });
}

function landmarksOf({ figures, leaves = [] }: Layout): Map<number, Landmark[]> {
  const landmarks = new Map<number, Landmark[]>();
  const add = (number: number, box?: NumberLayout): void => {
    if (!box?.type) return;
    const mark = { number, left: box.x, ...box.type };
    if (!landmarks.get(box.page)?.push(mark)) landmarks.set(box.page, [mark]);
  };
  for (const { number, label } of figures) add(number, label);
  for (const [at, { folio }] of leaves.entries()) add(at + 1, folio);
  return landmarks;
}

/** How many pages may have come in before a page, the likeliest first. */
function skipsFrom(last: number, added: number | undefined): number[] {
  const [least, most] =
    added === undefined
      ? [0, last + MOST_SKIPPED_BLINDLY]
      : [Math.min(0, added), Math.max(0, added)];
  const near = Array.from({ length: MOST_SKIPPED }, (_, at) => [last + at + 1, last - at - 1]);
  return [...new Set([last, ...near.flat(), added ?? 0, 0])].filter(
    (it) => it >= least && it <= most,
  );
}

interface Cause {
  readonly rule: string;
  readonly detail: string;
}

const REMEDY = "Verify the file as it was printed.";

/** Asked of a page that should show a number. */
function outlined({ glyphs, painted }: Marks): Cause | undefined {
  if (glyphs.length > 0 || painted.length === 0) return undefined;
  const isPicture = painted.some(({ ink }) => Number.isNaN(ink));
  const what = isPicture
    ? "it has been turned into a picture"
    : "its fonts have been turned into outlines";
  return { rule: "no-text", detail: `${what}. ${REMEDY}` };
}

/** Why none of a page's numbers is found, unless it had only one, which may simply be wrong. */
function moved(
  { width, height }: Marks,
  { file }: Layout,
  marks: readonly Landmark[],
  added = 0,
): Cause | undefined {
  const because = (what: string): Cause => ({ rule: "page-moved", detail: `${what}. ${REMEDY}` });
  if (file && Math.hypot(width - file.width, height - file.height) > 2) {
    const [now, then] = [{ width, height }, file].map(
      (size) => `${Math.round(size.width)} x ${Math.round(size.height)}`,
    );
    return because(`it has been turned, stretched or imposed from ${then} points to ${now}`);
  }
  if (file && added > 0)
    return because(`the file has grown from ${file.pages} pages to ${file.pages + added}`);
  return marks.length > 1
    ? because("it has been turned, stretched or put in another order")
    : undefined;
}

function remembered(load: Pages): Pages {
  const recent = new Map<number, Promise<PrintedPage>>();
  return (page) => {
    const loading = recent.get(page) ?? load(page);
    // A map keeps the order of insertion, so its first page is the one unused for longest.
    recent.delete(page);
    recent.set(page, loading);
    if (recent.size > PAGES_KEPT) recent.delete([...recent.keys()][0]);
    return loading;
  };
}
