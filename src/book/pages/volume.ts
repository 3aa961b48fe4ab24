/** An edition's main file, planned so that its page count and its gutter agree. */

import type { Box } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import { type Design, designOf } from "../design.ts";
import { PER_PAGE } from "../edition.ts";
import type { Layout } from "../layout.ts";
import type { Manuscript } from "../manuscript.ts";
import { ownerParts } from "../owner-pages/parts.ts";
import type { Specification } from "../specification.ts";
import { answerParts, MOST_ANSWERS_PER_PAGE } from "./answers.ts";
import {
  bind,
  type Item,
  isRightHand,
  type Page,
  type PageOf,
  type Part,
  pageNumbers,
  shifted,
} from "./flow.ts";
import { FRONT_PAGES, frontParts } from "./front.ts";
import { hintParts } from "./hints.ts";
import { creditParts, imprintBlocks } from "./imprint.ts";
import { backgroundParts } from "./lessons.ts";
import { BLANK_PAGE, notesPage, runningHead } from "./running-head.ts";
import { sectionParts } from "./section.ts";

/** One PDF, planned but not yet drawn. */
export interface Volume {
  readonly title: string;
  readonly design: Design;
  readonly pages: readonly Page[];
  readonly pageOf: PageOf;
  readonly complete: Layout["complete"];
  /** What the user should know of the choices made. */
  readonly notes: readonly string[];
}

/** The most puzzles and the most answers on a page. */
type Density = readonly [puzzles: number, answers: number];

/** A book that is too short for its printer is spread out by these steps. */
const DENSITIES: readonly Density[] = [
  ...PER_PAGE.map((puzzles): Density => [puzzles, MOST_ANSWERS_PER_PAGE]),
  ...[4, 2, 1].map((answers): Density => [1, answers]),
];

/** Pages for notes that bring a book up to its printer's least. Buyers resent more than a few. */
export const NOTES_PAGES = { few: 4, most: 8 };
/** A stapler gets through about 15 sheets. */
const MOST_STAPLED_PAGES = 60;

export function planVolume(manuscript: Manuscript, spec: Specification): Volume {
  let volume = withGutter(manuscript, spec, DENSITIES[0]);
  const natural = volume.pages.length;
  const missing = (): number => spec.leastPages - volume.pages.length;
  for (const density of DENSITIES.slice(1)) {
    if (missing() > NOTES_PAGES.few) volume = withGutter(manuscript, spec, density);
  }
  if (missing() > NOTES_PAGES.most) throw tooShort(volume.pages.length, spec);
  const pages = padded(volume.pages, volume.design);
  if (pages.length > spec.mostPages) throw tooLong(`has ${pages.length}`, spec);
  const notes = [...volume.notes];
  if (natural < spec.leastPages) {
    notes.push(
      `${spec.house?.label} needs ${spec.leastPages} pages and the book had ${natural}, so it ` +
        "was filled out with larger drawings or pages for notes. More puzzles would avoid that.",
    );
  }
  if (spec.sheet && pages.length > MOST_STAPLED_PAGES) {
    notes.push(`${pages.length / 4} sheets are hard to fold and staple. Consider two booklets.`);
  }
  return { ...volume, pages, notes };
}

export function tooShort(pages: number, spec: Specification): UserError {
  const { house, leastPages, edition, hasAnswersAtBack } = spec;
  const perPuzzle = 1 / (edition.perPage ?? 1) + (hasAnswersAtBack ? 1 : 0);
  const more = Math.ceil((leastPages - NOTES_PAGES.few - pages) / perPuzzle);
  return new UserError(
    `${house?.label} needs at least ${leastPages} pages, and this book fills only ${pages}. ` +
      `Add ${more} more puzzles, or use the booklet or home profile.`,
  );
}

export function tooLong(extent: string, { house, mostPages }: Specification): UserError {
  return new UserError(
    `${house?.label} takes at most ${mostPages} pages at this trim, and the book ${extent}. ` +
      "Split it into volumes, raise perPage, or set `answers: separate`.",
  );
}

/** A wider gutter can add pages, which can widen the gutter again. It never narrows, so this ends. */
function withGutter(manuscript: Manuscript, spec: Specification, density: Density): Volume {
  const fewestPages = manuscript.entries.length / (spec.edition.perPage ?? density[0]);
  let design = designOf(spec, FRONT_PAGES + fewestPages);
  for (;;) {
    const volume = layOut(manuscript, design, density);
    const needed = designOf(spec, padded(volume.pages, design).length);
    if (needed.margins.inside <= design.margins.inside) return volume;
    design = needed;
  }
}

function layOut(manuscript: Manuscript, design: Design, [puzzles, answers]: Density): Volume {
  const { spec, body } = design;
  const { edition } = spec;
  const notes = new Set<string>();
  const warn = (note: string): void => void notes.add(note);
  const sections = manuscript.chapters.flatMap((chapter) =>
    sectionParts(chapter, puzzles, design, warn),
  );
  const key = spec.hasAnswersAtBack ? answerParts(manuscript, answers, design, warn) : [];
  const back: Part[] = [
    ...(edition.background ? backgroundParts(manuscript, design, warn) : []),
    ...(edition.hints ? hintParts(manuscript, design) : []),
    // In a bound book, answers that faced the last puzzle would give it away.
    ...key.map((part): Part => (spec.house ? { ...part, side: "right" } : part)),
    ...creditParts(manuscript, design),
  ];
  const own = ownerParts("back", design, warn);
  const listings = [...back, ...own].map(({ head = "", blocks }) => ({
    title: head,
    anchor: blocks[0].anchors?.[0].name ?? "",
  }));
  const front = frontParts(manuscript, listings, design, warn);
  const owesNotices = edition.frontMatter === false && manuscript.notices.length > 0;
  const imprint = owesNotices ? [{ blocks: imprintBlocks(manuscript, design) }] : [];
  const filler = spec.isTwoSided ? notesPage(design) : undefined;
  const pages = bind([...front, ...sections, ...back, ...imprint, ...own], body.height, filler);
  return {
    title: manuscript.title,
    design,
    pages,
    pageOf: pageNumbers(pages),
    complete: spec.hasAnswersAtBack ? ["puzzle", "answer"] : ["puzzle"],
    notes: [...notes],
  };
}

/** Up to the printer's least, and to whole leaves or whole folded sheets. */
function padded(pages: readonly Page[], design: Design): readonly Page[] {
  const { house, sheet, leastPages } = design.spec;
  const last = house?.endsBlank ? [BLANK_PAGE] : [];
  const multiple = sheet ? 4 : house ? 2 : 1;
  const used = pages.length + last.length;
  const total = multiple * Math.ceil(Math.max(used, leastPages) / multiple);
  return [...pages, ...Array<Page>(total - used).fill(notesPage(design)), ...last];
}

/** All that is printed on a page, whose trim lies at this place. */
export function itemsOf(
  { design, pages, pageOf, title }: Volume,
  index: number,
  trim: Box,
): Item[] {
  const { margins, folioHeight, body, look } = design;
  const page = pages[index];
  const x = trim.x + (isRightHand(index) ? margins.inside : margins.outside);
  const top = trim.y + margins.top;
  const [folioTop, bodyTop] =
    look.folio === "head" ? [top, top + folioHeight] : [top + body.height, top];
  return [
    ...shifted(runningHead(page, index, title, design), x, folioTop),
    ...page.blocks.flatMap(({ block, y }) => shifted(block.items(pageOf), x, bodyTop + y)),
  ];
}
