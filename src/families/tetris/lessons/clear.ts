/** The rules of Clean Sweep, with a game shown piece by piece, and hints. */

import { stepBudget } from "../../../kit/budget.ts";
import { centredText, compose } from "../../../kit/compose.ts";
import type { Drawing, Frame, Points, Shape } from "../../../kit/drawing.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { drawBoard } from "../draw/board.ts";
import { drawFilm, type Still } from "../draw/film.ts";
import { LONG_LURE } from "../make/clear/grade.ts";
import { trailsOn } from "../make/clear/trails.ts";
import { dropSearch } from "../make/solve/perfect-clear.ts";
import { answerHistory } from "../model/answer-rows.ts";
import { placementsIn, splitPieces, standsAt, stillAt } from "../model/history.ts";
import { fitsSearch } from "../model/landings.ts";
import { EMPTY } from "../model/tiles.ts";
import type { ClearPuzzle, ClearSolution, Placements, Square } from "../schema.ts";
import { TEXT } from "../text/index.ts";

const EXAMPLE = {
  puzzle: { board: ["#....", "##...", "##...", "##.#."], pieces: "JLO" },
  solution: { rows: ["#2233", "##233", "##111", "##2#1"] },
};

const STAGES = ["first", "second", "third"] as const;
const RULES = ["order", "dropping", "vanishing", "height"] as const;
const IDEAS = ["fours", "narrow-gap", "spares"] as const;

/** A line through a row that starts one square in. It stops `clearance` short of each number's middle. */
function strike(row: readonly number[], y: number, square: number, clearance: number): Points[] {
  const numbers = row.flatMap((tile, x) => (tile > 0 ? [(x + 1.5) * square] : []));
  const starts = [0.7 * square, ...numbers.map((x) => x + clearance)];
  const ends = [...numbers.map((x) => x - clearance), (row.length + 1.3) * square];
  const middle = (y + 0.5) * square;
  return starts.map((start, at) => [start, middle, ends[at], middle]);
}

/** The board as a piece lands, with its rows lettered as on paper and the full ones struck out. */
function stillOf(piece: number, frame: Frame): Still {
  const history = answerHistory(EXAMPLE.solution.rows);
  const letters = [..."abcd"].filter((_, y) => standsAt(history[y], piece));
  const tiles = stillAt(history, piece);
  const draw = (square: number): Drawing => {
    const size = Math.max(frame.leastType, 0.6 * square);
    const board = drawBoard(tiles, square, frame, size);
    const width = board.width + 1.3 * square;
    const stroke = {
      width: Math.max(frame.leastLine, square / 16),
      ink: "guide",
      cap: "butt",
    } as const;
    const marks = tiles.flatMap((row, y): Shape[] => {
      const box = { x: 0, y: y * square, width: 0.7 * square, height: square };
      const letter = centredText(letters[y], box, { size });
      if (row.includes(EMPTY)) return [letter];
      return [letter, { type: "lines", lines: strike(row, y, square, 0.45 * size), stroke }];
    });
    const numbers = board.shapes.flatMap((shape) =>
      shape.type === "text" ? [{ ...shape, bold: true }] : [],
    );
    const squares = board.shapes.filter(({ type }) => type !== "text");
    return compose([
      { drawing: { ...board, shapes: squares, regions: [] }, x: square, y: 0 },
      { drawing: { width, height: board.height, shapes: marks }, x: 0, y: 0 },
      { drawing: { ...board, shapes: numbers, regions: [] }, x: square, y: 0 },
    ]);
  };
  const caption = TEXT.in(frame)(`clear.lesson.vanishing.stage.${STAGES[piece - 1]}`);
  return { caption, columns: tiles[0].length + 1.3, rows: tiles.length, draw };
}

/** Ample for any board that a reader could solve. Where it runs out, the rules promise nothing. */
const COUNTING_STEPS = 2_000_000;

function hasOnePlay({ board, pieces }: ClearPuzzle): boolean {
  if (!fitsSearch(board)) return false;
  const budget = stepBudget(COUNTING_STEPS);
  return dropSearch(board, { most: 2 }, budget).count(pieces) === 1 && budget.left >= 0;
}

export function clearLesson(
  puzzles: readonly ClearPuzzle[],
  locale: Locale,
): Passage<"tetris-clear">[] {
  const say = TEXT.in(locale);
  const draw = (frame: Frame): Drawing =>
    drawFilm(
      STAGES.map((_, at) => stillOf(at + 1, frame)),
      frame,
      1.5 * frame.typeSize,
    );
  const answers = puzzles.every(hasOnePlay) ? "one-answer" : "any-answers";
  return [
    {
      type: "paragraph",
      text: `${say("clear.lesson.introduction")} ${say(`clear.rules.${answers}`)}`,
    },
    { type: "list", items: RULES.map((rule) => say(`clear.rules.${rule}`)) },
    { type: "heading", text: say("clear.lesson.vanishing.heading") },
    { type: "paragraph", text: say("clear.lesson.vanishing.text") },
    { type: "example", ...EXAMPLE },
    { type: "picture", caption: say("clear.lesson.vanishing.caption"), draw },
    { type: "paragraph", text: sentences(...IDEAS.map((idea) => say(`clear.ideas.${idea}`))) },
  ];
}

function landing(which: "first" | "last", squares: readonly Square[], locale: Locale): string {
  const say = TEXT.in(locale);
  const columns = squares.map(([column]) => column);
  const [from, to] = [Math.min(...columns), Math.max(...columns)];
  return from === to
    ? say(`clear.hint.${which}-column`, { column: from })
    : say(`clear.hint.${which}-columns`, { from, to });
}

/** A later block with a long lure is where a reader goes astray, so the hint names it. */
function luredPiece(puzzle: ClearPuzzle, answer: Placements): number | undefined {
  if (!fitsSearch(puzzle.board)) return undefined;
  const lures = trailsOn(puzzle, stepBudget(COUNTING_STEPS)).lures(answer);
  const at = lures.findIndex((reach, piece) => piece > 0 && reach >= LONG_LURE);
  return at < 0 ? undefined : at + 1;
}

/** With fewer, the places of two blocks give the rest away. */
const LEAST_PIECES_TO_TELL_TWO = 5;

export function clearHint(puzzle: ClearPuzzle, { rows }: ClearSolution, locale: Locale): string {
  const say = TEXT.in(locale);
  const history = answerHistory(rows);
  const answer = placementsIn(history, puzzle.pieces.length);
  const filledBy = history.map((row) => Math.max(...row)).reverse();
  const [split] = splitPieces(history, answer.length);
  const lured = luredPiece(puzzle, answer);
  const firstRow = filledBy.indexOf(Math.min(...filledBy)) + 1;
  // Every reader expects the bottom row to vanish first, so that is not worth telling.
  const surprise = split
    ? say("clear.hint.split", { piece: split })
    : firstRow > 1 && say("clear.hint.first-row", { row: firstRow });
  const tellsLast = !surprise && answer.length >= LEAST_PIECES_TO_TELL_TWO;
  return sentences(
    landing("first", answer[0], locale),
    tellsLast && landing("last", answer[answer.length - 1], locale),
    lured !== undefined && say("clear.hint.lure", { piece: lured }),
    surprise,
  );
}
