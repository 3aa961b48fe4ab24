/** What kriss-kross and free-form crosswords share in their params: how many words, in what box. */

import { z } from "zod";
import type { Frame } from "../../../../kit/drawing.ts";
import { UserError } from "../../../../kit/errors.ts";
import type { Slot } from "../../../../kit/kind.ts";
import { choice, wholeNumber } from "../../../../kit/params.ts";
import { counted } from "../../../../kit/plural.ts";
import type { WordEntry } from "../../../../kit/supplies.ts";
import type { Demands } from "../../../../proof/demands.ts";
import type { Grade } from "../../../../proof/record.ts";
import type { Deal } from "../../../../words/deal.ts";
import { isBundled } from "../../../../words/vocabulary.ts";
import { lengthOf } from "../../model/slots.ts";
import { pageBox, pagesFor } from "../room.ts";
import type { Extent } from "./layout.ts";
import { movesFor } from "./search.ts";
import { fitsIn } from "./word-set.ts";

/** A full A4 page holds about 130 words. */
const MOST_WORDS = 250;
const MOST_SIDE = 100;
/** With no `use`, a longer list is taken for a library to draw from. */
const LONGEST_WHOLE_LIST = 100;
/** How many words are drawn from a library, where the page has room. */
const USUAL_WORDS = { easy: 16, medium: 22, hard: 28, any: 22, least: 8, tiny: 3 };
/** A share of a page that holds fewer cells a side gets these, as a book can put fewer on a page. */
const LEAST_SIDE = 10;
const EFFORT = { wholeList: 45, graded: 4, drawn: 2 };
/** A whole list of so many words is slow to find its crossings, but its moves are quick. */
const SHORT_LIST = { least: 15, most: 25, effort: 100 };
/**
 * Letters of the words for each cell of the box: where any list fits, where a few short words do,
 * what a quick search reaches, what a long one does, and what none will.
 */
const FILLING = { loose: 0.22, cramped: 0.4, quick: 0.5, long: 0.55, beyondReach: 0.7 };
/** So many words find crossings enough in an open box, but unlike a few never fill one solid. */
const MANY_WORDS = 40;
/** Letters for each cell, well past what so many words reach. A search is slow to show it. */
const OVERFULL = 0.9;
/** How often one attempt may exchange words. A slot is always dealt the same, so no seed would help. */
export const MOST_EXCHANGES = 3;
/** A move's time goes by the number of words and so many more. */
const MOVE_OVERHEAD = 40;
/** In moves times that sum. */
const WORK_OF_PATIENCE = 45_000_000;

export const useParam = z
  .union([choice(["all"]), wholeNumber(1, MOST_WORDS)], {
    error: `must be "all", or a whole number from 1 to ${MOST_WORDS}`,
  })
  .optional();

export const sideParam = wholeNumber(2, MOST_SIDE).optional();

export const effortParam = wholeNumber(1, 100)
  .optional()
  .describe(
    `how long to search for a tight free-form grid; default ${EFFORT.wholeList} for a whole list (${SHORT_LIST.effort} for a short one), else ${EFFORT.drawn}, or ${EFFORT.graded} for a graded kriss-kross`,
  );

interface Asked extends Partial<Extent> {
  readonly words: string;
  readonly use?: "all" | number;
  readonly effort?: number;
  readonly grade?: Grade;
}

export interface FreeformPlan extends Deal, Partial<Extent> {
  readonly isWholeList: boolean;
  /** How many the words of one puzzle have, on average. */
  readonly letters: number;
  /** The cells of pencil size that the page holds. */
  readonly page: Extent;
  readonly effort: number;
}

export function planFreeform(
  asked: Asked,
  entries: readonly WordEntry[],
  slot: Slot,
  isClued: boolean,
): FreeformPlan {
  const meanLength = entries.reduce((sum, { word }) => sum + word.length, 0) / entries.length;
  const clueLength = entries.reduce((sum, { clue = "" }) => sum + clue.length, 0) / entries.length;
  const pagesPerWord = pagesFor(
    { cells: meanLength / FILLING.quick, entries: 1, isClued, clueLength },
    slot.page,
  );
  const grade = asked.grade ?? "any";
  // A small page scales every grade's count alike, so that they still differ.
  const scale = Math.min(1, 1 / (pagesPerWord * USUAL_WORDS.hard));
  const limit = slot.page.mayContinue ? pageBox(slot.page, isClued, "least") : undefined;
  const held =
    limit &&
    Math.min(2 / pagesPerWord, (limit.width * limit.height * FILLING.cramped) / meanLength);
  const least = Math.max(
    USUAL_WORDS.tiny,
    Math.floor(Math.min(USUAL_WORDS.least, held ?? Infinity)),
  );
  const usual = Math.max(least, Math.floor(USUAL_WORDS[grade] * scale));
  const boxed =
    ((asked.width ?? MOST_SIDE) * (asked.height ?? MOST_SIDE) * FILLING.quick) / meanLength;
  const count = wordCount(asked, entries.length, Math.max(2, Math.min(usual, Math.floor(boxed))));
  const letters = Math.round(count * meanLength);
  refuseOverfull(asked, count, letters);
  const page = pageBox(slot.page, isClued, "pencil");
  const side = (key: keyof Extent): number =>
    Math.max(page[key], Math.min(LEAST_SIDE, limit?.[key] ?? LEAST_SIDE));
  const isWholeList = count === entries.length;
  // A crossword's grade lies in its words, but a kriss-kross's must be searched for.
  const isGraded = asked.grade !== undefined && !isClued;
  return {
    count,
    isWholeList,
    letters,
    index: slot.index,
    sectionSeed: slot.sectionSeed,
    width: asked.width,
    height: asked.height,
    page: { width: side("width"), height: side("height") },
    effort: asked.effort ?? usualEffort(count, isWholeList, isGraded),
  };
}

