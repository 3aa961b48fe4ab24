import type { Locale, Passage } from "puzzlepress/kit";
import { deduce } from "./make/deduction.ts";
import type { Puzzle, Solution } from "./schema.ts";
import { TEXT } from "./text/index.ts";

const EXAMPLE: Passage<"futoshiki"> = {
  type: "example",
  puzzle: {
    rows: ["..2.", "....", "....", "3..."],
    signs: [
      { smaller: [3, 0], larger: [2, 0] },
      { smaller: [0, 2], larger: [0, 1] },
      { smaller: [2, 1], larger: [3, 1] },
      { smaller: [3, 2], larger: [3, 1] },
      { smaller: [2, 3], larger: [1, 3] },
      { smaller: [3, 2], larger: [2, 2] },
      { smaller: [1, 2], larger: [2, 2] },
    ],
  },
  solution: { rows: ["4321", "2134", "1243", "3412"] },
};

export function lesson(puzzles: readonly Puzzle[], locale: Locale): Passage<"futoshiki">[] {
  const say = TEXT.in(locale);
  const needsSupposing = puzzles.some((puzzle) => !deduce(puzzle, "medium").isFinished);
  const methods = [say("method.crossing-out"), say("method.only-place")];
  return [
    { type: "paragraph", text: say("rules.digits") },
    { type: "paragraph", text: say("rules.signs") },
    EXAMPLE,
    { type: "paragraph", text: say("example.start") },
    { type: "heading", text: say("method.heading") },
    { type: "list", items: needsSupposing ? [...methods, say("method.supposing")] : methods },
  ];
}

/** The first cell that deduction fills in. A puzzle from elsewhere may be past it, and gets a gift. */
export function hint(puzzle: Puzzle, { rows }: Solution, locale: Locale): string {
  const [step] = deduce(puzzle, "hard").steps;
  const cell = step?.cell ?? Math.max(0, puzzle.rows.join("").indexOf("."));
  const [x, y] = [cell % rows.length, Math.floor(cell / rows.length)];
  const values = { row: y + 1, column: x + 1, digit: rows[y][x] };
  return TEXT.in(locale)(`hint.${step?.technique ?? "gift"}`, values);
}
