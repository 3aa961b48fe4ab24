/** The rules, an example, and supposing only for a section that needs it. */

import { stepBudget } from "../../../kit/budget.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { drawStrips, type Strip } from "../draw/strips.ts";
import { solve } from "../model/deduction.ts";
import { OPEN } from "../model/line-logic.ts";
import { puzzleOf } from "../model/runs.ts";
import { sheetOf } from "../model/sheet.ts";
import type { NonogramPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** It is none of the bundled pictures, so it gives no puzzle away. */
const CHAIR = ["#....", "#....", "#####", "#...#", "#...#"];

const STRIPS = {
  overlap: [
    ["7", "~~~~~~~..."],
    ["7", "...~~~~~~~"],
    ["7", "...####..."],
  ],
  blanks: [
    ["4", "..x..#...."],
    ["4", "xxx..##..x"],
  ],
} satisfies Record<string, readonly Strip[]>;

type NonogramPassage = Passage<"nonogram">;

export function nonogramLesson(
  puzzles: readonly NonogramPuzzle[],
  locale: Locale,
): NonogramPassage[] {
  const say = TEXT.in(locale);
  const paragraph = (text: string): NonogramPassage => ({ type: "paragraph", text });
  const method = (name: keyof typeof STRIPS): NonogramPassage[] => {
    const [text, caption] = [say(`method.${name}`), say(`picture.${name}`)];
    if (text === "") return [];
    return [
      paragraph(text),
      { type: "picture", caption, draw: (frame) => drawStrips(STRIPS[name], frame) },
    ];
  };
  const supposing: NonogramPassage[] = [
    { type: "heading", text: say("further.heading") },
    paragraph(say("further.suppose")),
  ];
  return [
    paragraph(sentences(say("rules.aim"), say("rules.runs"), say("rules.one-solution"))),
    ...(puzzles.some(({ givens }) => givens?.length) ? [paragraph(say("rules.givens"))] : []),
    { type: "example", puzzle: puzzleOf(CHAIR), solution: { rows: CHAIR } },
    paragraph(say("example.start")),
    { type: "heading", text: say("method.heading") },
    ...method("overlap"),
    ...method("blanks"),
    ...(puzzles.some(needsSupposing) ? supposing : []),
  ];
}

function needsSupposing(puzzle: NonogramPuzzle): boolean {
  const sheet = sheetOf(puzzle);
  solve(sheet, false, stepBudget(Infinity));
  return sheet.cells.includes(OPEN);
}
