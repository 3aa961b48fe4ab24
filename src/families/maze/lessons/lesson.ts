/** The rules of a section's mazes, with a worked example. */

import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import type { MazePuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { EXAMPLES } from "./examples.ts";

export function mazeLesson(puzzles: readonly MazePuzzle[], locale: Locale): Passage<"maze">[] {
  const say = TEXT.in(locale);
  const grids = new Set(puzzles.map(({ grid }) => grid));
  const isForChildren = puzzles.length > 0 && puzzles.every(({ walls }) => walls === "thick");
  const items = [say("lesson.rules.walls"), say("lesson.rules.one-route")];
  if (puzzles.some(({ grid, art }) => grid === "polar" && !art))
    items.push(say("lesson.rules.polar"));
  if (puzzles.some(({ art }) => art)) items.push(say("lesson.rules.art"));
  if (grids.has("weave")) items.push(say("lesson.rules.weave"));
  if (puzzles.some(({ picture }) => picture)) items.push(say("lesson.rules.picture"));
  if (puzzles.some(({ outline }) => outline?.shape)) items.push(say("lesson.rules.shading"));
  // One example teaches any grid but a weave, whose bridges need their own.
  const shown = new Set([
    puzzles[0]?.grid ?? "square",
    ...(grids.has("weave") ? ["weave" as const] : []),
  ]);
  return [
    { type: "paragraph", text: say("lesson.aim") },
    { type: "list", items },
    ...[...shown].map((grid) => {
      const example = EXAMPLES[grid];
      return isForChildren
        ? { ...example, puzzle: { ...example.puzzle, walls: "thick" as const } }
        : example;
    }),
    { type: "paragraph", text: say(isForChildren ? "lesson.advice.children" : "lesson.advice") },
  ];
}
