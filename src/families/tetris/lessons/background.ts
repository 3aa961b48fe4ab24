/** Further reading: why a puzzle of sharing out heights is a game of falling blocks. */

import type { Drawing, Frame } from "../../../kit/drawing.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Language, Localised } from "../../../kit/language.ts";
import type { Rows } from "../../../proof/grid.ts";
import { drawFilm, type Still } from "../draw/film.ts";
import { piecesLook } from "../draw/partition/scale.ts";
import {
  drawTiles,
  drawWell,
  EMPTY,
  type Look,
  pensFor,
  type Tiles,
  WALL,
  WALL_INK,
} from "../draw/tiles.ts";
import { historyOf, stillAt } from "../model/history.ts";
import { BUCKET_COLUMNS, piecesOf, reduce } from "../model/reduction.ts";
import { stripOf, winningPlay } from "../model/winning-play.ts";

const TEXTS = {
  en: {
    heading: "Why falling blocks are hard",
    opening:
      "In a game of falling blocks, pieces of four squares drop one at a time, and a row vanishes once it is full. Suppose that you knew every piece in advance. Could you always tell whether the board can be emptied? In 2004 Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters and David Liben-Nowell showed that this is as hard as sharing out numbers into sets with equal sums. Each Buckets puzzle is such a game, built on their idea.",
    stripHeading: "A number becomes a strip",
    strip:
      "The pieces are just enough to fill the board, so a single gap loses the game. That leaves no freedom. An L opens a bucket, and from then on each piece fits in only one place, in that same bucket, until a long piece closes it. Pieces 2 to 4 in the picture may repeat, and each round makes the strip one taller. All that you ever choose is the bucket for the next L.",
    stripCaption:
      "A strip of height 2, piece by piece. To enter a notch, a square lands and then slides.",
    lockHeading: "A lock keeps the rows from vanishing",
    lock: "The shaft on the right is sealed by a lock, and only a T fits it. The T comes after all the strips and one more L for each bucket, so until then no row can vanish and make room. If every bucket is exactly full, the T opens the lock, and long pieces drop down the shaft and clear four rows each. If not, some piece sticks out, and the board can never be emptied.",
    stages: ["The start", "Buckets full", "The T fits", "Down the shaft"],
    lockCaption: "A whole game with two buckets, each filled by strips of heights 2, 2 and 3.",
    hardHeading: "Easy to check, hard to find",
    hard: "So whoever can play this game perfectly can also share out numbers, a task known as 3-PARTITION. It is NP-complete: an answer is quick to check, yet no known method is sure to find one quickly as the numbers grow many. A quick method for it would give one for thousands of other problems, from timetables to delivery routes. Whether there is one is the open question called P versus NP.",
  },
  de: {
    heading: "Warum fallende Steine schwer sind",
    opening:
      "In einem Spiel mit fallenden Steinen kommen Steine aus vier Quadraten einzeln herab, und eine Reihe verschwindet, sobald sie voll ist. Angenommen, Sie kennen alle Steine im Voraus: Lässt sich dann immer sagen, ob das Spielfeld leer werden kann? 2004 zeigten Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters und David Liben-Nowell, dass das so schwer ist, wie Zahlen in Gruppen mit gleicher Summe aufzuteilen. Jedes Eimer-Rätsel ist ein solches Spiel, gebaut nach ihrer Idee.",
    stripHeading: "Aus einer Zahl wird ein Streifen",
    strip:
      "Die Steine reichen gerade, um das Spielfeld zu füllen; schon eine Lücke verliert das Spiel. Das lässt keine Freiheit. Ein L öffnet einen Eimer, und danach passt jeder Stein nur an eine Stelle in eben diesem Eimer, bis ein langer Stein ihn schließt. Die Steine 2 bis 4 im Bild können sich wiederholen, und jede Runde macht den Streifen um eins höher. Zu wählen ist immer nur der Eimer für das nächste L.",
    stripCaption:
      "Ein Streifen der Höhe 2, Stein für Stein. In eine Kerbe gelangt ein Quadrat, indem es landet und dann rutscht.",
    lockHeading: "Ein Schloss hält die Reihen fest",
    lock: "Den Schacht rechts versperrt ein Schloss, in das nur ein T passt. Das T kommt erst nach allen Streifen und einem weiteren L je Eimer; bis dahin kann keine Reihe verschwinden und Platz schaffen. Ist jeder Eimer genau voll, öffnet das T das Schloss, und lange Steine fallen in den Schacht und räumen je vier Reihen ab. Sonst ragt ein Stein heraus, und das Spielfeld wird nie mehr leer.",
    stages: ["Der Anfang", "Eimer voll", "Das T passt", "In den Schacht"],
    lockCaption:
      "Ein ganzes Spiel mit zwei Eimern, jeder gefüllt mit Streifen der Höhen 2, 2 und 3.",
    hardHeading: "Leicht zu prüfen, schwer zu finden",
    hard: "Wer dieses Spiel perfekt beherrscht, kann also auch Zahlen aufteilen. Diese Aufgabe heißt 3-PARTITION und ist NP-vollständig: Eine Lösung ist schnell geprüft, doch kein bekanntes Verfahren findet bei vielen Zahlen sicher schnell eine. Ein schnelles Verfahren dafür wäre zugleich eines für Tausende anderer Aufgaben, vom Stundenplan bis zur Lieferroute. Ob es eines gibt, ist das offene P-NP-Problem.",
  },
} satisfies Localised<unknown>;

