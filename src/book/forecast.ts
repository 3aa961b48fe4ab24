/** What a job's planned sections already show about its editions, before any generating. */

import { UserError, underKey } from "../kit/errors.ts";
import type { KnownKind } from "../registry/catalogue.ts";
import { type Design, designOf } from "./design.ts";
import type { Book } from "./edition.ts";
import { proved } from "./manuscript.ts";
import { MOST_ANSWERS_PER_PAGE } from "./pages/answers.ts";
import { matterPages } from "./pages/front.ts";
import { countOf, tooLarge } from "./pages/grid.ts";
import { puzzleSlots } from "./pages/puzzles.ts";
import { puzzleFrame, unadorned } from "./pages/slot.ts";
import { NOTES_PAGES, tooLong, tooShort } from "./pages/volume.ts";
import type { Press } from "./prepare.ts";
import type { Specification } from "./specification.ts";

export interface PlannedSection {
  /** Its place in the config, such as `sections[0]`. */
  readonly key: string;
  readonly kind: KnownKind;
  readonly title?: string;
  /** One for each puzzle. */
  readonly settings: readonly unknown[];
  /** For each, what the user knows it by, where that is more than its number. */
  readonly subjects?: readonly (string | undefined)[];
  /** A user's words and clues that it may print. */
  readonly texts?: Iterable<string>;
}

/** Throws a `UserError` for a missing glyph, a puzzle too large, or a page count out of range. */
export function checkSections(
  { book, editions }: Press,
  sections: readonly PlannedSection[],
): void {
  for (const { key, title = "", texts = [] } of sections) {
    underKey(key, () => {
      for (const text of [title, ...texts]) {
        const line = text.replace(/[\t\r\n]/g, " ");
        for (const { lettering } of editions) lettering.requireGlyphs(line, `the text "${line}"`);
      }
    });
  }
  for (const { kind } of sections) underKey("text", () => requireExamples(kind, book));
  for (const spec of editions) {
    // The widest page that the edition could have, so that nothing possible is refused.
    const design = unadorned(designOf(spec, 0));
    let first = 1;
    for (const section of sections) {
      underKey(section.key, () => requireFit(section, first, design));
      first += section.settings.length;
    }
    if (spec.house) underKey(spec.key, () => requireExtent(sections, design));
  }
}

/** An owner's wording may reach into a lesson's example, which must still be a sound puzzle. */
function requireExamples(kind: KnownKind, book: Book): void {
  const { name, essential } = kind.page.text;
  if (essential.some((key) => book.replacements?.[`${name}.${key}`]))
    proved(kind, kind.page.lesson([], book));
}

function requireFit(section: PlannedSection, first: number, design: Design): void {
  const { kind, settings, subjects } = section;
  const { generator } = kind;
  const frame = puzzleFrame(puzzleSlots(1, design)[0], design);
  for (const [at, slot] of settings.entries()) {
    const reason = generator?.misfit?.(slot, frame);
    if (!reason) continue;
    const message = tooLarge(`puzzle ${first + at} (${kind.name})`, reason, design);
    throw new UserError(subjects?.[at] ? `${subjects[at]} cannot be made: ${message}` : message);
  }
}

function requireExtent(sections: readonly PlannedSection[], design: Design): void {
  const { spec } = design;
  const total = (pagesOf: (section: PlannedSection) => number): number =>
    Math.ceil(sections.reduce((sum, section) => sum + pagesOf(section), matterPages(spec)));
  const fewest = total((section) => fewestPages(section, design));
  if (fewest > spec.mostPages) throw tooLong(`would have at least ${fewest}`, spec);
  const spread = total((section) => spreadPages(section, spec));
  if (spread + NOTES_PAGES.most < spec.leastPages) throw tooShort(spread, spec);
}

function sidesOf({ edition }: Specification): number {
  return edition.singleSided ? 2 : 1;
}

function answerCount({ kind, settings }: PlannedSection, spec: Specification): number {
  return spec.hasAnswersAtBack && kind.page.drawAnswer ? settings.length : 0;
}

/** As dense as the settings of its last puzzle allow. Sections may share an opener, so none counts. */
function fewestPages(section: PlannedSection, design: Design): number {
  const { generator } = section.kind;
  const densest = puzzleSlots(design.spec.edition.perPage ?? Infinity, design).find(
    (slots) => !generator?.misfit?.(section.settings.at(-1), puzzleFrame(slots, design)),
  );
  const answerPages =
    answerCount(section, design.spec) /
    (design.spec.edition.answersPerPage ?? MOST_ANSWERS_PER_PAGE);
  return (
    (sidesOf(design.spec) * section.settings.length) / (densest ? countOf(densest) : 1) +
    answerPages
  );
}

/** As a short book is spread out: an opener, and a page for each puzzle and each answer. */
function spreadPages(section: PlannedSection, spec: Specification): number {
  const puzzlePages = Math.ceil(section.settings.length / (spec.edition.perPage ?? 1));
  return 1 + sidesOf(spec) * puzzlePages + answerCount(section, spec);
}
