/** The rules of Buckets, and its ideas. They speak only of heights, never of the numbers behind them. */

import { stepBudget } from "../../../kit/budget.ts";
import { paragraph, row } from "../../../kit/compose.ts";
import type { Drawing, Frame } from "../../../kit/drawing.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { piecesLook } from "../draw/partition/scale.ts";
import { drawTiles, drawWell } from "../draw/tiles.ts";
import { onlyTriples, packingsOf, solutionOf } from "../make/partition/decide.ts";
import { deduce, type Idea } from "../make/partition/deduce.ts";
import type { Packing } from "../make/partition/packings.ts";
import { historyOf, stillAt } from "../model/history.ts";
import { reduce } from "../model/reduction.ts";
import type { PartitionPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** Low enough to be printed beside its answer without a fold. */
const EXAMPLE = {
  numbers: [1, 1, 2, 2, 4, 6],
  packing: [
    [7, 2, 2],
    [5, 3, 3],
  ],
};

/** Ample for any board that fits a page. Where it runs out, the rules promise nothing. */
const COUNTING_STEPS = 5_000_000;

/** The only answer, if it has three strips in every bucket. */
export function answerInThrees({ numbers }: PartitionPuzzle): Packing | undefined {
  return onlyTriples(numbers, stepBudget(COUNTING_STEPS));
}

function isUnique({ numbers }: PartitionPuzzle): boolean {
  const { packings, isSettled } = packingsOf(numbers, 2, stepBudget(COUNTING_STEPS));
  return isSettled && packings.length === 1;
}

/** The example's whole board, empty and with its buckets full, beside a word on what it is. */
function drawGame(frame: Frame): Drawing {
  const puzzle = reduce(EXAMPLE.numbers, "rows");
  const history = historyOf(puzzle.board, solutionOf(puzzle, EXAMPLE.packing).placements ?? []);
  const height = Math.max(1.3, (0.42 * frame.height) / puzzle.board.length);
  const cell = { width: 1.6 * height, height };
  const look = piecesLook(puzzle.pieces, cell, frame);
  const size = Math.max(frame.leastType, 0.9 * frame.typeSize);
  const stills = [0, puzzle.pieces.indexOf("T")].map((piece) =>
    drawWell(drawTiles(stillAt(history, piece), cell, look), frame),
  );
  const boards = row(stills, size);
  const width = frame.width - boards.width - size;
  const words = paragraph(TEXT.in(frame)("partition.lesson.game"), { ...frame, width }, { size });
  return row([boards, words], size);
}

/** Parity and rivals are taught together, as a reader cannot know which of the two will help. */
function ideasFor(answers: readonly Packing[]): Idea[] {
  const needed = new Set(answers.flatMap((answer) => deduce(answer).map(({ idea }) => idea)));
  if (needed.has("trial")) return ["only-way", "parity", "rivals", "trial"];
  return needed.size > 1 ? ["only-way", "parity", "rivals"] : ["only-way"];
}

export function partitionLesson(
  puzzles: readonly PartitionPuzzle[],
  locale: Locale,
): Passage<"tetris-partition">[] {
  const say = TEXT.in(locale);
  const answers = puzzles.map(answerInThrees).filter((answer) => answer !== undefined);
  const isInThrees = answers.length === puzzles.length;
  const rules = [
    "stacking",
    isInThrees ? "three-strips" : "any-strips",
    isInThrees || puzzles.every(isUnique) ? "one-answer" : "any-answers",
  ] as const;
  const hasBoards = puzzles.some(({ view }) => view === "board");
  const hasCompact = puzzles.length === 0 || puzzles.some(({ view }) => view !== "board");
  const puzzle = {
    ...reduce(EXAMPLE.numbers, "rows"),
    ...(!hasCompact && { view: "board" as const }),
  };
  const introduction = sentences(
    say("partition.lesson.introduction"),
    say("partition.rules.sums"),
    hasCompact && say("partition.lesson.shading"),
    hasBoards && say("partition.lesson.writing"),
  );
  const ideas: Passage<"tetris-partition">[] = [
    { type: "heading", text: say("partition.ideas.heading") },
    { type: "list", items: ideasFor(answers).map((idea) => say(`partition.ideas.${idea}`)) },
  ];
  return [
    { type: "paragraph", text: introduction },
    { type: "list", items: rules.map((rule) => say(`partition.rules.${rule}`)) },
    { type: "example", puzzle, solution: solutionOf(puzzle, EXAMPLE.packing) },
    { type: "paragraph", text: say("partition.lesson.example") },
    ...(isInThrees ? ideas : []),
    ...(hasCompact ? [{ type: "picture", draw: drawGame } as const] : []),
  ];
}
