/** What a cover says. A line that is left out is empty. */

import { GRADES } from "../../proof/record.ts";
import type { Design } from "../design.ts";
import { hasAnswer, type Manuscript, tally } from "../manuscript.ts";
import type { CoverChoice } from "./keys.ts";

type Line = "title" | "subtitle" | "author" | "publisher" | "volume" | "tagline";

export interface Copy extends Readonly<Record<Line | "headline" | "blurb" | "spineText", string>> {
  readonly badges: readonly string[];
  readonly contents: readonly string[];
}

export type Contents = Pick<Manuscript, "title" | "entries" | "chapters">;

export function copyOf(contents: Contents, choice: CoverChoice, design: Design): Copy {
  const { spec, say } = design;
  const { book, edition } = spec;
  const isLettered = choice.text ?? true;
  const line = (own: string | false | undefined, usual = ""): string =>
    (own ?? (isLettered && usual)) || "";
  const list = (own: readonly string[] | false | undefined, usual: string[]): readonly string[] =>
    (own ?? (isLettered && usual.filter(Boolean))) || [];
  const [title, author] = [line(choice.title, contents.title), line(choice.author, book.author)];
  const volume = book.volume ? say("cover.volume", { number: book.volume }) : "";
  return {
    title,
    author,
    subtitle: line(choice.subtitle, book.subtitle),
    publisher: line(choice.publisher, book.publisher),
    volume: line(choice.volume, volume),
    tagline: line(choice.tagline, taglineOf(contents, design)),
    badges: list(choice.badges, [
      tally(contents.entries, say),
      edition.largePrint ? say("tagline.large-print") : "",
    ]),
    headline: line(choice.headline, title),
    blurb: line(choice.blurb),
    contents: list(
      choice.contents,
      contents.chapters.map((chapter) => `${chapter.title} · ${tally(chapter.entries, say)}`),
    ),
    spineText: line(choice.spineText, [title, author].filter(Boolean).join(" · ")),
  };
}

/** Such as "Easy to hard · with answers". */
function taglineOf({ entries }: Contents, { spec, say, show }: Design): string {
  const { language } = spec.book;
  const grades = GRADES.filter((grade) => entries.some(({ record }) => record.grade === grade)).map(
    (grade) => say(`grade.${grade}`),
  );
  const [first, last] = [grades[0], grades.at(-1)?.toLocaleLowerCase(language) ?? ""];
  const range = grades.length > 1 ? say("cover.grades", { first, last }) : first;
  const isAnswered = spec.hasAnswersAtBack && entries.some(hasAnswer);
  return [show.grades && range, isAnswered && say("tagline.with-answers")]
    .filter(Boolean)
    .join(" · ")
    .replace(/^./u, (initial) => initial.toLocaleUpperCase(language));
}
