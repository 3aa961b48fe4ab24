/** What the page needs to leaf through one PDF of a book. */

import { pageNumbers } from "../book/pages/flow.ts";
import { anchorOf } from "../book/pages/references.ts";
import { describeSize, parseTrim } from "../book/trim.ts";
import type { Size } from "../kit/drawing.ts";
import { UserError } from "../kit/errors.ts";
import { coverView, pageView, sheetOf } from "./page-view.ts";
import type { EditionPreview, Preview } from "./preview.ts";
import type { BookView, PageView } from "./protocol.ts";
import { settingsOf } from "./settings.ts";
import { sentence } from "./wording.ts";
import { blockingSections } from "./words.ts";

export function bookView(preview: Preview, asked?: string): BookView {
  const { book, editions } = preview;
  const { edition, file } = preview.find(asked);
  const { plan, spec } = edition;
  const planned = plan instanceof UserError ? undefined : plan;
  const volume = planned?.volumes.get(file);
  const { width, height } = sheetOf(volume?.design.spec ?? spec, 0);
  const pageOf = pageNumbers(volume?.pages ?? []);
  return {
    title: planned?.manuscript.title ?? book.press.book.title ?? "",
    pdfs: editions.flatMap((each) =>
      each.files.map((name) => ({ file: name, label: labelOf(each, name) })),
    ),
    pdf: {
      file,
      fault: plan instanceof UserError ? sentence(plan.reason) : undefined,
      pages: volume?.pages.length ?? 0,
      sheet: { width, height },
      hasSpreads: volume?.design.spec.isTwoSided ?? false,
      hasCover: spec.cover !== undefined && volume !== undefined && volume === planned?.main,
    },
    puzzles: (planned?.manuscript.chapters ?? []).flatMap(({ title, entries }) =>
      entries.map((entry) => ({
        number: entry.number,
        id: entry.record.id,
        name: entry.record.title ?? title,
        page: pageOf(anchorOf("puzzle", entry)),
        answerPage: pageOf(anchorOf("answer", entry)),
      })),
    ),
    settings: settingsOf(book, book.press.editions.indexOf(spec)),
    hasWords: blockingSections(book).length > 0,
  };
}

function labelOf({ spec, files }: EditionPreview, file: string): string {
  return file === files[0] ? `${file} · ${paperName(spec.trim)}` : file;
}

/** Nobody knows A4 by its inches. Half a sheet of it is a little wider than A5. */
function paperName(trim: Size): string {
  const isNear = ({ width, height }: Size = { width: 0, height: 0 }): boolean =>
    Math.hypot(width - trim.width, height - trim.height) < 2;
  return ["A4", "A5"].find((name) => isNear(parseTrim(name))) ?? describeSize(trim);
}

/** Page 0 is the cover. */
export function viewOfPage(preview: Preview, asked: string | undefined, page: number): PageView {
  const { edition, file } = preview.find(asked);
  const { plan } = edition;
  if (plan instanceof UserError) throw plan;
  const cover = page === 0 && plan.cover();
  if (cover) return coverView(cover);
  const volume = plan.volumes.get(file);
  if (!volume?.pages[page - 1]) throw new UserError(`there is no page ${page}.`);
  return pageView(volume, page - 1);
}
