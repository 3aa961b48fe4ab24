/** The order of the pages before the first section. */

import { sentences } from "../../kit/phrasebook.ts";
import type { Design } from "../design.ts";
import { hasAnswer, type Manuscript, tally } from "../manuscript.ts";
import { ownerParts } from "../owner-pages/parts.ts";
import type { Specification } from "../specification.ts";
import { aboutParts } from "./about.ts";
import { contentsPart, type Listing, sectionListings } from "./contents.ts";
import type { Part } from "./flow.ts";
import { copyrightPart } from "./imprint.ts";
import type { Warn } from "./lessons.ts";
import { titlePart } from "./title-page.ts";

/** Title, copyright, contents and a page about the book. */
export const FRONT_PAGES = 4;

/** The fewest pages that hold neither puzzles nor answers. */
export function matterPages({ book: { pages, show, introduction } }: Specification): number {
  const hidden = show?.about === false && !introduction ? 1 : 0;
  return FRONT_PAGES - hidden + (pages?.front?.length ?? 0) + (pages?.back?.length ?? 0);
}

export function frontParts(
  manuscript: Manuscript,
  back: readonly Listing[],
  design: Design,
  warn: Warn,
): Part[] {
  const { spec, say } = design;
  const own = ownerParts("front", design, warn);
  if (spec.edition.frontMatter === false) return own;
  const opening = spec.book.introduction
    ? [{ title: say("heading.introduction"), anchor: "about" }]
    : [];
  const sections = sectionListings(manuscript, design);
  return [
    titlePart(manuscript.title, taglineOf(manuscript, design), design),
    copyrightPart(manuscript, design),
    ...own,
    contentsPart(
      [...opening, ...sections, ...back].filter(({ title }) => title),
      design,
    ),
    ...aboutParts(manuscript, design),
  ];
}

/** Such as "40 puzzles with answers · Large print". */
function taglineOf({ entries }: Manuscript, { spec, say }: Design): string {
  const isAnswered = spec.hasAnswersAtBack && entries.some(hasAnswer);
  const count = sentences(tally(entries, say), isAnswered && say("tagline.with-answers"));
  return [count, spec.edition.largePrint && say("tagline.large-print")].filter(Boolean).join(" · ");
}