/** The smallest game with two buckets and a choice. */
const GAME = { numbers: [1, 2, 1, 2, 1, 1], buckets: [0, 0, 1, 1, 0, 1] };

function still(tiles: Tiles, caption: string, look: Look, frame: Frame): Still {
  return {
    caption,
    columns: tiles[0].length,
    rows: tiles.length,
    draw: (square) => drawWell(drawTiles(tiles, { width: square, height: square }, look), frame),
  };
}

/** The piece that has just landed is black, and the earlier ones are pale. */
function spotlight(piece: number, frame: Frame): Look {
  const { thin } = pensFor(frame);
  const inks = new Map([
    [WALL, WALL_INK],
    [EMPTY, 0],
    [piece, 1],
  ]);
  return { inkOf: (tile) => inks.get(tile) ?? 0.1, seam: () => thin };
}

function drawStrip(frame: Frame): Drawing {
  const bucket: Rows = reduce(GAME.numbers, "rows")
    .board.slice(-13)
    .map((row) => row.slice(0, BUCKET_COLUMNS));
  // A column that stays empty stands for the rest of the board, so that no row vanishes.
  const history = historyOf(
    bucket.map((row) => `${row}.`),
    stripOf(1).map(({ squares }) => squares),
  );
  const stills = Array.from(piecesOf(1), (_, at) => {
    const tiles = stillAt(history, at + 1).map((row) => row.slice(0, BUCKET_COLUMNS));
    return still(tiles, String(at + 1), spotlight(at + 1, frame), frame);
  });
  return drawFilm(stills, frame, 10);
}

function drawGame(frame: Frame): Drawing {
  const puzzle = reduce(GAME.numbers, "rows");
  const history = historyOf(puzzle.board, winningPlay(puzzle, GAME.buckets).placements);
  const key = puzzle.pieces.indexOf("T") + 1;
  const strips = piecesLook(puzzle.pieces, { width: 5, height: 5 }, frame);
  const stills = [0, key - 1, key, key + 4].map((piece, at) => {
    const look = piece < key ? strips : spotlight(piece, frame);
    return still(stillAt(history, piece), TEXTS[frame.language].stages[at], look, frame);
  });
  return drawFilm(stills, frame, 6);
}

export function partitionBackground(language: Language): Passage<"tetris-partition">[] {
  const text = TEXTS[language];
  return [
    { type: "heading", text: text.heading },
    { type: "paragraph", text: text.opening },
    { type: "heading", text: text.stripHeading },
    { type: "paragraph", text: text.strip },
    { type: "picture", caption: text.stripCaption, draw: drawStrip },
    { type: "heading", text: text.lockHeading },
    { type: "paragraph", text: text.lock },
    { type: "picture", caption: text.lockCaption, draw: drawGame },
    { type: "heading", text: text.hardHeading },
    { type: "paragraph", text: text.hard },
  ];
}
