/** The hints, which run on from section to section without a new page. */

import type { Design } from "../design.ts";
import type { BookPuzzle, Manuscript } from "../manuscript.ts";
import type { Block, Part } from "./flow.ts";
import { ASCENT, lineBlocks, partTitle, subheading, textAt } from "./prose.ts";
import { anchorOf } from "./references.ts";

export function hintParts({ chapters, entries, hints }: Manuscript, design: Design): Part[] {
  const { say, type, body } = design;
  const style = { size: body.typeSize };
  const bold = { ...style, bold: true };
  const indent = body.measure(`${entries.length}`, bold) + type.text;
  const hintBlocks = (entry: BookPuzzle): Block[] => {
    const number = textAt(`${entry.number}`, 0, style.size * ASCENT, bold, body);
    const marker = { ...number, link: anchorOf("puzzle", entry) };
    const anchors = [{ name: anchorOf("hint", entry) }];
    const content = { type: "hint", number: entry.number } as const;
    const lines = lineBlocks(hints.get(entry.number) ?? "", style, body, { indent, marker });
    return lines.map((block, at) => ({
      ...block,
      anchors: at === 0 ? anchors : undefined,
      items: (pageOf) => block.items(pageOf).map((item) => ({ ...item, content })),
    }));
  };
  const blocks = chapters.flatMap((chapter) => {
    const lines = chapter.entries.flatMap(hintBlocks);
    const isHeaded = lines.length > 0 && chapters.length > 1;
    return isHeaded ? [...subheading(chapter.title, design), ...lines] : lines;
  });
  if (blocks.length === 0) return [];
  const title = partTitle(say("heading.hints"), design, {
    name: "hints",
    bookmark: say("heading.hints"),
  });
  return [{ head: say("heading.hints"), blocks: [...title, ...blocks], isTitled: true }];
}
