/** Finding the cells in a maze typed as text. */

/** What a maze's characters show, cropped to its walls. */
export interface TypedWalls {
  readonly width: number;
  readonly height: number;
  /** The character at a place, with every kind of line or corner written as `-`, `|` or `+`. */
  at(x: number, y: number): string;
}

/** The first and last character of a stretch. */
type Span = readonly [first: number, last: number];

export interface TypedCells {
  readonly columns: readonly Span[];
  readonly rows: readonly Span[];
  isCell(x: number, y: number): boolean;
  /** Sides are numbered clockwise from the top, from 0. */
  isOpen(x: number, y: number, side: number): boolean;
}

export const MOVES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The characters across a wall and across a cell, in the ways that people draw with blocks. */
const BLOCK_WIDTHS = [
  [1, 1],
  [2, 2],
  [1, 2],
  [1, 3],
] as const;

export function isWall(character: string): boolean {
  return character === "#" || character === "+" || character === "-" || character === "|";
}

function indexes(count: number): number[] {
  return [...Array(count).keys()];
}

/** The one answer that `test` gives throughout a box, if there is one. */
function throughout(
  across: Span,
  down: Span,
  test: (x: number, y: number) => boolean,
): boolean | undefined {
  const first = test(across[0], down[0]);
  for (let y = down[0]; y <= down[1]; y++) {
    for (let x = across[0]; x <= across[1]; x++) if (test(x, y) !== first) return undefined;
  }
  return first;
}

/** Cells with walls between them. A wall with any character drawn is a wall. */
function walledCells(
  typed: TypedWalls,
  columns: readonly Span[],
  rows: readonly Span[],
): TypedCells {
  const beside = ([first, last]: Span, move: number): Span => {
    if (move === 0) return [first, last];
    return move < 0 ? [first - 1, first - 1] : [last + 1, last + 1];
  };
  return {
    columns,
    rows,
    isCell: () => true,
    isOpen: (x, y, side) =>
      throughout(beside(columns[x], MOVES[side][0]), beside(rows[y], MOVES[side][1]), (atX, atY) =>
        isWall(typed.at(atX, atY)),
      ) === false,
  };
}

/** The stretches between those of `count` lines that are walls. */
function spansBetween(count: number, isLine: (at: number) => boolean): Span[] {
  const lines = indexes(count).filter(isLine);
  return lines
    .slice(1)
    .flatMap((line, at): Span[] => (line > lines[at] + 1 ? [[lines[at] + 1, line - 1]] : []));
}

/** For `+--+` walls. It is undefined where they do not line up in rows and columns. */
export function cellsInLines(typed: TypedWalls): TypedCells | undefined {
  const [xs, ys] = [indexes(typed.width), indexes(typed.height)];
  const columns = spansBetween(typed.width, (x) => ys.some((y) => "+|".includes(typed.at(x, y))));
  const rows = spansBetween(typed.height, (y) => xs.some((x) => "+-".includes(typed.at(x, y))));
  const isRegular = (spans: readonly Span[], length: number): boolean =>
    spans[0]?.[0] === 1 &&
    spans.at(-1)?.[1] === length - 2 &&
    spans.every(
      ([first, last], at) =>
        last - first === spans[0][1] - 1 && first === 1 + at * (last - first + 2),
    );
  return isRegular(columns, typed.width) && isRegular(rows, typed.height)
    ? walledCells(typed, columns, rows)
    : undefined;
}

/** Stretches that are by turns `wall` and `cell` long, if those begin and end with a wall. */
function alternating(length: number, wall: number, cell: number): Span[] | undefined {
  const count = (length - wall) / (wall + cell);
  if (!Number.isInteger(count) || count < 1) return undefined;
  return indexes(2 * count + 1).map((at) => {
    const first = (at >> 1) * (wall + cell) + (at % 2) * wall;
    return [first, first + (at % 2 ? cell : wall) - 1];
  });
}

/** For blocks where every post stands, every cell is clear and every wall is whole or absent. */
function postedCells(typed: TypedWalls, wall: number, cell: number): TypedCells | undefined {
  const [across, down] = [alternating(typed.width, wall, cell), alternating(typed.height, 1, 1)];
  if (!across || !down) return undefined;
  const isSound = down.every((rowSpan, y) =>
    across.every((span, x) => {
      const isSolid = throughout(span, rowSpan, (atX, atY) => isWall(typed.at(atX, atY)));
      return x % 2 === y % 2 ? isSolid === (x % 2 === 0) : isSolid !== undefined;
    }),
  );
  const odd = (spans: Span[]): Span[] => spans.filter((_, at) => at % 2 === 1);
  return isSound ? walledCells(typed, odd(across), odd(down)) : undefined;
}

/** For any blocks at all: each clear place, `width` characters across, is a cell. */
function freeCells(typed: TypedWalls, width: number): TypedCells {
  const isClear = (x: number, y: number): boolean => !isWall(typed.at(x * width, y));
  return {
    columns: indexes(typed.width / width).map((x) => [x * width, (x + 1) * width - 1]),
    rows: indexes(typed.height).map((y) => [y, y]),
    isCell: isClear,
    isOpen: (x, y, side) => isClear(x + MOVES[side][0], y + MOVES[side][1]),
  };
}

export function cellsInBlocks(typed: TypedWalls): TypedCells {
  for (const [wall, cell] of BLOCK_WIDTHS) {
    const cells = postedCells(typed, wall, cell);
    if (cells) return cells;
  }
  const isDoubled = throughout(
    [0, typed.width - 1],
    [0, typed.height - 1],
    (x, y) => isWall(typed.at(x, y)) === isWall(typed.at(x ^ 1, y)),
  );
  return freeCells(typed, isDoubled ? 2 : 1);
}
