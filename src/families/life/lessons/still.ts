import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { stillProblem } from "../model/clues.ts";
import type { StillPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { cellsNamed, picture, rulesOfLife } from "./basics.ts";
import { suppositions } from "./method.ts";

const EXAMPLE = {
  puzzle: { rows: ["?????", "2????", "??5??", "?4???", "2?4?2"] },
  solution: { rows: ["...o.", ".ooo.", "o....", "o.oo.", ".o.o."] },
};
const TWO_STEPS_ON = ["?????", "2????", "??5??", "o4o??", "2o4?2"];

/** A puzzle, with its marks at the point where single clues run out. */
export const STUCK = {
  givens: ["2????", "2????", "2?4??", "?4???", "?????"],
  marks: ["2o???", "2oo??", "2.4??", "o4o??", "oo.??"],
};

export function stillLesson(
  puzzles: readonly StillPuzzle[],
  locale: Locale,
): Passage<"life-still">[] {
  const say = TEXT.in(locale);
  const worked = { rows: TWO_STEPS_ON, givens: EXAMPLE.puzzle.rows, hasCoordinates: true };
  const stuck = { rows: STUCK.marks, givens: STUCK.givens, hasCoordinates: true };
  const supposition = picture(
    [{ ...stuck, framed: cellsNamed("C2", "C1") }],
    say("still.supposition.caption"),
  );
  return [
    ...rulesOfLife(locale),
    { type: "heading", text: say("lesson.task.heading") },
    { type: "paragraph", text: say("still.task") },
    { type: "paragraph", text: say("still.task.outside") },
    { type: "example", ...EXAMPLE },
    { type: "heading", text: say("lesson.first-steps.heading") },
    { type: "list", items: [say("still.steps.1"), say("still.steps.2")] },
    picture([worked], say("still.steps.caption")),
    ...suppositions(puzzles.map(stillProblem), supposition, locale),
  ];
}
