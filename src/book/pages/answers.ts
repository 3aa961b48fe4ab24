/** The answers. They run on from section to section in rows, and each page shares out what it has left. */

import { paragraph } from "../../kit/compose.ts";
import type { Drawing, Fitted } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import { ANSWERS_PER_PAGE } from "../edition.ts";
import { type BookPuzzle, hasAnswer, type Manuscript } from "../manuscript.ts";
import { answerFigure, answerLabel, answerLabelHeight, continuedLabel } from "./answer-labels.ts";
import {
  type Anchor,
  type Block,
  heightOf,
  type Item,
  type PageOf,
  type Part,
  shifted,
} from "./flow.ts";
import { countOf, drawingsOf, type Grid, type Slots, slotsOf } from "./grid.ts";
import { sectionOf } from "./labels.ts";
import type { Warn } from "./lessons.ts";
import { partTitle } from "./prose.ts";
import { anchorOf } from "./references.ts";
import { growthOf, matched, type Subject } from "./scale.ts";

/** The fullest first. */
const GRIDS: readonly Grid[] = [
  [3, 4],
  [3, 3],
  [2, 4],
  [2, 3],
  [3, 2],
  [2, 2],
  [1, 3],
  [3, 1],
  [1, 2],
  [2, 1],
  [1, 1],
];
export const MOST_ANSWERS_PER_PAGE = ANSWERS_PER_PAGE[0];
/** Points between answers. */
const GAP = 14;
/** In points: about two inches. An answer in a lower slot is legible, but looks mean. */
const LEAST_HEIGHT = 135;
/** On a page that is not full, a row grows by no more than this share. */
const MOST_STRETCH = 0.35;

interface Row {
  readonly entries: readonly BookPuzzle[];
  readonly slots: Slots;
  /** What it needs, with its label. */
  readonly height: number;
  /** 1 for the second drawing of an answer that continues. */
  readonly piece: number;
}

interface Setting {
  readonly design: Design;
  /** Set where the count is chosen, by the owner or to fill out a book. Each keeps its whole slot. */
  readonly perPage?: number;
  /** Whether labels name their section. */
  readonly isMixed: boolean;
}

export function answerParts(
  { entries, chapters }: Manuscript,
  mostPerPage: number,
  design: Design,
  warn: Warn,
): Part[] {
  const answered = entries.filter(hasAnswer);
  if (answered.length === 0) return [];
  const { say, body, spec } = design;
  const head = say("heading.answers");
  const title = partTitle(head, design, { name: "answers", bookmark: head });
  const asked = spec.edition.answersPerPage;
  const perPage = asked ?? (mostPerPage < MOST_ANSWERS_PER_PAGE ? mostPerPage : undefined);
  const setting = { design, perPage, isMixed: chapters.length > 1 };
  const roomOn = (page: number): number => body.height - (page === 0 ? heightOf(title) : 0);
  const pages = pagesOfRows(answered, roomOn, setting);
  if (asked && pages.flat().some(({ slots }) => countOf(slots) < asked)) {
    warn(`Some answers do not fit ${asked} to a page, and have more room.`);
  }
  const bookmarks = new Map(
    chapters.map(({ title, entries }, at): [BookPuzzle | undefined, Anchor] => [
      setting.isMixed ? entries.find(hasAnswer) : undefined,
      { name: `answers-${at}`, bookmark: title, isNested: true },
    ]),
  );
  const blocks = pages.flatMap((rows, page): Block[] => {
    if (rows.length === 0) return [];
    const starting = rows.flatMap((row) => (row.piece === 0 ? row.entries : []));
    const anchors = starting.flatMap((entry) => [
      { name: anchorOf("answer", entry) },
      ...(bookmarks.has(entry) ? [bookmarks.get(entry) as Anchor] : []),
    ]);
    const height = roomOn(page);
    return [{ height, anchors, items: (pageOf) => pageItems(rows, height, setting, pageOf) }];
  });
  return [{ head, blocks: [...title, ...blocks], isTitled: true }];
}

/** The first page is left empty where the first answer needs a whole one. */
function pagesOfRows(
  entries: readonly BookPuzzle[],
  roomOn: (page: number) => number,
  setting: Setting,
): Row[][] {
  const { design } = setting;
  const pages: Row[][] = [[]];
  let last: Row | undefined;
  for (let at = 0; at < entries.length; ) {
    const [page, room] = [pages[pages.length - 1], roomOn(pages.length - 1)];
    const next = entries.slice(at, at + GRIDS[0][0]);
    const wanted = rowOf(next, setting.perPage ? room : design.body.height, last, setting);
    const row = fittedRow(wanted, room - usedBy(page, GAP), setting);
    if (row) page.push(row);
    else if (page.length > 0 || room < design.body.height) {
      pages.push([]);
      continue;
    } else {
      const [first, ...more] = wholePageRows(next[0], design);
      page.push(first);
      pages.push(...more.map((rest) => [rest]));
    }
    last = row;
    at += row?.entries.length ?? 1;
  }
  return pages;
}

function usedBy(rows: readonly Row[], after = 0): number {
  return rows.reduce((sum, row, at) => sum + row.height + (at + 1 < rows.length ? GAP : after), 0);
}

