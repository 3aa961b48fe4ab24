/** Page references between a puzzle, its hint and its answer. */

import type { Design } from "../design.ts";
import type { BookPuzzle } from "../manuscript.ts";
import { type Item, type PageOf, referring } from "./flow.ts";
import { endingAt, type Style, textAt } from "./prose.ts";

type Target = "puzzle" | "answer" | "hint";

export function anchorOf(target: Target, { number }: BookPuzzle): string {
  return `${target}-${number}`;
}

/** The small print of a heading. */
export function asideStyle({ type, look }: Design): Style {
  return { size: type.small, italic: look.headings === "centred" };
}

/** Set flush right in the fullest form that fits: all of them, the last, or only its page. */
export function references(
  entry: BookPuzzle,
  targets: readonly Target[],
  [from, to]: readonly [number, number],
  baseline: number,
  design: Design,
  pageOf: PageOf,
): Item[] {
  const { type, body, say } = design;
  const known = targets.flatMap((target) => {
    const link = anchorOf(target, entry);
    const page = pageOf(link);
    return page
      ? [{ link, word: say(`reference.${target}`), page: say("reference.page", { page }) }]
      : [];
  });
  const full = known.map(({ link, word, page }) => ({ link, text: `${word} ${page}` }));
  const bare = known.slice(-1).map(({ link, page }) => ({ link, text: page }));
  const wording = [...known.map(({ word }) => word), say("reference.page", { page: "" })].join(" ");
  const flushRight = (form: typeof full): Item[] => {
    const items: Item[] = [];
    for (const { link, text } of form.toReversed()) {
      const end = items.length > 0 ? items[0].x - type.small : to;
      items.unshift(
        referring(
          endingAt(end, textAt(text, 0, baseline, asideStyle(design), body)),
          link,
          wording,
        ),
      );
    }
    return items;
  };
  const forms = [full, full.slice(-1), bare].map(flushRight);
  return forms.find((items) => items.every((item) => item.x >= from)) ?? [];
}
