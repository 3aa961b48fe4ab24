/** The pages before the first section. */

import { wrap } from "../../kit/compose.ts";
import { UserError } from "../../kit/errors.ts";
import { GRADES } from "../../proof/record.ts";
import type { Design } from "../design.ts";
import { hasAnswer, type Manuscript, tally } from "../manuscript.ts";
import { type Block, fixedBlock, heightOf, type Item, type Part } from "./flow.ts";
import { gradeMark } from "./labels.ts";
import { chapterAnchor, numbersOf } from "./lessons.ts";
import { ornament } from "./ornament.ts";
import {
  ASCENT,
  endingAt,
  fittedSize,
  lineBlocks,
  paragraphsOf,
  partTitle,
  prose,
  ruleAt,
  subheading,
  textAt,
} from "./prose.ts";

/** A line of the contents. */
interface Listing {
  readonly title: string;
  readonly anchor: string;
  readonly detail?: string;
}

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
  const sections = manuscript.chapters.map((chapter) => ({
    title: chapter.title,
    anchor: chapterAnchor(chapter),
    detail: numbersOf(chapter, design),
  }));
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

export function titlePart(title: string, tagline: string, design: Design): Part {
  const { body, type, spec } = design;
  const { subtitle = "", author = "", publisher = "" } = spec.book;
  const size = fittedSize(title, { size: type.display * 1.7, bold: true }, body, 3);
  const gap = type.display;
  const heading = [
    ...lineBlocks(title, { size, bold: true }, body, { gap, leading: 1.1 }),
    ...lineBlocks(subtitle, { size: Math.min(size, type.heading * 1.2) }, body, { leading: 1.25 }),
    fixedBlock(gap * 0.7, [ruleAt(0, gap * 0.5, gap * 1.5, gap / 10)]),
    ...lineBlocks(tagline, { size: type.heading, ink: "muted" }, body),
  ];
  const foot = [
    ...lineBlocks(author, { size: type.heading, bold: true }, body),
    ...lineBlocks(publisher, { size: type.text }, body, { gap: 0 }),
  ];
  const spare = body.height - heightOf(heading) - heightOf(foot) - 2 * gap;
  if (spare < 0) {
    throw new UserError("the title, subtitle and author do not fit the title page. Shorten them.");
  }
  const tile = body.width / 13;
  const room = { width: body.width, height: Math.min(spare, body.height * 0.52) };
  const art = room.height > 2 * tile ? [ornament(title, room, tile)] : [];
  const top = [
    ...art.map((drawing) => fixedBlock(drawing.height, [{ drawing, x: 0, y: 0 }])),
    ...heading,
  ];
  const space = body.height - heightOf([...top, ...foot]);
  return { blocks: [...top, fixedBlock(Math.max(0, space), []), ...foot] };
}

/** The copyright line, and the notices that the word data asks for. */
export function imprintBlocks({ title, notices }: Manuscript, design: Design): Block[] {
  const { spec, say, type, body } = design;
  const { author, publisher, year, copyright } = spec.book;
  const holder = [year, author ?? publisher].filter(Boolean).join(" ");
  const lines = [
    ...paragraphsOf(
      copyright ?? (holder && `© ${holder.replace(/\.$/, "")}. ${say("imprint.rights")}`),
    ),
    publisher,
    spec.edition.isbn && `ISBN ${spec.edition.isbn.replace(/^ISBN:?\s*/i, "")}`,
    say("imprint.credit"),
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

function copyrightPart(manuscript: Manuscript, design: Design): Part {
  const notices = noticesFit(manuscript, design) ? manuscript.notices : [];
  const [first, ...rest] = imprintBlocks({ ...manuscript, notices }, design);
  const blocks = [{ ...first, gap: 0 }, ...rest];
  return {
    blocks: [fixedBlock(Math.max(0, design.body.height - heightOf(blocks)), []), ...blocks],
  };
}

function contentsPart(listings: readonly Listing[], design: Design): Part {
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

function aboutPart(manuscript: Manuscript, design: Design): Part {
  const { say, spec } = design;
  const { introduction } = spec.book;
  const head = introduction ? say("heading.introduction") : say("heading.about");
  const blocks = [
    ...partTitle(head, design, { name: "about", bookmark: head }),
    ...paragraphsOf(introduction ?? "").flatMap((text) => prose(text, design)),
    ...(introduction ? subheading(say("heading.about"), design) : []),
    ...aboutBlocks(manuscript, design),
  ];
  return { head, blocks, isTitled: true };
}

/** It promises only what holds for these very puzzles. */
function aboutBlocks({ entries }: Manuscript, design: Design): Block[] {
  const { say, spec, type, body } = design;
  const hasClues = entries.some(({ kind }) => kind.page.hasClues);
  const hasUnique = entries.some((entry) => hasAnswer(entry) && entry.record.claim === "unique");
  const isAnswered = spec.hasAnswersAtBack && entries.some(hasAnswer);
  const unique = hasClues ? say("about.unique-without-clues") : say("about.unique");
  const paragraphs = [
    [say("about.rules"), isAnswered && say("about.references"), say("about.ids")],
    [say("about.proof"), hasUnique && unique, hasClues && say("about.clues")],
    [entries.some(({ record }) => record.grade) && say("about.grades")],
  ].map((sentences) => sentences.filter(Boolean).join(" "));
  const key = GRADES.flatMap((grade) => {
    const drawing = gradeMark(grade, design);
    const marker = { drawing, x: 0, y: type.text * ASCENT - drawing.height };
    const setting = { marker, indent: drawing.width + type.text, gap: type.text * 0.3 };
    return lineBlocks(say(`grade.${grade}`), { size: type.text }, body, setting);
  });
  return [...paragraphs.flatMap((text) => prose(text, design)), ...(paragraphs[2] ? key : [])];
}
