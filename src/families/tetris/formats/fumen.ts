/** Fumen, the code in which players share fields and plays. */

import { decoder, encoder, Field, Mino } from "tetris-fumen";
import { UserError } from "../../../kit/errors.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Placements, Square } from "../schema.ts";

/** All that the format holds. The library would cut a taller field and re-wrap a wider one. */
const COLUMNS = 10;
const ROWS = 23;
/** A few thousand pages. */
const MOST_CHARACTERS = 20_000;
const MOST_BREAKS = 50;

const VERSION_MARK = /[vmd]1[01][05](?:@|%40)/i;

export function isFumen(text: string): boolean {
  return VERSION_MARK.test(text);
}

/** The field of the first page, from its highest filled row down. The code may be part of a link. */
export function readFumen(text: string): Rows {
  if (text.length > MOST_CHARACTERS) {
    throw new UserError(
      `the fumen is longer than the limit of ${MOST_CHARACTERS.toLocaleString("en")} characters. Keep only its first page.`,
    );
  }
  const link = text
    .slice(text.search(VERSION_MARK))
    .replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const version = link.slice(1, 4);
  if (version < "110") {
    throw new UserError(
      "this fumen is of an old version. Open it in the editor, and copy it anew.",
    );
  }
  // What follows a code is the rest of a link or a sentence, unless a mail has broken it into lines.
  const pieces = (/^[\w+/?\s]*/.exec(link.slice(5))?.[0] ?? "").trim().split(/\s+/);
  for (let count = 1; count <= Math.min(pieces.length, MOST_BREAKS); count++) {
    const rows = firstField(`v${version}@${pieces.slice(0, count).join("")}`);
    if (rows) return rows;
  }
  throw new UserError("the fumen is cut short or damaged. Copy all of it again.");
}

function firstField(code: string): Rows | undefined {
  try {
    const rows = decoder.decode(code)[0].field.str({ garbage: false }).split("\n");
    return rows.map((row) => row.replace(/[^_]/g, "#").replaceAll("_", ".").padEnd(COLUMNS, "."));
  } catch {
    return undefined;
  }
}

export interface FumenGame {
  /** With every row that the play will ever use, since a narrow board needs walls beside them all. */
  readonly board: Rows;
  readonly pieces: string;
  readonly placements: Placements;
}

export function fitsFumen({ board, placements }: FumenGame): boolean {
  const isInside = (squares: readonly Square[]): boolean => squares.every(([, row]) => row <= ROWS);
  const cutOff = board.slice(0, -ROWS).map((row) => row.padEnd(COLUMNS, "#"));
  return board[0].length <= COLUMNS && !cutOff.join("").includes("#") && placements.every(isInside);
}

/** A narrower board gets filled columns on its right, so that the same rows vanish. */
function fieldFrom(board: Rows): Field {
  const rows = board.slice(-ROWS).map((row) => row.padEnd(COLUMNS, "#"));
  return Field.create(rows.join("").replaceAll("#", "X").replaceAll(".", "_"));
}

function operationFrom(piece: string, squares: readonly Square[]): Mino {
  const covers = (mino: Mino): boolean =>
    mino
      .positions()
      .every(({ x, y }) => squares.some(([column, row]) => column === x + 1 && row === y + 1));
  for (const rotation of ["spawn", "right", "left", "reverse"] as const) {
    const minos = squares.map(
      ([column, row]) => new Mino(piece as Mino["type"], rotation, column - 1, row - 1),
    );
    const mino = minos.find(covers);
    if (mino) return mino;
  }
  throw new UserError(`the squares ${squares.join(" ")} do not make the piece ${piece}.`);
}

/** A page for each piece that is placed. The first has the field, and the queue as its comment. */
export function writeFumen(game: FumenGame): string {
  if (!fitsFumen(game)) {
    throw new UserError(
      `fumen holds only ${COLUMNS} columns and ${ROWS} rows, and this game is larger.`,
    );
  }
  const [first, ...rest] = game.placements.map((squares, at) => ({
    operation: operationFrom(game.pieces[at], squares),
  }));
  return encoder.encode([
    { ...first, field: fieldFrom(game.board), comment: game.pieces },
    ...rest,
  ]);
}