/** As many of `next` as can share a row. Within a section answers never get smaller again. */
function rowOf(
  next: readonly BookPuzzle[],
  room: number,
  last: Row | undefined,
  setting: Setting,
): Row | undefined {
  const { design, perPage = Infinity } = setting;
  const isAlike = (entry: BookPuzzle): boolean =>
    entry.kind === next[0].kind && entry.record.section === next[0].record.section;
  const most = Math.min(perPage, last?.entries.every(isAlike) ? countOf(last.slots) : Infinity);
  for (const slots of slotsOf(GRIDS, { ...design.body, height: room }, GAP, design)) {
    const isMean = !setting.perPage && slots.rows > 1 && slots.height < LEAST_HEIGHT;
    const row =
      !isMean && countOf(slots) <= most && rowIn(next.slice(0, slots.columns), slots, setting);
    if (row) return row;
  }
  return undefined;
}

function rowIn(entries: readonly BookPuzzle[], slots: Slots, setting: Setting): Row | undefined {
  const { design, perPage } = setting;
  const isLastResort =
    countOf(slots) === 1 && (perPage || slots.height >= design.body.height * 0.8);
  const mayBeTight = design.spec.edition.answersPerPage !== undefined || isLastResort;
  let tallest = 0;
  for (const entry of entries) {
    const { draw, frame } = subjectOf(entry, slots, design);
    const fitted = draw(frame);
    if (fitted.status !== "drawn" || !(fitted.isRoomy || mayBeTight)) return undefined;
    tallest = Math.max(tallest, fitted.drawings[0].height);
  }
  const height = perPage ? slots.height : answerLabelHeight(design) + tallest;
  return { entries, slots, height, piece: 0 };
}

/** The row in what is left of its page, a little smaller if that keeps it roomy. */
function fittedRow(row: Row | undefined, left: number, setting: Setting): Row | undefined {
  if (!row || row.height <= left + 0.01) return row;
  if (setting.perPage || left < Math.max(LEAST_HEIGHT * 0.8, row.height * 0.55)) return undefined;
  return rowIn(row.entries, { ...row.slots, height: left }, setting);
}

function wholePageRows(entry: BookPuzzle, design: Design): Row[] {
  const [slots] = slotsOf([[1, 1]], design.body, GAP, design);
  return wholePageDrawings(entry, slots, design).map((_, piece) => ({
    entries: [entry],
    slots,
    height: slots.height,
    piece,
  }));
}

function wholePageDrawings(entry: BookPuzzle, slots: Slots, design: Design): readonly Drawing[] {
  const { draw, frame } = subjectOf(entry, slots, design);
  return drawingsOf(entry, draw({ ...frame, mayContinue: true }), design);
}

function subjectOf({ kind, record }: BookPuzzle, slots: Slots, design: Design): Subject {
  const { body, type, say } = design;
  const height = slots.height - answerLabelHeight(design);
  return {
    frame: { ...body, width: slots.width, height, typeSize: type.small, mayContinue: false },
    draw(frame): Fitted {
      const { puzzle, solution } = record;
      const answer = solution && kind.page.drawAnswer?.(puzzle, solution, frame);
      if (answer) return answer;
      const drawings = [paragraph(say("answer.none"), frame, { size: type.small })];
      return { status: "drawn", drawings, isRoomy: true };
    },
  };
}

function pageItems(rows: readonly Row[], room: number, setting: Setting, pageOf: PageOf): Item[] {
  const used = usedBy(rows);
  const stretch = setting.perPage ? 0 : Math.min(MOST_STRETCH, (room - used) / used);
  const drawn = rows.map((row) => rowItems(row, row.height * (1 + stretch), setting, pageOf));
  const heights = drawn.map((items, at) =>
    setting.perPage
      ? rows[at].height
      : Math.max(...items.map(({ y, drawing }) => y + drawing.height)),
  );
  const spare = room - heights.reduce((sum, height) => sum + height, 0);
  const gap = setting.perPage ? GAP : Math.min(3 * GAP, spare / Math.max(1, rows.length - 1));
  let y = 0;
  return drawn.flatMap((items, at) => {
    y += heights[at] + gap;
    return shifted(items, 0, y - heights[at] - gap);
  });
}

function rowItems(row: Row, height: number, { design, isMixed }: Setting, pageOf: PageOf): Item[] {
  const { entries, slots, piece } = row;
  const { width } = slots;
  const top = answerLabelHeight(design);
  return entries.flatMap((entry, column) => {
    const section = isMixed ? sectionOf(entry, design) : undefined;
    const label =
      piece === 0
        ? answerLabel(entry, { width, section }, design, pageOf)
        : continuedLabel(entry, width, design.type.text, design);
    const drawing =
      grown(entry, row, height, design) ?? wholePageDrawings(entry, slots, design)[piece];
    const x = (width - drawing.width) / 2;
    const room = { x: -x, y: 0, width, height: drawing.height + GAP / 4 };
    const answer = { drawing, x, y: top, room, figure: answerFigure(entry) };
    return shifted([...label, answer], column * (width + GAP), 0);
  });
}

/** Nothing for an answer that needs two pages. */
function grown(
  entry: BookPuzzle,
  { slots }: Row,
  height: number,
  design: Design,
): Drawing | undefined {
  const subject = subjectOf(entry, { ...slots, height }, design);
  const fitted = subject.draw(subject.frame);
  if (fitted.status !== "drawn") return undefined;
  const [drawing] = fitted.drawings;
  const isSmall = drawing.width < 0.85 * slots.width && entry.record.solution !== undefined;
  const growth = isSmall ? growthOf(subject, drawing.height) : 1;
  return growth > 1 ? matched(subject, growth, () => []) : drawing;
}
