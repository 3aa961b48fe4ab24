/** A record writes a piece's number as one character: 1 to 9, then a to z. */

import type { Rows } from "../../../proof/grid.ts";
import { STACK, type Tiles } from "./tiles.ts";

export function answerRows(history: Tiles): Rows {
  return history.map((row) =>
    row.map((tile) => (tile === STACK ? "#" : tile.toString(36))).join(""),
  );
}

export function answerHistory(rows: Rows): Tiles {
  return rows.map((row) =>
    Array.from(row, (mark) => (mark === "#" ? STACK : Number.parseInt(mark, 36))),
  );
}
