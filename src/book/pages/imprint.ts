/** The copyright page, and the notices that the book owes. */

import type { Design } from "../design.ts";
import type { Manuscript } from "../manuscript.ts";
import { type Block, fixedBlock, heightOf, type Part } from "./flow.ts";
import { lineBlocks, paragraphsOf, partTitle } from "./prose.ts";

/** The copyright line, and the notices that the word data asks for. */
export function imprintBlocks({ title, notices }: Manuscript, design: Design): Block[] {
  const { spec, say, show, type, body } = design;
  const { author, publisher, year, copyright } = spec.book;
  const holder = [year, author ?? publisher].filter(Boolean).join(" ");
  const lines = [
    ...paragraphsOf(
      copyright ?? (holder && `© ${holder.replace(/\.$/, "")}. ${say("imprint.rights")}`),
    ),
    publisher,
    spec.edition.isbn && `ISBN ${spec.edition.isbn.replace(/^ISBN:?\s*/i, "")}`,
    show.credit ? say("imprint.credit") : "",
  ];
  return [
    ...lineBlocks(title, { size: type.small, bold: true }, body, { gap: type.display }),
    ...lines.flatMap((line) => lineBlocks(line ?? "", { size: type.small }, body)),
    ...noticeBlocks(notices, design),
  ];
}

function noticeBlocks(notices: readonly string[], { type, body }: Design): Block[] {
  return notices
    .flatMap((notice) => notice.split(/\n\s*\n/))
    .flatMap((text) => lineBlocks(text, { size: type.tiny }, body, { leading: 1.25 }));
}

/** Notices that would overrun the copyright page, as in large print, go to the back of the book. */
export function creditParts(manuscript: Manuscript, design: Design): Part[] {
  if (design.spec.edition.frontMatter === false || noticesFit(manuscript, design)) return [];
  const head = design.say("heading.credits");
  const title = partTitle(head, design, { name: "credits", bookmark: head });
  return [
    { head, blocks: [...title, ...noticeBlocks(manuscript.notices, design)], isTitled: true },
  ];
}

function noticesFit(manuscript: Manuscript, design: Design): boolean {
  const height = heightOf(imprintBlocks(manuscript, design));
  return manuscript.notices.length === 0 || height <= design.body.height;
}

export function copyrightPart(manuscript: Manuscript, design: Design): Part {
  const notices = noticesFit(manuscript, design) ? manuscript.notices : [];
  const blocks = imprintBlocks({ ...manuscript, notices }, design).map((block, at) =>
    at === 0 ? { ...block, gap: 0 } : block,
  );
  return {
    blocks: [fixedBlock(Math.max(0, design.body.height - heightOf(blocks)), []), ...blocks],
  };
}
