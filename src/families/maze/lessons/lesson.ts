/** The rules of a section's mazes, with a worked example. */

import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import type { MazePuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { EXAMPLES } from "./examples.ts";

export function mazeLesson(puzzles: readonly MazePuzzle[], locale: Locale): Passage<"maze">[] {
  const say = TEXT.in(locale);
  const grids = new Set(puzzles.map(({ grid }) => grid));
  const items = [say("lesson.rules.walls"), say("lesson.rules.one-route")];
  if (grids.has("polar")) items.push(say("lesson.rules.polar"));
  if (grids.has("weave")) items.push(say("lesson.rules.weave"));
  if (puzzles.some(({ picture }) => picture)) items.push(say("lesson.rules.picture"));
  // One example teaches any grid but a weave, whose bridges need their own.
  const shown = new Set([
    puzzles[0]?.grid ?? "square",
    ...(grids.has("weave") ? ["weave" as const] : []),
  ]);
  return [
    { type: "paragraph", text: say("lesson.aim") },
    { type: "list", items },
    ...[...shown].map((grid) => EXAMPLES[grid]),
    { type: "paragraph", text: say("lesson.advice") },
  ];
}
