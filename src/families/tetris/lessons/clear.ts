/** The rules of Clean Sweep, with a game shown piece by piece, and hints. */

import { stepBudget } from "../../../kit/budget.ts";
import { centredText, compose } from "../../../kit/compose.ts";
import type { Drawing, Frame, Shape } from "../../../kit/drawing.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Language, Localised } from "../../../kit/language.ts";
import { drawBoard } from "../draw/board.ts";
import { drawFilm, type Still } from "../draw/film.ts";
import { EMPTY } from "../draw/tiles.ts";
import { clearSearch } from "../make/solve/perfect-clear.ts";
import { answerHistory } from "../model/answer-rows.ts";
import { fieldOf } from "../model/field.ts";
import { rulesOf } from "../model/game.ts";
import { splitPieces, standsAt, stillAt } from "../model/history.ts";
import { MOST_COLUMNS, MOST_ROWS, OPEN_AIR } from "../model/landings.ts";
import type { ClearPuzzle, ClearSolution } from "../schema.ts";

const TEXTS = {
  en: {
    story:
      "Drop the numbered blocks into the board so that every row fills up and vanishes. Write each block's number in the four squares that it ends up in.",
    rules: [
      "The blocks fall in order, starting with 1. The grey squares are already filled.",
      "You may turn a block, but not flip it over. Then it drops straight down until it rests on something.",
      "A row vanishes as soon as it is full, grey squares and all. The rows above move down together, keeping their gaps.",
      "No block may stick out above the rows that are left.",
    ],
    one: "There is exactly one way to do it.",
    open: "Take care: a puzzle here may have one answer, several, or none at all.",
    heading: "When a row vanishes",
    vanishing:
      "On paper nothing moves, so strike a row out when it is full, and from then on look straight through it. Later blocks fall past it, and can reach gaps that it covered. A block may even land partly above the struck row and partly below: it looks split on paper, but it was whole when it fell.",
    stages: ["Block 1 fills row c.", "With c gone, block 2 fills d.", "Block 3 fills the rest."],
    caption: "The example, as it is played. In its answer row c is back, and splits block 2.",
    first: (from: number, to: number) =>
      `Block 1 lands in ${from === to ? `column ${from}` : `columns ${from} to ${to}`}, counted from the left.`,
    vanishes: (row: number) => `Row ${row} from the bottom vanishes first.`,
    split: (piece: number) => `A vanished row splits block ${piece}.`,
  },
  de: {
    story:
      "Lassen Sie die nummerierten Steine so ins Spielfeld fallen, dass jede Reihe voll wird und verschwindet. Schreiben Sie die Nummer jedes Steins in die vier Felder, auf denen er landet.",
    rules: [
      "Die Steine fallen der Reihe nach, zuerst die 1. Die grauen Felder sind schon gefüllt.",
      "Sie dürfen einen Stein drehen, aber nicht spiegeln. Dann fällt er senkrecht, bis er aufliegt.",
      "Eine Reihe verschwindet, sobald sie voll ist, samt ihren grauen Feldern. Die Reihen darüber rücken gemeinsam nach unten und behalten ihre Lücken.",
      "Kein Stein darf über die verbliebenen Reihen hinausragen.",
    ],
    one: "Es gibt genau eine Lösung.",
    open: "Vorsicht: Ein Rätsel kann hier eine Lösung haben, mehrere oder gar keine.",
    heading: "Wenn eine Reihe verschwindet",
    vanishing:
      "Auf dem Papier rückt nichts nach. Streichen Sie deshalb eine volle Reihe durch und denken Sie sie von da an weg. Spätere Steine fallen durch sie hindurch und erreichen Lücken, die sie verdeckt hat. Ein Stein kann sogar teils über und teils unter der gestrichenen Reihe landen: Auf dem Papier wirkt er geteilt, doch beim Fallen war er ganz.",
    stages: ["Stein 1 füllt Reihe c.", "Ohne c füllt Stein 2 Reihe d.", "Stein 3 füllt den Rest."],
    caption: "So läuft das Beispiel ab. In seiner Lösung ist Reihe c wieder da und teilt Stein 2.",
    first: (from: number, to: number) =>
      `Stein 1 landet in ${from === to ? `Spalte ${from}` : `den Spalten ${from} bis ${to}`}, von links gezählt.`,
    vanishes: (row: number) => `Reihe ${row} von unten verschwindet zuerst.`,
    split: (piece: number) => `Eine verschwundene Reihe teilt Stein ${piece}.`,
  },
} satisfies Localised<unknown>;

const EXAMPLE = {
  puzzle: { board: ["#....", "##...", "##...", "##.#."], pieces: "JLO" },
  solution: { rows: ["#2233", "##233", "##111", "##2#1"] },
};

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
      ink: 0.45,
      cap: "butt",
    } as const;
    const marks = tiles.flatMap((row, y): Shape[] => {
      const box = { x: 0, y: y * square, width: 0.7 * square, height: square };
      const letter = centredText(letters[y], box, { size });
      const middle = (y + 0.5) * square;
      const lines = [[0.7 * square, middle, width, middle]];
      return row.includes(EMPTY) ? [letter] : [letter, { type: "lines", lines, stroke }];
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
  const caption = TEXTS[frame.language].stages[piece - 1];
  return { caption, columns: tiles[0].length + 1.3, rows: tiles.length, draw };
}

/** Ample for any board that a reader could solve. Where it runs out, the rules promise nothing. */
const COUNTING_STEPS = 2_000_000;

function hasOnePlay({ board, pieces }: ClearPuzzle): boolean {
  if (board[0].length > MOST_COLUMNS || board.length + OPEN_AIR > MOST_ROWS) return false;
  const rules = rulesOf({ board, headroom: OPEN_AIR, rotation: "drop" });
  const budget = stepBudget(COUNTING_STEPS);
  return (
    clearSearch(fieldOf(board), { rules, most: 2 }, budget).count(pieces) === 1 && budget.left >= 0
  );
}

export function clearLesson(
  puzzles: readonly ClearPuzzle[],
  language: Language,
): Passage<"tetris-clear">[] {
  const text = TEXTS[language];
  const draw = (frame: Frame): Drawing =>
    drawFilm(
      [1, 2, 3].map((piece) => stillOf(piece, frame)),
      frame,
      1.8 * frame.typeSize,
    );
  return [
    {
      type: "paragraph",
      text: `${text.story} ${puzzles.every(hasOnePlay) ? text.one : text.open}`,
    },
    { type: "list", items: text.rules },
    { type: "heading", text: text.heading },
    { type: "paragraph", text: text.vanishing },
    { type: "picture", caption: text.caption, draw },
    { type: "example", ...EXAMPLE },
  ];
}

export function clearHint(
  { pieces }: ClearPuzzle,
  { rows }: ClearSolution,
  language: Language,
): string {
  const text = TEXTS[language];
  const history = answerHistory(rows);
  const columns = history.flatMap((row) => row.flatMap((tile, x) => (tile === 1 ? [x + 1] : [])));
  const filledBy = history.map((row) => Math.max(...row)).reverse();
  const [split] = splitPieces(history, pieces.length);
  const second = split
    ? text.split(split)
    : text.vanishes(filledBy.indexOf(Math.min(...filledBy)) + 1);
  return `${text.first(Math.min(...columns), Math.max(...columns))} ${second}`;
}
