/** An edition's loose sheets: the separate answer key, and each pupil's own puzzles. */

import { type Design, designOf } from "../design.ts";
import { PER_PAGE } from "../edition.ts";
import type { BookPuzzle, Chapter, Manuscript } from "../manuscript.ts";
import { keySpecification, looseSheets, type Specification } from "../specification.ts";
import { BOOK_TEXT } from "../text/index.ts";
import { answerParts, MOST_ANSWERS_PER_PAGE } from "./answers.ts";
import { type Block, bind, fixedBlock, heightOf, type Part } from "./flow.ts";
import type { Arrangement } from "./grid.ts";
import { ruleBlocks, unheard } from "./lessons.ts";
import { openerPart } from "./openers.ts";
import { lineBlocks, partTitle } from "./prose.ts";
import { arrangePuzzles, isRoomyOnOnePage, pagefulsOf, puzzleParts } from "./puzzles.ts";
import type { Volume } from "./volume.ts";

interface Hand {
  /** The pupil's name, or the number of the sheet. */
  readonly label: string;
  readonly name?: string;
  /** Per section. */
  readonly entries: readonly (readonly BookPuzzle[])[];
}

/** How a pupil learns the rules of a section. */
interface Briefing {
  readonly opener?: Part;
  readonly rules?: readonly Block[];
  /** The design with the room that is left for the puzzles. */
  readonly rest: Design;
}

/** Of a sheet's height. */
const MOST_RULES_SHARE = 0.25;

function shareOf({ entries }: Chapter, pupils: number, { edition }: Specification): number {
  const equalShare = Math.max(1, Math.floor(entries.length / pupils));
  return Math.min(entries.length, edition.perPupil ?? equalShare);
}

/** Deals each section round like cards, so that every pupil gets a like part of its ramp. */
function deal({ chapters }: Manuscript, spec: Specification): Hand[] {
  const { pupils = [] } = spec.edition;
  const names = typeof pupils === "number" ? Array<undefined>(pupils).fill(undefined) : pupils;
  return names.map((name, pupil) => ({
    name,
    label: name ?? BOOK_TEXT.in(spec.book)("label.sheet", { number: pupil + 1 }),
    entries: chapters.map((chapter) => {
      const { length } = chapter.entries;
      const share = shareOf(chapter, names.length, spec);
      // Where the section runs out, a shorter stride keeps one pupil's puzzles distinct.
      const stride = Math.min(names.length, Math.floor(length / share));
      return Array.from({ length: share }, (_, round) => (pupil + round * stride) % length)
        .sort((a, b) => a - b)
        .map((at) => chapter.entries[at]);
    }),
  }));
}

export function planPupilSheets(manuscript: Manuscript, spec: Specification): Volume | undefined {
  const hands = deal(manuscript, spec);
  if (hands.length === 0) return undefined;
  const design = designOf({ ...looseSheets(spec), hasNameLine: true }, 0);
  const briefings = manuscript.chapters.map((chapter) =>
    briefingOf({ ...chapter, recalls: undefined }, design),
  );
  const parts = hands.flatMap(({ label, name, entries }) =>
    entries.flatMap((dealt, at) => {
      const { title } = manuscript.chapters[at];
      const { opener, rules, rest } = briefings[at];
      const heading = { head: name ? title : `${label} · ${title}`, pupil: name };
      const pagefuls = pagefulsOf(dealt, arrangeHand(dealt, rest));
      const sheets = puzzleParts(
        pagefuls.map((it) => ({ ...it, above: rules })),
        heading,
        rest,
      );
      return opener ? [opener, ...sheets] : sheets;
    }),
  );
  const notes = manuscript.chapters.flatMap((chapter) => {
    const [needed, { length }] = [
      shareOf(chapter, hands.length, spec) * hands.length,
      chapter.entries,
    ];
    if (needed <= length) return [];
    return `Some pupils share puzzles of "${chapter.title}". It has ${length}; ${needed} would do.`;
  });
  const pages = bind(parts, design.body.height);
  return { title: manuscript.title, design, pages, pageOf: () => undefined, complete: [], notes };
}

/** Short rules stand on every sheet. Where they would crowd a puzzle, the lesson comes first. */
function briefingOf(chapter: Chapter, design: Design): Briefing {
  const { body, type } = design;
  const rules = [...ruleBlocks(chapter, design), fixedBlock(type.text, [])];
  const height = heightOf(rules) + (rules[0].gap ?? 0);
  const rest = { ...design, body: { ...body, height: body.height - height } };
  const isShort = height <= body.height * MOST_RULES_SHARE;
  if (isShort && chapter.entries.every((entry) => isRoomyOnOnePage(entry, rest))) {
    return { rules, rest };
  }
  return { opener: openerPart(chapter, design, unheard), rest: design };
}

/** A pupil with fewer puzzles than `perPage` gets them larger. */
function arrangeHand(dealt: readonly BookPuzzle[], design: Design): Arrangement {
  const { edition } = design.spec;
  const enough = PER_PAGE.findLast((count) => count >= dealt.length) ?? Infinity;
  const perPage = edition.perPage && Math.min(edition.perPage, enough);
  const spec = { ...design.spec, edition: { ...edition, perPage } };
  return arrangePuzzles(dealt, Infinity, { ...design, spec });
}

/** Its page references lead to the puzzles of `main`. */
export function planKey(manuscript: Manuscript, main: Volume): Volume | undefined {
  const { spec } = main.design;
  const design = designOf(keySpecification(spec), 0);
  const answers = answerParts(manuscript, MOST_ANSWERS_PER_PAGE, design, unheard);
  if (answers.length === 0) return undefined;
  const pages = bind(
    [...answers, ...registerParts(deal(manuscript, spec), design)],
    design.body.height,
  );
  return { ...main, design, pages, complete: ["answer"], notes: [] };
}

function registerParts(hands: readonly Hand[], design: Design): Part[] {
  if (hands.length === 0) return [];
  const { say, type, body } = design;
  const lines = hands.flatMap(({ label, entries }) => {
    const numbers = entries.flat().map(({ number }) => number);
    return lineBlocks(`${label}: ${numbers.join(", ")}`, { size: type.text }, body, { gap: 3 });
  });
  const title = partTitle(say("heading.dealt"), design, { name: "dealt" });
  return [{ head: say("heading.dealt"), blocks: [...title, ...lines], isTitled: true }];
}
