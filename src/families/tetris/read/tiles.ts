/** The marks of a board of squares, and of the blocks in it. */

import { type Account, ruling, sides, squares } from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import type { Role } from "../../../kit/ink.ts";
import { eachCell, Illegible, type Place, type Scan } from "../../../kit/reader.ts";

const EMPTY = ".";
const STACK = "#";
const BLOCK_SQUARES = 4;

/** The sides and the floor. */
export function well({ width, height }: Pick<Place, "width" | "height">): Points[] {
  return [[0, 0, 0, height, width, height, width, 0]];
}

/** All lines between squares, with the top and the left side. */
export function gridOf(board: Scan): Points[] {
  return [...ruling(board), [0, board.height, 0, 0, board.width, 0]];
}

/** The lines between squares that hold different things. */
export function seamsOf(board: Scan, tiles: ArrayLike<ArrayLike<string>>): Points[] {
  return sides(
    board,
    (x, y) => tiles[y][x],
    (one = EMPTY, other = EMPTY) => one !== other,
  );
}

export function claimStack(
  board: Scan,
  rows: ArrayLike<ArrayLike<string>>,
  account: Account,
): void {
  account.fills(
    board,
    "stack",
    squares(board, (x, y) => rows[y][x] === STACK),
  );
}

/** A ruled board. Each of its `tiles` is empty, part of the stack, or the name of a piece. */
export function claimBoard(
  board: Scan,
  tiles: ArrayLike<ArrayLike<string>>,
  account: Account,
): void {
  const isPiece = (x: number, y: number): boolean => ![EMPTY, STACK].includes(tiles[y][x]);
  account.lines(board, "fine-grid", gridOf(board));
  claimStack(board, tiles, account);
  account.fills(board, "piece", squares(board, isPiece));
  account.lines(board, "line", [...seamsOf(board, tiles), ...well(board)]);
  account.symbols(board);
}

/** A strip of blocks. How they lie is free, but the lines must cut it into fours. */
export function claimBlocks(strip: Scan, columns: number, role: Role, account: Account): void {
  const size = { width: columns, height: strip.height };
  const blocks = eachCell({ ...strip, ...size }, () => -1);
  const flood = (x: number, y: number, block: number): number => {
    if (blocks[y]?.[x] !== -1) return 0;
    blocks[y][x] = block;
    const ways = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].filter(([dx, dy]) => !strip.shows("line", x + 0.5 + dx / 2, y + 0.5 + dy / 2));
    return ways.reduce((count, [dx, dy]) => count + flood(x + dx, y + dy, block), 1);
  };
  for (const [y, row] of blocks.entries()) {
    for (const x of row.keys()) {
      const count = flood(x, y, y * columns + x);
      if (count % BLOCK_SQUARES !== 0 || count > BLOCK_SQUARES) {
        throw new Illegible(`a block of a strip has ${count} squares`);
      }
    }
  }
  account.fills(
    strip,
    role,
    squares(size, () => true),
  );
  account.lines(
    strip,
    "line",
    sides(size, (x, y) => blocks[y][x]),
  );
}
