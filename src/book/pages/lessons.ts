/** Lessons and background pages, made from the kinds' passages. */

import type { Kind, Passage } from "../../kit/kind.ts";
import type { Design } from "../design.ts";
import { type Chapter, isPuzzle, type Manuscript, proved } from "../manuscript.ts";
import { rulesOf } from "../repeats.ts";
import { enlarged } from "./enlarged.ts";
import { type ExampleSize, exampleBlocks } from "./examples.ts";
import { type Block, fixedBlock, type Part, referring } from "./flow.ts";
import { bullets, lineBlocks, partTitle, prose, subheading } from "./prose.ts";

/** Told of what the user would want to know, such as an example that no page can hold. */
export type Warn = (note: string) => void;

/** How large a lesson is set: its example, and its type and pictures as multiples of the usual. */
export interface LessonSize {
  readonly example: ExampleSize;
  readonly scale: number;
  /** Whether its lines and paragraphs stand closer than usual. In large print they never do. */
  readonly isTight?: boolean;
}

const USUAL_SIZE: LessonSize = { example: 0.36, scale: 1 };
export const LESSON_SIZES: readonly LessonSize[] = [
  { example: "ample", scale: 1.1 },
  { example: 0.45, scale: 1.2 },
  { example: 0.36, scale: 1.1 },
  USUAL_SIZE,
  { example: 0.28, scale: 1 },
  { example: 0.21, scale: 1 },
  { example: 0.21, scale: 0.9 },
  { example: 0.21, scale: 0.9, isTight: true },
  { example: 0.17, scale: 0.9, isTight: true },
];
/** As close as still reads easily. It keeps the longest lessons on one page of 6 x 9 inches. */
const TIGHT = { leading: 1.25, gaps: 0.65 };
/** Pictures are offered this much of it. */
const PICTURE_SHARE = { usual: 0.3, largePrint: 0.6 };

const WIDEST_PAGE_NUMBER = 8888;

export function chapterAnchor({ entries }: Chapter): string {
  return `section-${entries[0].number}`;
}

export function numbersOf({ entries }: Chapter, { say }: Design): string {
  const [first, last] = [entries[0].number, entries[entries.length - 1].number];
  if (!isPuzzle(entries[0]))
    return say("numbers.patterns", { numbers: first === last ? `${first}` : `${first}–${last}` });
  return first === last
    ? say("numbers.puzzle", { number: first })
    : say("numbers.puzzles", { first, last });
}

export function lessonBlocks(
  chapter: Chapter,
  size: LessonSize,
  design: Design,
  warn: Warn,
): Block[] {
  const { kind, lesson, entries, recalls } = chapter;
  const text = Math.max(design.spec.leastType, design.type.text * size.scale);
  const sized = { ...design, type: { ...design.type, text } };
  const caveat = entries.some((entry) => entry.caveat) ? design.say("caveat.exceptions") : "";
  const blocks = [
    ...(recalls ? recallBlocks(recalls.chapter, sized) : []),
    ...(recalls?.rest ?? lesson).flatMap((it) => passageBlocks(it, kind, size, sized, warn)),
    ...prose(caveat, sized),
  ];
  return size.isTight ? blocks.map((it) => ({ ...it, gap: (it.gap ?? 0) * TIGHT.gaps })) : blocks;
}

export function ruleBlocks({ kind, lesson, recalls }: Chapter, design: Design): Block[] {
  const rules = rulesOf(recalls?.rest ?? lesson);
  return [
    ...(recalls ? recallBlocks(recalls.chapter, design) : []),
    ...rules.flatMap((passage) => passageBlocks(passage, kind, USUAL_SIZE, design, unheard)),
  ];
}

/** For a lesson that is printed again, whose notes have been given. */
export const unheard: Warn = () => undefined;

/** The lines are broken for the widest page number, and then filled in with the real one. */
function recallBlocks(earlier: Chapter, design: Design): Block[] {
  const { say, type, body } = design;
  const link = chapterAnchor(earlier);
  const linesFor = (page: number): Block[] =>
    lineBlocks(say("lesson.recall", { page }), { size: type.text }, body);
  return linesFor(WIDEST_PAGE_NUMBER).map((block, at) => ({
    ...block,
    items: (pageOf) =>
      (linesFor(pageOf(link) ?? 0)[at]?.items(pageOf) ?? []).map((it) =>
        referring(it, link, say("lesson.recall", { page: "" })),
      ),
  }));
}

export function backgroundParts({ chapters }: Manuscript, design: Design, warn: Warn): Part[] {
  const { say, body } = design;
  const seen = new Set<string>();
  const blocks = chapters.flatMap(({ kind }) => {
    const passages = kind.page.background?.(body) ?? [];
    // The kinds of one family may share their reading.
    const text = JSON.stringify(passages);
    if (passages.length === 0 || seen.has(text)) return [];
    seen.add(text);
    const isHeaded = passages[0].type === "heading";
    return [
      ...(isHeaded ? [] : subheading(kind.page.title(body), design)),
      ...proved(kind, passages).flatMap((passage) =>
        passageBlocks(passage, kind, USUAL_SIZE, design, warn),
      ),
    ];
  });
  if (blocks.length === 0) return [];
  const head = say("heading.background");
  const title = partTitle(head, design, { name: "background", bookmark: head });
  return [{ head, blocks: [...title, ...blocks], isTitled: true }];
}

function passageBlocks(
  passage: Passage,
  kind: Kind,
  size: LessonSize,
  design: Design,
  warn: Warn,
): Block[] {
  const { body, type, spec } = design;
  const leading = size.isTight ? TIGHT.leading : undefined;
  switch (passage.type) {
    case "heading":
      return subheading(passage.text, design);
    case "paragraph":
      return prose(passage.text, design, leading);
    case "list":
      return bullets(passage.items, design, leading);
    case "example": {
      const blocks = exampleBlocks(passage, kind, size.example, design);
      if (!blocks)
        warn(`The worked example of ${kind.name} does not fit the page and is left out.`);
      return blocks ?? [];
    }
    case "picture": {
      const share = spec.edition.largePrint ? PICTURE_SHARE.largePrint : PICTURE_SHARE.usual;
      const height = body.height * share * Math.min(1, size.scale) ** 4;
      const drawn = passage.draw({ ...body, height, mayContinue: false });
      const drawing = enlarged(drawn, Math.max(1, Math.min(size.scale, body.width / drawn.width)));
      const setting = { isCentred: true };
      const caption = lineBlocks(passage.caption ?? "", { size: type.small }, body, setting);
      const x = (body.width - drawing.width) / 2;
      const more = { gap: type.text, keepWithNext: caption.length > 0 };
      return [fixedBlock(drawing.height, [{ drawing, x, y: 0 }], more), ...caption];
    }
  }
}
