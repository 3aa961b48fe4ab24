/** A whole play as one picture: every row that it ever had, the vanished ones back in their places. */

import type { Rows } from "../../../proof/grid.ts";
import type { Placements, Square } from "../schema.ts";
import { EMPTY, type Tiles, tilesOf } from "./tiles.ts";

/** The pieces are numbered from 1. Rows are added on top where the play goes above the board. */
export function historyOf(board: Rows, placements: Placements): Tiles {
  const all = tilesOf(board).reverse();
  let standing = [...all];
  for (const [at, squares] of placements.entries()) {
    for (const [column, row] of squares) {
      while (standing.length < row) {
        standing.push(Array(board[0].length).fill(EMPTY));
        all.push(standing[standing.length - 1]);
      }
      standing[row - 1][column - 1] = at + 1;
    }
    standing = standing.filter((tiles) => tiles.includes(EMPTY));
  }
  return all.reverse();
}

/** Whether a row of a history is still there when this piece falls. */
export function standsAt(row: readonly number[], piece: number): boolean {
  return row.some((tile) => tile === EMPTY || tile >= piece);
}

/** The play that a history shows. */
export function placementsIn(history: Tiles, pieces: number): Placements {
  return Array.from({ length: pieces }, (_, at) =>
    history
      .filter((row) => standsAt(row, at + 1))
      .reverse()
      .flatMap((row, y) =>
        row.flatMap((tile, x): Square[] => (tile === at + 1 ? [[x + 1, y + 1]] : [])),
      ),
  );
}

/** The pieces that lie on both sides of a row that had vanished before they fell. */
export function splitPieces(history: Tiles, pieces: number): number[] {
  return Array.from({ length: pieces }, (_, at) => at + 1).filter((piece) => {
    const holds = history.map((row) => row.includes(piece));
    return holds.slice(holds.indexOf(true), holds.lastIndexOf(true)).includes(false);
  });
}

/** The board just as a piece lands: earlier pieces are there, and the rows that they filled are gone. */
export function stillAt(history: Tiles, piece: number): Tiles {
  return history
    .filter((row) => standsAt(row, piece))
    .map((row) => row.map((tile) => (tile > piece ? EMPTY : tile)));
}