function usualEffort(count: number, isWholeList: boolean, isGraded: boolean): number {
  if (!isWholeList) return isGraded ? EFFORT.graded : EFFORT.drawn;
  const isShort = count >= SHORT_LIST.least && count <= SHORT_LIST.most;
  return isShort && !isGraded ? SHORT_LIST.effort : EFFORT.wholeList;
}

function refuseOverfull({ width, height }: Asked, count: number, letters: number): void {
  if (!width || !height || count < MANY_WORDS) return;
  if (letters <= OVERFULL * width * height) return;
  const side = Math.ceil(Math.sqrt(letters / FILLING.quick));
  const reason = `${count} words cannot be laid out in a box of ${width} x ${height}. Raise width and height to about ${side}, or lower use.`;
  throw new UserError(reason, { key: "width" });
}

function wordCount({ words, use }: Asked, available: number, usual: number): number {
  const isLibrary = isBundled(words) || available > LONGEST_WHOLE_LIST;
  const count =
    use === "all" ? available : (use ?? (isLibrary ? Math.min(usual, available) : available));
  const has = `${words} has ${counted(available, "usable word")}`;
  const refuse = (key: string, reason: string): never => {
    throw new UserError(reason, { key });
  };
  if (available < 2) refuse("words", `${has}, and a grid needs two. Add more.`);
  if (count < 2) refuse("use", "a grid needs two words. Raise it.");
  if (count > available) refuse("use", `${has}, fewer than ${count}. Lower it, or add words.`);
  if (count > MOST_WORDS)
    refuse("use", `${has}, and a puzzle takes at most ${MOST_WORDS}. Give a number.`);
  return count;
}

/** About three seconds' worth, at the usual effort. An attempt that may exchange words searches anew. */
export function freeformPatience(plan: FreeformPlan & Pick<Asked, "grade">): number | undefined {
  const { count, effort, isWholeList, width, height, grade } = plan;
  if (count >= MANY_WORDS && !width && !height && !grade) return undefined;
  const searches = isWholeList ? 1 : 1 + MOST_EXCHANGES;
  const work = searches * effort * movesFor(count) * (count + MOVE_OVERHEAD);
  return Math.max(1, Math.round(WORK_OF_PATIENCE / work));
}

export function freeformMisfit(
  plan: FreeformPlan,
  page: Frame,
  isClued: boolean,
): string | undefined {
  const { width, height } = pageBox(page, isClued, "least");
  if (plan.letters <= width * height * FILLING.beyondReach) return undefined;
  return `${plan.count} words need more than the ${width} x ${height} cells that the page holds. Lower use.`;
}

/** Words may be exchanged, but never dropped. The grid is cropped, so its box only bounds it. */
export function freeformTraits({ count, width, height }: FreeformPlan): Demands["traits"] {
  return {
    words: count,
    width: { most: width ?? MOST_SIDE },
    height: { most: height ?? MOST_SIDE },
    padded: false,
  };
}

/** The words that may be drawn: those no longer than the user's box or, where that is open, the page. */
export function drawable(words: readonly string[], plan: FreeformPlan): string[] {
  // A word that spans the page would leave the list no room, unless the user has asked for that.
  const usual = Math.min(plan.page.width, plan.page.height);
  const box = { width: plan.width ?? usual, height: plan.height ?? usual };
  const fitting = words.filter((word) => fitsIn(box, word));
  return fitting.length >= plan.count ? fitting : [...words];
}

export function isRoomy({ width, height }: Extent, words: readonly string[]): boolean {
  const longest = Math.max(...words.map(lengthOf));
  return (
    Math.min(width, height) >= longest && width * height * FILLING.loose >= lengthOf(words.join(""))
  );
}

/**
 * The box that the search starts in. It keeps to the page unless the words need more: such a puzzle
 * is still of use as a record, and a book refuses it by itself.
 */
export function openingBox(words: readonly string[], plan: FreeformPlan): Extent {
  const letters = lengthOf(words.join(""));
  const longest = Math.max(...words.map(lengthOf));
  const area = letters / FILLING.loose;
  const sideBeside = (other = Math.sqrt(area)): number =>
    Math.min(MOST_SIDE, Math.ceil(Math.max(area / other, longest + 3)));
  const open = {
    width: plan.width ?? sideBeside(plan.height),
    height: plan.height ?? sideBeside(plan.width),
  };
  const width = plan.width ?? Math.min(open.width, plan.page.width);
  const height = plan.height ?? Math.min(open.height, plan.page.height);
  const isEnough = width * height * FILLING.long >= letters && Math.max(width, height) >= longest;
  return isEnough ? { width, height } : open;
}
