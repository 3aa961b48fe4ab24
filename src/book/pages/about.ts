/** The introduction, and what the book says of itself. */

import { sentences } from "../../kit/phrasebook.ts";
import { GRADES } from "../../proof/record.ts";
import type { Design } from "../design.ts";
import { hasAnswer, type Manuscript } from "../manuscript.ts";
import type { Block, Part } from "./flow.ts";
import { gradeMark } from "./grade-mark.ts";
import { openerOf } from "./openers.ts";
import { ASCENT, lineBlocks, paragraphsOf, partTitle, prose, subheading } from "./prose.ts";

export function aboutParts(manuscript: Manuscript, design: Design): Part[] {
  const { say, spec, show } = design;
  const { introduction } = spec.book;
  const about = show.about ? aboutBlocks(manuscript, design) : [];
  if (!introduction && about.length === 0) return [];
  const head = introduction ? say("heading.introduction") : say("heading.about");
  const blocks = [
    ...partTitle(head, design, { name: "about", bookmark: head }),
    ...paragraphsOf(introduction ?? "").flatMap((text) => prose(text, design)),
    ...(introduction && about.length > 0 ? subheading(say("heading.about"), design) : []),
    ...about,
  ];
  return [{ head, blocks, isTitled: true }];
}

/** It promises only what holds for these very puzzles. */
function aboutBlocks({ entries, chapters }: Manuscript, design: Design): Block[] {
  const { say, spec, show, type, body } = design;
  const hasClues = entries.some(({ kind }) => kind.page.hasClues);
  const hasUnique = entries.some((entry) => hasAnswer(entry) && entry.record.claim === "unique");
  const isAnswered = spec.hasAnswersAtBack && entries.some(hasAnswer);
  const unique = hasClues ? say("about.unique-without-clues") : say("about.unique");
  const hasRules = chapters.every((chapter) => openerOf(chapter, design) !== "none");
  const paragraphs = [
    [
      hasRules && say("about.rules"),
      isAnswered && say("about.references"),
      show.ids && say("about.ids"),
    ],
    [say("about.proof"), hasUnique && unique, hasClues && say("about.clues")],
    [show.grades && entries.some(({ record }) => record.grade) && say("about.grades")],
  ].map((parts) => sentences(...parts));
  const key = GRADES.flatMap((grade) => {
    const drawing = gradeMark(grade, design);
    const marker = { drawing, x: 0, y: type.text * ASCENT - drawing.height };
    const setting = { marker, indent: drawing.width + type.text, gap: type.text * 0.3 };
    return lineBlocks(say(`grade.${grade}`), { size: type.text }, body, setting);
  });
  return [...paragraphs.flatMap((text) => prose(text, design)), ...(paragraphs[2] ? key : [])];
}
