/** The table of contents. */

import { wrap } from "../../kit/compose.ts";
import type { Design } from "../design.ts";
import type { Manuscript } from "../manuscript.ts";
import { type Block, heightOf, type Item, type Part } from "./flow.ts";
import { chapterAnchor, numbersOf } from "./lessons.ts";
import { ASCENT, endingAt, partTitle, ruleAt, textAt } from "./prose.ts";

/** A line of the contents. */
export interface Listing {
  readonly title: string;
  readonly anchor: string;
  readonly detail?: string;
}

export function sectionListings({ chapters }: Manuscript, design: Design): Listing[] {
  return chapters.map((chapter) => ({
    title: chapter.title,
    anchor: chapterAnchor(chapter),
    detail: numbersOf(chapter, design),
  }));
}

export function contentsPart(listings: readonly Listing[], design: Design): Part {
  const head = design.say("heading.contents");
  const title = partTitle(head, design, { name: "contents", bookmark: head });
  const blocksOf = (isDetailed: boolean): Block[] => [
    ...title,
    ...listings.map((listing) => contentsRow(listing, isDetailed, design)),
  ];
  const detailed = blocksOf(true);
  return {
    head,
    blocks: heightOf(detailed) > design.body.height ? blocksOf(false) : detailed,
    isTitled: true,
  };
}

function contentsRow(
  { title, anchor, detail }: Listing,
  isDetailed: boolean,
  design: Design,
): Block {
  const { body, type } = design;
  const style = { size: (type.text + type.heading) / 2, bold: detail !== undefined };
  const pitch = style.size * 1.25;
  const pad = type.text * (isDetailed ? 0.7 : 0.35);
  const baseline = pad + style.size * ASCENT;
  const lines = wrap(title, body.width - 3 * style.size, style, body.measure);
  const items: Item[] = lines.map((line, at) =>
    textAt(line, 0, baseline + at * pitch, style, body),
  );
  let height = pad + lines.length * pitch;
  if (detail && isDetailed) {
    items.push(textAt(detail, 0, height + type.small, { size: type.small, ink: "muted" }, body));
    height += type.small * 1.3;
  }
  height += pad;
  return {
    height,
    items: (pageOf) => [
      ...[
        ...items,
        endingAt(body.width, textAt(`${pageOf(anchor)}`, 0, baseline, style, body)),
      ].map((item) => ({ ...item, link: anchor })),
      ruleAt(0, height - 0.5, body.width, 0.75, "faint-rule"),
    ],
  };
}
