import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { stillProblem } from "../model/clues.ts";
import type { StillPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { rulesOfLife, task } from "./basics.ts";
import { suppositions } from "./method.ts";

const EXAMPLE = {
  puzzle: { rows: ["?????", "2????", "??5??", "?4???", "2?4?2"] },
  solution: { rows: ["...o.", ".ooo.", "o....", "o.oo.", ".o.o."] },
};

export function stillLesson(
  puzzles: readonly StillPuzzle[],
  locale: Locale,
): Passage<"life-still">[] {
  const say = TEXT.in(locale);
  return [
    ...rulesOfLife(locale),
    ...task(say, ["still.task", "still.task.outside"]),
    { type: "example", ...EXAMPLE },
    { type: "list", items: [say("still.steps.1"), say("still.steps.2")] },
    ...suppositions(puzzles.map(stillProblem), say("still.supposition"), locale),
  ];
}
