/** What the lessons of the puzzles share: how far reasoning has to go. */

import type { Locale } from "../../../kit/language.ts";
import type { Problem } from "../model/clues.ts";
import { deduce, LONGEST_CHAIN } from "../model/deduction.ts";
import { TEXT } from "../text/index.ts";
import type { Prose } from "./basics.ts";

/** Teaches suppositions by the worked one, but only to a reader who will need them. */
export function suppositions(
  problems: readonly Problem[],
  worked: string,
  locale: Locale,
): Prose[] {
  const say = TEXT.in(locale);
  if (problems.every((problem) => deduce(problem, LONGEST_CHAIN.easy).isFinished)) {
    return [{ type: "paragraph", text: say("lesson.single-clues") }];
  }
  return [
    { type: "heading", text: say("lesson.supposition.heading") },
    { type: "paragraph", text: say("lesson.supposition") },
    { type: "paragraph", text: worked },
  ];
}
