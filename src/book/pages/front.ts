/** The order of the pages before the first section. */

import type { Design } from "../design.ts";
import { hasAnswer, type Manuscript, tally } from "../manuscript.ts";
import { aboutPart } from "./about.ts";
import { contentsPart, type Listing, sectionListings } from "./contents.ts";
import type { Part } from "./flow.ts";
import { copyrightPart } from "./imprint.ts";
import { titlePart } from "./title-page.ts";

/** Title, copyright, contents and a page about the book. */
export const FRONT_PAGES = 4;

export function frontParts(
  manuscript: Manuscript,
  back: readonly Listing[],
  design: Design,
): Part[] {
  const { spec, say } = design;
  if (spec.edition.frontMatter === false) return [];
  const opening = spec.book.introduction
    ? [{ title: say("heading.introduction"), anchor: "about" }]
    : [];
  const sections = sectionListings(manuscript, design);
  return [
    titlePart(manuscript.title, taglineOf(manuscript, design), design),
    copyrightPart(manuscript, design),
    contentsPart([...opening, ...sections, ...back], design),
    aboutPart(manuscript, design),
  ];
}

/** Such as "40 puzzles with answers · Large print". */
export function taglineOf({ entries }: Manuscript, { spec, say }: Design): string {
  const isAnswered = spec.hasAnswersAtBack && entries.some(hasAnswer);
  const count = `${tally(entries, say)}${isAnswered ? ` ${say("tagline.with-answers")}` : ""}`;
  return spec.edition.largePrint ? `${count} · ${say("tagline.large-print")}` : count;
}
