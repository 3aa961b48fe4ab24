/** A book teaches a thing once. Later sections refer to its page, and teach only what is new. */

import type { Passage } from "../kit/kind.ts";
import type { Book } from "./edition.ts";
import type { Chapter } from "./manuscript.ts";

export function withoutRepeats(chapters: readonly Chapter[], book: Book): Chapter[] {
  const openerOf = ({ entries }: Chapter): string =>
    entries[0].record.opener ?? book.opener ?? "page";
  // Only a page of its own holds a whole lesson.
  const whole = chapters.filter((chapter) => openerOf(chapter) === "page");
  const taught = chapters.filter((chapter) => openerOf(chapter) !== "none");
  const before = (chapter: Chapter, among: readonly Chapter[]): readonly Chapter[] =>
    among.slice(0, Math.max(0, among.indexOf(chapter)));
  return chapters.map((chapter) => ({
    ...chapter,
    recalls:
      recallOfKind(chapter, before(chapter, whole)) ??
      recallOfFamily(chapter, before(chapter, taught)),
  }));
}

/** Every rule of the section that is recalled must still hold. */
function recallOfKind({ kind, lesson }: Chapter, earlier: readonly Chapter[]): Chapter["recalls"] {
  const own = new Set(lesson.flatMap(pointsOf));
  const holds = (point: string): boolean => own.has(point);
  const chapter = earlier.find(
    (other) => other.kind === kind && rulesOf(other.lesson).flatMap(pointsOf).every(holds),
  );
  if (!chapter || rulesOf(chapter.lesson).length === 0) return undefined;
  const taught = earlier.flatMap((other) => (other.kind === kind ? other.lesson : []));
  return { chapter, rest: newIn(lesson, chapter.lesson, taught) };
}

/** The kinds of one family open their lessons alike. */
function recallOfFamily(
  { kind, lesson }: Chapter,
  earlier: readonly Chapter[],
): Chapter["recalls"] {
  const chapter = earlier.find((other) => spelt(other.lesson[0]) === spelt(lesson[0]));
  if (!chapter || chapter.kind === kind) return undefined;
  let shared = lesson.findIndex((passage, at) => spelt(passage) !== spelt(chapter.lesson[at]));
  if (lesson[shared - 1]?.type === "heading") shared--;
  return shared < 2 ? undefined : { chapter, rest: lesson.slice(shared) };
}

/**
 * Examples stay, as an opener's picture. A rule goes only if it is on the page that is `recalled`.
 * What stands under a heading goes as a whole, if any earlier chapter has `taught` it.
 */
function newIn(
  lesson: readonly Passage[],
  recalled: readonly Passage[],
  taught: readonly Passage[],
): Passage[] {
  const [said, known] = [recalled, taught].map((passages) => new Set(passages.flatMap(pointsOf)));
  const isNew = (passage: Passage, points: ReadonlySet<string>): boolean =>
    pointsOf(passage).some((point) => !points.has(point));
  const isExample = ({ type }: Passage): boolean => type === "example";
  const [opening, ...headed] = splitAtHeadings(lesson);
  return [
    ...opening
      .filter((passage) => isExample(passage) || isNew(passage, said))
      .map((passage) =>
        passage.type === "list"
          ? { ...passage, items: passage.items.filter((item) => !said.has(item)) }
          : passage,
      ),
    ...headed.flatMap((part) =>
      part.some((passage) => isNew(passage, known)) ? part : part.filter(isExample),
    ),
  ];
}

function splitAtHeadings(lesson: readonly Passage[]): Passage[][] {
  const parts: Passage[][] = [[]];
  for (const passage of lesson) {
    if (passage.type === "heading") parts.push([]);
    parts[parts.length - 1].push(passage);
  }
  return parts;
}

/** The lesson up to its example, which is all that a solver must know. */
export function rulesOf(lesson: readonly Passage[]): readonly Passage[] {
  const example = lesson.findIndex(({ type }) => type === "example");
  return example < 0 ? lesson : lesson.slice(0, example);
}

/** Each item of a list is a point of its own. */
function pointsOf(passage: Passage): readonly string[] {
  return passage.type === "list" ? passage.items : [spelt(passage)];
}

function spelt(passage: Passage | undefined): string {
  return JSON.stringify(passage ?? null);
}
