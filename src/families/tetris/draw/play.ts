/** Any game at all, with a score to reach. Such records come from users and from `tetris solve`. */

import { column, paragraph } from "../../../kit/compose.ts";
import type { Fitted, Frame } from "../../../kit/drawing.ts";
import type { Kind } from "../../../kit/kind.ts";
import type { Localised } from "../../../kit/language.ts";
import { placementsOf } from "../model/game.ts";
import { historyOf } from "../model/history.ts";
import type { PlayPuzzle } from "../schema.ts";
import { drawBoard, drawHistory } from "./board.ts";
import { named, tilesOf } from "./tiles.ts";

const TEXTS = {
  en: {
    lesson:
      "Blocks fall in the order listed, each named after the letter that it looks like: I, O, T, L, J, S or Z. They may be shifted and turned on the way, and a full row vanishes. Under each board stands the goal, which a puzzle may allow in many ways or in none. An answer numbers the blocks, and shows the vanished rows back in their places.",
    rows: "Rows to clear",
    tetrises: "Times to clear four rows at once",
    pieces: "Blocks to place",
    height: "Highest row to use",
    headroom: "Empty rows above the board",
    limited: "One shift or turn for each row fallen.",
    instantaneous: "Blocks turn about their centres.",
    classic: "Classic turns, with no kicks.",
    srs: "SRS turns, with kicks.",
    "srs-no-kicks": "SRS turns, with no kicks.",
    drop: "Blocks drop straight down.",
  },
  de: {
    lesson:
      "Die Steine fallen in der angegebenen Reihenfolge und heißen nach den Buchstaben, denen sie ähneln: I, O, T, L, J, S oder Z. Unterwegs dürfen sie verschoben und gedreht werden, und eine volle Reihe verschwindet. Unter jedem Spielfeld steht das Ziel; es kann auf vielen Wegen erreichbar sein oder auf keinem. Eine Lösung nummeriert die Steine und zeigt die verschwundenen Reihen wieder an ihrem Platz.",
    rows: "Abzuräumende Reihen",
    tetrises: "Wie oft vier Reihen auf einmal",
    pieces: "Zu setzende Steine",
    height: "Höchste erlaubte Reihe",
    headroom: "Leere Reihen über dem Spielfeld",
    limited: "Ein Schritt oder eine Drehung je gefallener Reihe.",
    instantaneous: "Steine drehen sich um ihre Mitte.",
    classic: "Klassische Drehung ohne Ausweichen.",
    srs: "SRS-Drehung mit Ausweichen.",
    "srs-no-kicks": "SRS-Drehung ohne Ausweichen.",
    drop: "Steine fallen senkrecht.",
  },
} satisfies Localised<unknown>;

/** The side of a square, in points. */
const SQUARE = { least: 3, roomy: 12, most: 24 };

function drawPlay(puzzle: PlayPuzzle, frame: Frame): Fitted {
  const { board, pieces } = puzzle;
  const text = TEXTS[frame.language];
  const size = frame.typeSize;
  const terms = [
    `${text[puzzle.objective]}: ${puzzle.score}.`,
    `${text.headroom}: ${puzzle.headroom}.`,
    text[puzzle.rotation],
    puzzle.agility === "limited" ? text.limited : "",
  ];
  const queue = paragraph([...pieces].join(" "), frame, { size, bold: true, align: "centre" });
  const goal = paragraph(terms.join(" "), frame, { size, align: "centre" });
  const room = frame.height - queue.height - goal.height - size;
  const square = Math.min(SQUARE.most, frame.width / board[0].length, room / board.length);
  if (square < SQUARE.least) {
    const reason = `a board of ${board[0].length} by ${board.length} with ${pieces.length} pieces is too large to print. Leave this record out.`;
    return { status: "too-large", reason };
  }
  const parts = [
    drawBoard(tilesOf(board), square, frame),
    named(queue, "pieces", { width: size, height: size }),
    goal,
  ];
  return { status: "drawn", drawings: [column(parts, size / 2)], isRoomy: square >= SQUARE.roomy };
}

export const playKind: Kind<"tetris-play"> = {
  name: "tetris-play",
  summary: "Any game of falling blocks with a score to reach, for `verify` and `print`",
  // Not up to mirroring: where a piece appears, and how it kicks, favour one side.
  canonical: ({ board, headroom, pieces, rotation, agility = "unlimited", objective, score }) =>
    [board.join("/"), headroom, pieces, rotation, agility, objective, score].join(" "),
  page: {
    title: (language) => ({ en: "Falling Blocks", de: "Fallende Steine" })[language],
    draw: drawPlay,
    drawAnswer(puzzle, solution, frame) {
      const placements = placementsOf(puzzle, solution);
      return drawHistory(historyOf(puzzle.board, placements), placements.length, frame);
    },
    lesson: (_puzzles, language) => [{ type: "paragraph", text: TEXTS[language].lesson }],
  },
};
