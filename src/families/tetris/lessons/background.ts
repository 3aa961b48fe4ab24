/** Further reading: why a puzzle of sharing out heights is a game of falling blocks. */

import type { Drawing, Frame } from "../../../kit/drawing.ts";
import type { Role } from "../../../kit/ink.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import type { Rows } from "../../../proof/grid.ts";
import { drawFilm, type Still } from "../draw/film.ts";
import { piecesLook } from "../draw/partition/scale.ts";
import { drawTiles, drawWell, type Look, pensFor } from "../draw/tiles.ts";
import { historyOf, stillAt } from "../model/history.ts";
import { BUCKET_COLUMNS, piecesOf, reduce } from "../model/reduction.ts";
import { EMPTY, STACK, type Tiles } from "../model/tiles.ts";
import { stripOf, winningPlay } from "../model/winning-play.ts";
import { TEXT } from "../text/index.ts";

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
  const inks = new Map<number, Role>([
    [STACK, "stack"],
    [EMPTY, "paper"],
    [piece, "solid-piece"],
  ]);
  return { inkOf: (tile) => inks.get(tile) ?? "piece", seam: () => thin };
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
  const say = TEXT.in(frame);
  const stages = [
    ["start", 0],
    ["full", key - 1],
    ["open", key],
    ["shaft", key + 4],
  ] as const;
  const stills = stages.map(([stage, piece]) => {
    const look = piece < key ? strips : spotlight(piece, frame);
    const caption = say(`partition.background.lock.stage.${stage}`);
    return still(stillAt(history, piece), caption, look, frame);
  });
  return drawFilm(stills, frame, 6);
}

export function partitionBackground(locale: Locale): Passage<"tetris-partition">[] {
  const say = TEXT.in(locale);
  return [
    { type: "heading", text: say("partition.background.heading") },
    { type: "paragraph", text: say("partition.background.introduction") },
    { type: "heading", text: say("partition.background.strip.heading") },
    { type: "paragraph", text: say("partition.background.strip.text") },
    { type: "picture", caption: say("partition.background.strip.caption"), draw: drawStrip },
    { type: "heading", text: say("partition.background.lock.heading") },
    { type: "paragraph", text: say("partition.background.lock.text") },
    { type: "picture", caption: say("partition.background.lock.caption"), draw: drawGame },
    { type: "heading", text: say("partition.background.hardness.heading") },
    { type: "paragraph", text: say("partition.background.hardness.text") },
  ];
}
