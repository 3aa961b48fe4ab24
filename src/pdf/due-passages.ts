/**
 * The prose that read-back must find, and where. It is taken from the manuscript and not from the
 * pages, so that a passage which the layout has lost is missed.
 */

import type { PassageLayout, PlacedBox } from "../book/layout.ts";
import type { Chapter, Manuscript } from "../book/manuscript.ts";
import type { Example } from "../book/pages/flow.ts";
import { openerOf } from "../book/pages/openers.ts";
import type { Volume } from "../book/pages/volume.ts";
import { rulesOf } from "../book/repeats.ts";
import type { Leaf } from "./placements.ts";

export function passagesOf(
  { complete, design }: Volume,
  { chapters, entries, hints }: Manuscript,
  leaves: readonly Leaf[],
): PassageLayout[] {
  if (!complete.includes("puzzle")) return [];
  const leafOfPuzzle = new Map<number, number>();
  const hintBoxes = new Map<number, PlacedBox[]>();
  for (const [at, { placements }] of leaves.entries()) {
    for (const { figure, content, box } of placements) {
      if (figure?.isLabel && figure.role === "puzzle") leafOfPuzzle.set(figure.number, at);
      if (content?.type !== "hint") continue;
      hintBoxes.set(content.number, [...(hintBoxes.get(content.number) ?? []), box]);
    }
  }
  const trims = (from: number, to: number): PlacedBox[] =>
    leaves.slice(from, to + 1).map(({ trim }) => trim);

  const lessons = chapters.flatMap((chapter): PassageLayout[] => {
    const [{ number }] = chapter.entries;
    const boxes = trims((leafOfPuzzle.get(number - 1) ?? -1) + 1, leafOfPuzzle.get(number) ?? -1);
    const text = lessonTexts(chapter, openerOf(chapter, design));
    return text.length > 0 ? [{ type: "lesson", number, text, boxes }] : [];
  });
  const notes = entries.flatMap(({ number, caveat, record }): PassageLayout[] => {
    const at = leafOfPuzzle.get(number) ?? -1;
    const text = [record.caption ?? "", caveat ? design.say(`caveat.${caveat}`) : ""].filter(
      Boolean,
    );
    return text.length > 0 ? [{ type: "note", number, text, boxes: trims(at, at) }] : [];
  });
  const hinted = [...(design.spec.edition.hints ? hints : [])].map(
    ([number, hint]): PassageLayout => ({
      type: "hint",
      number,
      text: [hint],
      boxes: hintBoxes.get(number) ?? [],
    }),
  );
  return [...lessons, ...notes, ...hinted];
}

/** The example of a section's lesson that must be found where the layout has `placed` one. */
export function dueExample({ lesson }: Chapter, placed: Example): Example {
  const examples = lesson.filter((passage) => passage.type === "example");
  return examples.find((example) => example === placed) ?? examples[0] ?? placed;
}

function lessonTexts({ lesson, recalls }: Chapter, opener: ReturnType<typeof openerOf>): string[] {
  if (opener === "none") return [];
  const taught = recalls?.rest ?? lesson;
  return (opener === "inline" ? rulesOf(taught) : taught).flatMap((passage) => {
    if (passage.type === "list") return passage.items;
    return "text" in passage ? passage.text : [];
  });
}
