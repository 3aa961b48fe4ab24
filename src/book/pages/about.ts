/** The introduction, and what the book says of itself. */

import { GRADES } from "../../proof/record.ts";
import type { Design } from "../design.ts";
import { hasAnswer, type Manuscript } from "../manuscript.ts";
import type { Block, Part } from "./flow.ts";
import { gradeMark } from "./labels.ts";
import { ASCENT, lineBlocks, paragraphsOf, partTitle, prose, subheading } from "./prose.ts";

export function aboutPart(manuscript: Manuscript, design: Design): Part {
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
